//! Keys, as every frontend passes them on. The view says what each does.

use game2048_core::Direction;

use crate::i18n::{Message, half_width, message};

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An arrow, or a key that stands in for one.
    Arrow(Direction),
    /// A letter, a sign, or the space bar. Only a followed game tells capitals from small letters.
    Char(char),
    /// Enter.
    Enter,
    /// Escape.
    Escape,
    /// Home.
    Home,
    /// End.
    End,
    /// Any other key. It only takes control back from autoplay.
    Other,
    /// Delete or Backspace.
    Delete,
    /// A letter in lower case, with Ctrl or, on a Mac, Cmd.
    Shortcut(char),
    /// A key that frontends act on themselves. Only the page of keys uses it, for its name.
    Named(&'static str),
}

/// The letters of the Russian layout, and those that QWERTY has on the same keys.
const RUSSIAN: &str = "йцукенгшщзхъфывапролдячсмитьбю";
const QWERTY: &str = "qwertyuiop[]asdfghjklzxcvbnm,.";

/// The Latin letter or sign on the key that typed `typed`.
fn latin(typed: char) -> char {
    let lower = half_width(typed.to_lowercase().next().unwrap_or(typed));
    let on_same_key = RUSSIAN.chars().zip(QWERTY.chars()).find(|pair| pair.0 == lower);
    on_same_key.map_or(lower, |pair| pair.1)
}

impl Key {
    /// The key for a typed character. The letters of WASD, ZQSD and HJKL are arrows.
    ///
    /// A Russian letter stands for the Latin one on its key, and a full-width sign for the plain one.
    pub fn from_letter(letter: char) -> Self {
        Self::Arrow(match latin(letter) {
            'w' | 'z' | 'k' => Direction::Up,
            'a' | 'q' | 'h' => Direction::Left,
            's' | 'j' => Direction::Down,
            'd' | 'l' => Direction::Right,
            other => return Self::Char(other),
        })
    }

    /// As [`from_letter`](Self::from_letter), but no letter is an arrow, and a capital stays one.
    pub(crate) fn as_typed(letter: char) -> Self {
        let latin = latin(letter);
        Self::Char(if letter.is_uppercase() { latin.to_ascii_uppercase() } else { latin })
    }

    pub(crate) fn name(self, is_mac: bool) -> Message {
        match self {
            Self::Arrow(direction) => Message::of(["↑", "→", "↓", "←"][direction as usize]),
            Self::Char(' ') => message!("key-space"),
            Self::Char(letter) => Message::of(letter.to_ascii_uppercase().to_string()),
            Self::Shortcut(letter) => {
                let held = if is_mac { "Cmd" } else { "Ctrl" };
                Message::of(format!("{held}+{}", letter.to_ascii_uppercase()))
            }
            Self::Named(name) => Message::of(name),
            Self::Escape => Message::of("Esc"),
            Self::Delete => Message::of("Del"),
            // As engraved on keyboards of every language.
            Self::Enter | Self::Home | Self::End | Self::Other => Message::of(format!("{self:?}")),
        }
    }
}
