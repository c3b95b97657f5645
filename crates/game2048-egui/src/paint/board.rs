//! Paints the board.

use std::sync::Arc;

use eframe::egui::{Align2, Color32, Galley, Id, Painter, Rect, Role, Sense, Shape, Stroke};
use eframe::egui::{StrokeKind, Ui, Vec2, WidgetInfo, emath::TSTransform};
use eframe::epaint::RectShape;
use game2048_core::{Board, Direction, Tile};
use game2048_session::view::{BoardView, Icon, Tone};
use game2048_session::{Input, Palette, tile_label};

use super::style::{bold, colour, regular};
use super::{bursts, grid::Grid, icon, screen::Screen};

/// Smaller cells show only their colour.
const LEAST_NUMBERED: f32 = 14.0;
/// The exponent of the 2048. It and larger tiles glow.
const LEAST_GLOWING: u8 = 11;
/// How much of the page's colour covers the board at the game's end.
const FADED: f32 = 0.45;

/// A tile's numerals, as large as fits a cell of this side.
pub(crate) fn numerals(painter: &Painter, tile: Tile, side: f32, ink: Color32) -> Arc<Galley> {
    let text = tile_label(tile, ((side / 9.0) as usize).clamp(4, 7));
    // A small tile has no room to spare for a margin.
    let fill = if (22.0..45.0).contains(&side) { 1.25 } else { 1.17 };
    let size = side * f32::min(0.48, fill / text.len() as f32);
    painter.layout_no_wrap(text, bold(size.floor().max(1.0)), ink)
}

pub(super) fn corner(side: f32) -> f32 {
    side * 0.08 + 1.0
}

pub(super) fn paint_tile(painter: &Painter, rect: Rect, scale: f32, tile: Tile, palette: &Palette) {
    let (fill, ink) = palette.tile(tile);
    let side = rect.size().min_elem();
    let scaled = rect.scale_from_center(scale);
    painter.add(RectShape::filled(scaled, corner(side) * scale, colour(fill)));
    if side < LEAST_NUMBERED {
        return;
    }
    // Laid out at one size and then scaled, so that a pop does not fill the font atlas.
    let numerals = numerals(painter, tile, side, colour(ink));
    let mut text =
        Shape::galley((-numerals.mesh_bounds.center().to_vec2()).to_pos2(), numerals, colour(ink));
    text.transform(TSTransform::new(rect.center().to_vec2(), scale));
    painter.add(text);
}

fn rim(grid: Grid) -> f32 {
    corner(grid.cell) + grid.gap * 0.6
}

fn paint_cells(painter: &Painter, grid: Grid, palette: &Palette) {
    painter.rect_filled(grid.rect, rim(grid), colour(palette.board));
    for cell in 0..grid.size.cells() {
        painter.rect_filled(grid.rect_of(cell), corner(grid.cell), colour(palette.cell));
    }
}

/// A line inside a cell's edge, in the colour of its numerals.
fn mark(painter: &Painter, grid: Grid, board: &Board, cell: usize, palette: &Palette) {
    let ink = board.get(cell).map_or(palette.text, |tile| palette.tile(tile).1);
    let width = (grid.cell * 0.032).max(1.5);
    let rect = grid.rect_of(cell).shrink(if grid.cell < 45.0 { 0.0 } else { width });
    let stroke = Stroke::new(width, colour(ink));
    painter.rect_stroke(rect, corner(grid.cell) * 0.7, stroke, StrokeKind::Inside);
}

/// A board at rest, as large as fits at the top left of `room`.
pub(super) fn paint_small(
    painter: &Painter,
    room: Rect,
    board: &Board,
    marked: &[usize],
    palette: &Palette,
) {
    let pixel = 1.0 / painter.pixels_per_point();
    let grid = Grid::fitting(board.size(), room.size(), pixel).at(room.min, pixel);
    paint_cells(painter, grid, palette);
    for (cell, tile) in board.tiles() {
        paint_tile(painter, grid.rect_of(cell), 1.0, tile, palette);
    }
    marked.iter().for_each(|&cell| mark(painter, grid, board, cell, palette));
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, grid: Grid, board: &BoardView) {
    take_taps(ui, screen, grid, board);
    let (palette, painter) = (screen.palette, ui.painter());
    paint_cells(painter, grid, palette);
    board.letters.iter().for_each(|(cell, key)| paint_letter(painter, grid, *cell, key, palette));
    let sprites = || {
        let rect_of = |column, row| grid.cell_rect(column, row);
        board.scene.sprites.iter().map(move |sprite| (sprite, rect_of(sprite.column, sprite.row)))
    };
    for (_, rect) in sprites().filter(|(sprite, _)| sprite.tile.exponent() >= LEAST_GLOWING) {
        let gold = colour(palette.patch(Tone::Gold).0).gamma_multiply(0.75);
        let glow = RectShape::filled(rect.expand(grid.gap * 0.6), corner(grid.cell), gold);
        painter.add(glow.with_blur_width(grid.gap * 2.6));
    }
    for (sprite, rect) in sprites() {
        paint_tile(painter, rect, sprite.scale, sprite.tile, palette);
    }
    if board.scene.fade > 0.0 {
        let veil = colour(palette.page).gamma_multiply(FADED * board.scene.fade);
        painter.rect_filled(grid.rect.expand(grid.gap), 0, veil);
    }
    board.marked.iter().for_each(|&cell| mark(painter, grid, &board.tiles, cell, palette));
    if let Some(cell) = board.selected {
        let stroke = Stroke::new((grid.gap * 0.5).max(2.5), colour(palette.accent));
        painter.rect_stroke(grid.rect_of(cell), corner(grid.cell), stroke, StrokeKind::Outside);
    }
}

/// What reaches beyond the board's edge, and so is painted over all else.
pub(super) fn show_overlay(painter: &Painter, grid: Grid, board: &BoardView, palette: &Palette) {
    board.scene.bursts.iter().for_each(|burst| bursts::paint(painter, grid, burst, palette));
    let suggestion = board.suggestion.map(|direction| (direction, Tone::Good));
    for (direction, tone) in board.played.into_iter().chain(suggestion) {
        paint_arrow(painter, grid, direction, tone, palette);
    }
}

/// Tells screen readers of each cell. A tap between two cells is for the nearer one.
fn take_taps(ui: &Ui, screen: &mut Screen<'_>, grid: Grid, board: &BoardView) {
    let between = ui.interact(grid.rect, Id::unique("board"), Sense::CLICK);
    if let Some(point) = between.interact_pointer_pos().filter(|_| between.clicked()) {
        screen.ask(Input::Tap(grid.cell_at(point)));
    }
    for cell in 0..grid.size.cells() {
        let response = ui.interact(grid.rect_of(cell), Id::unique(("cell", cell)), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, screen.say(&board.describe_cell(cell)))
        });
        if response.clicked() {
            screen.ask(Input::Tap(cell));
        }
    }
}

/// An empty cell that may be chosen, with its key.
fn paint_letter(painter: &Painter, grid: Grid, cell: usize, key: &str, palette: &Palette) {
    let (rect, ink) = (grid.rect_of(cell), colour(palette.text));
    let edge = Stroke::new((grid.cell * 0.018).max(1.0), ink.gamma_multiply(0.35));
    painter.rect_stroke(rect, corner(grid.cell), edge, StrokeKind::Inside);
    let font = regular((grid.cell * 0.3).max(12.0).floor());
    painter.text(rect.center(), Align2::CENTER_CENTER, key, font, ink);
}

/// A disc on the middle of the rim at the wall to slide to, clear of every numeral.
fn paint_arrow(painter: &Painter, grid: Grid, direction: Direction, tone: Tone, palette: &Palette) {
    let (fill, ink) = palette.patch(tone);
    let radius = (grid.rect.size().max_elem() * 0.04).clamp(12.0, 20.0);
    let towards = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT][direction as usize];
    let inner = grid.rect.shrink(grid.gap * 0.45);
    let centre = inner.center() + towards * inner.size() / 2.0;
    painter.circle(centre, radius, colour(fill), Stroke::new(radius * 0.13, colour(palette.page)));
    icon::paint_bold(Icon::Arrow(direction), painter, centre, radius * 0.55, colour(ink));
}
