//! Keys, as every frontend passes them on. The view says what each does.

use game2048_core::Direction;

use crate::message::{Message, message};

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An arrow, or a key that stands in for one.
    Arrow(Direction),
    /// A letter in lower case, a sign, or the space bar.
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
}

/// The letters of the Russian layout, and those that QWERTY has on the same keys.
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The Latin letter or sign on the key that typed `typed`.
fn latin(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    match lower {
        // The full-width forms that a Chinese input method types.
        '！'..='～' => char::from((u32::from(lower) - u32::from('！')) as u8 + b'!'),
        '\u{3000}' => ' ',
        _ => RUSSIAN
            .chars()
            .zip(QWERTY.chars())
            .find(|pair| pair.0 == lower)
            .map_or(lower, |pair| pair.1),
    }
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

    pub(crate) fn name(self, is_mac: bool) -> Message {
        match self {
            Self::Arrow(direction) => Message::of(["↑", "→", "↓", "←"][direction as usize]),
            Self::Char(' ') => message!("key-space"),
            Self::Char(letter) => Message::of(letter.to_ascii_uppercase().to_string()),
            Self::Shortcut(letter) => {
                let held = if is_mac { "Cmd" } else { "Ctrl" };
                Message::of(format!("{held}+{}", letter.to_ascii_uppercase()))
            }
            Self::Escape => Message::of("Esc"),
            Self::Delete => Message::of("Del"),
            // As engraved on keyboards of every language.
            Self::Enter | Self::Home | Self::End | Self::Other => Message::of(format!("{self:?}")),
        }
    }

    /// The keys of [`Session::press`](crate::Session::press) and what they do, in English.
    #[deprecated(note = "the view has a page of keys")]
    pub const GUIDE: &'static [(&'static str, &'static [(&'static str, &'static str)])] = &[
        (
            "Playing",
            &[
                ("Arrows", "Move (also WASD, HJKL)"),
                ("U / R", "Undo / redo"),
                ("N", "New game"),
                ("C", "Daily challenge"),
                ("G", "Past games"),
                ("I", "Statistics"),
                ("O", "Settings"),
                ("?", "This help"),
            ],
        ),
        (
            "Coach",
            &[
                ("T", "Hint"),
                ("P", "Autoplay; any key stops it"),
                ("+ / -", "Faster / slower"),
                ("V", "Review the game"),
                ("B", "Replay the game"),
            ],
        ),
        (
            "Replay and review",
            &[
                ("← / →", "Step back / on"),
                ("Home / End", "First / last move"),
                ("Space", "Play / pause"),
                ("M", "Next mistake"),
                ("Enter", "Play on from here"),
                ("Esc", "Back to the game"),
            ],
        ),
    ];
}
