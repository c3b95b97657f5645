//! Sixty-four games that are stepped as one.

use core::array;

use super::blocks::Blocks;
use super::draw::Picks;
use super::lanes::{EMPTY, LANES, Lanes, decode, encode};
use super::openings::Opening;
use super::score::implied_score;
use super::sliding::Tiles;
use super::spawning::{Halts, Spawned, spawn};
use super::streams::Streams;
use super::transpose;
use super::vectors::{Vectors, vectorized};
use crate::{Board, Direction, DirectionSet, Game, Tile};

#[derive(Clone)]
pub(super) struct Group {
    pub(super) tiles: Tiles,
    spawned: Spawned,
    pub(super) streams: Streams,
    /// What a game's score has over its `implied_score`; 0 unless it began from a given board.
    bonuses: [i128; LANES],
    /// A bit for each game that has no legal move.
    pub(super) ended: u64,
    /// A bit for each game that could come to hold the largest tile. The rest need not look for it.
    huge: u64,
}

impl Group {
    pub(super) const EMPTY: Self = Self {
        tiles: Tiles::EMPTY,
        spawned: Spawned { rows: Lanes::ZERO, columns: Lanes::ZERO },
        streams: Streams::NONE,
        bonuses: [0; LANES],
        ended: 0,
        huge: 0,
    };

    /// Plays a move in as many games as there are directions, and brings `legal` up to date.
    #[inline]
    pub(super) fn step(
        &mut self,
        vectors: Vectors,
        directions: &[Direction],
        legal: &mut [DirectionSet],
        blocks: &mut Blocks,
    ) {
        let halts = if self.huge == 0 {
            self.play::<false>(vectors, directions, legal)
        } else {
            self.play::<true>(vectors, directions, legal)
        };
        let in_use = u64::MAX >> (LANES - directions.len());
        self.ended = halts.ended & in_use;
        self.streams.advance(vectors, halts.blocked & in_use, blocks);
    }

    #[inline(always)]
    fn play<const CAPPED: bool>(
        &mut self,
        vectors: Vectors,
        directions: &[Direction],
        legal: &mut [DirectionSet],
    ) -> Halts {
        vectorized!(vectors, simd => {
            let mut ways = Lanes::ZERO;
            copy_lanes(directions, &mut ways.0, |direction| direction as i8);
            let mut sets = Lanes::ZERO;
            copy_lanes(legal, &mut sets.0, |set| set.bits() as i8);

            self.tiles.slide::<_, CAPPED>(simd, &ways);
            let whole_word = |lane| self.streams.word(lane);
            let picks = Picks::new(simd, self.streams.draws(), &self.tiles.gap_counts[3], whole_word);
            let halts = spawn::<_, CAPPED>(simd, &mut self.tiles, &mut self.spawned, &ways, &picks, &mut sets);

            copy_lanes(&sets.0, legal, |bits| DirectionSet(bits as u8));
            halts
        })
    }

    /// Starts a new game in `lane`, and gives its legal moves.
    #[inline(always)]
    pub(super) fn open(&mut self, lane: usize, opening: Opening<'_>) -> DirectionSet {
        let mut exponents = 0_u128;
        self.tiles.cells.iter_mut().for_each(|cell| cell.0[lane] = EMPTY);
        for spawn in opening.spawns() {
            self.tiles.cells[spawn.cell()].0[lane] = encode(spawn.tile().exponent());
            exponents |= u128::from(spawn.tile().exponent()) << (8 * spawn.cell());
        }
        self.streams.open(lane, opening);
        self.spawned.columns.0[lane] = 0;
        self.bonuses[lane] = 0;
        set_bit(&mut self.ended, lane, false);
        set_bit(&mut self.huge, lane, false);
        Board::classic(exponents.to_le_bytes()).legal_moves()
    }

    /// Puts a 4x4 game under the default rules in `lane`.
    pub(super) fn resume(&mut self, lane: usize, game: &Game) {
        let board = game.board();
        for (cell, &exponent) in self.tiles.cells.iter_mut().zip(board.exponents()) {
            cell.0[lane] = encode(exponent);
        }
        self.forget_points(lane);
        self.streams.resume(lane, game.seed(), game.spawn_number());
        self.spawned.columns.0[lane] = 0;
        let implied = implied_score(&self.codes(lane), game.spawn_number());
        self.bonuses[lane] = i128::from(game.score()) - implied;
        set_bit(&mut self.ended, lane, game.is_over());
        // From less, two of the largest tile are 2^55 moves away.
        set_bit(&mut self.huge, lane, board.tile_sum() >= Tile::MAX.value());
    }

    pub(super) fn forget_points(&mut self, lane: usize) {
        self.tiles.merges.iter_mut().for_each(|merges| merges.0[lane] = EMPTY);
    }

    #[inline(always)]
    fn codes(&self, lane: usize) -> [i8; 16] {
        array::from_fn(|cell| self.tiles.cells[cell].0[lane])
    }

    #[inline(always)]
    pub(super) fn board(&self, lane: usize) -> Board {
        Board::classic(self.codes(lane).map(decode))
    }

    #[inline(always)]
    pub(super) fn score(&self, lane: usize) -> u64 {
        let implied = implied_score(&self.codes(lane), self.streams.spawn_number(lane));
        u64::try_from(implied + self.bonuses[lane]).unwrap_or(u64::MAX)
    }

    pub(super) fn boards(&self, vectors: Vectors) -> [[u8; 16]; LANES] {
        transpose::boards(vectors, &self.tiles.cells)
    }

    pub(super) fn scores(&self) -> [u64; LANES] {
        array::from_fn(|lane| self.score(lane))
    }

    /// The boards without the last step's spawns.
    pub(super) fn afterstates(&self, vectors: Vectors) -> [[u8; 16]; LANES] {
        let mut boards = self.boards(vectors);
        for (lane, board) in boards.iter_mut().enumerate() {
            let column_bit = self.spawned.columns.0[lane];
            if column_bit != 0 {
                let row = self.spawned.rows.0[lane] as usize;
                board[4 * row + column_bit.trailing_zeros() as usize] = 0;
            }
        }
        boards
    }

    /// The tiles as they would be after a slide that way in every game.
    pub(super) fn slid(&self, vectors: Vectors, direction: Direction) -> Tiles {
        let mut tiles = self.tiles.clone();
        let ways = Lanes([direction as i8; LANES]);
        vectorized!(vectors, simd => tiles.slide::<_, true>(simd, &ways));
        tiles
    }
}

#[inline(always)]
fn set_bit(bits: &mut u64, lane: usize, is_set: bool) {
    *bits = *bits & !(1 << lane) | u64::from(is_set) << lane;
}

/// Copies as many lanes as both sides have.
#[inline(always)]
fn copy_lanes<A: Copy, B>(from: &[A], to: &mut [B], convert: impl Fn(A) -> B) {
    // The same loop twice: with a known length, a full group takes one or two instructions.
    if let (Some(from), Some(to)) = (from.first_chunk::<LANES>(), to.first_chunk_mut::<LANES>()) {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from));
    } else {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from));
    }
}
