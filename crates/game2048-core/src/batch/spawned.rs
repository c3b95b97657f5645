//! What a step leaves behind besides the tiles, whichever kernel made it.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, look_up};
use crate::Direction;

/// Where each game's last tile spawned.
#[derive(Clone)]
pub(super) struct Spawned {
    pub(super) rows: Lanes,
    /// The column's bit, or 0 if nothing spawned.
    pub(super) columns: Lanes,
}

/// The games of a group that did not simply play on, with a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Halts {
    pub(super) blocked: u64,
    pub(super) ended: u64,
}

impl Halts {
    pub(super) const NONE: Self = Self { blocked: 0, ended: 0 };

    /// Notes a vector of games from lane `first`, whose legal moves are now `moves`.
    #[inline(always)]
    pub(super) fn note<S: Simd>(&mut self, first: usize, is_blocked: S::mask8s, moves: S::i8s) {
        self.blocked |= is_blocked.to_bitmask() << first;
        self.ended |= moves.simd_eq(0).to_bitmask() << first;
    }
}

/// The bit of `direction` in a `DirectionSet`.
pub(super) const fn bit(direction: Direction) -> i8 {
    1 << direction as u8
}

/// For a vector of games from lane `first`, whether its way is not among its legal moves.
#[inline(always)]
pub(super) fn is_blocked<S: Simd>(simd: S, ways: &Lanes, legal: &Lanes, first: usize) -> S::mask8s {
    const BIT_OF_WAY: [i8; 16] = [1, 2, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    (legal.load(simd, first) & look_up(simd, BIT_OF_WAY, ways.load(simd, first))).simd_eq(0)
}
