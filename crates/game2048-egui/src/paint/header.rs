//! The title, the move count and the scores.

use eframe::egui::{Align2, Rect, Ui, vec2};
use game2048_session::View;
use game2048_session::view::{Figure, Tone};

use super::style::{bold, colour, regular, size, space, toned};
use super::text::{fitting, width_of};
use super::{bursts, screen::Screen};
use crate::element::Kind;

/// The most of the header's width that the scores take.
const SCORES_SHARE: f32 = 0.62;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, rect: Rect, view: &View) {
    let palette = screen.palette;
    let widest = rect.width() * SCORES_SHARE / view.scores.len().max(1) as f32 - space::CARD;
    let mut places = Vec::new();
    let mut right = rect.right();
    for score in view.scores.iter().rev() {
        let width = score_width(ui, screen, score).min(widest);
        places.insert(0, rect.with_min_x(right - width).with_max_x(right));
        right -= width + space::CARD + space::TIGHT;
    }

    let name = rect.with_max_x(right);
    let [title, subtitle] = [&view.title, &view.subtitle].map(|message| screen.say(message));
    screen.describe(ui, name, Kind::Heading, format!("{title}, {subtitle}"));
    let painter = ui.painter();
    let font = fitting(painter, &title, bold(size::TITLE), name.width());
    let middle = name.left_top() + vec2(0.0, 14.0);
    painter.text(middle, Align2::LEFT_CENTER, title, font, colour(palette.text));
    let font = fitting(painter, &subtitle, regular(size::SMALL), name.width());
    let middle = name.left_bottom() - vec2(0.0, 8.0);
    painter.text(middle, Align2::LEFT_CENTER, subtitle, font, colour(palette.faint));

    for (score, &place) in view.scores.iter().zip(&places) {
        show_score(ui, screen, place, score);
        if let Some(progress) = view.board.scene.new_best.filter(|_| score.tone == Tone::Gold) {
            let gold = colour(palette.patch(Tone::Gold).0);
            bursts::sparks(ui.painter(), place.center(), vec2(24.0, 90.0), progress, gold);
        }
    }
    if let Some(((points, progress), place)) = view.board.scene.points.zip(places.first()) {
        // Beside the score, where it covers neither the figure nor its caption.
        let end = place.left_top() + vec2(-space::ROW, 22.0 - 14.0 * progress.sqrt());
        let ink =
            toned(palette, Tone::Good, palette.text).gamma_multiply(1.0 - progress * progress);
        ui.painter().text(end, Align2::RIGHT_CENTER, format!("+{points}"), bold(size::BODY), ink);
    }
}

/// The width of the widest number of its length, so that a score does not shake as it counts.
fn score_width(ui: &Ui, screen: &Screen<'_>, score: &Figure) -> f32 {
    let widest = screen.say(&score.value).replace(|c: char| c.is_ascii_digit(), "0");
    let caption = width_of(ui.painter(), &screen.say(&score.caption), regular(size::SMALL));
    width_of(ui.painter(), &widest, bold(size::FIGURE)).max(caption)
}

fn show_score(ui: &mut Ui, screen: &mut Screen<'_>, rect: Rect, score: &Figure) {
    let [caption, value] = [&score.caption, &score.value].map(|message| screen.say(message));
    screen.describe(ui, rect, Kind::Text, format!("{caption}: {value}"));
    let (palette, painter) = (screen.palette, ui.painter());
    for (text, font, down, usual) in [
        (caption, regular(size::SMALL), 9.0, palette.faint),
        (value, bold(size::FIGURE), 31.0, palette.text),
    ] {
        let font = fitting(painter, &text, font, rect.width() + 1.0);
        let (end, ink) = (rect.right_top() + vec2(0.0, down), toned(palette, score.tone, usual));
        painter.text(end, Align2::RIGHT_CENTER, text, font, ink);
    }
}
