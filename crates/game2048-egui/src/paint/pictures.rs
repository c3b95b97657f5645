//! The rows that show figures, tiles, small boards and keys.

use eframe::egui::{Align2, Painter, Rect, Ui, Vec2, vec2};
use game2048_core::Tile;
use game2048_session::view::{Figure, Icon, Miniature};
use game2048_session::{Message, Palette, tile_label};

use super::style::{bold, colour, regular, size, space, toned};
use super::text::{columns, fitted, fitting, strip, width_of};
use super::{board, icon, screen::Screen};
use crate::element::Kind;

/// The least and the most height of a small board.
const MINIATURE: (f32, f32) = (104.0, 190.0);
/// What a verdict's card needs beside its small boards.
const AROUND_MINIATURES: f32 = 184.0;
const KEY_CAP: f32 = 84.0;

/// Figures side by side, each under its caption, on two lines where one would be cramped.
pub(super) fn figures(ui: &mut Ui, screen: &mut Screen<'_>, figures: &[Figure]) {
    let palette = screen.palette;
    let texts: Vec<_> =
        figures.iter().map(|one| [&one.caption, &one.value].map(|it| screen.say(it))).collect();
    let needed = |[caption, value]: &[String; 2]| {
        let value = width_of(ui.painter(), value, bold(size::FIGURE));
        width_of(ui.painter(), caption, regular(size::SMALL)).max(value) + space::CARD
    };
    let most = (ui.available_width() + space::ROW) / texts.iter().map(needed).fold(1.0, f32::max);
    let count = figures.len().div_ceil((most as usize).max(1)).max(1);
    let per_line = figures.len().div_ceil(count).max(1);
    for (figures, texts) in figures.chunks(per_line).zip(texts.chunks(per_line)) {
        let places = columns(strip(ui, 44.0), per_line, space::ROW);
        for ((figure, [caption, value]), rect) in figures.iter().zip(texts).zip(places) {
            let painter = ui.painter();
            let font = fitting(painter, caption, regular(size::SMALL), rect.width());
            painter.text(rect.min, Align2::LEFT_TOP, caption, font, colour(palette.faint));
            let font = fitting(painter, value, bold(size::FIGURE), rect.width());
            let middle = rect.left_bottom() - vec2(0.0, 13.0);
            let ink = toned(palette, figure.tone, palette.text);
            painter.text(middle, Align2::LEFT_CENTER, value, font, ink);
            screen.describe(ui, rect, Kind::Text, format!("{caption}: {value}"));
        }
    }
}

/// A tile as a low label.
pub(super) fn chip(painter: &Painter, rect: Rect, tile: Tile, palette: &Palette) {
    let (fill, ink) = palette.tile(tile);
    painter.rect_filled(rect, 6, colour(fill));
    let (text, room) = (tile_label(tile, 6), rect.width() - 6.0);
    fitted(painter, rect.center(), &text, bold(size::SMALL), room, colour(ink));
}

pub(super) fn tiles(ui: &mut Ui, screen: &mut Screen<'_>, tiles: &[(Tile, Message)]) {
    let places = columns(strip(ui, 46.0), tiles.len().max(5), space::TIGHT);
    for ((tile, caption), rect) in tiles.iter().zip(places) {
        let caption = screen.say(caption);
        screen.describe(ui, rect, Kind::Text, format!("{tile} {caption}"));
        chip(ui.painter(), rect.with_max_y(rect.top() + 26.0), *tile, screen.palette);
        let (centre, ink) = (rect.center_bottom() - vec2(0.0, 9.0), colour(screen.palette.faint));
        fitted(ui.painter(), centre, &caption, regular(size::SMALL), rect.width(), ink);
    }
}

pub(super) fn miniatures(ui: &mut Ui, screen: &mut Screen<'_>, boards: &[Miniature]) {
    const CAPTION: f32 = 20.0;
    let Some(shape) = boards.first().map(|first| first.board.size()) else { return };
    let count = boards.len().max(2);
    let width = (ui.available_width() + space::ROW) / count as f32 - space::ROW;
    let tallest = match screen.column.height() - AROUND_MINIATURES {
        // They are out of view until the player scrolls, and so may as well be large.
        ..80.0 => MINIATURE.1,
        room => room.clamp(MINIATURE.0, MINIATURE.1),
    };
    let height = (width * shape.height() as f32 / shape.width() as f32).min(tallest);
    let places = columns(strip(ui, CAPTION + height), count, space::ROW);
    for (miniature, rect) in boards.iter().zip(places) {
        let ink = toned(screen.palette, miniature.tone, screen.palette.text);
        let caption = screen.say(&miniature.caption);
        let font = fitting(ui.painter(), &caption, bold(size::SMALL), rect.width() - 15.0);
        let left = rect.min + vec2(0.0, 8.0);
        let arrow = Icon::Arrow(miniature.direction);
        icon::paint_bold(arrow, ui.painter(), left + Vec2::X * 5.5, 5.5, ink);
        ui.painter().text(left + Vec2::X * 15.0, Align2::LEFT_CENTER, &caption, font, ink);
        let room = rect.with_min_y(rect.top() + CAPTION);
        board::paint_small(ui.painter(), room, &miniature.board, &miniature.marked, screen.palette);
        screen.describe(ui, rect, Kind::Text, format!("{caption}: {}", miniature.board));
    }
}

pub(super) fn key(ui: &mut Ui, screen: &mut Screen<'_>, key: &Message, meaning: &Message) {
    let ink = colour(screen.palette.text);
    let [key, meaning] = [key, meaning].map(|message| screen.say(message));
    let room = ui.available_width() - KEY_CAP - space::CARD;
    let galley = ui.painter().layout(meaning.clone(), regular(size::BODY - 1.0), ink, room);
    let rect = strip(ui, galley.size().y.max(22.0));
    screen.describe(ui, rect, Kind::Text, format!("{key}: {meaning}"));
    let cap =
        Rect::from_center_size(rect.left_center() + vec2(KEY_CAP / 2.0, 0.0), vec2(KEY_CAP, 22.0));
    ui.painter().rect_filled(cap, 6, colour(screen.palette.control));
    fitted(ui.painter(), cap.center(), &key, regular(size::SMALL), KEY_CAP - 6.0, ink);
    let corner = cap.right_center() + vec2(space::CARD, -galley.size().y / 2.0);
    ui.painter().galley(corner, galley, ink);
}
