//! A block of draws from each of several streams.

use fearless_simd::prelude::*;

use super::chacha::{BLOCK, block};
use super::draw::{Draw, draws};
use super::vectors::{Vectors, align_stack, vectorized};
use crate::Rules;

/// Blocks are made for this many streams at once: the draws that fill the widest vector.
pub(super) const STREAMS: usize = 32;

/// Row n has the n-th of each stream's block.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Blocks {
    pub(super) words: [[u32; STREAMS]; BLOCK],
    pub(super) draws: [[Draw; STREAMS]; BLOCK],
    /// They decide which draws are 4s.
    pub(super) rules: Rules,
}

impl Blocks {
    pub(super) const fn new(rules: Rules) -> Self {
        Self { words: [[0; STREAMS]; _], draws: [[0; STREAMS]; _], rules }
    }

    /// For each stream, makes the block with that number of the stream with that seed.
    #[inline(never)]
    pub(super) fn make(
        &mut self,
        vectors: Vectors,
        seeds: &[u64; STREAMS],
        numbers: &[u64; STREAMS],
    ) {
        vectorized!(vectors, simd => self.make_with(simd, seeds, numbers));
    }

    #[inline(always)]
    fn make_with<S: Simd>(&mut self, simd: S, seeds: &[u64; STREAMS], numbers: &[u64; STREAMS]) {
        align_stack();
        for first in (0..STREAMS).step_by(S::u32s::LEN) {
            let words = block(simd, &seeds[first..], &numbers[first..]);
            for (row, words) in self.words.iter_mut().zip(&words) {
                words.store_slice(&mut row[first..first + S::u32s::LEN]);
            }
        }
        let rules = self.rules;
        let words = self.words.as_flattened().chunks_exact(S::u16s::LEN);
        let slots = self.draws.as_flattened_mut().chunks_exact_mut(S::u16s::LEN);
        for (words, slots) in words.zip(slots) {
            let (early, late) = words.split_at(S::u32s::LEN);
            draws::<S>(rules, S::u32s::from_slice(simd, early), S::u32s::from_slice(simd, late))
                .store_slice(slots);
        }
    }
}
