//! Where a board's cells are.

use eframe::egui::{Pos2, Rect, Vec2, vec2};
use game2048_core::Size;

/// The board and its cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) rect: Rect,
    pub(crate) cell: f32,
    pub(crate) gap: f32,
}

impl Grid {
    /// The largest that fits in `room`, in whole pixels so that every gap is the same.
    pub(crate) fn fitting(size: Size, room: Vec2, pixel: f32) -> Self {
        const GAP_SHARE: f32 = 0.12;
        let counts = vec2(size.width() as f32, size.height() as f32);
        let unit = (room / (counts * (1.0 + GAP_SHARE) + Vec2::splat(GAP_SHARE))).min_elem();
        let whole = |length: f32| (length / pixel).floor().max(1.0) * pixel;
        let gap = whole(unit * GAP_SHARE);
        let cell = whole(((room - (counts + Vec2::splat(1.0)) * gap) / counts).min_elem());
        let rect = Rect::from_min_size(Pos2::ZERO, counts * (cell + gap) + Vec2::splat(gap));
        Self { size, rect, cell, gap }
    }

    pub(crate) fn at(self, corner: Pos2, pixel: f32) -> Self {
        let corner = (corner / pixel).round() * pixel;
        Self { rect: Rect::from_min_size(corner, self.rect.size()), ..self }
    }

    pub(crate) fn rect_of(&self, cell: usize) -> Rect {
        self.cell_rect((cell % self.size.width()) as f32, (cell / self.size.width()) as f32)
    }

    /// The cell that is nearest to a point of the board, which may be in a gap or on the rim.
    pub(crate) fn cell_at(&self, point: Pos2) -> usize {
        let place = (point - self.rect.min - Vec2::splat(self.gap / 2.0)) / (self.cell + self.gap);
        let column = (place.x as usize).min(self.size.width() - 1);
        (place.y as usize).min(self.size.height() - 1) * self.size.width() + column
    }

    pub(crate) fn cell_rect(&self, column: f32, row: f32) -> Rect {
        let corner =
            self.rect.min + Vec2::splat(self.gap) + vec2(column, row) * (self.cell + self.gap);
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }
}
