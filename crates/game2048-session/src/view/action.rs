//! Something that the player can do now.

use std::{any::Any, hash::Hash};

use game2048_core::{Direction, Tile};

use crate::i18n::Message;
use crate::input::{Binding, Intent, Key, Offer};

/// A picture for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Icon {
    /// An arrow.
    Arrow(Direction),
    /// A tile, or an empty cell.
    Tile(Option<Tile>),
    /// A chevron that points left.
    Back,
    /// A chevron that points right.
    Forward,
    /// A light bulb.
    Bulb,
    /// A graph.
    Chart,
    /// A pencil.
    Edit,
    /// A cross.
    Close,
    /// A bin.
    Erase,
    /// Three bars.
    Menu,
    /// Two upright bars.
    Pause,
    /// A triangle.
    Play,
    /// A plus sign.
    Plus,
    /// An arrow that turns right.
    Redo,
    /// An arrow that turns left.
    Undo,
}

/// A button, and the keys that do the same.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// Its caption.
    pub label: Message,
    /// More about it, to show with the caption.
    pub detail: Option<Message>,
    /// Its picture.
    pub icon: Option<Icon>,
    /// Its keys. The session acts on them, except in an [`Item`](super::Item), where they are
    /// for the item that the frontend has in focus.
    pub keys: Vec<Key>,
    /// The name of its first key.
    pub key_name: Option<Message>,
    /// Whether it would do anything now.
    pub is_enabled: bool,
    /// Whether it should stand out: the likeliest next step, or the choice in force.
    pub is_prominent: bool,
    /// Its name for a screen reader, where the caption alone is not enough.
    pub spoken: Option<Message>,
    /// Whether the keyboard's focus goes to it when it appears.
    pub takes_focus: bool,
    /// What to hand back when it is pressed.
    pub offer: Offer,
    pub(crate) intent: Intent,
}

impl Action {
    pub(crate) fn new(label: Message, intent: impl Into<Intent>) -> Self {
        let intent = intent.into();
        Self {
            label,
            detail: None,
            icon: None,
            keys: Vec::new(),
            key_name: None,
            is_enabled: true,
            is_prominent: false,
            spoken: None,
            takes_focus: false,
            offer: intent.offer(),
            intent,
        }
    }

    /// One that stands for an [own intent](Intent::own).
    pub(crate) fn own(label: Message, value: impl Any + Hash + Send + Sync) -> Self {
        Self::new(label, Intent::own(value))
    }

    /// One that only its keys reach.
    pub(crate) fn unlisted(binding: Binding, intent: impl Into<Intent>) -> Self {
        Self::new(Message::of(""), intent).on(binding)
    }

    /// One for each arrow key.
    pub(crate) fn on_arrows(intent: impl Fn(Direction) -> Intent) -> Vec<Self> {
        let on_arrow = |direction| Self {
            keys: vec![Key::Arrow(direction)],
            ..Self::new(Message::of(""), intent(direction))
        };
        Direction::ALL.map(on_arrow).into()
    }

    /// One for each digit.
    pub(crate) fn on_digits(intent: impl Fn(char) -> Intent) -> impl Iterator<Item = Self> {
        ('0'..='9').map(move |digit| Self {
            keys: vec![Key::Char(digit)],
            ..Self::new(Message::of(""), intent(digit))
        })
    }

    /// Gives it the keys that the key map has for `binding`.
    pub(crate) fn on(mut self, binding: impl Into<Option<Binding>>) -> Self {
        self.keys.extend(binding.into().into_iter().flat_map(Binding::keys));
        self
    }

    pub(crate) fn detail(self, detail: Message) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn prominent(self, is_prominent: bool) -> Self {
        Self { is_prominent, ..self }
    }

    pub(crate) fn focused(self) -> Self {
        Self { takes_focus: true, ..self }
    }
}
