//! The survival network, which values the late stages of 4x4.
//!
//! It estimates an afterstate's *risk*: how often the game is lost within the next few hundred
//! moves. Each of the afterstate's patterns selects a row of weights, and the rows add up to one
//! hidden layer. The sum of its units, weighted by the *head* for that part of a stage, is the log
//! odds of surviving.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, dispatch, i16x32, prelude::*};
use game2048_core::{Board, Rules};

use super::downgrade::downgrade_until;
use super::patterns::{HEADS, Patterns, ROWS};
use crate::bitboard::{self, Bitboard, Rows, four_chance};
use crate::search::{Model, Scale, Source};

/// The units of the hidden layer.
pub const WIDTH: usize = 32;
/// The steps to a weight of 1 in a row, and in a head.
pub const ROW_STEPS: f32 = 256.0;
pub const HEAD_STEPS: f32 = 4096.0;
/// The least value of each unit. The last has none, so that some learning always gets through.
pub const FLOORS: [i16; WIDTH] = {
    let mut floors = [0; WIDTH];
    floors[WIDTH - 1] = i16::MIN;
    floors
};

/// One cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

pub struct SurvivalNetwork {
    /// The rows, and then the heads.
    pub rows: Box<[Row; ROWS + HEADS]>,
    pub goal: Goal,
}

/// The tile at which a network's training ends. A game that makes it is safe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// That of weights of version 3.
    Tile32768 = 15,
    /// Four bits cannot hold it, so two 32768s stand for it.
    Tile65536 = 16,
}

impl Goal {
    pub(crate) const ALL: [Self; 2] = [Self::Tile32768, Self::Tile65536];

    #[inline(always)]
    pub fn is_reached(self, board: Bitboard) -> bool {
        let cells = board.cells_with(15);
        cells != 0 && (self == Self::Tile32768 || !cells.is_power_of_two())
    }

    /// The board, downgraded until the goal is still to come; `None` if it cannot be.
    pub(crate) fn view(self, board: &Board) -> Option<Bitboard> {
        let fits = |exponents: &[u8]| {
            exponents.iter().all(|&it| it <= 15) && !self.is_reached(Bitboard::new(exponents))
        };
        downgrade_until(fits, board).filter(|it| fits(it)).map(|it| Bitboard::new(&it))
    }
}

/// The risk with these log odds of surviving. Unlike `exp`, it is the same on every platform.
#[inline(always)]
pub fn risk_of(log_odds: f32) -> f32 {
    let power = log_odds.clamp(-14.0, 14.0) * std::f32::consts::LOG2_E + 127.0;
    let (whole, part) = (power as u32, power - power as u32 as f32);
    let two_to_part = 1.0 + part * (0.695_977 + part * (0.224_94 + part * 0.079_083));
    1.0 / (1.0 + two_to_part * f32::from_bits(whole << 23))
}

impl SurvivalNetwork {
    pub fn blank(goal: Goal) -> Self {
        Self { rows: bytemuck::zeroed_box(), goal }
    }

    #[inline(always)]
    pub fn risk<S: Simd>(&self, simd: S, afterstate: Bitboard) -> f32 {
        if self.goal.is_reached(afterstate) {
            return 0.0;
        }
        self.risk_of_patterns(simd, &Patterns::of(afterstate))
    }

    /// For an afterstate that has not reached the goal.
    #[inline(always)]
    pub fn risk_of_patterns<S: Simd>(&self, simd: S, Patterns { rows, head }: &Patterns) -> f32 {
        let mut units = i16x32::splat(simd, 0);
        for &row in rows {
            units += i16x32::from_slice(simd, &self.rows[row].0);
        }
        let (first, second) = units.max(i16x32::from_slice(simd, &FLOORS)).widen();
        let (first_weights, second_weights) =
            i16x32::from_slice(simd, &self.rows[ROWS + head].0).widen();
        // Whole numbers, so that the order of the sum cannot matter. Shifted, so that it fits.
        let sum = ((first * first_weights) >> 5) + ((second * second_weights) >> 5);
        risk_of(sum.reduce_sum() as f32 * (32.0 / ROW_STEPS / HEAD_STEPS))
    }
}

/// The 4x4 game as that network values it, for a search: by the chance of surviving.
pub(crate) struct SurvivalEval<'a> {
    network: &'a SurvivalNetwork,
    level: Level,
    rows: &'a Rows,
    four_chance: f32,
}

impl<'a> SurvivalEval<'a> {
    pub(crate) fn new(network: &'a SurvivalNetwork, rules: &Rules) -> Self {
        Self {
            network,
            level: Level::new(),
            rows: &bitboard::ROWS,
            four_chance: four_chance(rules),
        }
    }
}

impl Model for SurvivalEval<'_> {
    type Position = Bitboard;

    #[inline]
    fn slides(&self, position: Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        self.rows.slides(position).map(|slide| Some((slide?.0, 0.0)))
    }

    #[inline]
    fn for_each_spawn(&self, afterstate: Bitboard, visit: impl FnMut(Bitboard, f32, bool)) {
        afterstate.for_each_spawn(self.four_chance, visit);
    }

    #[inline]
    fn value(&self, afterstate: Bitboard) -> f32 {
        1.0 - dispatch!(self.level, simd => self.network.risk(simd, afterstate))
    }

    #[inline]
    fn key(afterstate: Bitboard) -> u64 {
        afterstate.0
    }

    fn has_one_empty_cell(afterstate: Bitboard) -> bool {
        afterstate.empty_cells().count_ones() == 1
    }

    fn source(&self) -> Source {
        Source::Survival
    }

    fn scale(&self) -> Scale {
        Scale::Survival
    }

    #[inline]
    fn cache_mark(&self) -> Option<u8> {
        Some(2)
    }
}
