//! Where the parts of the window go.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};
use game2048_core::Size;

/// The room kept under an upright board, so that a hint or a banner does not move it.
const LEAST_DECK: f32 = 104.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) toolbar: Rect,
    pub(crate) grid: Grid,
    /// Hints, banners, replay controls and the like: under the board, or beside it.
    pub(crate) deck: Rect,
    pub(crate) is_wide: bool,
}

/// The board and its cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) rect: Rect,
    pub(crate) cell: f32,
    pub(crate) gap: f32,
}

impl Grid {
    /// The largest that fits in `room`, in whole pixels so that every gap is the same.
    fn fitting(size: Size, room: Vec2, pixel: f32) -> Self {
        const GAP_SHARE: f32 = 0.12;
        let counts = vec2(size.width() as f32, size.height() as f32);
        let unit = (room / (counts * (1.0 + GAP_SHARE) + Vec2::splat(GAP_SHARE))).min_elem();
        let whole = |length: f32| (length / pixel).floor().max(1.0) * pixel;
        let gap = whole(unit * GAP_SHARE);
        let cell = whole(((room - (counts + Vec2::splat(1.0)) * gap) / counts).min_elem());
        Self {
            rect: Rect::from_min_size(Pos2::ZERO, counts * (cell + gap) + Vec2::splat(gap)),
            cell,
            gap,
        }
    }

    fn at(self, corner: Pos2, pixel: f32) -> Self {
        Self {
            rect: Rect::from_min_size((corner / pixel).round() * pixel, self.rect.size()),
            ..self
        }
    }

    pub(crate) fn cell_rect(&self, column: f32, row: f32) -> Rect {
        let corner =
            self.rect.min + Vec2::splat(self.gap) + vec2(column, row) * (self.cell + self.gap);
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }
}

impl Layout {
    /// `deck_height` is what the deck would like; `pixel` is the size of a pixel in points.
    pub(crate) fn new(window: Rect, size: Size, deck_height: f32, pixel: f32) -> Self {
        let margin = (window.size().min_elem() * 0.04).clamp(10.0, 32.0).round();
        let room = window.shrink(margin);
        let is_roomy = window.size().min_elem() >= 380.0;
        let (header_height, toolbar_height, gap) =
            if is_roomy { (64.0, 54.0, 12.0) } else { (50.0, 46.0, 8.0) };
        let bars = header_height + toolbar_height + 2.0 * gap;
        let is_wide = room.width() > room.height() * 1.15 && room.width() >= 440.0;
        let (grid, column, deck_top) = if is_wide {
            let side = (room.width() * 0.34).clamp(280.0, 400.0).round();
            let grid = Grid::fitting(
                size,
                vec2(room.width() - side - margin, room.height()).min(Vec2::splat(1400.0)),
                pixel,
            );
            let left = (room.center().x - (grid.rect.width() + margin + side) / 2.0).round();
            let height = grid.rect.height().max(room.height().min(540.0));
            let column = Rect::from_min_size(
                pos2(left + grid.rect.width() + margin, room.center().y - height / 2.0),
                vec2(side, height),
            );
            (
                grid.at(pos2(left, room.center().y - grid.rect.height() / 2.0), pixel),
                column,
                column.top() + bars,
            )
        } else {
            let deck = deck_height.min(room.height() * 0.36).max(LEAST_DECK);
            let grid =
                Grid::fitting(size, vec2(room.width(), room.height() - bars - gap - deck), pixel);
            let width = grid.rect.width().max(room.width().min(360.0));
            let spare = room.height() - bars - grid.rect.height() - gap - deck;
            let top = room.top() + (spare * 0.3).round();
            let column = Rect::from_min_max(
                pos2(room.center().x - width / 2.0, top),
                pos2(room.center().x + width / 2.0, room.bottom()),
            );
            let grid = grid.at(pos2(room.center().x - grid.rect.width() / 2.0, top + bars), pixel);
            (grid, column, grid.rect.bottom() + gap)
        };
        let header = column.with_max_y(column.top() + header_height);
        let toolbar = column
            .with_min_y(header.bottom() + gap)
            .with_max_y(header.bottom() + gap + toolbar_height);
        Self { header, toolbar, grid, deck: column.with_min_y(deck_top), is_wide }
    }
}
