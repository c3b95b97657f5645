//! Sixty-four games, held as one array a cell so that a vector spans games.

use core::array;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::words::{self, Opening, WINDOW};
use super::{Ending, kernel, lanes_in};
use crate::{
    Board, Direction, DirectionSet, Game, Tile, game::OPENING_SPAWNS, stream::Stream,
    tile::face_value,
};

pub(super) const LANES: usize = 64;

/// In `Group::spawned`: no tile spawned.
const NO_CELL: u8 = 16;

#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Group {
    pub(super) cells: [[u8; LANES]; 16],
    /// The exponents that the last step's merges made, or 0: at most two in each of four lines.
    pub(super) merges: [[u8; LANES]; 8],
    /// The cell of the last step's spawn.
    pub(super) spawned: [u8; LANES],
    /// The words for the steps to come: step `clock` takes row `clock % WINDOW` in every game.
    words: [[u32; LANES]; WINDOW],
    seeds: [u64; LANES],
    /// A game's spawn number is `clock - origin`, so that a step need not count game by game.
    origins: [u64; LANES],
    /// What a game's score has over its `implied_score`; 0 unless it began from a given board.
    bonuses: [i128; LANES],
    clock: u64,
    /// A bit for each game that has no legal move.
    pub(super) ended: u64,
}

impl Group {
    pub(super) fn new() -> Self {
        Self {
            cells: [[0; LANES]; 16],
            merges: [[0; LANES]; 8],
            spawned: [NO_CELL; LANES],
            words: [[0; LANES]; WINDOW],
            seeds: [0; LANES],
            origins: [0; LANES],
            bonuses: [0; LANES],
            clock: 0,
            ended: 0,
        }
    }

    #[inline(always)]
    fn row(&self) -> usize {
        self.clock as usize % WINDOW
    }

    #[inline(always)]
    fn spawn_number(&self, lane: usize) -> u64 {
        self.clock.wrapping_sub(self.origins[lane])
    }

    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        directions: &[Direction],
        legal: &mut [DirectionSet],
    ) {
        let in_use = u64::MAX >> (LANES - directions.len());
        let (mut ways, mut sets) = ([0; LANES], [0; LANES]);
        copy_lanes(directions, &mut ways, |direction| direction as u8);
        copy_lanes(legal, &mut sets, DirectionSet::bits);

        let empty_cells = kernel::slide(simd, self, &ways);
        let (mut ranks, mut tiles) = ([0; LANES], [0; LANES]);
        for (lane, &word) in self.words[self.row()].iter().enumerate() {
            (ranks[lane], tiles[lane]) = kernel::rank_and_tile(word, empty_cells[lane].into());
        }
        let (blocked, ended) = kernel::spawn(simd, self, &ways, &ranks, &tiles, &mut sets);
        copy_lanes(&sets, legal, DirectionSet);
        self.ended = ended & in_use;

        if blocked & in_use != 0 {
            self.keep_words(blocked & in_use);
        }
        self.clock += 1;
        if self.row() == 0 {
            let positions = array::from_fn(|lane| self.spawn_number(lane));
            words::fill(simd, &self.seeds, &positions, &mut self.words);
        }
    }

    /// A blocked game has not used its word, so its column moves on by one row.
    #[inline(always)]
    fn keep_words(&mut self, blocked: u64) {
        let mut keep = [0; LANES];
        for lane in lanes_in(blocked) {
            self.origins[lane] = self.origins[lane].wrapping_add(1);
            keep[lane] = u32::MAX;
        }
        for row in (self.row() + 1..WINDOW).rev() {
            let earlier = self.words[row - 1];
            for (lane, word) in self.words[row].iter_mut().enumerate() {
                *word = (earlier[lane] & keep[lane]) | (*word & !keep[lane]);
            }
        }
    }

    /// Starts a new game in `lane`, and gives its legal moves.
    #[inline]
    pub(super) fn open(&mut self, lane: usize, opening: Opening<'_>) -> DirectionSet {
        let board = opening.board();
        self.place(lane, &board, opening.seed, OPENING_SPAWNS as u64, opening.words());
        self.bonuses[lane] = 0;
        self.ended &= !(1 << lane);
        board.legal_moves()
    }

    pub(super) fn resume(&mut self, lane: usize, game: &Game) {
        let mut stream = Stream::new(game.seed(), game.spawn_number());
        let words = core::iter::repeat_with(|| stream.next_word());
        self.place(lane, &game.board(), game.seed(), game.spawn_number(), words);
        self.bonuses[lane] =
            i128::from(game.score()) - implied_score(&game.board(), game.spawn_number());
        self.ended = self.ended & !(1 << lane) | u64::from(game.is_over()) << lane;
    }

    #[inline(always)]
    fn place(
        &mut self,
        lane: usize,
        board: &Board,
        seed: u64,
        spawn_number: u64,
        words: impl Iterator<Item = u32>,
    ) {
        for (cell, exponent) in self.cells.iter_mut().zip(board.cells) {
            cell[lane] = exponent;
        }
        let first = self.row();
        for (row, word) in self.words[first..].iter_mut().zip(words) {
            row[lane] = word;
        }
        self.spawned[lane] = NO_CELL;
        self.seeds[lane] = seed;
        self.origins[lane] = self.clock.wrapping_sub(spawn_number);
    }

    /// The game in `lane` as it stands.
    #[inline]
    pub(super) fn ending(&self, lane: usize, index: usize, next_seed: u64) -> Ending {
        let board = Board::classic(array::from_fn(|cell| self.cells[cell][lane]));
        let spawn_number = self.spawn_number(lane);
        let score = implied_score(&board, spawn_number) + self.bonuses[lane];
        let score = u64::try_from(score).unwrap_or(u64::MAX);
        Ending { index, seed: self.seeds[lane], board, score, spawn_number, next_seed }
    }

    pub(super) fn points(&self, level: Level) -> [u64; LANES] {
        dispatch!(level, _ => {
            let mut points = [0; LANES];
            for merges in &self.merges {
                for (points, &exponent) in points.iter_mut().zip(merges) {
                    *points += face_value(exponent);
                }
            }
            points
        })
    }

    /// Turns one array a cell into one array a game.
    pub(super) fn boards(&self, level: Level, before_spawn: bool) -> [[u8; 16]; LANES] {
        let mut boards = [[0; 16]; LANES];
        dispatch!(level, simd => for first in (0..LANES).step_by(16) {
            let spawned = u8x16::from_slice(simd, &self.spawned[first..first + 16]);
            let nothing = u8x16::splat(simd, 0);
            let mut rows = [nothing; 16];
            for (cell, row) in rows.iter_mut().enumerate() {
                *row = u8x16::from_slice(simd, &self.cells[cell][first..first + 16]);
                if before_spawn {
                    *row = spawned.simd_eq(cell as u8).select(nothing, *row);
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
                *board = row.into();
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
    const OF_TILE: [i64; 64] = {
        let (mut table, mut exponent) = ([0; 64], Tile::MAX.exponent());
        while exponent > 0 {
            table[exponent as usize] = (exponent as i64 - 3) * face_value(exponent) as i64;
            exponent -= 1;
        }
        table
    };
    let of_tile = |&exponent: &u8| i128::from(OF_TILE[usize::from(exponent) % 64]);
    board.cells[..16].iter().map(of_tile).sum::<i128>() + 4 * i128::from(spawns)
}
