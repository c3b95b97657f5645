//! A board to look ahead from. Bitboards are the fast case of the same thing.

use game2048_ai::Bitboard;
use game2048_core::{Board, Direction, Tile};

use crate::level::habits;

pub(crate) trait Position: Copy {
    /// In the order of `Direction::ALL`.
    fn afterstates(self) -> [Option<Self>; 4];
    fn empty(self) -> u32;
    /// Visits the board with `tile` in each empty cell.
    fn for_each_with(self, tile: Tile, visit: impl FnMut(Self));
    fn score(self) -> i32;
}

impl Position for Bitboard {
    #[inline]
    fn afterstates(self) -> [Option<Self>; 4] {
        self.slides().map(|slide| Some(slide?.0))
    }

    #[inline]
    fn empty(self) -> u32 {
        self.empty_cells().count_ones()
    }

    #[inline]
    fn for_each_with(self, tile: Tile, mut visit: impl FnMut(Self)) {
        let mut empty = self.empty_cells();
        while empty != 0 {
            visit(Self(self.0 | u64::from(tile.exponent()) << empty.trailing_zeros()));
            empty &= empty - 1;
        }
    }

    #[inline]
    fn score(self) -> i32 {
        habits::of_bitboard(self)
    }
}

impl Position for Board {
    fn afterstates(self) -> [Option<Self>; 4] {
        Direction::ALL.map(|direction| Some(self.slide(direction)?.board()))
    }

    fn empty(self) -> u32 {
        self.empty_cells().count() as u32
    }

    fn for_each_with(self, tile: Tile, mut visit: impl FnMut(Self)) {
        for cell in self.empty_cells() {
            let mut board = self;
            if board.set(cell, Some(tile)).is_ok() {
                visit(board);
            }
        }
    }

    fn score(self) -> i32 {
        habits::of_board(&self)
    }
}
