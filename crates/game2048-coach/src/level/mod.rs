//! The four levels, and the players that stand for the first three.

pub(crate) mod habits;
mod kind;
mod player;

pub use kind::{Level, ParseLevelError};
pub use player::LevelPlayer;
