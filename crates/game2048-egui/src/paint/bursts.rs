//! Paints the rings and the sparks that spread from a large merge, a new top tile and a win.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};
use game2048_core::Tile;
use game2048_session::{Burst, Occasion, Palette};

use super::{board::corner, grid::Grid, style::colour};

/// Quick at first, and slow at the end.
fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress.min(1.0)).powi(3)
}

/// A number from 0 to 1 that differs for each `index`, and is the same in every frame.
fn scatter(index: usize, step: f32) -> f32 {
    (index as f32 * step).fract()
}

pub(super) fn paint(painter: &Painter, grid: Grid, burst: &Burst, palette: &Palette) {
    let fill = colour(palette.tile(burst.tile).0);
    let tile = grid.rect_of(burst.cell);
    let ring_progress = if burst.occasion == Occasion::Win { 2.5 } else { 1.0 } * burst.progress;
    if ring_progress < 1.0 {
        let (spread, left) = (eased(ring_progress) * burst.reach * grid.cell, 1.0 - ring_progress);
        let stroke = Stroke::new(grid.cell * 0.07 * left + 0.5, fill.gamma_multiply(left));
        let radius = corner(grid.cell) + spread;
        painter.rect_stroke(tile.expand(spread), radius, stroke, StrokeKind::Outside);
    }
    match burst.occasion {
        Occasion::Merge => {}
        Occasion::TopTile => {
            let radii = vec2(0.6, 0.9 + burst.reach) * grid.cell;
            sparks(painter, tile.center(), radii, burst.progress, fill);
        }
        Occasion::Win => confetti(painter, grid, burst, palette),
    }
}

/// Dots that fly out from one radius to the other.
pub(super) fn sparks(painter: &Painter, centre: Pos2, radii: Vec2, progress: f32, fill: Color32) {
    const COUNT: usize = 14;
    for index in 0..COUNT {
        let speed = 0.7 + 0.3 * scatter(index, 0.618);
        let distance = radii.x + (radii.y - radii.x) * speed * eased(progress);
        let place = centre + Vec2::angled(TAU * index as f32 / COUNT as f32) * distance;
        painter.circle_filled(place, radii.y * 0.04 * speed * (1.0 - progress), fill);
    }
}

/// Scraps in the colours of the tiles that led to this one, which are thrown out and then fall.
fn confetti(painter: &Painter, grid: Grid, burst: &Burst, palette: &Palette) {
    let (from, across) = (grid.rect_of(burst.cell).center(), grid.rect.size().max_elem());
    let time = burst.progress;
    for index in 0..90 {
        let way = Vec2::angled(TAU * scatter(index, 0.618));
        // Mostly over the board, from whichever corner the tile is in.
        let throw = way * across * (0.1 + 0.45 * scatter(index, 0.755))
            + (grid.rect.center() - from) * scatter(index, 0.57) * 1.4;
        let place = from + throw * eased(time) + vec2(0.0, across * 0.35 * time * time);
        // The winning tile stays clear.
        if grid.rect_of(burst.cell).contains(place) {
            continue;
        }
        let below = if index % 3 == 0 { 0 } else { index as u8 % 8 };
        let tile = Tile::from_exponent(burst.tile.exponent().saturating_sub(below));
        let fill = colour(palette.tile(tile.unwrap_or(burst.tile)).0);
        let half = Vec2::angled(index as f32 + time * 9.0) * across * 0.013;
        let stroke = Stroke::new(across * 0.015, fill.gamma_multiply((3.0 - 3.0 * time).min(1.0)));
        painter.add(Shape::line_segment([place - half, place + half], stroke));
    }
}
