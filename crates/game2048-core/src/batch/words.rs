//! The seeds' streams, with one game in each vector lane.
//!
//! `rand_chacha` spreads one stream over a vector. A batch needs one word from each of many
//! streams, so ChaCha8 is computed here across seeds. Tests hold the two equal.

use core::array;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Rules, game::OPENING_SPAWNS, spawn::empty_cell_rank};

/// How many steps' words are made at once.
pub(super) const WINDOW: usize = 32;
const BLOCK: usize = 16;
/// A window that starts inside a block ends in a further one.
const SPAN: usize = WINDOW + BLOCK;
/// The lanes of the widest vector.
const WIDEST: usize = 16;

#[inline(always)]
fn quarter_round<S: Simd>(x: &mut [S::u32s; BLOCK], [a, b, c, d]: [usize; 4]) {
    for (first, second) in [(16, 12), (8, 7)] {
        x[a] += x[b];
        x[d] ^= x[a];
        x[d] = (x[d] << first) | (x[d] >> (32 - first));
        x[c] += x[d];
        x[b] ^= x[c];
        x[b] = (x[b] << second) | (x[b] >> (32 - second));
    }
}

/// The low and the high halves of `value` for each lane.
#[inline(always)]
fn halves<S: Simd>(simd: S, value: impl Fn(usize) -> u64) -> (S::u32s, S::u32s) {
    (
        S::u32s::from_fn(simd, |lane| value(lane) as u32),
        S::u32s::from_fn(simd, |lane| (value(lane) >> 32) as u32),
    )
}

/// The words of each lane's seed, from the start of the block that holds its position.
#[inline(always)]
fn blocks<S: Simd>(simd: S, seeds: &[u64], positions: &[u64]) -> [S::u32s; SPAN] {
    let mut input = [S::u32s::splat(simd, 0); BLOCK];
    for (word, text) in input.iter_mut().zip(b"expand 32-byte k".as_chunks().0) {
        *word = S::u32s::splat(simd, u32::from_le_bytes(*text));
    }
    (input[4], input[5]) = halves(simd, |lane| seeds[lane]);
    (input[12], input[13]) = halves(simd, |lane| positions[lane] / BLOCK as u64);
    let mut words = [input[0]; SPAN];
    for block in words.chunks_exact_mut(BLOCK) {
        let mut x = input;
        for _ in 0..4 {
            quarter_round::<S>(&mut x, [0, 4, 8, 12]);
            quarter_round::<S>(&mut x, [1, 5, 9, 13]);
            quarter_round::<S>(&mut x, [2, 6, 10, 14]);
            quarter_round::<S>(&mut x, [3, 7, 11, 15]);
            quarter_round::<S>(&mut x, [0, 5, 10, 15]);
            quarter_round::<S>(&mut x, [1, 6, 11, 12]);
            quarter_round::<S>(&mut x, [2, 7, 8, 13]);
            quarter_round::<S>(&mut x, [3, 4, 9, 14]);
        }
        for (i, word) in block.iter_mut().enumerate() {
            *word = x[i] + input[i];
        }
        input[12] += 1;
        input[13] = input[12].simd_eq(0).select(input[13] + 1, input[13]);
    }
    words
}

/// Fills each lane's column with its seed's words from its position on.
#[inline(always)]
pub(super) fn fill<S: Simd, const N: usize>(
    simd: S,
    seeds: &[u64; N],
    positions: &[u64; N],
    window: &mut [[u32; N]; WINDOW],
) {
    for first in (0..N).step_by(S::u32s::LEN) {
        let lanes = first..first + S::u32s::LEN;
        let positions = &positions[lanes.clone()];
        let mut words = blocks(simd, &seeds[lanes.clone()], positions);
        // Lanes are at different places in their blocks: shift each by its own, a bit at a time.
        let offsets = S::u32s::from_fn(simd, |lane| positions[lane] as u32);
        for shift in [8, 4, 2, 1] {
            let stays = (offsets & shift as u32).simd_eq(0);
            for row in 0..WINDOW + shift - 1 {
                words[row] = stays.select(words[row], words[row + shift]);
            }
        }
        for (row, word) in window.iter_mut().zip(&words) {
            word.store_slice(&mut row[lanes.clone()]);
        }
    }
}

/// The first words of the seeds that come next, made a vector at a time.
#[derive(Clone)]
pub(super) struct Openings {
    words: [[u32; WIDEST]; SPAN],
    next_seed: u64,
    used: usize,
}

/// The start of one seed's stream.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    pub(super) seed: u64,
    words: &'a [[u32; WIDEST]; SPAN],
    lane: usize,
}

impl Openings {
    pub(super) fn new(first_seed: u64) -> Self {
        Self { words: [[0; WIDEST]; SPAN], next_seed: first_seed, used: WIDEST }
    }

    #[inline]
    pub(super) fn next(&mut self, level: Level) -> Opening<'_> {
        if self.used == WIDEST {
            dispatch!(level, simd => self.refill(simd));
        }
        let (seed, lane) = (self.next_seed, self.used);
        self.next_seed = seed.wrapping_add(1);
        self.used += 1;
        Opening { seed, words: &self.words, lane }
    }

    #[inline(always)]
    fn refill<S: Simd>(&mut self, simd: S) {
        let seeds: [u64; WIDEST] = array::from_fn(|lane| self.next_seed.wrapping_add(lane as u64));
        for first in (0..WIDEST).step_by(S::u32s::LEN) {
            let words = blocks(simd, &seeds[first..], &[0; WIDEST]);
            for (row, word) in self.words.iter_mut().zip(&words) {
                word.store_slice(&mut row[first..first + S::u32s::LEN]);
            }
        }
        self.used = 0;
    }
}

impl Opening<'_> {
    /// The board after the two opening spawns.
    #[inline]
    pub(super) fn board(self) -> Board {
        let [one, two] = [0, 1].map(|spawn| self.words[spawn][self.lane]);
        let first = empty_cell_rank(one, 16);
        let second = empty_cell_rank(two, 15);
        let second = second + u32::from(second >= first);
        let tile =
            |word, cell| u128::from(Rules::default().spawned_tile(word).exponent()) << (8 * cell);
        Board::classic((tile(one, first) | tile(two, second)).to_le_bytes())
    }

    /// The words after the opening, enough for a window.
    #[inline]
    pub(super) fn words(self) -> impl Iterator<Item = u32> {
        self.words[OPENING_SPAWNS..].iter().map(move |row| row[self.lane])
    }
}
