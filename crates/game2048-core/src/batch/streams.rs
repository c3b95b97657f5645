//! The words that a group's games will use next.

use fearless_simd::prelude::*;

use super::chacha::{BLOCK, block};
use super::{group::LANES, lanes_in, openings::Opening};
use crate::{game::OPENING_SPAWNS, stream::Stream};

/// The streams of a group's games, lined up so that a step takes one row of words.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Streams {
    /// Step `clock` takes row `clock % BLOCK`.
    window: [[u32; LANES]; BLOCK],
    /// The block that each game will be in when the window runs out.
    held: [[u32; LANES]; BLOCK],
    seeds: [u64; LANES],
    /// A game's spawn number is `clock - origin`, so that a step need not count game by game.
    origins: [u64; LANES],
    clock: u64,
    /// A bit for each game whose `held` block may be the wrong one.
    stale: u64,
}

impl Streams {
    pub(super) fn new() -> Self {
        let (words, games) = ([[0; LANES]; BLOCK], [0; LANES]);
        Self { window: words, held: words, seeds: games, origins: games, clock: 0, stale: 0 }
    }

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

    /// Each game's next word.
    #[inline(always)]
    pub(super) fn words(&self) -> &[u32; LANES] {
        &self.window[self.row()]
    }

    /// Moves on by a word, except in the games that have a bit in `blocked`.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(&mut self, simd: S, blocked: u64) {
        if blocked != 0 {
            self.keep_words(blocked);
        }
        self.clock += 1;
        if self.row() == 0 {
            simd.vectorize(
                #[inline(always)]
                || self.refill(simd),
            );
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
        for row in (self.row() + 1..BLOCK).rev() {
            let earlier = self.window[row - 1];
            for (lane, word) in self.window[row].iter_mut().enumerate() {
                *word = (earlier[lane] & keep[lane]) | (*word & !keep[lane]);
            }
        }
        self.stale |= blocked;
    }

    #[inline(always)]
    fn refill<S: Simd>(&mut self, simd: S) {
        let is_stale = core::mem::take(&mut self.stale) != 0;
        for first in (0..LANES).step_by(S::u32s::LEN) {
            let lanes = first..first + S::u32s::LEN;
            let (seeds, origins) = (&self.seeds[lanes.clone()], &self.origins[lanes.clone()]);
            let position = |lane: usize| self.clock.wrapping_sub(origins[lane]);
            let mut words = [S::u32s::splat(simd, 0); 2 * BLOCK];
            for ahead in u64::from(!is_stale)..2 {
                let next = block(simd, seeds, |lane| position(lane) / BLOCK as u64 + ahead);
                for (row, held) in self.held.iter_mut().enumerate() {
                    words[row] = S::u32s::from_slice(simd, &held[lanes.clone()]);
                    words[BLOCK + row] = next[row];
                    next[row].store_slice(&mut held[lanes.clone()]);
                }
            }
            // Lanes are at different places in their blocks: shift each by its own, a bit at a time.
            let offsets = S::u32s::from_fn(simd, |lane| position(lane) as u32);
            shift::<S, 8>(&mut words, offsets);
            shift::<S, 4>(&mut words, offsets);
            shift::<S, 2>(&mut words, offsets);
            shift::<S, 1>(&mut words, offsets);
            for (row, word) in self.window.iter_mut().zip(&words) {
                word.store_slice(&mut row[lanes.clone()]);
            }
        }
    }

    /// Starts a new game's stream in `lane`, after its opening.
    #[inline]
    pub(super) fn open(&mut self, lane: usize, opening: Opening<'_>) {
        let first = self.row();
        self.place(lane, opening.seed, OPENING_SPAWNS as u64, |i| opening.word(OPENING_SPAWNS + i));
        let held = (OPENING_SPAWNS + BLOCK - first) / BLOCK * BLOCK;
        for (i, row) in self.held.iter_mut().enumerate() {
            row[lane] = opening.word(held + i);
        }
    }

    pub(super) fn resume(&mut self, lane: usize, seed: u64, spawn_number: u64) {
        let mut stream = Stream::new(seed, spawn_number);
        self.place(lane, seed, spawn_number, |_| stream.next_word());
        self.stale |= 1 << lane;
    }

    /// Rows that have been used are written too: a loop of one length is never mispredicted.
    #[inline(always)]
    fn place(&mut self, lane: usize, seed: u64, position: u64, mut word: impl FnMut(usize) -> u32) {
        let first = self.row();
        for i in 0..BLOCK {
            self.window[(first + i) % BLOCK][lane] = word(i);
        }
        self.seeds[lane] = seed;
        self.origins[lane] = self.clock.wrapping_sub(position);
    }
}

/// Drops the first `BY` words of each lane whose offset has that bit.
#[inline(always)]
fn shift<S: Simd, const BY: usize>(words: &mut [S::u32s; 2 * BLOCK], offsets: S::u32s) {
    let stays = (offsets & BY as u32).simd_eq(0);
    for row in 0..BLOCK + BY - 1 {
        words[row] = stays.select(words[row], words[row + BY]);
    }
}
