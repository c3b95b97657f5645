//! What the player does: a frontend's input, the keys, and the intents that they stand for.

mod command;
mod event;
mod intent;
mod key;
mod keymap;

pub use command::Command;
pub use event::Input;
pub use intent::Offer;
pub(crate) use intent::{Intent, MENU, NEW_GAME, Transfer};
pub use key::Key;
pub(crate) use keymap::{Binding, JUMP, Section};
