//! A reward for each move, to train an agent on.
//!
//! The engine recovers from almost any move while the tiles are small, so a share of its value would
//! pay a random player more than a beginner. Each move is therefore placed between the best and the
//! worst on its own board.

use game2048_core::{Board, Direction, Rules};

use crate::coach::Coach;
use crate::risk::risks;

/// What the worst move gets, unless it is a certain loss.
const WORST: f32 = 0.1;
/// What another move gets at most, where the engine's move does not have the highest value.
const NEXT_BEST: f32 = 0.999;
/// The best and the worst value count as at least this share apart, so that near ties all pay well.
const LEAST_SPREAD: f32 = 0.001;

impl Coach {
    /// A reward from 0 to 1 for each move, in the order of [`Direction::ALL`]; `None` if it is
    /// blocked.
    ///
    /// The engine's move gets 1, and no other does unless its value is the same. A move after which
    /// the game surely ends within three more gets 0, unless the best is no better. The rest lie
    /// by their values between 1 for the highest and 0.1 for the lowest.
    pub fn rewards(&mut self, board: &Board, rules: &Rules) -> [Option<f32>; 4] {
        let analysis = self.engine_mut().analyse(board, rules);
        let Some(best) = analysis.best() else { return [None; 4] };
        let risks = risks(board, rules);
        let is_lost = |way: Direction| risks[way as usize] == 1.0 && risks[best as usize] < 1.0;
        let playable = analysis.ranked().filter(|&(way, _)| !is_lost(way));
        let highest = analysis.best_value();
        let lowest = playable.fold(highest, |lowest, (_, value)| value.min(lowest));
        let spread = (highest - lowest).max(LEAST_SPREAD * highest).max(f32::MIN_POSITIVE);
        Direction::ALL.map(|way| {
            let value = analysis.value(way)?;
            Some(if is_lost(way) {
                0.0
            } else if Some(value) == analysis.value(best) {
                1.0
            } else {
                (1.0 - (1.0 - WORST) * (highest - value) / spread).min(NEXT_BEST)
            })
        })
    }
}
