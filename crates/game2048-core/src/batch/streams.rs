//! The draws that a group's games will use next.
//!
//! Games begin at different times, so each is at its own place in its own ChaCha block. Every 16
//! steps, each game gets one more block, and its next 16 draws are lined up in a *window*. A step
//! then takes one row of the window for all games.

use core::iter;

use fearless_simd::prelude::*;

use super::blocks::{Blocks, STREAMS};
use super::chacha::BLOCK;
use super::draw::{Draw, draw};
use super::lanes::{LANES, lanes_in};
use super::openings::Opening;
use super::vectors::{Vectors, align_stack, vectorized};
use crate::{Game, stream::Stream};

/// The streams of a group's games.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Streams {
    /// Step `clock` takes row `clock % BLOCK`.
    window: [[Draw; LANES]; BLOCK],
    /// For each game, one of the two blocks that its next window will be cut from.
    held: [[Draw; LANES]; BLOCK],
    /// Which block of its stream each game holds.
    held_numbers: [u64; LANES],
    seeds: [u64; LANES],
    /// A game's spawn number is `clock - origin`, so that a step need not count game by game.
    origins: [u64; LANES],
    clock: u64,
}

/// Where a group's games are in their streams when a window runs out.
struct Places {
    /// The number of the block that each game needs and does not hold.
    missing_blocks: [u64; LANES],
    /// In the low four bits, how many draws of its current block each game has used.
    offsets: [u16; LANES],
    /// 1 for a game that holds the block after its current one, and else 0.
    are_behind: [u16; LANES],
}

impl Streams {
    pub(super) const NONE: Self = Self {
        window: [[0; LANES]; BLOCK],
        held: [[0; LANES]; BLOCK],
        held_numbers: [0; LANES],
        seeds: [0; LANES],
        origins: [0; LANES],
        clock: 0,
    };

    #[inline(always)]
    fn row(&self) -> usize {
        self.clock as usize % BLOCK
    }

    #[inline(always)]
    pub(super) fn seed(&self, lane: usize) -> u64 {
        self.seeds[lane]
    }

    #[inline(always)]
    pub(super) fn spawn_number(&self, lane: usize) -> u64 {
        self.clock.wrapping_sub(self.origins[lane])
    }

    /// Each game's next draw.
    #[inline(always)]
    pub(super) fn draws(&self) -> &[Draw; LANES] {
        &self.window[self.row()]
    }

    /// The whole word that a game's next draw came from.
    #[cold]
    pub(super) fn word(&self, lane: usize) -> u32 {
        Stream::new(self.seed(lane), self.spawn_number(lane)).next_word()
    }

    /// Moves on by a draw, except in the games that have a bit in `blocked`.
    #[inline]
    pub(super) fn advance(&mut self, vectors: Vectors, blocked: u64, blocks: &mut Blocks) {
        if blocked != 0 {
            vectorized!(vectors, _ => self.keep_draws(blocked));
        }
        self.clock += 1;
        if self.row() == 0 {
            self.refill(vectors, blocks);
        }
    }

    /// A blocked game has not used its draw, so its column of the window moves down by a row.
    #[inline(always)]
    fn keep_draws(&mut self, blocked: u64) {
        let mut moves_down = [0; LANES];
        for lane in lanes_in(blocked) {
            self.origins[lane] = self.origins[lane].wrapping_add(1);
            moves_down[lane] = Draw::MAX;
        }
        for row in (self.row() + 1..BLOCK).rev() {
            let above = self.window[row - 1];
            for (lane, draw) in self.window[row].iter_mut().enumerate() {
                *draw = (above[lane] & moves_down[lane]) | (*draw & !moves_down[lane]);
            }
        }
    }

    /// Lines up the next window.
    ///
    /// A game's window is cut from its current block and the one after. It holds the current one,
    /// unless blocked moves have kept it behind; then it holds the one after. Either way, one block
    /// is left to make.
    fn refill(&mut self, vectors: Vectors, blocks: &mut Blocks) {
        let places = vectorized!(vectors, _ => self.find_places());
        for part in 0..LANES / STREAMS {
            let seeds = &self.seeds.as_chunks().0[part];
            blocks.make(vectors, seeds, &places.missing_blocks.as_chunks().0[part]);
            vectorized!(vectors, simd => self.cut_window(simd, part * STREAMS, &places, blocks));
        }
    }

    /// Also notes that each game is about to hold the block after its current one.
    #[inline(always)]
    fn find_places(&mut self) -> Places {
        let mut places =
            Places { missing_blocks: [0; LANES], offsets: [0; LANES], are_behind: [0; LANES] };
        for lane in 0..LANES {
            let current = self.spawn_number(lane) / BLOCK as u64;
            let is_behind = (self.held_numbers[lane] ^ current) & 1;
            places.missing_blocks[lane] = current + 1 - is_behind;
            places.offsets[lane] = self.spawn_number(lane) as u16;
            places.are_behind[lane] = is_behind as u16;
            self.held_numbers[lane] = current + 1;
        }
        places
    }

    /// For the games from `first_lane` whose missing blocks are `blocks`.
    #[inline(always)]
    fn cut_window<S: Simd>(
        &mut self,
        simd: S,
        first_lane: usize,
        places: &Places,
        blocks: &Blocks,
    ) {
        align_stack();
        for stream in (0..STREAMS).step_by(S::u16s::LEN) {
            let streams = stream..stream + S::u16s::LEN;
            let lanes = first_lane + streams.start..first_lane + streams.end;
            let holds_current =
                S::u16s::from_slice(simd, &places.are_behind[lanes.clone()]).simd_eq(0);

            let mut draws = [S::u16s::splat(simd, 0); 2 * BLOCK];
            for row in 0..BLOCK {
                let held = S::u16s::from_slice(simd, &self.held[row][lanes.clone()]);
                let made = S::u16s::from_slice(simd, &blocks.draws[row][streams.clone()]);
                draws[row] = holds_current.select(held, made);
                draws[BLOCK + row] = holds_current.select(made, held);
                draws[BLOCK + row].store_slice(&mut self.held[row][lanes.clone()]);
            }

            // Each lane drops the draws that it has used, one bit of their number at a time.
            let offsets = S::u16s::from_slice(simd, &places.offsets[lanes.clone()]);
            drop_draws::<S, 8>(&mut draws, offsets);
            drop_draws::<S, 4>(&mut draws, offsets);
            drop_draws::<S, 2>(&mut draws, offsets);
            drop_draws::<S, 1>(&mut draws, offsets);
            for (row, draws) in self.window.iter_mut().zip(&draws) {
                draws.store_slice(&mut row[lanes.clone()]);
            }
        }
    }

    /// Starts a new game's stream in `lane`, after the spawns of its opening: two or none.
    #[inline(always)]
    pub(super) fn open(&mut self, lane: usize, opening: Opening<'_>, spawns: usize) {
        let held_start = self.place(lane, opening.seed(), spawns as u64);
        // Rows that have been used are written too: a loop of one length is never mispredicted.
        let window = opening.draws_from(spawns as isize - self.row() as isize);
        fill_column(&mut self.window, lane, window);
        fill_column(&mut self.held, lane, opening.draws_from(held_start as isize));
    }

    /// Picks up a game's stream in `lane`.
    pub(super) fn resume(&mut self, lane: usize, game: &Game) {
        let (rules, seed, spawn_number) = (game.rules(), game.seed(), game.spawn_number());
        let draws_from = |first| {
            let mut stream = Stream::new(seed, first);
            iter::repeat_with(move || draw(rules, stream.next_word()))
        };
        let held_start = self.place(lane, seed, spawn_number);
        let next_row = self.row();
        fill_column(&mut self.window[next_row..], lane, draws_from(spawn_number));
        fill_column(&mut self.held, lane, draws_from(held_start));
    }

    /// Notes where a game is, and gives the spawn number at which the block to hold starts.
    #[inline(always)]
    fn place(&mut self, lane: usize, seed: u64, spawn_number: u64) -> u64 {
        let at_next_refill = spawn_number.wrapping_add((BLOCK - self.row()) as u64);
        self.seeds[lane] = seed;
        self.origins[lane] = self.clock.wrapping_sub(spawn_number);
        self.held_numbers[lane] = at_next_refill / BLOCK as u64;
        self.held_numbers[lane] * BLOCK as u64
    }
}

#[inline(always)]
fn fill_column(rows: &mut [[Draw; LANES]], lane: usize, draws: impl Iterator<Item = Draw>) {
    for (row, draw) in rows.iter_mut().zip(draws) {
        row[lane] = draw;
    }
}

/// Drops the first `COUNT` draws of each lane whose offset has that bit.
#[inline(always)]
fn drop_draws<S: Simd, const COUNT: usize>(draws: &mut [S::u16s; 2 * BLOCK], offsets: S::u16s) {
    let stays = (offsets & COUNT as u16).simd_eq(0);
    for row in 0..BLOCK + COUNT - 1 {
        draws[row] = stays.select(draws[row], draws[row + COUNT]);
    }
}
