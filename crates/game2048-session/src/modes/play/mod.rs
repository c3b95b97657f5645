//! The player's own game. It is always there, under any other mode or page.

mod state;
mod switching;
mod timing;
mod update;
mod view;

pub(crate) use state::Play;
