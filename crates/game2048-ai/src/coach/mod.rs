//! The coach: chances, verdicts and reasons for a board, a move or a whole game, and puzzles.
//!
//! A slide's *chance* is how often the AI at depth 1, playing on after it, makes the next
//! [`milestone`]. Where the board is solved, it is the exact chance under best play.
//!
//! ```
//! # #[cfg(feature = "embedded-weights")] {
//! use game2048_ai::{Ai, coach::Verdict};
//! use game2048_core::{Direction, Rules};
//!
//! let board = "512 256 128 64
//!                4   8  16 32
//!                8   2   2  8
//!               32  16  64 16".parse()?;
//! let advice = Ai::embedded().advise(&board, &Rules::default());
//! for (direction, chance) in advice.ranked() {
//!     println!("{direction}: {} in {:.0}%", advice.milestone(), 100.0 * chance);
//! }
//! assert_eq!(advice.verdict(advice.best().expect("a legal move")), Some(Verdict::Best));
//! assert_eq!(advice.chance(Direction::Up), None);
//! # }
//! # Ok::<(), game2048_core::ParseBoardError>(())
//! ```

mod advice;
mod basis;
mod chances;
mod estimate;
mod follow_up;
mod judge;
mod judgement;
mod milestone;
mod model;
mod puzzle;
mod reason;
mod review;
mod verdict;

pub use advice::Advice;
pub use basis::Basis;
pub use judgement::Judgement;
pub use milestone::milestone;
pub use puzzle::{Puzzle, PuzzleSearch, Topic};
pub use reason::{Cells, Reason, ReasonKind, Reasons};
pub use review::{Habit, RestoreError, Review, TurningPoint};
pub use verdict::Verdict;
