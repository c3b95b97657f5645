//! A hint's moves as they are shown: together where they cannot be told apart.

use game2048_core::Direction;

use crate::{advice::Advice, verdict::Verdict};

/// Moves that the coach cannot tell apart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveGroup {
    /// One or more, the best first.
    pub moves: Vec<Direction>,
    /// The first move's [chance](Advice::chances), if it has one. It is never above the best move's.
    pub chance: Option<f32>,
    /// [`Verdict::Best`] for the best move's group, and otherwise that of each move.
    pub verdict: Verdict,
}

impl Advice {
    /// The legal moves in groups, from the best move's down.
    pub fn groups(&self) -> Vec<MoveGroup> {
        let chance = |way| self.chances()?.of(way);
        let highest_shown = self.best().and_then(chance);
        let is_near =
            |higher: Option<f32>, lower: Option<f32>| match (self.chances(), higher, lower) {
                (Some(chances), Some(higher), Some(lower)) => !chances.is_clear_gap(higher, lower),
                _ => higher == lower,
            };
        let mut groups = Vec::<MoveGroup>::new();
        for way in self.ranked() {
            let verdict = self.verdict(way).filter(|_| self.is_worse(way)).unwrap_or(Verdict::Best);
            // A move that is a fault for its risk alone can have a higher chance than the best.
            let chance = chance(way).filter(|&chance| Some(chance) <= highest_shown);
            let fits = |last: &&mut MoveGroup| {
                last.verdict == verdict
                    && (verdict == Verdict::Best || is_near(last.chance, chance))
            };
            match groups.last_mut().filter(fits) {
                Some(last) => last.moves.push(way),
                None => groups.push(MoveGroup { moves: vec![way], chance, verdict }),
            }
        }
        groups
    }
}
