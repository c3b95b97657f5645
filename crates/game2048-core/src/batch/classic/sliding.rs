//! The rule for sliding, with no branches, on vectors that hold one cell of many games.

use fearless_simd::prelude::*;

use super::gaps;
use crate::Direction;
use crate::batch::lanes::{EMPTY, LANES, Lanes, matches, unrolled};

/// The boards of a group, and what their last slide left.
#[derive(Clone)]
pub(in crate::batch) struct Tiles {
    pub(in crate::batch) cells: [Lanes; 16],
    /// The tiles that merges made, or `EMPTY`: at most two in each of four lines.
    pub(in crate::batch) merges: [Lanes; 8],
    /// For each row, a bit for each column that the slide left empty.
    pub(in crate::batch) gaps: [Lanes; 4],
    /// How many gaps there are up to the end of each row.
    pub(in crate::batch) gap_counts: [Lanes; 4],
}

impl Tiles {
    pub(in crate::batch) const EMPTY: Self = Self {
        cells: [Lanes::EMPTY; _],
        merges: [Lanes::EMPTY; _],
        gaps: [Lanes::ZERO; _],
        gap_counts: [Lanes::ZERO; _],
    };

    /// Slides each game its own way. `CAPPED` is needed if a game may hold the largest tile.
    #[inline(always)]
    pub(in crate::batch) fn slide<S: Simd, const CAPPED: bool>(&mut self, simd: S, ways: &Lanes) {
        for first in (0..LANES).step_by(S::i8s::LEN) {
            slide::<S, CAPPED>(simd, self, first, ways.load(simd, first));
        }
    }
}

/// Slides a vector of games, from lane `first`. Each game's lines are picked so that they run from
/// its wall, slid, and put back.
#[inline(always)]
fn slide<S: Simd, const CAPPED: bool>(simd: S, tiles: &mut Tiles, first: usize, way: S::i8s) {
    let down = way.simd_eq(Direction::Down as i8);
    let vertical = down | way.simd_eq(Direction::Up as i8);
    let backward = down | way.simd_eq(Direction::Right as i8);

    let lines = unrolled!(number in [0, 1, 2, 3] {
        let line = unrolled!(place in [0, 1, 2, 3] {
            let in_column = tiles.cells[4 * place + number].load(simd, first);
            let in_row = tiles.cells[4 * number + place].load(simd, first);
            vertical.select(in_column, in_row)
        });
        let packed = close_gaps(simd, reverse_where::<S>(backward, line));
        let merged = merge::<S, CAPPED>(simd, packed);
        tiles.merges[2 * number].store::<S>(first, merged.made[0]);
        tiles.merges[2 * number + 1].store::<S>(first, merged.made[1]);
        reverse_where::<S>(backward, merged.line)
    });

    let mut gap_count = S::i8s::splat(simd, 0);
    unrolled!(row in [0, 1, 2, 3] {
        let cells = unrolled!(column in [0, 1, 2, 3] {
            let cell = vertical.select(lines[column][row], lines[row][column]);
            tiles.cells[4 * row + column].store::<S>(first, cell);
            cell
        });
        let gaps = gaps::of_row::<S>(cells);
        gap_count += gaps::count(simd, gaps);
        tiles.gaps[row].store::<S>(first, gaps);
        tiles.gap_counts[row].store::<S>(first, gap_count);
    });
}

#[inline(always)]
fn reverse_where<S: Simd>(mask: S::mask8s, [a, b, c, d]: [S::i8s; 4]) -> [S::i8s; 4] {
    [mask.select(d, a), mask.select(c, b), mask.select(b, c), mask.select(a, d)]
}

/// Packs a line's tiles against its first cell.
#[inline(always)]
fn close_gaps<S: Simd>(simd: S, mut line: [S::i8s; 4]) -> [S::i8s; 4] {
    unrolled!(place in [2, 1, 0] {
        let gap = line[place].simd_lt(0);
        for later in place..3 {
            line[later] = gap.select(line[later + 1], line[later]);
        }
        line[3] = gap.select(S::i8s::splat(simd, EMPTY), line[3]);
    });
    line
}

struct Merged<S: Simd> {
    line: [S::i8s; 4],
    /// The tiles that merges made, or `EMPTY`.
    made: [S::i8s; 2],
}

/// Merges the equal neighbours of a packed line, nearest its first cell first.
#[inline(always)]
fn merge<S: Simd, const CAPPED: bool>(simd: S, [a, b, c, d]: [S::i8s; 4]) -> Merged<S> {
    let nothing = S::i8s::splat(simd, EMPTY);
    // Which of the three pairs merge. A tile merges once, so each pair yields to the one before.
    let first = matches::<S, CAPPED>(a, b);
    let middle = matches::<S, CAPPED>(b, c) & !first;
    let last = matches::<S, CAPPED>(c, d) & !middle;

    // A mask is -1 where it holds, which is the step from a tile's code to its double's.
    let a = a.saturating_add(first.to_vector());
    let b = b.saturating_add(middle.to_vector());
    let c = c.saturating_add(last.to_vector());
    let d = last.select(nothing, d);

    let early = first | middle;
    Merged {
        line: [a, first.select(c, b), early.select(d, c), early.select(nothing, d)],
        made: [first.select(a, middle.select(b, nothing)), last.select(c, nothing)],
    }
}
