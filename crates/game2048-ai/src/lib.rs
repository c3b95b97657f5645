#![doc = include_str!("../README.md")]

mod bitboard;
mod engine;
mod eval;
mod formation;
pub mod odds;
mod player;
mod pool;
mod search;
mod simulate;
mod solver;
mod tablebase;
mod top_merge;
mod train;

pub use bitboard::Bitboard;
pub use engine::Ai;
pub use eval::{Loader, Network, NetworkSize, WeightsError};
pub use player::{Greedy, Player, Random};
pub use search::{Analysis, Effort, EvaluationError, Exact, Scale, Searcher, Source};
pub use simulate::{Outcome, Rollouts, Simulation, SimulationError, Summary};
pub use tablebase::{ParseTableKindError, TableCost, TableError, TableKind, TableState, Tables};
pub use train::{CheckpointError, Trainer};
