#![doc = include_str!("../README.md")]

mod advice;
mod best_line;
mod best_move;
mod chance;
mod coach;
mod groups;
mod judgement;
mod level;
mod order;
mod position;
mod puzzle;
mod reason;
mod report;
mod review;
mod reward;
mod risk;
mod stakes;
mod topic;
mod verdict;

pub use advice::Advice;
pub use chance::{Aim, Basis, MoveChances};
pub use coach::Coach;
pub use groups::MoveGroup;
pub use judgement::Judgement;
pub use level::{Level, LevelPlayer, ParseLevelError};
pub use puzzle::{Progress, Puzzle, PuzzleSearch};
pub use reason::{Cells, Merit, Reason, ReasonKind};
pub use review::{EndgameScore, Habit, Luck, Review};
pub use topic::Topic;
pub use verdict::Verdict;

/// The model's insides, for the `chances` example that fits it. They may change in any release.
#[doc(hidden)]
pub mod model {
    pub use crate::chance::features::{Features, INPUTS};
    pub use crate::chance::perceptron::{
        FIRST, LAST_LAYER, LEAK, Outputs, Perceptron, SECOND, WEIGHTS,
    };
}
