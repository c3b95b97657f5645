//! The rules with no branches, on vectors that hold one cell of many games.
//!
//! Everything here is inlined into the caller, which is compiled once for each instruction set.

use fearless_simd::prelude::*;

use super::group::{Group, LANES};
use crate::{Direction, Rules, Tile};

/// Repeats the body for each value. The compiler will not unroll loops this large by itself.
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

/// One byte for each game of a group.
pub(super) type Lanes = [i8; LANES];
type Cells<S> = [<S as Simd>::i8s; 16];

/// The code of an empty cell. A tile's code is this less its exponent, which wraps to a positive
/// number. So the sign alone tells a gap, and merging is a saturating step down that leaves two
/// gaps a gap.
pub(super) const EMPTY: i8 = i8::MIN;

#[inline(always)]
pub(super) const fn encode(exponent: u8) -> i8 {
    EMPTY.wrapping_sub(exponent as i8)
}

#[inline(always)]
pub(super) const fn decode(code: i8) -> u8 {
    EMPTY.wrapping_sub(code) as u8
}

/// The mark of a cell in `Group::spawned`: its row, then a bit for its column.
#[inline(always)]
pub(super) const fn mark(cell: usize) -> i8 {
    (((cell / 4) << 4) | (1 << (cell % 4))) as i8
}

/// Where the empty cells are after a slide.
#[derive(Clone)]
pub(super) struct Gaps {
    /// For each row, a bit for each empty column.
    pub(super) rows: [Lanes; 4],
    /// How many there are up to the end of each row.
    pub(super) counts: [Lanes; 4],
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &Lanes, first: usize) -> S::i8s {
    S::i8s::from_slice(simd, &lanes[first..first + S::i8s::LEN])
}

#[inline(always)]
fn store<S: Simd>(vector: S::i8s, lanes: &mut Lanes, first: usize) {
    vector.store_slice(&mut lanes[first..first + S::i8s::LEN]);
}

#[inline(always)]
fn reverse_where<S: Simd>(mask: S::mask8s, [a, b, c, d]: [S::i8s; 4]) -> [S::i8s; 4] {
    [mask.select(d, a), mask.select(c, b), mask.select(b, c), mask.select(a, d)]
}

/// Whether `tile` merges with `next`, or both are empty. Unless `CAPPED`, no tile may be the largest.
#[inline(always)]
fn matches<S: Simd, const CAPPED: bool>(tile: S::i8s, next: S::i8s) -> S::mask8s {
    let equal = tile.simd_eq(next);
    if CAPPED { equal & !tile.simd_eq(encode(Tile::MAX.exponent())) } else { equal }
}

/// Slides a line towards its first cell. Also gives the tiles that merges made, or `EMPTY`.
#[inline(always)]
fn slide_line<S: Simd, const CAPPED: bool>(
    simd: S,
    mut line: [S::i8s; 4],
) -> ([S::i8s; 4], [S::i8s; 2]) {
    let nothing = S::i8s::splat(simd, EMPTY);
    unrolled!(place in [2, 1, 0] {
        let gap = line[place].simd_lt(0);
        for i in place..3 {
            line[i] = gap.select(line[i + 1], line[i]);
        }
        line[3] = gap.select(nothing, line[3]);
    });
    // All three are compared before any merges, which keeps the chain of dependencies short.
    let [first, middle, last] =
        unrolled!(place in [0, 1, 2] { matches::<S, CAPPED>(line[place], line[place + 1]) });
    let middle = middle & !first;
    let last = last & !middle;
    let a = line[0].saturating_add(first.to_vector());
    let b = line[1].saturating_add(middle.to_vector());
    let c = line[2].saturating_add(last.to_vector());
    let d = last.select(nothing, line[3]);
    let early = first | middle;
    (
        [a, first.select(c, b), early.select(d, c), early.select(nothing, d)],
        [first.select(a, middle.select(b, nothing)), last.select(c, nothing)],
    )
}

/// Slides each game its own way.
#[inline(always)]
pub(super) fn slide<S: Simd, const CAPPED: bool>(simd: S, group: &mut Group, ways: &Lanes) {
    for first in (0..LANES).step_by(S::i8s::LEN) {
        let way = load(simd, ways, first);
        let down = way.simd_eq(Direction::Down as i8);
        let vertical = down | way.simd_eq(Direction::Up as i8);
        let backward = down | way.simd_eq(Direction::Right as i8);
        let lines = unrolled!(number in [0, 1, 2, 3] {
            let line = unrolled!(place in [0, 1, 2, 3] {
                vertical.select(
                    load(simd, &group.cells[4 * place + number], first),
                    load(simd, &group.cells[4 * number + place], first),
                )
            });
            let (line, made) = slide_line::<S, CAPPED>(simd, reverse_where::<S>(backward, line));
            store::<S>(made[0], &mut group.merges[2 * number], first);
            store::<S>(made[1], &mut group.merges[2 * number + 1], first);
            reverse_where::<S>(backward, line)
        });
        let mut count = S::i8s::splat(simd, 0);
        unrolled!(row in [0, 1, 2, 3] {
            let mut columns = S::i8s::splat(simd, 0);
            unrolled!(column in [0, 1, 2, 3] {
                let cell = vertical.select(lines[column][row], lines[row][column]);
                store::<S>(cell, &mut group.cells[4 * row + column], first);
                let gap = cell.simd_lt(0).to_vector();
                columns |= gap & (1_i8 << column);
                count -= gap;
            });
            store::<S>(columns, &mut group.gaps.rows[row], first);
            store::<S>(count, &mut group.gaps.counts[row], first);
        });
    }
}

/// Puts each game's tile in the empty cell of that rank, if its move was in `legal`, and updates
/// `legal`. Gives a bit for each game that was blocked, and one for each that has ended.
#[inline(always)]
pub(super) fn spawn<S: Simd, const CAPPED: bool>(
    simd: S,
    group: &mut Group,
    ways: &Lanes,
    picks: &Lanes,
    legal: &mut Lanes,
) -> (u64, u64) {
    let (mut blocked, mut ended) = (0, 0);
    let zero = S::i8s::splat(simd, 0);
    for first in (0..LANES).step_by(S::i8s::LEN) {
        let way = load(simd, ways, first);
        let bit =
            way.simd_eq(3).select(S::i8s::splat(simd, 8), way.simd_eq(2).select(way + 2, way + 1));
        let stuck = (load(simd, legal, first) & bit).simd_eq(0);
        let pick = load(simd, picks, first);
        let rank = pick & (FOUR - 1);
        let tile = pick.simd_gt(FOUR - 1).to_vector() + encode(Tile::TWO.exponent());

        let gaps = unrolled!(row in [0, 1, 2, 3] { load(simd, &group.gaps.rows[row], first) });
        let (mut row_mark, mut columns, mut rank_in_row) = (zero, gaps[0], rank);
        unrolled!(row in [1, 2, 3] {
            let left = rank - load(simd, &group.gaps.counts[row - 1], first);
            let is_earlier = left.simd_lt(0);
            row_mark += !is_earlier.to_vector() & 16;
            columns = is_earlier.select(columns, gaps[row]);
            rank_in_row = is_earlier.select(rank_in_row, left);
        });
        // Clears that many of the lowest bits, and takes the next.
        for skipped in 0..3 {
            columns &= columns + rank_in_row.simd_gt(skipped).to_vector();
        }
        let column = stuck.select(zero, columns & (zero - columns));
        let spawned = row_mark | column;
        store::<S>(spawned, &mut group.spawned, first);

        let cells = unrolled!(cell in cells {
            let old = load(simd, &group.cells[cell], first);
            let filled = spawned.simd_eq(mark(cell)).select(tile, old);
            store::<S>(filled, &mut group.cells[cell], first);
            filled
        });
        let gaps = unrolled!(row in [0, 1, 2, 3] {
            gaps[row] ^ (column & row_mark.simd_eq(16 * row as i8).to_vector())
        });
        let sets = legal_moves::<S, CAPPED>(simd, &cells, gaps);
        store::<S>(sets, legal, first);
        blocked |= stuck.to_bitmask() << first;
        ended |= sets.simd_eq(0).to_bitmask() << first;
    }
    (blocked, ended)
}

#[inline(always)]
fn legal_moves<S: Simd, const CAPPED: bool>(
    simd: S,
    cells: &Cells<S>,
    gaps: [S::i8s; 4],
) -> S::i8s {
    let zero = S::i8s::splat(simd, 0);
    // On a chessboard's dark cells a gap gets another code, so that it matches no neighbour.
    let cells = unrolled!(cell in cells {
        if (cell + cell / 4).is_multiple_of(2) { cells[cell].max(0) } else { cells[cell] }
    });
    let [mut up, mut right, mut down, mut left] = [zero; 4];
    let [mut across, mut along] = [S::mask8s::splat(simd, false); 2];
    unrolled!(line in [0, 1, 2, 3] {
        let shifted = gaps[line] + gaps[line];
        left |= shifted & !gaps[line];
        right |= gaps[line] & !shifted;
        unrolled!(place in [0, 1, 2] {
            let (in_row, in_column) = (4 * line + place, 4 * place + line);
            across |= matches::<S, CAPPED>(cells[in_row], cells[in_row + 1]);
            along |= matches::<S, CAPPED>(cells[in_column], cells[in_column + 4]);
        });
    });
    unrolled!(row in [0, 1, 2] {
        up |= gaps[row] & !gaps[row + 1];
        down |= gaps[row + 1] & !gaps[row];
    });
    let ways = [(up, along), (right & 0b1110, across), (down, along), (left & 0b1110, across)];
    let mut sets = zero;
    unrolled!(way in [0, 1, 2, 3] {
        let (room, merges) = ways[way];
        sets |= (merges | room.simd_gt(0)).to_vector() & (1_i8 << way);
    });
    sets
}

/// In a pick: the tile is a 4.
pub(super) const FOUR: i8 = 16;

/// `empty_cell_rank`, plus `FOUR` where `Rules::spawned_tile` gives a 4, for at most 16 empty cells.
/// No product is wider than 32 bits, so that a loop over games vectorises well.
#[inline(always)]
pub(super) fn pick(word: u32, empty_cells: u32) -> i8 {
    let rank = ((word >> 4) * empty_cells + (((word & 15) * empty_cells) >> 4)) >> 28;
    // word · ⌈2^32 / 100⌉ wraps to (word % 100) · ⌈2^32 / 100⌉ + 4 · (word / 100). Taking off a
    // little less than the second term leaves it under one step of the first.
    const STEP: u32 = u32::MAX / 100 + 1;
    let scaled = word.wrapping_mul(STEP).wrapping_sub(word >> 5).wrapping_add(8);
    let is_four = scaled < STEP * u32::from(Rules::default().four_percent());
    (rank | if is_four { FOUR as u32 } else { 0 }) as i8
}
