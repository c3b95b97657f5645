//! The player's own game, and the saving and changing of the game in play.

mod following;
mod state;
mod switching;
mod timing;
mod update;
mod view;

pub(crate) use state::Play;
