//! Sixty-four games, held as one array a cell so that a vector spans games.

use core::array;

use fearless_simd::{Level, dispatch, i8x16, prelude::*};

use super::kernel::{self, EMPTY, Gaps, Lanes, decode, encode};
use super::{Ending, openings::Opening, streams::Streams};
use crate::{Board, Direction, DirectionSet, Game, Tile, tile::face_value};

pub(super) const LANES: usize = 64;

#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Group {
    pub(super) cells: [Lanes; 16],
    /// The tiles that the last step's merges made, or `EMPTY`: at most two in each of four lines.
    pub(super) merges: [Lanes; 8],
    /// The `mark` of the cell of the last step's spawn. With no column, nothing spawned.
    pub(super) spawned: Lanes,
    pub(super) gaps: Gaps,
    streams: Streams,
    /// What a game's score has over its `implied_score`; 0 unless it began from a given board.
    bonuses: [i128; LANES],
    /// A bit for each game that has no legal move.
    pub(super) ended: u64,
    /// A bit for each game that could come to hold the largest tile. The rest need not look for it.
    huge: u64,
}

/// One such local aligns the whole stack frame, so that no spilled vector straddles a cache line.
#[repr(align(64))]
struct Aligned<T>(T);

impl Group {
    pub(super) fn new() -> Self {
        Self {
            cells: [[EMPTY; LANES]; _],
            merges: [[EMPTY; LANES]; _],
            spawned: [0; LANES],
            gaps: Gaps { rows: [[0; LANES]; _], counts: [[0; LANES]; _] },
            streams: Streams::new(),
            bonuses: [0; LANES],
            ended: 0,
            huge: 0,
        }
    }

    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        directions: &[Direction],
        legal: &mut [DirectionSet],
    ) {
        let in_use = u64::MAX >> (LANES - directions.len());
        let Aligned([ways, sets]) = &mut Aligned([[0; LANES]; 2]);
        copy_lanes(directions, ways, |direction| direction as i8);
        copy_lanes(legal, sets, |set| set.bits() as i8);
        let (blocked, ended) = if self.huge == 0 {
            self.play::<S, false>(simd, ways, sets)
        } else {
            self.play::<S, true>(simd, ways, sets)
        };
        copy_lanes(sets, legal, |bits| DirectionSet(bits as u8));
        self.ended = ended & in_use;
        self.streams.advance(simd, blocked & in_use);
    }

    #[inline(always)]
    fn play<S: Simd, const CAPPED: bool>(
        &mut self,
        simd: S,
        ways: &Lanes,
        legal: &mut Lanes,
    ) -> (u64, u64) {
        kernel::slide::<S, CAPPED>(simd, self, ways);
        let mut picks = [0; LANES];
        for (lane, &word) in self.streams.words().iter().enumerate() {
            picks[lane] = kernel::pick(word, u32::from(self.gaps.counts[3][lane] as u8));
        }
        kernel::spawn::<S, CAPPED>(simd, self, ways, &picks, legal)
    }

    /// Starts a new game in `lane`, and gives its legal moves.
    #[inline]
    pub(super) fn open(&mut self, lane: usize, opening: Opening<'_>) -> DirectionSet {
        let mut exponents = 0_u128;
        self.cells.iter_mut().for_each(|cell| cell[lane] = EMPTY);
        for spawn in opening.spawns() {
            self.cells[spawn.cell()][lane] = encode(spawn.tile().exponent());
            exponents |= u128::from(spawn.tile().exponent()) << (8 * spawn.cell());
        }
        self.streams.open(lane, opening);
        self.spawned[lane] = 0;
        self.bonuses[lane] = 0;
        self.ended &= !(1 << lane);
        self.huge &= !(1 << lane);
        Board::classic(exponents.to_le_bytes()).legal_moves()
    }

    pub(super) fn resume(&mut self, lane: usize, game: &Game) {
        let board = game.board();
        for (cell, &exponent) in self.cells.iter_mut().zip(board.exponents()) {
            cell[lane] = encode(exponent);
        }
        self.streams.resume(lane, game.seed(), game.spawn_number());
        self.spawned[lane] = 0;
        self.bonuses[lane] = i128::from(game.score()) - implied_score(&board, game.spawn_number());
        self.ended = self.ended & !(1 << lane) | u64::from(game.is_over()) << lane;
        // From less, two of the largest tile are 2^55 moves away.
        let is_huge = board.tile_sum() >= Tile::MAX.value();
        self.huge = self.huge & !(1 << lane) | u64::from(is_huge) << lane;
    }

    /// The game in `lane` as it stands.
    #[inline]
    pub(super) fn ending(&self, lane: usize, index: usize, next_seed: u64) -> Ending {
        let board = Board::classic(array::from_fn(|cell| decode(self.cells[cell][lane])));
        let spawn_number = self.streams.spawn_number(lane);
        let score = implied_score(&board, spawn_number) + self.bonuses[lane];
        let score = u64::try_from(score).unwrap_or(u64::MAX);
        Ending { index, seed: self.streams.seed(lane), board, score, spawn_number, next_seed }
    }

    pub(super) fn points(&self, level: Level) -> [u64; LANES] {
        dispatch!(level, _ => {
            let mut points = [0; LANES];
            for merges in &self.merges {
                for (points, &code) in points.iter_mut().zip(merges) {
                    *points += face_value(decode(code));
                }
            }
            points
        })
    }

    /// Turns one array a cell into one array a game.
    pub(super) fn boards(&self, level: Level, before_spawn: bool) -> [[u8; 16]; LANES] {
        let mut boards = [[0; 16]; LANES];
        dispatch!(level, simd => for first in (0..LANES).step_by(16) {
            let spawned = i8x16::from_slice(simd, &self.spawned[first..first + 16]);
            let nothing = i8x16::splat(simd, EMPTY);
            let mut rows = [nothing; 16];
            for (cell, row) in rows.iter_mut().enumerate() {
                *row = i8x16::from_slice(simd, &self.cells[cell][first..first + 16]);
                if before_spawn {
                    *row = spawned.simd_eq(kernel::mark(cell)).select(nothing, *row);
                }
            }
            // Four perfect shuffles transpose a 16x16 matrix.
            for _ in 0..4 {
                let old = rows;
                for i in 0..8 {
                    (rows[2 * i], rows[2 * i + 1]) = old[i].interleave(old[i + 8]);
                }
            }
            for (board, row) in boards[first..].iter_mut().zip(rows) {
                *board = (nothing - row).cast_unsigned().into();
            }
        });
        boards
    }
}

/// Copies as many lanes as both sides have; a full group takes one vector instruction.
#[inline(always)]
fn copy_lanes<A: Copy, B>(from: &[A], to: &mut [B], convert: impl Fn(A) -> B) {
    if let (Some(from), Some(to)) = (from.first_chunk::<LANES>(), to.first_chunk_mut::<LANES>()) {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from));
    } else {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from));
    }
}

/// The score of a game that built `board` from `spawns` new tiles, so that no step sums points.
///
/// A tile 2^e built from 2s scored (e − 1)·2^e, and each spawned 4 saved 4 of those points. The
/// 4s number `tile_sum / 2 − spawns`, which leaves Σ (e − 3)·2^e + 4·spawns.
#[inline]
fn implied_score(board: &Board, spawns: u64) -> i128 {
    /// Makes every entry positive.
    const LIFT: u64 = 4;
    const OF_TILE: [u64; 64] = {
        let (mut table, mut exponent) = ([LIFT; 64], Tile::MAX.exponent());
        while exponent > 0 {
            table[exponent as usize] =
                exponent as u64 * face_value(exponent) + LIFT - 3 * face_value(exponent);
            exponent -= 1;
        }
        table
    };
    // Each is under 2^63, so two fit a `u64`.
    let of_tile = |cell: usize| OF_TILE[usize::from(board.cells[cell]) % 64];
    let of_pair = |pair: usize| i128::from(of_tile(2 * pair) + of_tile(2 * pair + 1));
    (0..8).map(of_pair).sum::<i128>() + 4 * i128::from(spawns) - 16 * i128::from(LIFT)
}
