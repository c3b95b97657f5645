//! Tables: solutions that are worked out once and kept in a folder.

mod build;
mod file;
mod formations;
mod kind;
mod small;
mod tables;
#[cfg(test)]
#[cfg(feature = "embedded-weights")]
mod tests;

pub use build::TableError;
pub use formations::LoadedLayer;
pub use kind::{ParseTableKindError, TableCost, TableKind};
pub use tables::{TableState, Tables};
