//! The chance that each move leaves a player.

mod basis;
mod estimate;
mod expert;
pub(crate) mod features;
mod move_chances;
pub(crate) mod perceptron;

pub use basis::Basis;
pub(crate) use estimate::estimate;
pub(crate) use expert::from_search;
pub use move_chances::{Aim, MoveChances};
pub(crate) use move_chances::{Chances, SUREST_ESTIMATE, makes, rounded};
