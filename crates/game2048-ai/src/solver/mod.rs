//! Exact solving, by dynamic programming over the boards of each tile sum.

mod compact;
mod endgame;
mod error;
mod many;
mod plain;
mod problem;
mod solve;
mod space;
mod sweep;

pub(crate) use compact::{Compact, Objective};
pub(crate) use endgame::Endgame;
pub use endgame::Solutions;
pub use error::OddsError;
pub use problem::{Odds, Problem};
pub use solve::Solver;
pub(crate) use space::{Space, Values};
pub(crate) use sweep::{Finished, LONG_STEP, Sweep};
