//! A game's review: its accuracy, the graph of its value, and its worst mistakes.

use eframe::egui::{Align2, Id, Mesh, Rect, Role, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use game2048_ai::{Judgement, Review};
use game2048_session::{Command, Palette, Replay, Session, wording};

use crate::style::{CONTROL, RADIUS, bold, colour, regular};
use crate::widgets::{Button, card, columns, figure, heading, note, pressable, strip};

const SHOWN_MISTAKES: usize = 5;

pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    replay: &Replay,
    review: &Review,
    palette: &Palette,
) -> Option<Command> {
    let (judged, total) = (review.judgements().len(), replay.record().moves().len());
    let accuracy = review.accuracy().map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}%"));
    let luck = review.luck().map_or("–", wording::luck);
    for (rect, (caption, value)) in
        columns(strip(ui, 48.0), 2).zip([("Accuracy", accuracy.as_str()), ("Your new tiles", luck)])
    {
        figure(ui, rect, palette, caption, value);
    }
    let mut asked = graph(ui, session.moves(), total, review, palette);
    if judged < total {
        let verb = if replay.is_reviewing() { "Stop" } else { "Continue" };
        let caption = format!("{verb} the review ({}% done)", 100 * judged / total);
        asked = Button::new(&caption)
            .show(ui, palette)
            .clicked()
            .then_some(Command::ToggleReview)
            .or(asked);
    }
    if let Some(judgement) = session.judgement() {
        let retry = card(ui, palette.card, |ui| {
            ui.label(format!(
                "Move {}: {}.",
                wording::grouped(session.moves() as u64 + 1),
                wording::verdict(judgement)
            ));
            Button::new("Try again from here").strong(true).show(ui, palette).clicked()
        });
        reveal_mistake(ui, session, review);
        asked = retry.then_some(Command::PlayFromHere).or(asked);
    }
    if review.mistakes().next().is_some() {
        heading(ui, "Worst mistakes");
        note(ui, "By how far the coach could have gone from there.");
    } else if judged == total {
        heading(ui, "No mistakes found");
    }
    for (place, judgement) in review.mistakes().take(SHOWN_MISTAKES) {
        if mistake(ui, place, judgement, place == session.moves(), palette) {
            asked = Some(Command::Seek(place));
        }
    }
    note(
        ui,
        "Accuracy is how close your moves came to the coach's, by its own estimate. Luck plays no part in it.",
    );
    asked
}

/// Scrolls this far on coming to a mistake, since a small window has no room for its card.
fn reveal_mistake(ui: &Ui, session: &Session, review: &Review) {
    let is_settled = !session.is_running() && !ui.input(|input| input.pointer.any_down());
    let shown = review.mistakes().map(|(place, _)| place).find(|&place| place == session.moves());
    let shown = shown.filter(|_| is_settled);
    let before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(Id::unique("mistake shown")), shown)
    });
    if shown.is_some() && shown != before {
        ui.scroll_to_cursor(None);
    }
}

fn mistake(
    ui: &mut Ui,
    place: usize,
    judgement: &Judgement,
    is_shown: bool,
    palette: &Palette,
) -> bool {
    let (rect, title) =
        (strip(ui, CONTROL), format!("Move {}", wording::grouped(place as u64 + 1)));
    let response = pressable(ui, rect, palette, true);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{title}: {}", wording::verdict(judgement)))
    });
    let (painter, inner) = (ui.painter(), rect.shrink2(vec2(12.0, 6.0)));
    painter.rect_filled(
        rect,
        RADIUS,
        colour(if is_shown || response.hovered() { palette.control } else { palette.card }),
    );
    painter.text(inner.left_top(), Align2::LEFT_TOP, title, bold(13.0), colour(palette.text));
    painter.text(
        inner.right_top(),
        Align2::RIGHT_TOP,
        format!("−{}", wording::cost(judgement)),
        regular(13.0),
        colour(palette.alert),
    );
    let advice = format!("Played {}; {} was better", judgement.played, judgement.best);
    painter.text(
        inner.left_bottom(),
        Align2::LEFT_BOTTOM,
        advice,
        regular(12.0),
        colour(palette.faint),
    );
    response.clicked()
}

fn graph(
    ui: &mut Ui,
    moves: usize,
    total: usize,
    review: &Review,
    palette: &Palette,
) -> Option<Command> {
    let rect = strip(ui, 96.0);
    let plot = rect.shrink(10.0).with_min_y(rect.top() + 28.0);
    let (response, sought) = super::replay::scrubber(ui, rect, plot, moves, total);
    let (painter, judgements) = (ui.painter(), review.judgements());
    painter.rect_filled(
        rect,
        RADIUS,
        colour(if response.has_focus() { palette.control } else { palette.card }),
    );
    painter.text(
        rect.left_top() + vec2(10.0, 7.0),
        Align2::LEFT_TOP,
        "Your prospects · click to jump",
        regular(12.0),
        colour(palette.faint),
    );

    // About a point a pixel, so that a long game costs no more to draw than a short one.
    let places = (0..judgements.len()).step_by(1 + total / plot.width().max(1.0) as usize);
    let marked = || review.mistakes().take(SHOWN_MISTAKES).map(|(place, _)| place);
    let mut places: Vec<_> =
        places.chain(marked()).chain(judgements.len().checked_sub(1)).collect();
    places.sort_unstable();
    places.dedup();
    let highest =
        places.iter().map(|&place| judgements[place].value).fold(f32::MIN_POSITIVE, f32::max);
    let x = |place: usize| plot.left() + plot.width() * place as f32 / total.max(1) as f32;
    let point = |place: usize| {
        pos2(x(place), plot.bottom() - plot.height() * judgements[place].value_played() / highest)
    };
    let mut line: Vec<_> = places.into_iter().map(point).collect();
    line.extend(line.last().map(|last| pos2(x(judgements.len()), last.y)));
    let mut area = Mesh::default();
    for (top, first) in line.iter().zip((0..).step_by(2)) {
        [*top, pos2(top.x, plot.bottom())].into_iter().for_each(|corner| {
            area.colored_vertex(corner, colour(palette.accent).gamma_multiply(0.22))
        });
        if first > 0 {
            area.indices.extend([first - 2, first - 1, first, first - 1, first, first + 1]);
        }
    }
    painter.add(area);
    painter.extend(line.windows(2).map(|pair| {
        Shape::line_segment([pair[0], pair[1]], Stroke::new(1.5, colour(palette.accent)))
    }));
    painter.rect_filled(
        Rect::from_x_y_ranges(x(moves) - 1.0..=x(moves) + 1.0, plot.y_range().expand(3.0)),
        1,
        colour(palette.text),
    );
    for place in marked() {
        painter.circle(
            point(place),
            3.5,
            colour(palette.alert),
            Stroke::new(1.0, colour(palette.card)),
        );
    }
    // A click near a mistake's dot means that mistake: a pixel can be many moves.
    let pointer =
        response.interact_pointer_pos().filter(|_| !response.dragged() && !response.drag_stopped());
    let near =
        pointer.and_then(|pointer| marked().find(|&place| point(place).distance(pointer) < 7.0));
    near.map(Command::Seek).or(sought)
}
