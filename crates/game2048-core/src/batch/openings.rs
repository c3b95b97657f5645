//! How the games on the next seeds begin.

use core::array;

use fearless_simd::{Level, dispatch, prelude::*};

use super::chacha::{BLOCK, block};
use crate::{Rules, Spawn, game::OPENING_SPAWNS, spawn::empty_cell_rank};

/// The blocks that a new game needs before its group next refills.
const OPENING_BLOCKS: usize = 2;
/// The lanes of the widest vector.
const WIDEST: usize = 16;

type OpeningWords = [[u32; WIDEST]; OPENING_BLOCKS * BLOCK];

/// The first words of the seeds that come next, made a vector at a time.
#[derive(Clone)]
pub(super) struct Openings {
    words: OpeningWords,
    next_seed: u64,
    used: usize,
}

/// The start of one seed's stream.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    pub(super) seed: u64,
    words: &'a OpeningWords,
    lane: usize,
}

impl Openings {
    pub(super) fn new(first_seed: u64) -> Self {
        Self { words: [[0; WIDEST]; _], next_seed: first_seed, used: WIDEST }
    }

    #[inline]
    pub(super) fn next(&mut self, level: Level) -> Opening<'_> {
        if self.used == WIDEST {
            dispatch!(level, simd => self.refill(simd));
        }
        let (seed, lane) = (self.next_seed, self.used % WIDEST);
        self.next_seed = seed.wrapping_add(1);
        self.used += 1;
        Opening { seed, words: &self.words, lane }
    }

    #[inline(always)]
    fn refill<S: Simd>(&mut self, simd: S) {
        let seeds: [u64; WIDEST] = array::from_fn(|lane| self.next_seed.wrapping_add(lane as u64));
        for first in (0..WIDEST).step_by(S::u32s::LEN) {
            for (number, rows) in self.words.chunks_exact_mut(BLOCK).enumerate() {
                let words = block(simd, &seeds[first..], |_| number as u64);
                for (row, word) in rows.iter_mut().zip(words) {
                    word.store_slice(&mut row[first..first + S::u32s::LEN]);
                }
            }
        }
        self.used = 0;
    }
}

impl Opening<'_> {
    #[inline(always)]
    pub(super) fn word(self, number: usize) -> u32 {
        self.words[number][self.lane]
    }

    /// The two tiles that the game opens with.
    #[inline]
    pub(super) fn spawns(self) -> [Spawn; OPENING_SPAWNS] {
        let (one, two) = (self.word(0), self.word(1));
        let first = empty_cell_rank(one, 16);
        let second = empty_cell_rank(two, 15);
        let second = second + u32::from(second >= first);
        [(first, one), (second, two)]
            .map(|(cell, word)| Spawn::new(cell as usize, Rules::default().spawned_tile(word)))
    }
}
