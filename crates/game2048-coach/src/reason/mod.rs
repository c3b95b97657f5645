//! Why a move is worse than the best one.

mod cells;
mod contrast;
mod dangers;
mod merges;
mod merit;
mod order;
mod reasons;
mod shape;
#[cfg(test)]
mod tests;

pub use cells::Cells;
pub(crate) use contrast::Contrast;
pub use merit::Merit;
pub use reasons::{Reason, ReasonKind};
pub(crate) use shape::{is_top_row_locked, leaves_corner};
