//! What the board can be showing. Each mode is a folder with its own state, update and view.

mod clock;
mod editor;
mod mode;
mod pacer;
mod play;
mod practice;
mod replay;

pub(crate) use editor::Editor;
pub(crate) use mode::{Mode, ModeView};
pub(crate) use pacer::pace_choice;
pub(crate) use play::Play;
pub(crate) use practice::Practice;
pub(crate) use replay::Replay;
