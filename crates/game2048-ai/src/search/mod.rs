//! Expectimax search. An *afterstate* is a board that has slid and awaits its spawn.

mod analysis;
mod effort;
mod expectimax;
mod model;
mod searcher;
mod transposition;

pub(crate) use analysis::highest;
pub use analysis::{Analysis, Exact, Scale, Source};
pub use effort::Effort;
pub(crate) use expectimax::{Expectimax, Watch};
pub(crate) use model::{BoardModel, Model};
pub use searcher::{EvaluationError, Searcher};
