//! Watching and reviewing a game.

mod graph;
mod navigation;
mod reviewing;
mod state;
mod summary;
mod update;
mod view;

pub(crate) use state::Replay;
