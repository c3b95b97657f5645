//! What each key does, in every frontend.

use std::time::Duration;

use game2048_core::Direction;

use crate::{Command, Mode, Session};

/// A key pressed without Ctrl, Alt or Cmd.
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
}

impl Key {
    /// The key for a typed character. The letters of WASD, ZQSD and HJKL are arrows.
    ///
    /// A frontend that knows where a key is passes the letter that QWERTY has there for the WASD
    /// cluster, so that it moves on any layout.
    pub fn from_letter(letter: char) -> Self {
        Self::Arrow(match letter.to_ascii_lowercase() {
            'w' | 'z' | 'k' => Direction::Up,
            'a' | 'q' | 'h' => Direction::Left,
            's' | 'j' => Direction::Down,
            'd' | 'l' => Direction::Right,
            other => return Self::Char(other),
        })
    }

    /// The keys and what they do, under headings, for a help panel.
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

/// A page that a key asks the frontend to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Panel {
    /// The keys.
    Help,
    /// Past games.
    Games,
    /// Statistics.
    Statistics,
    /// Settings.
    Settings,
}

impl Session {
    /// Does what the key is for, or gives the panel that it opens.
    pub fn press(&mut self, key: Key, now: Duration) -> Option<Panel> {
        self.apply(command(key, self.mode()), now);
        match key {
            Key::Char('?') => Some(Panel::Help),
            Key::Char('g') => Some(Panel::Games),
            Key::Char('i') => Some(Panel::Statistics),
            Key::Char('o') => Some(Panel::Settings),
            _ => None,
        }
    }
}

fn command(key: Key, mode: Mode) -> Command {
    match (key, mode) {
        (Key::Arrow(Direction::Left), Mode::Replay) | (Key::Char('u'), _) => Command::Undo,
        (Key::Arrow(Direction::Right), Mode::Replay) | (Key::Char('r' | 'y'), _) => Command::Redo,
        (Key::Arrow(direction), _) => Command::Move(direction),
        (Key::Char(' '), Mode::Replay) | (Key::Char('p'), _) => Command::ToggleRunning,
        (Key::Enter, Mode::Play) => Command::KeepGoing,
        (Key::Enter, _) => Command::PlayFromHere,
        (Key::Escape, _) => Command::Dismiss,
        (Key::Home, _) => Command::Seek(0),
        (Key::End, _) => Command::Seek(usize::MAX),
        (Key::Char('n'), _) => Command::NEW_GAME,
        (Key::Char('c'), _) => Command::DailyChallenge,
        (Key::Char('t'), _) => Command::Hint,
        (Key::Char('v'), _) => Command::ToggleReview,
        (Key::Char('b'), _) => Command::Replay,
        (Key::Char('m'), _) => Command::NextMistake,
        (Key::Char('+' | '='), _) => Command::Faster,
        (Key::Char('-'), _) => Command::Slower,
        _ => Command::TakeControl,
    }
}
