//! Evaluation: what an afterstate is worth, without searching.

mod downgrade;
mod heuristic;
mod network_eval;
#[doc(hidden)]
pub mod patterns;
#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "they hold millions of weights")]
pub mod survival;
#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "they hold millions of weights")]
pub mod tuples;

pub use downgrade::LARGEST_TRAINED;
pub(crate) use downgrade::downgrade;
pub(crate) use heuristic::HeuristicEval;
pub(crate) use network_eval::NetworkEval;
