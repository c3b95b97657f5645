//! The controls of a replay.

use eframe::egui::{Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};
use game2048_session::{Command, Palette, Replay, Session, wording};

use crate::widgets::{Button, card, heading, strip};
use crate::{layout::Layout, style::colour};

pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    replay: &Replay,
    layout: &Layout,
    palette: &Palette,
) -> Option<Command> {
    super::hint::show(ui, session, layout, palette);
    if let Some(review) = replay.review() {
        return super::review::show(ui, session, replay, review, palette);
    }
    let total = replay.record().moves().len();
    let asked = card(ui, palette.card, |ui| {
        heading(
            ui,
            &format!(
                "Move {} of {}",
                wording::grouped(session.moves() as u64),
                wording::grouped(total as u64)
            ),
        );
        let rect = strip(ui, 32.0);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 6.0));
        let (response, sought) = scrubber(ui, rect, track, session.moves(), total);
        let knob = pos2(
            track.left() + track.width() * session.moves() as f32 / total.max(1) as f32,
            track.center().y,
        );
        ui.painter().rect_filled(track, 3, colour(palette.faint).gamma_multiply(0.4));
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, colour(palette.accent));
        let ring = if response.has_focus() { palette.text } else { palette.page };
        ui.painter().circle(knob, 9.0, colour(palette.accent), Stroke::new(2.0, colour(ring)));
        super::pace(ui, session, palette).or(sought)
    });
    let play_on = Button::new("Play on from here")
        .strong(true)
        .enabled(!session.game().is_over())
        .show(ui, palette);
    asked.or(play_on.clicked().then_some(Command::PlayFromHere))
}

/// A slider over the whole game: a click or a drag in `rect` picks a move along `track`.
pub(super) fn scrubber(
    ui: &Ui,
    rect: Rect,
    track: Rect,
    moves: usize,
    total: usize,
) -> (Response, Option<Command>) {
    let response = ui.interact(
        rect.expand2(Vec2::Y * 6.0),
        ui.scope_id().with("scrubber"),
        Sense::click_and_drag(),
    );
    response.widget_info(|| WidgetInfo {
        value: Some(moves as f64),
        ..WidgetInfo::labeled(Role::Slider, true, "Position in the game")
    });
    let share = response
        .interact_pointer_pos()
        .map(|pointer| ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0));
    let sought = share
        .map(|share| (f64::from(share) * total as f64).round() as usize)
        .filter(|&sought| sought != moves);
    (response, sought.map(Command::Seek))
}
