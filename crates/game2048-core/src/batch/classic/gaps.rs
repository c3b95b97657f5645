//! The empty cells of a row, as a bit for each column, and what follows from them.

use fearless_simd::prelude::*;

use crate::Direction;
use crate::batch::lanes::{EMPTY, look_up, unrolled};

/// A table with an entry for each set of gaps that a row can have.
macro_rules! for_each_row {
    ($gaps:ident => $entry:expr) => {
        const {
            let mut table = [0; 16];
            let mut $gaps = 0_u8;
            while $gaps < 16 {
                table[$gaps as usize] = $entry as i8;
                $gaps += 1;
            }
            table
        }
    };
}

/// The gaps among a row's cells.
#[inline(always)]
pub(super) fn of_row<S: Simd>(cells: [S::i8s; 4]) -> S::i8s {
    let [a, b, c, d] = unrolled!(column in [0, 1, 2, 3] {
        // What is left of a gap is the column's bit, and of a tile nothing.
        cells[column].bitcast::<S::u8s>().saturating_sub(EMPTY as u8 - (1 << column))
    });
    ((a | b) | (c | d)).bitcast()
}

/// How many gaps there are.
#[inline(always)]
pub(super) fn count<S: Simd>(simd: S, gaps: S::i8s) -> S::i8s {
    look_up(simd, for_each_row!(gaps => gaps.count_ones()), gaps)
}

/// The bit of the gap that has `rank` gaps to its left.
#[inline(always)]
pub(super) fn nth<S: Simd>(simd: S, gaps: S::i8s, rank: S::i8s) -> S::i8s {
    let mut rest = gaps;
    for skipped in 0..3 {
        // Where the comparison holds it is -1, and this clears the lowest bit.
        rest &= rest + rank.simd_gt(skipped).to_vector();
    }
    rest & (S::i8s::splat(simd, 0) - rest)
}

/// Left and right, as bits of a `DirectionSet`, where a tile has a gap on that side.
#[inline(always)]
pub(super) fn sideways_moves<S: Simd>(simd: S, gaps: S::i8s) -> S::i8s {
    const fn moves(gaps: u8) -> u8 {
        let tiles = !gaps & 0b1111;
        let left = tiles >> 1 & gaps != 0;
        let right = tiles << 1 & gaps != 0;
        (left as u8) << Direction::Left as u8 | (right as u8) << Direction::Right as u8
    }
    look_up(simd, for_each_row!(gaps => moves(gaps)), gaps)
}
