//! Paints the board.

use std::sync::Arc;

use eframe::egui::{
    Color32, Galley, Id, Painter, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, emath::TSTransform,
};
use game2048_core::{Direction, Tile};
use game2048_session::{Banner, Palette, Scene, Session, wording};

use crate::style::{bold, colour};
use crate::{icon::Icon, layout::Grid};

/// A tile's numerals, as large as fits a cell of this side.
pub(crate) fn numerals(painter: &Painter, tile: Tile, side: f32, ink: Color32) -> Arc<Galley> {
    let text = wording::tile(tile, ((side / 9.0) as usize).clamp(4, 7));
    let size = side * f32::min(0.48, 1.17 / text.len() as f32);
    painter.layout_no_wrap(text, bold(size.floor().max(1.0)), ink)
}

fn corner(side: f32) -> f32 {
    side * 0.1 + 1.0
}

pub(crate) fn paint_tile(painter: &Painter, rect: Rect, scale: f32, tile: Tile, palette: &Palette) {
    let (fill, ink) = palette.tile(tile);
    let side = rect.size().min_elem();
    let scaled = rect.scale_from_center(scale);
    painter.add(eframe::epaint::RectShape::filled(scaled, corner(side) * scale, colour(fill)));
    // Laid out at one size and then scaled, so that a pop does not fill the font atlas.
    let numerals = numerals(painter, tile, side, colour(ink));
    let mut text =
        Shape::galley((-numerals.mesh_bounds.center().to_vec2()).to_pos2(), numerals, colour(ink));
    text.transform(TSTransform::new(rect.center().to_vec2(), scale));
    painter.add(text);
}

/// `selected` is the editor's cell. Gives the cell that was clicked in the editor.
pub(crate) fn show(
    ui: &Ui,
    grid: Grid,
    session: &Session,
    scene: &Scene,
    selected: Option<usize>,
    palette: &Palette,
) -> Option<usize> {
    let (painter, board, radius) = (ui.painter(), session.game().board(), corner(grid.cell));
    let rect_of = |cell| {
        grid.cell_rect((cell % board.size().width()) as f32, (cell / board.size().width()) as f32)
    };
    painter.rect_filled(grid.rect, radius + grid.gap * 0.6, colour(palette.board));
    if let Some(banner) = session.banner() {
        let edge = Stroke::new(
            3.0,
            colour(if banner == Banner::Over { palette.alert } else { palette.accent }),
        );
        painter.rect_stroke(grid.rect, radius + grid.gap * 0.6, edge, StrokeKind::Outside);
    }
    let mut clicked = None;
    for cell in 0..board.size().cells() {
        painter.rect_filled(rect_of(cell), radius, colour(palette.cell));
        let response = ui.interact(
            rect_of(cell),
            Id::unique(("cell", cell)),
            if selected.is_some() { Sense::CLICK } else { Sense::hover() },
        );
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, wording::cell(&board, cell)));
        clicked = clicked.or(response.clicked().then_some(cell));
    }
    for sprite in &scene.sprites {
        paint_tile(
            painter,
            grid.cell_rect(sprite.column, sprite.row),
            sprite.scale,
            sprite.tile,
            palette,
        );
    }
    if let Some(cell) = selected {
        painter.rect_stroke(
            rect_of(cell),
            radius,
            Stroke::new((grid.gap * 0.4).max(2.0), colour(palette.accent)),
            StrokeKind::Outside,
        );
    }
    if let Some(direction) = session.suggestion() {
        paint_suggestion(painter, grid, direction, palette);
    }
    clicked
}

/// A bar along the wall to slide to, with an arrow on the corner of four cells, clear of numerals.
fn paint_suggestion(painter: &Painter, grid: Grid, direction: Direction, palette: &Palette) {
    let (accent, inner) = (colour(palette.accent), grid.rect.shrink(grid.gap / 2.0));
    let towards = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT][direction as usize];
    let wall = inner.center() + towards * inner.size() / 2.0;
    let thickness = (grid.gap * 0.5).max(3.0);
    let along = towards.rot90().abs() * (inner.size() - Vec2::splat(grid.gap * 2.0));
    painter.rect_filled(
        Rect::from_center_size(wall, along + Vec2::splat(thickness)),
        thickness,
        accent,
    );
    let (radius, pitch) = ((grid.cell * 0.26).max(10.0), grid.cell + grid.gap);
    let centre = inner.min + (inner.size() / pitch / 2.0 + Vec2::splat(0.25)).floor() * pitch;
    painter.circle(centre, radius, accent, Stroke::new(radius * 0.1, colour(palette.page)));
    Icon::Arrow(direction).paint(painter, centre, radius * 0.55, colour(palette.page));
}
