//! The clock, and the times at which tiles were made.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Ui, vec2};
use game2048_session::view::{Figure, Split};

use super::style::{bold, colour, regular, size, space, toned};
use super::text::{strip, width_of};
use super::{pictures, screen::Screen};
use crate::element::Kind;

const LINE: f32 = 26.0;

/// Text that ends at `right`. Its digits are equally wide, so that it stands still as it counts.
fn paint_time(painter: &Painter, right: Pos2, text: &str, font: FontId, ink: Color32) {
    let digit = width_of(painter, "0", font.clone());
    let mut place = right;
    for character in text.chars().rev().map(String::from) {
        let is_digit = character.starts_with(|c: char| c.is_ascii_digit());
        let width = if is_digit { digit } else { width_of(painter, &character, font.clone()) };
        let centre = place - vec2(width / 2.0, 0.0);
        painter.text(centre, Align2::CENTER_CENTER, character, font.clone(), ink);
        place.x -= width;
    }
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, time: &Figure, splits: &[Split]) {
    let palette = screen.palette;
    let [ink, faint] = [palette.text, palette.faint].map(colour);
    let [caption, value] = [&time.caption, &time.value].map(|message| screen.say(message));
    let rect = strip(ui, LINE);
    let font = regular(size::SMALL);
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &caption, font, faint);
    paint_time(ui.painter(), rect.right_center(), &value, bold(size::FIGURE), ink);
    screen.describe(ui, rect, Kind::Text, format!("{caption}: {value}"));

    let room = screen.spare_until.map_or(f32::INFINITY, |end| end - rect.bottom() - space::CARD);
    let fitting = (room / (LINE + ui.spacing().item_spacing.y)) as usize;
    for split in &splits[splits.len().saturating_sub(fitting)..] {
        let (rect, time) = (strip(ui, LINE), screen.say(&split.time));
        let chip = Rect::from_min_size(rect.min, vec2(52.0, LINE));
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if split.is_made { 1.0 } else { 0.45 });
        pictures::chip(&painter, chip, split.tile, palette);
        let (font, ink) =
            if split.is_made { (bold(size::BODY), ink) } else { (regular(size::BODY), faint) };
        paint_time(ui.painter(), rect.right_center(), &time, font.clone(), ink);
        let mut label = format!("{}: {time}", split.tile);
        if let Some(difference) = &split.difference {
            let text = screen.say(&difference.text);
            let taken = width_of(ui.painter(), &time, font).max(48.0) + space::CARD;
            let ink = toned(palette, difference.tone, palette.faint);
            let right = rect.right_center() - vec2(taken, 0.0);
            paint_time(ui.painter(), right, &text, regular(size::SMALL), ink);
            label += &format!(", {text}");
        }
        screen.describe(ui, rect, Kind::Text, label);
    }
}
