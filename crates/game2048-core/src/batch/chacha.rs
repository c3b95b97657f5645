//! The seeds' streams, with one game in each vector lane.
//!
//! `rand_chacha` spreads one stream over a vector. A batch needs one word from each of many
//! streams, so ChaCha8 is computed here across seeds. Tests hold the two equal.

use fearless_simd::prelude::*;

/// ChaCha makes this many words at once.
pub(super) const BLOCK: usize = 16;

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

/// One block of each lane's stream.
#[inline(always)]
pub(super) fn block<S: Simd>(
    simd: S,
    seeds: &[u64],
    number: impl Fn(usize) -> u64,
) -> [S::u32s; BLOCK] {
    let mut input = [S::u32s::splat(simd, 0); BLOCK];
    for (word, text) in input.iter_mut().zip(b"expand 32-byte k".as_chunks().0) {
        *word = S::u32s::splat(simd, u32::from_le_bytes(*text));
    }
    (input[4], input[5]) = halves(simd, |lane| seeds[lane]);
    (input[12], input[13]) = halves(simd, number);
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
    for (word, input) in x.iter_mut().zip(input) {
        *word += input;
    }
    x
}
