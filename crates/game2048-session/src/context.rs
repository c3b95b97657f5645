//! What every mode and page may read. None of them may change it: they ask with an `Effect`.

use std::time::Duration;

use game2048_coach::Level;
use game2048_core::{Board, Game};

use crate::coaching::{CoachStatus, TableBuilds};
use crate::host::Host;
use crate::profile::{Profile, Settings};
use crate::store::Listing;

#[derive(Debug)]
pub(crate) struct Context<'a> {
    /// The time since 1970.
    pub(crate) now: Duration,
    /// The time by a clock that no change of the system's time disturbs, from any start.
    pub(crate) steady: Duration,
    pub(crate) host: &'a Host,
    pub(crate) settings: Settings,
    pub(crate) profile: &'a Profile,
    /// The saved games, once they have been read for a page that lists them.
    pub(crate) listing: Option<&'a Listing>,
    pub(crate) coach: CoachStatus,
    pub(crate) tables: &'a TableBuilds,
    /// The player's own game, whatever is on show.
    pub(crate) in_play: Game,
    /// Whether that game is played elsewhere, and followed here.
    pub(crate) is_following: bool,
    pub(crate) shown: Shown,
    /// Whether the input is a held key, or the second half of a double click.
    pub(crate) is_repeat: bool,
}

/// What the board is showing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shown {
    pub(crate) kind: ModeKind,
    pub(crate) moves: usize,
    /// Whether a size and a seed are all that it takes to begin it.
    pub(crate) is_plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeKind {
    Play,
    Follow,
    Replay,
    Editor,
    Practice,
}

impl ModeKind {
    /// Whether an arrow key or a swipe is a move.
    pub(crate) fn takes_moves(self) -> bool {
        matches!(self, Self::Play | Self::Follow | Self::Practice)
    }
}

impl Context<'_> {
    /// The level to coach this board at: the one that the player has set, or else that of the
    /// player's recent games, or else that of the board.
    pub(crate) fn level(&self, board: &Board) -> Level {
        self.own_level(board).unwrap_or_else(|| Level::for_board(board))
    }

    pub(crate) fn own_level(&self, board: &Board) -> Option<Level> {
        self.settings.level.or_else(|| Some(self.profile.results.level()?.suited_to(board)))
    }

    pub(crate) fn now_ms(&self) -> u64 {
        self.now.as_millis() as u64
    }
}
