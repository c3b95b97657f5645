//! The kernels for every size: the rules with no branches, on vectors that hold one cell of many
//! games.

use fearless_simd::prelude::*;

use super::draw::Picks;
use super::lanes::{EMPTY, LANES, Lanes, matches};
use super::spawned::{Halts, Spawned, bit, is_blocked};
use super::vectors::{Vectors, vectorized};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Size, size::MAX_CELLS};

/// The boards of a group, and what their last slide left.
#[derive(Clone)]
pub(super) struct Grid {
    pub(super) size: Size,
    /// Those past the last cell stay empty.
    pub(super) cells: [Lanes; MAX_CELLS],
    /// The tiles that merges made, or `EMPTY`. There is a place for every two cells.
    pub(super) merges: [Lanes; MAX_CELLS / 2],
}

/// All the rows, or all the columns.
struct Lines {
    count: usize,
    length: usize,
    /// From a line's first cell to the next line's.
    apart: usize,
    /// From a cell to the next in its line.
    step: usize,
    /// The way that tiles slide towards a line's first cell, and the way towards its last.
    ways: [Direction; 2],
}

impl Lines {
    #[inline(always)]
    fn of(size: Size) -> [Self; 2] {
        let (width, height) = (size.width(), size.height());
        [
            Self { count: height, length: width, apart: width, step: 1, ways: [Left, Right] },
            Self { count: width, length: height, apart: 1, step: width, ways: [Up, Down] },
        ]
    }

    #[inline(always)]
    fn cell(&self, line: usize, place: usize) -> usize {
        (line * self.apart + place * self.step) % MAX_CELLS
    }
}

impl Grid {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, cells: [Lanes::EMPTY; _], merges: [Lanes::EMPTY; _] }
    }

    #[inline(always)]
    pub(super) fn board_cells(&self) -> &[Lanes] {
        &self.cells[..self.size.cells()]
    }

    /// Slides each game its own way.
    #[inline(never)]
    pub(super) fn slide(&mut self, vectors: Vectors, ways: &Lanes) {
        self.merges[..self.size.cells() / 2].fill(Lanes::EMPTY);
        for lines in &Lines::of(self.size) {
            // On short lines the loops cost more than their work, unless they are unrolled.
            vectorized!(vectors, simd => match lines.length {
                3 => self.slide_lines(simd, &Lines { length: 3, ..*lines }, ways),
                _ => self.slide_lines(simd, lines, ways),
            });
        }
    }

    /// Slides the games whose way is along `lines`, and leaves the others alone.
    #[inline(always)]
    fn slide_lines<S: Simd>(&mut self, simd: S, lines: &Lines, ways: &Lanes) {
        let nothing = S::i8s::splat(simd, EMPTY);
        let mut line = [nothing; Size::MAX_SIDE];
        let line = &mut line[..lines.length];
        for first in (0..LANES).step_by(S::i8s::LEN) {
            let way = ways.load(simd, first);
            let backward = way.simd_eq(lines.ways[1] as i8);
            let along = backward | way.simd_eq(lines.ways[0] as i8);
            for number in 0..lines.count {
                for (place, tile) in line.iter_mut().enumerate() {
                    let from_start = self.cells[lines.cell(number, place)].load(simd, first);
                    let from_end = &self.cells[lines.cell(number, lines.length - 1 - place)];
                    *tile = backward.select(from_end.load(simd, first), from_start);
                }
                close_gaps(simd, line);
                for place in 0..line.len() - 1 {
                    let merges = matches::<S, true>(line[place], line[place + 1]);
                    // A mask is -1 where it holds, which is the step from a code to its double's.
                    line[place] = line[place].saturating_add(merges.to_vector());
                    line[place + 1] = merges.select(nothing, line[place + 1]);
                    // Of two neighbouring pairs only one can merge, so they share a place.
                    let made = &mut self.merges[number * (lines.length / 2) + place / 2];
                    let is_tile = merges & along & line[place].simd_gt(0);
                    made.store::<S>(first, is_tile.select(line[place], made.load(simd, first)));
                }
                close_gaps(simd, line);
                for place in 0..line.len() {
                    let slid = backward.select(line[line.len() - 1 - place], line[place]);
                    let cell = &mut self.cells[lines.cell(number, place)];
                    cell.store::<S>(first, along.select(slid, cell.load(simd, first)));
                }
            }
        }
    }

    /// How many empty cells each game has.
    #[inline(always)]
    pub(super) fn gap_counts<S: Simd>(&self, simd: S) -> Lanes {
        let mut counts = Lanes::ZERO;
        for first in (0..LANES).step_by(S::i8s::LEN) {
            let mut count = S::i8s::splat(simd, 0);
            for cell in self.board_cells() {
                count -= cell.load(simd, first).simd_lt(0).to_vector();
            }
            counts.store::<S>(first, count);
        }
        counts
    }

    /// Puts each game's pick on its board, if its move was in `legal`, and brings `legal` up to
    /// date.
    #[inline(always)]
    pub(super) fn spawn<S: Simd>(
        &mut self,
        simd: S,
        spawned: &mut Spawned,
        ways: &Lanes,
        picks: &Picks,
        legal: &mut Lanes,
    ) -> Halts {
        let mut halts = Halts::NONE;
        let zero = S::i8s::splat(simd, 0);
        for first in (0..LANES).step_by(S::i8s::LEN) {
            let is_blocked = is_blocked(simd, ways, legal, first);
            let tile = picks.tiles.load(simd, first);
            // It counts down at each gap, and the tile goes where it is 0. Blocked, it never is.
            let mut rank = picks.ranks.load(simd, first) | is_blocked.to_vector();
            let (mut row_of_tile, mut column_bit) = (zero, zero);
            let rows = self.cells[..self.size.cells()].chunks_exact_mut(self.size.width());
            for (row, cells) in rows.enumerate() {
                for (column, lanes) in cells.iter_mut().enumerate() {
                    let cell = lanes.load(simd, first);
                    let is_gap = cell.simd_lt(0);
                    let is_picked = is_gap & rank.simd_eq(0);
                    lanes.store::<S>(first, is_picked.select(tile, cell));
                    row_of_tile |= is_picked.to_vector() & row as i8;
                    column_bit |= is_picked.to_vector() & (1_u8 << column) as i8;
                    rank += is_gap.to_vector();
                }
            }
            spawned.rows.store::<S>(first, row_of_tile);
            spawned.columns.store::<S>(first, column_bit);

            let moves = self.legal_moves(simd, first);
            legal.store::<S>(first, moves);
            halts.note::<S>(first, is_blocked, moves);
        }
        halts
    }

    /// The bits of each game's `DirectionSet`.
    #[inline(always)]
    fn legal_moves<S: Simd>(&self, simd: S, first: usize) -> S::i8s {
        let mut moves = S::i8s::splat(simd, 0);
        for lines in &Lines::of(self.size) {
            let mut forward = S::mask8s::splat(simd, false);
            let mut backward = forward;
            for number in 0..lines.count {
                let mut early = self.cells[lines.cell(number, 0)].load(simd, first);
                for place in 1..lines.length {
                    let late = self.cells[lines.cell(number, place)].load(simd, first);
                    let merges = matches::<S, true>(early, late);
                    forward |= late.simd_gt(0) & (merges | early.simd_lt(0));
                    backward |= early.simd_gt(0) & (merges | late.simd_lt(0));
                    early = late;
                }
            }
            moves |= forward.to_vector() & bit(lines.ways[0]);
            moves |= backward.to_vector() & bit(lines.ways[1]);
        }
        moves
    }
}

/// Packs a line's tiles against its first cell.
#[inline(always)]
fn close_gaps<S: Simd>(simd: S, line: &mut [S::i8s]) {
    for place in (0..line.len() - 1).rev() {
        let is_gap = line[place].simd_lt(0);
        let mut behind = S::i8s::splat(simd, EMPTY);
        for tile in line[place..].iter_mut().rev() {
            (*tile, behind) = (is_gap.select(behind, *tile), *tile);
        }
    }
}
