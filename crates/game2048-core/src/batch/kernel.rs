//! The rules with no branches, on vectors that hold one cell of many games.
//!
//! Everything here is inlined into the caller, which is compiled once for each instruction set.

use fearless_simd::prelude::*;

use super::group::{Group, LANES};
use crate::{Direction, Rules, Tile};

/// Repeats the body for each value. The compiler will not unroll loops this large by itself, and
/// unrolled they keep every cell in a register.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),*] $body:block) => {
        [$({
            let $name: usize = $value;
            $body
        }),*]
    };
    ($name:ident in cells $body:block) => {
        unrolled!($name in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] $body)
    };
}

type Cells<S> = [<S as Simd>::u8s; 16];

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &[u8; LANES], first: usize) -> S::u8s {
    S::u8s::from_slice(simd, &lanes[first..first + S::u8s::LEN])
}

#[inline(always)]
fn store<S: Simd>(vector: S::u8s, lanes: &mut [u8; LANES], first: usize) {
    vector.store_slice(&mut lanes[first..first + S::u8s::LEN]);
}

#[inline(always)]
fn load_cells<S: Simd>(simd: S, group: &Group, first: usize) -> Cells<S> {
    unrolled!(cell in cells { load(simd, &group.cells[cell], first) })
}

#[inline(always)]
fn swap_where<S: Simd>(mask: S::mask8s, cells: &mut [S::u8s], a: usize, b: usize) {
    (cells[a], cells[b]) = (mask.select(cells[b], cells[a]), mask.select(cells[a], cells[b]));
}

#[inline(always)]
fn transpose_where<S: Simd>(mask: S::mask8s, cells: &mut Cells<S>) {
    unrolled!(cell in [1, 2, 3, 6, 7, 11] { swap_where::<S>(mask, cells, cell, cell % 4 * 4 + cell / 4) });
}

#[inline(always)]
fn reverse_where<S: Simd>(mask: S::mask8s, line: &mut [S::u8s]) {
    swap_where::<S>(mask, line, 0, 3);
    swap_where::<S>(mask, line, 1, 2);
}

/// Where `mask` holds, drops the cell at `place` and pulls the later ones in.
#[inline(always)]
fn close_where<S: Simd>(simd: S, mask: S::mask8s, line: &mut [S::u8s; 4], place: usize) {
    for i in place..3 {
        line[i] = mask.select(line[i + 1], line[i]);
    }
    line[3] = mask.select(S::u8s::splat(simd, 0), line[3]);
}

/// The tile itself if it can merge, else a value that no cell holds.
#[inline(always)]
fn mergeable<S: Simd>(simd: S, tile: S::u8s) -> S::u8s {
    (tile - 1).simd_lt(Tile::MAX.exponent() - 1).select(tile, S::u8s::splat(simd, u8::MAX))
}

/// Slides a line towards its first cell, and gives the exponents that merges made.
#[inline(always)]
fn slide_line<S: Simd>(simd: S, line: &mut [S::u8s; 4]) -> [S::u8s; 2] {
    unrolled!(place in [2, 1, 0] { close_where(simd, line[place].simd_eq(0), line, place) });
    // All three are compared before any merges, which keeps the chain of dependencies short.
    let [first, middle, last] =
        unrolled!(place in [0, 1, 2] { mergeable(simd, line[place]).simd_eq(line[place + 1]) });
    let middle = middle & !first;
    let last = last & !middle;
    let nothing = S::u8s::splat(simd, 0);
    let doubled = [line[0] + 1, line[1] + 1, line[2] + 1];
    let made = [
        first.select(doubled[0], middle.select(doubled[1], nothing)),
        last.select(doubled[2], nothing),
    ];
    let (third, fourth) = (last.select(doubled[2], line[2]), last.select(nothing, line[3]));
    *line = [
        first.select(doubled[0], line[0]),
        first.select(third, middle.select(doubled[1], line[1])),
        (first | middle).select(fourth, third),
        (first | middle).select(nothing, fourth),
    ];
    made
}

/// Slides each game its own way, and gives how many cells are then empty.
#[inline(always)]
pub(super) fn slide<S: Simd>(simd: S, group: &mut Group, ways: &[u8; LANES]) -> [u8; LANES] {
    let mut empty_cells = [0; LANES];
    for first in (0..LANES).step_by(S::u8s::LEN) {
        let way = load(simd, ways, first);
        let down = way.simd_eq(Direction::Down as u8);
        let vertical = down | way.simd_eq(Direction::Up as u8);
        let backward = down | way.simd_eq(Direction::Right as u8);
        let mut cells = load_cells(simd, group, first);
        transpose_where::<S>(vertical, &mut cells);
        unrolled!(number in [0, 1, 2, 3] {
            let line = &mut cells.as_chunks_mut().0[number];
            reverse_where::<S>(backward, line);
            let made = slide_line(simd, line);
            reverse_where::<S>(backward, line);
            store::<S>(made[0], &mut group.merges[2 * number], first);
            store::<S>(made[1], &mut group.merges[2 * number + 1], first);
        });
        transpose_where::<S>(vertical, &mut cells);
        let mut empty = S::u8s::splat(simd, 16);
        unrolled!(cell in cells {
            empty -= cells[cell].min(1);
            store::<S>(cells[cell], &mut group.cells[cell], first);
        });
        store::<S>(empty, &mut empty_cells, first);
    }
    empty_cells
}

/// Puts each game's tile in the empty cell of that rank, if its move was in `legal`, and updates
/// `legal`. Gives a bit for each game that was blocked, and one for each that has ended.
#[inline(always)]
pub(super) fn spawn<S: Simd>(
    simd: S,
    group: &mut Group,
    ways: &[u8; LANES],
    ranks: &[u8; LANES],
    tiles: &[u8; LANES],
    legal: &mut [u8; LANES],
) -> (u64, u64) {
    let (mut blocked, mut ended) = (0, 0);
    for first in (0..LANES).step_by(S::u8s::LEN) {
        let way = load(simd, ways, first);
        let bit =
            way.simd_eq(3).select(S::u8s::splat(simd, 8), way.simd_eq(2).select(way + 2, way + 1));
        let stuck = (load(simd, legal, first) & bit).simd_eq(0);
        let tile = load(simd, tiles, first);
        // The cell is the first at which the count of empty ones passes the rank. For a blocked
        // game it never does.
        let mut left = stuck.select(S::u8s::splat(simd, 100), load(simd, ranks, first) + 1);
        let mut spawned = S::u8s::splat(simd, 0);
        let cells = load_cells(simd, group, first);
        unrolled!(cell in cells {
            left = left.saturating_sub(S::u8s::splat(simd, 1).saturating_sub(cells[cell]));
            spawned += left.min(1);
        });
        let cells = unrolled!(cell in cells {
            let filled = spawned.simd_eq(cell as u8).select(tile, cells[cell]);
            store::<S>(filled, &mut group.cells[cell], first);
            filled
        });
        store::<S>(spawned, &mut group.spawned, first);
        let sets = legal_moves(simd, &cells);
        store::<S>(sets, legal, first);
        blocked |= stuck.to_bitmask() << first;
        ended |= sets.simd_eq(0).to_bitmask() << first;
    }
    (blocked, ended)
}

#[inline(always)]
fn legal_moves<S: Simd>(simd: S, cells: &Cells<S>) -> S::u8s {
    let (left, right) = can_move::<S, 4, 1>(simd, cells);
    let (up, down) = can_move::<S, 1, 4>(simd, cells);
    let nothing = S::u8s::splat(simd, 0);
    let mut sets = nothing;
    for (way, legal) in [up, right, down, left].into_iter().enumerate() {
        sets |= legal.select(S::u8s::splat(simd, 1 << way), nothing);
    }
    sets
}

/// Whether tiles can move backward, and forward, in lines `APART` cells apart whose own cells are
/// `STEP` apart.
#[inline(always)]
fn can_move<S: Simd, const APART: usize, const STEP: usize>(
    simd: S,
    cells: &Cells<S>,
) -> (S::mask8s, S::mask8s) {
    let (mut backward, mut forward) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 0));
    // Falls to 0 where two neighbours merge.
    let mut difference = S::u8s::splat(simd, 1);
    unrolled!(line in [0, 1, 2, 3] {
        unrolled!(place in [0, 1, 2] {
            let cell = line * APART + place * STEP;
            let (this, next) = (cells[cell], cells[cell + STEP]);
            backward |= next.min(1) & !this.min(1);
            forward |= this.min(1) & !next.min(1);
            difference = difference.min(mergeable(simd, this) ^ next);
        })
    });
    let merges = difference.simd_eq(0);
    (merges | backward.simd_eq(1), merges | forward.simd_eq(1))
}

/// `empty_cell_rank` and `Rules::spawned_tile` for at most 16 empty cells, with no product wider
/// than 32 bits, so that a loop over games vectorises well.
#[inline(always)]
pub(super) fn rank_and_tile(word: u32, empty_cells: u32) -> (u8, u8) {
    let rank = ((word >> 4) * empty_cells + (((word & 15) * empty_cells) >> 4)) >> 28;
    // word · ⌈2^32 / 100⌉ wraps to (word % 100) · ⌈2^32 / 100⌉ + 4 · (word / 100). Taking off a
    // little less than the second term leaves it well under one step of the first.
    const STEP: u32 = u32::MAX / 100 + 1;
    let scaled = word.wrapping_mul(STEP).wrapping_sub((word >> 5) + (word >> 7)).wrapping_add(8);
    (rank as u8, 1 + u8::from(scaled < STEP * u32::from(Rules::default().four_percent())))
}
