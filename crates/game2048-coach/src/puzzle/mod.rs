//! Generated boards with one right answer.

mod draw;
mod lesson;
mod progress;
mod search;

pub use progress::Progress;
pub use search::{Puzzle, PuzzleSearch};
