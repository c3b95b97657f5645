//! The seeds' streams, with one game in each vector lane.
//!
//! `rand_chacha` spreads one stream over a vector. A batch needs one word from each of many
//! streams, so ChaCha8 is computed here across seeds. Tests hold the two equal.

use fearless_simd::prelude::*;

/// ChaCha makes this many words at once.
pub(super) const BLOCK: usize = 16;

/// For each lane, the block with that number of the stream with that seed. Vector n has each
/// block's n-th word.
#[inline(always)]
pub(super) fn block<S: Simd>(simd: S, seeds: &[u64], numbers: &[u64]) -> [S::u32s; BLOCK] {
    let mut input = [S::u32s::splat(simd, 0); BLOCK];
    for (word, text) in input.iter_mut().zip(b"expand 32-byte k".as_chunks().0) {
        *word = S::u32s::splat(simd, u32::from_le_bytes(*text));
    }
    [input[4], input[5]] = halves(simd, seeds);
    [input[12], input[13]] = halves(simd, numbers);

    let mut state = input;
    for _ in 0..4 {
        quarter_round::<S>(&mut state, [0, 4, 8, 12]);
        quarter_round::<S>(&mut state, [1, 5, 9, 13]);
        quarter_round::<S>(&mut state, [2, 6, 10, 14]);
        quarter_round::<S>(&mut state, [3, 7, 11, 15]);
        quarter_round::<S>(&mut state, [0, 5, 10, 15]);
        quarter_round::<S>(&mut state, [1, 6, 11, 12]);
        quarter_round::<S>(&mut state, [2, 7, 8, 13]);
        quarter_round::<S>(&mut state, [3, 4, 9, 14]);
    }
    for (word, input) in state.iter_mut().zip(input) {
        *word += input;
    }
    state
}

/// The low and the high halves of as many values as a vector has lanes.
#[inline(always)]
fn halves<S: Simd>(simd: S, values: &[u64]) -> [S::u32s; 2] {
    let values = &values[..S::u32s::LEN];
    [
        S::u32s::from_fn(simd, |lane| values[lane] as u32),
        S::u32s::from_fn(simd, |lane| (values[lane] >> 32) as u32),
    ]
}

#[inline(always)]
fn quarter_round<S: Simd>(state: &mut [S::u32s; BLOCK], [a, b, c, d]: [usize; 4]) {
    for [first_rotation, second_rotation] in [[16, 12], [8, 7]] {
        state[a] += state[b];
        state[d] = rotate_left::<S>(state[d] ^ state[a], first_rotation);
        state[c] += state[d];
        state[b] = rotate_left::<S>(state[b] ^ state[c], second_rotation);
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(words: S::u32s, bits: u32) -> S::u32s {
    (words << bits) | (words >> (32 - bits))
}
