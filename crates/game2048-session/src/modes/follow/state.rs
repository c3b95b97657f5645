//! A followed game, and the half of a move that has been entered.

use game2048_coach::Level;
use game2048_core::{Board, Direction, Game};

use super::labels::labels;
use crate::coaching::Hint;
use crate::game::{Fingerprint, History};
use crate::input::{Binding, Key};
use crate::modes::{Mode, Play};
use crate::view::Side;

/// How many tiles a game opens with.
pub(super) const OPENING_TILES: usize = 2;
/// The letters that keep their meaning between two moves. Any other is most likely meant for a
/// cell, and must not slide the tiles or start another game.
const BETWEEN_MOVES: [Binding; 6] =
    [Binding::Undo, Binding::Redo, Binding::Editor, Binding::Review, Binding::Menu, Binding::Leave];
/// Those that keep it while a tile is awaited, unless a cell has them.
const WITHIN_A_MOVE: [Binding; 3] = [Binding::Undo, Binding::Redo, Binding::Leave];

#[derive(Debug)]
pub(crate) struct Follow {
    /// It keeps the game: saves it, catches up with other copies, and changes to another.
    pub(in crate::modes) play: Play,
    /// The position that the fields below are about.
    position: Fingerprint,
    /// A slide that awaits its new tile, and the game as the slide leaves it.
    pub(super) slid: Option<(Direction, Game)>,
    /// The first letter of a two-letter label.
    pub(super) typed: String,
    pub(super) hint: Hint,
    pub(super) level: Level,
    /// The cell of the opening tile that was placed last.
    pub(super) opened_with: Option<usize>,
}

/// The actions that only this mode has.
#[derive(Hash)]
pub(in crate::modes) enum FollowAction {
    /// A letter, as it was typed.
    Type(char),
    Tap(usize),
    CoachAt(Level),
    /// Starts again on an empty board with this side.
    Resize(Side),
    /// This is the board that the real game shows.
    Correct(Board),
}

impl Follow {
    pub(in crate::modes) fn new(play: Play) -> Self {
        let mut follow = Self {
            position: play.saved().history().position(),
            play,
            slid: None,
            typed: String::new(),
            hint: Hint::default(),
            level: Level::Expert,
            opened_with: None,
        };
        follow.start_move();
        follow
    }

    pub(super) fn history(&self) -> &History {
        self.play.saved().history()
    }

    /// Forgets all that was entered or said of the next move, and asks the coach.
    pub(super) fn start_move(&mut self) {
        self.position = self.history().position();
        (self.slid, self.typed, self.hint) = Default::default();
        self.hint.ask();
    }

    /// Starts afresh if the game has changed in some other way, as by another running copy.
    pub(in crate::modes) fn keep_up(&mut self) {
        if self.position != self.history().position() {
            self.start_move();
        }
    }

    /// Whether the board has no more than its opening tiles, which can still be changed.
    pub(super) fn is_opening(&self) -> bool {
        self.history().len() == 0 && self.history().game().board().tiles().count() <= OPENING_TILES
    }

    pub(super) fn awaits_tile(&self) -> bool {
        self.slid.is_some()
            || self.is_opening() && self.game().board().tiles().count() < OPENING_TILES
    }

    pub(super) fn awaits_slide(&self) -> bool {
        !self.awaits_tile() && !self.game().is_over()
    }

    /// The cells that the next tile can go to, with their letters.
    pub(super) fn labels(&self) -> Vec<(usize, String)> {
        if self.awaits_tile() { labels(&self.game().board()) } else { Vec::new() }
    }

    /// Whether typing this letter now would name a cell, or a part of one's label.
    pub(super) fn is_label(&self, letter: char) -> bool {
        let typed = format!("{}{letter}", self.typed).to_ascii_lowercase();
        self.labels().iter().any(|(_, label)| label.starts_with(&typed))
    }

    /// Whether a typed character is taken as a cell's letter, rightly or not, and so is no command.
    pub(super) fn is_for_a_cell(&self, letter: char) -> bool {
        let kept = if self.awaits_tile() { &WITHIN_A_MOVE[..] } else { &BETWEEN_MOVES };
        let key = Key::Char(letter.to_ascii_lowercase());
        let is_command = kept.iter().any(|binding| binding.keys().contains(&key));
        letter.is_ascii_alphabetic() && (self.is_label(letter) || !is_command)
    }

    pub(super) fn can_undo(&self) -> bool {
        let has_tile = self.game().board().tiles().next().is_some();
        self.slid.is_some() || self.history().cursor() > 0 || self.is_opening() && has_tile
    }
}
