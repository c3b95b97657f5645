//! Fitting text and rectangles into the room that there is.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Ui, vec2};

pub(super) fn width_of(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, Color32::BLACK).size().x
}

/// `font`, made smaller if `text` would be wider than `width`.
pub(super) fn fitting(painter: &Painter, text: &str, mut font: FontId, width: f32) -> FontId {
    let natural = width_of(painter, text, font.clone());
    if natural > width {
        font.size = (2.0 * font.size * width / natural).floor().max(2.0) / 2.0;
    }
    font
}

/// The longest part of `text` that a line cannot break in. Chinese may break anywhere.
pub(super) fn longest_word(text: &str) -> &str {
    let words = text.split(|c: char| c == ' ' || c >= '\u{2e80}');
    words.max_by_key(|word| word.chars().count()).unwrap_or_default()
}

/// Centred text that is no wider than `width`.
pub(super) fn fitted(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    font: FontId,
    width: f32,
    ink: Color32,
) {
    painter.text(centre, Align2::CENTER_CENTER, text, fitting(painter, text, font, width), ink);
}

/// Between what scrolls and its bar, which stands in the margin.
pub(super) const BAR_ROOM: f32 = 7.0;

/// Takes the next `height` of the whole width.
pub(super) fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// `rect` cut into equal columns.
pub(super) fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step = (rect.width() + gap) / count as f32;
    (0..count).map(move |i| {
        rect.with_min_x((rect.left() + step * i as f32).round())
            .with_max_x((rect.left() + step * (i + 1) as f32 - gap).round())
    })
}
