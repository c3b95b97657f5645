//! Playing many seeded games on all cores.

mod batched;
mod error;
mod queue;
mod random_play;
mod rollouts;
mod simulation;
mod summary;

pub use error::SimulationError;
pub use rollouts::Rollouts;
pub use simulation::Simulation;
pub use summary::{Outcome, Summary};
