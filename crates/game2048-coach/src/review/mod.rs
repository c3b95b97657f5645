//! What the judgements of a game add up to.

mod accuracy;
mod endgame;
mod ending;
mod luck;
mod mistakes;
mod summary;

pub use endgame::EndgameScore;
pub use luck::Luck;
pub use mistakes::Habit;
pub use summary::Review;
