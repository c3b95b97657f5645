//! What a move counts for in a game's accuracy.
//!
//! The engine and a person's habits each have a style, and each marks down every other style. So a
//! move loses only what both say that it loses, and a best move loses nothing.

use game2048_core::{Board, Direction};

use crate::advice::Advice;
use crate::chance::{MoveChances, rounded};
use crate::level::Level;
use crate::verdict::Verdict;

/// A loss is taken as a share of the best move's figure, or of this if that is less.
const LEAST_BEST: f32 = 0.002;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stakes {
    /// What a legal move loses on average.
    pub(crate) at_stake: f32,
    /// What the move played lost.
    pub(crate) lost: f32,
}

impl Stakes {
    /// The level whose chances count. It goes by the board, so that reviews at different levels compare.
    pub(crate) fn level(board: &Board) -> Level {
        Level::Casual.suited_to(board)
    }

    /// `chances` are those at [that level](Self::level), if it has any.
    pub(crate) fn new(advice: &Advice, chances: Option<MoveChances>, played: Direction) -> Self {
        let judges = [
            Direction::ALL.map(|way| advice.analysis().value(way)),
            chances.map_or([None; 4], |chances| chances.slides),
        ];
        let loss = |way: Direction| {
            if advice.verdict(way)? == Verdict::Best {
                return Some(0.0);
            }
            let shares = judges.iter().filter_map(|figures| {
                let best = figures.iter().flatten().fold(0.0, |best, figure| figure.max(best));
                Some((best - figures[way as usize]?) / best.max(LEAST_BEST))
            });
            // By its square root, so that a few disasters do not outweigh hundreds of other moves.
            shares.reduce(f32::min).map(f32::sqrt)
        };
        let losses = Vec::from_iter(Direction::ALL.into_iter().filter_map(loss));
        let mean = losses.iter().sum::<f32>() / losses.len().max(1) as f32;
        Self { at_stake: rounded(mean), lost: rounded(loss(played).unwrap_or(0.0)) }
    }
}
