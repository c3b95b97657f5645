#![doc = include_str!("../README.md")]

mod ai;
mod analysis;
pub mod coach;
mod downgrade;
mod effort;
mod endgame;
mod heuristic;
mod learnt;
mod network;
pub mod odds;
mod packed;
mod player;
mod search;
mod searcher;
mod simulate;
mod tables;
mod train;
mod wall;

pub use ai::Ai;
pub use analysis::{Analysis, Exact, Scale};
pub use coach::{Judgement, Review};
pub use effort::Effort;
pub use network::{Loader, Network, NetworkSize, WeightsError};
pub use player::{Greedy, Player, Random};
pub use searcher::Searcher;
pub use simulate::{Outcome, Simulation, SimulationError, Summary};
pub use tables::{ParseTableKindError, TableCost, TableError, TableKind, TableState, Tables};
pub use train::{CheckpointError, Trainer};
