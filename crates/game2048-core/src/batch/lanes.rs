//! Sixty-four games side by side: one array a cell, so that a vector spans games.

use core::iter;

use fearless_simd::{i8x16, prelude::*};

use crate::Tile;

/// The games in a group.
pub(super) const LANES: usize = 64;

/// One byte for each game of a group. No vector of it straddles a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [i8; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self([0; LANES]);
    pub(super) const EMPTY: Self = Self([EMPTY; LANES]);

    /// As many lanes as fill a vector, from lane `first`.
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, first: usize) -> S::i8s {
        S::i8s::from_slice(simd, &self.0[first..first + S::i8s::LEN])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, first: usize, vector: S::i8s) {
        vector.store_slice(&mut self.0[first..first + S::i8s::LEN]);
    }
}

/// The code of an empty cell.
///
/// A tile's code is positive, and falls as the tile grows. So the sign alone tells a gap, and
/// merging is a saturating step down that leaves two gaps a gap.
pub(super) const EMPTY: i8 = i8::MIN;

/// A tile's code is this less its exponent. As unsigned bytes, tiles are then at least 8 below
/// `EMPTY`, which lets one saturating subtraction turn a cell into its bit of a row's gaps.
pub(super) const TILES_BELOW: u8 = 121;

#[inline(always)]
pub(super) const fn encode(exponent: u8) -> i8 {
    if exponent == 0 { EMPTY } else { (TILES_BELOW - exponent) as i8 }
}

#[inline(always)]
pub(super) const fn decode(code: i8) -> u8 {
    TILES_BELOW.saturating_sub(code as u8)
}

/// Whether `tile` merges with `next`, or both are empty.
///
/// Two of the largest tile do not merge. Only with `CAPPED` is that looked for.
#[inline(always)]
pub(super) fn matches<S: Simd, const CAPPED: bool>(tile: S::i8s, next: S::i8s) -> S::mask8s {
    let equal = tile.simd_eq(next);
    if CAPPED { equal & !tile.simd_eq(encode(Tile::MAX.exponent())) } else { equal }
}

/// Each lane's entry of `table`.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: [i8; 16], indexes: S::i8s) -> S::i8s {
    let table = S::i8s::block_splat(i8x16::from_slice(simd, &table));
    table.swizzle_dyn_within_blocks(indexes.to_bytes())
}

/// The lanes that have a bit in `mask`, in order.
#[inline(always)]
pub(super) fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// The body's value for each number. The compiler will not unroll loops this large by itself.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),*] $body:block) => {
        [$({
            let $name: usize = $value;
            $body
        }),*]
    };
}
pub(super) use unrolled;
