//! The new tiles of a group's games and the moves that are legal after them, with no branches.

use fearless_simd::prelude::*;

use super::gaps;
use super::sliding::Tiles;
use crate::Direction::{Down, Left, Right, Up};
use crate::batch::draw::Picks;
use crate::batch::lanes::{EMPTY, LANES, Lanes, matches, unrolled};
use crate::batch::spawned::{Halts, Spawned, bit, is_blocked};

/// Puts each game's pick on its board, if its move was in `legal`, and brings `legal` up to date.
#[inline(always)]
pub(in crate::batch) fn spawn<S: Simd, const CAPPED: bool>(
    simd: S,
    tiles: &mut Tiles,
    spawned: &mut Spawned,
    ways: &Lanes,
    picks: &Picks,
    legal: &mut Lanes,
) -> Halts {
    let mut halts = Halts::NONE;
    for first in (0..LANES).step_by(S::i8s::LEN) {
        let is_blocked = is_blocked(simd, ways, legal, first);

        let place = locate(simd, tiles, first, picks.ranks.load(simd, first));
        let column_bit = place.column_bit & !is_blocked.to_vector();
        spawned.rows.store::<S>(first, place.row);
        spawned.columns.store::<S>(first, column_bit);

        let gap_to_tile = picks.tiles.load(simd, first) ^ EMPTY;
        let change_by_column = unrolled!(column in [0, 1, 2, 3] {
            column_bit.simd_eq(1_i8 << column).to_vector() & gap_to_tile
        });
        let is_row = unrolled!(row in [0, 1, 2, 3] { place.row.simd_eq(row as i8).to_vector() });
        let rows = unrolled!(row in [0, 1, 2, 3] {
            unrolled!(column in [0, 1, 2, 3] {
                let lanes = &mut tiles.cells[4 * row + column];
                let cell = lanes.load(simd, first) ^ (is_row[row] & change_by_column[column]);
                lanes.store::<S>(first, cell);
                cell
            })
        });
        let gaps = unrolled!(row in [0, 1, 2, 3] {
            tiles.gaps[row].load(simd, first) ^ (is_row[row] & column_bit)
        });

        let moves = moves_into_gaps(simd, gaps) | merging_moves::<S, CAPPED>(simd, rows);
        legal.store::<S>(first, moves);
        halts.note::<S>(first, is_blocked, moves);
    }
    halts
}

struct Place<S: Simd> {
    row: S::i8s,
    column_bit: S::i8s,
}

/// Finds the gap that has `rank` gaps before it in reading order.
#[inline(always)]
fn locate<S: Simd>(simd: S, tiles: &Tiles, first: usize, rank: S::i8s) -> Place<S> {
    let mut row = S::i8s::splat(simd, 3);
    let mut gaps = tiles.gaps[0].load(simd, first);
    let mut rank_in_row = rank;
    unrolled!(next in [1, 2, 3] {
        let rank_from_next = rank - tiles.gap_counts[next - 1].load(simd, first);
        let is_above_next = rank_from_next.simd_lt(0);
        row += is_above_next.to_vector();
        gaps = is_above_next.select(gaps, tiles.gaps[next].load(simd, first));
        rank_in_row = is_above_next.select(rank_in_row, rank_from_next);
    });
    Place { row, column_bit: gaps::nth(simd, gaps, rank_in_row) }
}

/// The moves in which a tile has a gap ahead of it.
#[inline(always)]
fn moves_into_gaps<S: Simd>(simd: S, gaps: [S::i8s; 4]) -> S::i8s {
    let mut sideways = gaps::sideways_moves(simd, gaps[0]);
    let mut gap_above_tile = S::i8s::splat(simd, 0);
    let mut gap_below_tile = S::i8s::splat(simd, 0);
    unrolled!(row in [1, 2, 3] {
        sideways |= gaps::sideways_moves(simd, gaps[row]);
        gap_above_tile |= gaps[row - 1] & !gaps[row];
        gap_below_tile |= gaps[row] & !gaps[row - 1];
    });
    let up = !gap_above_tile.simd_eq(0).to_vector() & bit(Up);
    let down = !gap_below_tile.simd_eq(0).to_vector() & bit(Down);
    sideways | up | down
}

/// The moves in which two neighbours merge.
#[inline(always)]
fn merging_moves<S: Simd, const CAPPED: bool>(simd: S, rows: [[S::i8s; 4]; 4]) -> S::i8s {
    // On a chessboard's dark cells a gap gets another code, so that it matches no neighbour.
    let rows = unrolled!(row in [0, 1, 2, 3] {
        unrolled!(column in [0, 1, 2, 3] {
            let cell = rows[row][column];
            if (row + column).is_multiple_of(2) { cell.max(0) } else { cell }
        })
    });
    let mut in_a_row = S::mask8s::splat(simd, false);
    let mut in_a_column = S::mask8s::splat(simd, false);
    unrolled!(line in [0, 1, 2, 3] {
        unrolled!(place in [0, 1, 2] {
            in_a_row |= matches::<S, CAPPED>(rows[line][place], rows[line][place + 1]);
            in_a_column |= matches::<S, CAPPED>(rows[place][line], rows[place + 1][line]);
        });
    });
    let sideways = in_a_row.to_vector() & (bit(Left) | bit(Right));
    let vertical = in_a_column.to_vector() & (bit(Up) | bit(Down));
    sideways | vertical
}
