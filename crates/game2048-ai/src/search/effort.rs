//! How deep to search.

use super::analysis::Analysis;

/// A forced line is cheap at any depth, so the budget alone would not end its search.
const DEEPEST: u8 = 12;
/// A move that leads by this share of its value is seldom overturned by looking further.
const CLEAR_LEAD: f32 = 0.02;
const BUDGET_WHEN_CLEAR: f32 = 0.1;
/// If the search lowers the best value by this share, it has found a danger, and goes deeper.
const DANGEROUS_DROP: f32 = 0.02;
const BUDGET_IN_DANGER: f32 = 4.0;

/// How hard the [`Ai`](crate::Ai) searches. It is never counted in time, so results repeat exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Every line of this many of the player's moves. 1 looks no further than the slide.
    ///
    /// It is the plain search: nothing is solved, and no table is read.
    Depth(u8),
    /// Deeper and deeper while the next depth is likely to fit in about this many positions.
    ///
    /// Crowded boards have few spawns, so it sees furthest where the danger is. It spends less
    /// when one move is clearly best, and more when the position is worse than it looked.
    ///
    /// It uses what is solved already. From 10,000 up it also solves 4x4 endgames
    /// [on request](crate::Ai::endgame).
    Positions(u32),
}

/// About a millisecond a move, or less.
impl Default for Effort {
    fn default() -> Self {
        Self::Positions(20_000)
    }
}

impl Effort {
    /// A part of the budget, for where more seldom changes the move.
    pub(crate) fn divided(self, parts: u32) -> Self {
        const LEAST: u32 = 2000;
        match self {
            Self::Positions(budget @ LEAST..) => Self::Positions((budget / parts).max(LEAST)),
            _ => self,
        }
    }

    /// Whether to search one move deeper than `now`, given the positions that the last two depths
    /// took. Values count from `lost`, the value of a lost board.
    pub(super) fn goes_deeper(
        self,
        costs: [u64; 2],
        shallow: &Analysis,
        now: &Analysis,
        lost: f32,
    ) -> bool {
        let mut budget = match self {
            Self::Depth(depth) => return now.depth < depth,
            Self::Positions(budget) => budget as f32,
        };
        let best = now.best_value() - lost;
        let second = now.ranked().nth(1).map_or(0.0, |(_, value)| value - lost);
        if 1.0 - second / best.max(f32::MIN_POSITIVE) > CLEAR_LEAD {
            budget *= BUDGET_WHEN_CLEAR;
        }
        if best < (1.0 - DANGEROUS_DROP) * (shallow.best_value() - lost) {
            budget *= BUDGET_IN_DANGER;
        }
        let [earlier, last] = costs.map(|cost| cost as f32);
        now.depth == 1 || now.depth < DEEPEST && last > earlier && last * last / earlier <= budget
    }
}
