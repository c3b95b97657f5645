//! The commands that make weights, and the one that measures them by stage.

pub(crate) mod all;
pub(crate) mod book;
mod checkpoint;
pub(crate) mod stages;
pub(crate) mod survival;
pub(crate) mod tuples;
