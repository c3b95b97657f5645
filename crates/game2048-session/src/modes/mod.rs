//! What the board can be showing. Each mode is a folder with its own state, update and view.

mod clock;
mod editor;
mod follow;
mod in_play;
mod mode;
mod pacer;
mod play;
mod practice;
mod replay;

pub(crate) use editor::Editor;
use follow::Follow;
pub(crate) use in_play::InPlay;
pub(crate) use mode::{Mode, ModeView};
pub(crate) use pacer::pace_choice;
pub(crate) use play::Play;
pub(crate) use practice::Practice;
pub(crate) use replay::Replay;
