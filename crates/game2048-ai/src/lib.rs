#![doc = include_str!("../README.md")]

mod bitboard;
mod engine;
mod eval;
#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "they hold large indexes")]
pub mod formation;
pub mod odds;
mod player;
mod pool;
mod search;
mod simulate;
mod solver;
mod tablebase;
mod top_merge;
mod weights;

pub use bitboard::Bitboard;
pub use engine::Ai;
#[doc(inline)]
pub use eval::tuples::NetworkSize;
pub use player::{Greedy, Player, Random};
pub use search::{Analysis, Effort, EvaluationError, Exact, Scale, Searcher, Source};
pub use simulate::{Outcome, Rollouts, Simulation, SimulationError, Summary};
pub use tablebase::{ParseTableKindError, TableCost, TableError, TableKind, TableState, Tables};
pub use weights::{Network, Part, WeightsError};

/// What `game2048-train` shares with the engine. Any release may change it.
#[doc(hidden)]
pub mod internals {
    pub use crate::bitboard::{ROWS, Rows};
    pub use crate::eval::{LARGEST_TRAINED, patterns, survival, tuples};
    pub use crate::pool::Pool;
    pub use crate::tablebase::LoadedLayer;
}
