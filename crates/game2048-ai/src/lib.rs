#![doc = include_str!("../README.md")]

mod ai;
pub mod coach;
mod downgrade;
mod heuristic;
mod network;
mod packed;
mod player;
mod search;
mod simulate;
mod train;

pub use ai::{Ai, Analysis, Effort, Scale};
pub use coach::{Judgement, Review};
pub use network::{Loader, Network, NetworkSize, WeightsError};
pub use player::{Greedy, Player, Random};
pub use simulate::{Outcome, Simulation, SimulationError, Summary};
pub use train::{CheckpointError, Trainer};
