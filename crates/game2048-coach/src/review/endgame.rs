//! How much of its exact chance a player kept over a solved endgame.

use std::ops::RangeInclusive;

use game2048_core::Tile;

use crate::judgement::Judgement;

/// Moves in a row that had exact chances of the same small tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EndgameScore {
    /// The index of the first move and of the last.
    pub moves: RangeInclusive<usize>,
    /// The tile to make.
    pub target: Tile,
    /// The goodness of fit, 0 to 1: the product over the moves of the chance played over the highest.
    pub kept: f32,
}

pub(super) fn endgames(judgements: &[Judgement]) -> Vec<EndgameScore> {
    let target = |judgement: &Judgement| judgement.advice.endgame()?.aim.tile();
    let kept = |judgement: &Judgement| {
        let chances = judgement.advice.endgame().filter(|it| it.highest() > 0.0)?;
        Some(chances.of(judgement.played)? / chances.highest())
    };
    let mut next = 0;
    let runs = judgements.chunk_by(|a, b| target(a) == target(b)).filter_map(|run| {
        next += run.len();
        let (moves, target) = (next - run.len()..=next - 1, target(&run[0])?);
        Some(EndgameScore { moves, target, kept: run.iter().filter_map(kept).product() })
    });
    runs.collect()
}
