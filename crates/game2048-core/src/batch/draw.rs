//! What a spawn needs of its word, in half the bits, so that a vector holds twice the games.

use fearless_simd::prelude::*;

use super::lanes::{LANES, Lanes, encode};
use crate::{Rules, Tile, spawn::empty_cell_rank};

/// A word's top 15 bits, and then a bit that is set if its tile is a 4.
///
/// That decides the cell too, except about once in 5,000 spawns on 4x4, when the word is made again.
pub(super) type Draw = u16;

const IS_FOUR: Draw = 1;

/// The draws of two vectors of words.
#[inline(always)]
pub(super) fn draws<S: Simd>(rules: Rules, first: S::u32s, second: S::u32s) -> S::u16s {
    wide_draws::<S>(rules, first).saturating_narrow(wide_draws::<S>(rules, second))
}

#[inline(always)]
fn wide_draws<S: Simd>(rules: Rules, words: S::u32s) -> S::u32s {
    // Vectors have no `word % 100`. But word · ⌈2^32 / 100⌉ wraps to
    // (word % 100) · ⌈2^32 / 100⌉ + 4 · (word / 100), and taking off a little less than the second
    // term leaves it under one step of the first.
    const STEP: u32 = u32::MAX / 100 + 1;
    let remainders = words * STEP - (words >> 5) + 8;
    let is_four = remainders.simd_lt(STEP.saturating_mul(rules.four_percent().into()));
    // A mask is -1 where it holds.
    ((words >> 17) << 1) - is_four.to_vector().cast_unsigned()
}

/// The draw of one word.
pub(super) fn draw(rules: Rules, word: u32) -> Draw {
    let is_four = rules.spawned_tile(word) == Tile::FOUR;
    (word >> 16) as Draw & !IS_FOUR | Draw::from(is_four)
}

/// Each game's next spawn.
pub(super) struct Picks {
    /// Which of the empty cells, from 0.
    pub(super) ranks: Lanes,
    /// The tile's code.
    pub(super) tiles: Lanes,
}

impl Picks {
    /// What `draws` pick among so many empty cells, which are at most `cells`. `word` gives a lane's
    /// whole word.
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        draws: &[Draw; LANES],
        empty_cells: &Lanes,
        cells: usize,
        word: impl Fn(usize) -> u32,
    ) -> Self {
        let mut picks = Self { ranks: Lanes::ZERO, tiles: Lanes::ZERO };
        let mut largest_fractions = S::u16s::splat(simd, 0);
        for first in (0..LANES).step_by(S::i8s::LEN) {
            let (early_cells, late_cells) = empty_cells.load(simd, first).cast_unsigned().widen();
            let early = S::u16s::from_slice(simd, &draws[first..][..S::u16s::LEN]);
            let late = S::u16s::from_slice(simd, &draws[first + S::u16s::LEN..][..S::u16s::LEN]);

            let ranks =
                rank::<S>(early, early_cells).saturating_narrow(rank::<S>(late, late_cells));
            picks.ranks.store::<S>(first, ranks.cast_signed());

            let fours = (early & IS_FOUR).saturating_narrow(late & IS_FOUR).cast_signed();
            let two = S::i8s::splat(simd, encode(Tile::TWO.exponent()));
            picks.tiles.store::<S>(first, two - fours);

            let fractions = ((early & !IS_FOUR) * early_cells).max((late & !IS_FOUR) * late_cells);
            largest_fractions = largest_fractions.max(fractions);
        }
        if could_carry(largest_fractions.reduce_max(), cells as u16) {
            settle_doubts(&mut picks.ranks, draws, empty_cells, &word);
        }
        picks
    }
}

/// `(draw · empty_cells) >> 16`, a byte of the draw at a time, so that no product overflows.
#[inline(always)]
fn rank<S: Simd>(draws: S::u16s, empty_cells: S::u16s) -> S::u16s {
    let high = (draws >> 8) * empty_cells;
    let low = (draws & (0xff & !IS_FOUR)) * empty_cells;
    (high + (low >> 8)) >> 8
}

/// Whether the bits that a draw leaves out, which add under 2 for each cell, could change its rank.
/// `fraction` is how far the draw is from its rank to the next, in 65,536ths.
#[inline(always)]
fn could_carry(fraction: u16, empty_cells: u16) -> bool {
    u32::from(fraction) + 2 * u32::from(empty_cells) > 1 << 16
}

/// Takes each rank that its draw leaves in doubt from the whole word.
#[cold]
#[inline(never)]
fn settle_doubts(
    ranks: &mut Lanes,
    draws: &[Draw; LANES],
    empty_cells: &Lanes,
    word: &dyn Fn(usize) -> u32,
) {
    for (lane, draw) in draws.iter().enumerate() {
        let cells = empty_cells.0[lane] as u16;
        if could_carry((draw & !IS_FOUR).wrapping_mul(cells), cells) {
            ranks.0[lane] = empty_cell_rank(word(lane), cells.into()) as i8;
        }
    }
}
