//! The guide: the 4x4 table's chances, learnt closely enough to ship in a few megabytes.
//!
//! It is an n-tuple network over hashed patterns of the yard. It learns a yard's *risk*: the share
//! by which its chance falls short of the best of its sum. Most risks are tiny and still decide
//! moves, so the weights add up to the risk's square root.

use super::oddness::Measure;
use super::yard::{CELLS, Chances, LAYERS};

/// Which part of a yard one weight stands for.
struct Pattern {
    /// Rows are 16 bits, with that nearest the wall lowest.
    cells: u64,
    /// Tiles above this exponent look like it, so that stages share what they learn.
    ceiling: u64,
    /// How many low bits of the half sum it ignores.
    blur: u32,
    /// It has 2 to this power weights.
    bits: u32,
}

const ANY_SUM: u32 = 16;
const PATTERNS: [Pattern; 12] = {
    const fn pattern(cells: u64, ceiling: u64, blur: u32, bits: u32) -> Pattern {
        Pattern { cells, ceiling, blur, bits }
    }
    [
        pattern(0xffff_ffff_ffff, 8, 0, 20),
        pattern(0xffff_ffff_ffff, 7, ANY_SUM, 20),
        pattern(0xffff_ffff_ffff, 5, ANY_SUM, 20),
        pattern(0xffff_ffff_ffff, 4, ANY_SUM, 19),
        pattern(0xffff_ffff_ffff, 3, ANY_SUM, 18),
        pattern(0x0000_ffff_ffff, 8, 0, 19),
        pattern(0xffff_ffff_0000, 8, 5, 19),
        pattern(0x0000_0000_ffff, 8, 0, 17),
        pattern(0xff00_ff00_ff00, 8, 0, 18),
        pattern(0x00ff_00ff_00ff, 8, 0, 18),
        pattern(0x0ff0_0ff0_0ff0, 8, 0, 18),
        pattern(0xffff_0000_ffff, 8, 0, 18),
    ]
};

pub(super) const WEIGHTS: usize = {
    let (mut total, mut pattern) = (0, 0);
    while pattern < PATTERNS.len() {
        total += 1 << PATTERNS[pattern].bits;
        pattern += 1;
    }
    total
};

/// What one unit of a weight stands for.
pub(super) const GRAIN: f32 = 1.0 / 512.0;
/// What a yard with no weights is worth.
pub(super) const BIAS: f32 = 0.25;
/// A best chance of 1, as it is stored.
pub(super) const CERTAIN: f32 = i16::MAX as f32;

/// Lowers every exponent above `ceiling`, which is at most 8, to it.
#[inline(always)]
fn capped(yard: u64, ceiling: u64) -> u64 {
    let high = (((yard & (7 * CELLS)) + (8 - ceiling) * CELLS) | yard) >> 3 & CELLS;
    yard & !(high * 15) | (high * ceiling)
}

/// The places of a yard's weights.
#[inline(always)]
pub(super) fn places(yard: u64, layer: usize) -> [usize; PATTERNS.len()] {
    let (mut places, mut first) = ([0; PATTERNS.len()], 0);
    for (place, pattern) in places.iter_mut().zip(&PATTERNS) {
        let key =
            capped(yard, pattern.ceiling) & pattern.cells | (layer as u64 >> pattern.blur) << 48;
        let mixed = (key ^ key >> 27).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        *place = first + (mixed >> (u64::BITS - pattern.bits)) as usize;
        first += 1 << pattern.bits;
    }
    places
}

/// The share of the best chance that is left by weights that add up to `sum`.
#[inline(always)]
fn safety(sum: f32) -> f32 {
    // No yard is safer than the best. One that was never seen may seem so, and would lure a search.
    (1.0 - sum.max(0.0).powi(2)).max(0.0)
}

#[derive(Clone)]
pub(crate) struct Guide {
    /// For each half sum, how odd a yard is too odd to have been solved.
    pub(super) limits: Vec<i16>,
    /// For each half sum, the best chance.
    pub(super) bests: Vec<i16>,
    pub(super) weights: Vec<i16>,
}

impl Guide {
    pub(crate) fn blank() -> Self {
        Self { limits: vec![0; LAYERS.end], bests: vec![0; LAYERS.end], weights: vec![0; WEIGHTS] }
    }

    /// Its numbers, in the order of the file.
    pub(crate) fn tables(&self) -> [&[i16]; 3] {
        [&self.limits, &self.bests, &self.weights]
    }

    pub(crate) fn tables_mut(&mut self) -> [&mut [i16]; 3] {
        [&mut self.limits, &mut self.bests, &mut self.weights]
    }
}

impl Chances for Guide {
    #[inline]
    fn chance(&self, afterstate: u64) -> f32 {
        let Measure { layer, oddness } = Measure::of(afterstate);
        if self.limits.get(layer).is_none_or(|&limit| oddness as i16 >= limit) {
            return 0.0;
        }
        let sum: i32 =
            places(afterstate, layer).into_iter().map(|place| i32::from(self.weights[place])).sum();
        f32::from(self.bests[layer]) / CERTAIN * safety(BIAS + GRAIN * sum as f32)
    }
}
