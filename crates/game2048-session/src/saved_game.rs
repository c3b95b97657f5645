//! A player's game: its history, where it came from, and the results that it has reached.

use game2048_core::{Direction, Game, Size, Tile, Turn};
use game2048_record::{Help, Record};
use jiff::civil::Date;

use crate::calendar::{daily_seed, utc_date};
use crate::history::History;

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) history: History,
    /// Seconds since 1970.
    pub(crate) started: u64,
    /// Whether its first moves were taken over from a replay.
    pub(crate) is_inherited: bool,
    /// Whether it was begun from a challenge link.
    is_challenge: bool,
    /// The best win or end reached while the game was the player's own.
    own_result: Option<Outcome>,
    /// The score of the best win or end reached with no help.
    unaided_result: Option<u64>,
}

/// One thing that happened to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Moved(Direction),
    /// The undo cursor went to after this many moves.
    Sought(usize),
    Helped(Help),
    Challenged,
}

/// How far a game got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    pub(crate) score: u64,
    pub(crate) top_tile: Option<Tile>,
    pub(crate) won: bool,
}

/// A deal that other players get too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Daily(Date),
    Seed(u64),
}

impl Outcome {
    pub(crate) fn of(game: &Game) -> Self {
        Self { score: game.score(), top_tile: game.board().top_tile(), won: game.is_won() }
    }
}

impl SavedGame {
    pub(crate) fn new(record: &Record, started: u64) -> Self {
        Self {
            history: History::new(record),
            started,
            is_inherited: false,
            is_challenge: false,
            own_result: None,
            unaided_result: None,
        }
    }

    /// A game that carries on from somebody's record.
    pub(crate) fn inherited(record: &Record, started: u64) -> Self {
        Self { is_inherited: true, ..Self::new(record, started) }
    }

    pub(crate) fn game(&self) -> &Game {
        self.history.game()
    }

    /// Gives `false` for a move that is blocked.
    pub(crate) fn enter(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Moved(direction) => return self.play(direction).is_some(),
            Entry::Sought(moves) => self.history.seek(moves),
            Entry::Helped(help) => self.history.mark(help),
            Entry::Challenged => self.is_challenge = true,
        }
        true
    }

    pub(crate) fn play(&mut self, direction: Direction) -> Option<Turn> {
        let was_won = self.game().is_won();
        let turn = self.history.play(direction)?;
        // A result stands, whatever is undone or whoever plays afterwards.
        if self.game().is_over() || self.game().is_won() != was_won {
            self.own_result = self.own_outcome();
            self.unaided_result = self.unaided_score();
        }
        Some(turn)
    }

    /// Whether it began from a replay, a chosen board or other rules.
    pub(crate) fn is_custom(&self) -> bool {
        self.is_inherited || !self.history.start().is_plain()
    }

    /// Whether moves made now are the player's own work, and so can set a best.
    pub(crate) fn is_own(&self) -> bool {
        !self.is_custom() && !self.history.help().contains(Help::AUTOPLAY)
    }

    /// What it counts as in the statistics, if anything.
    pub(crate) fn own_outcome(&self) -> Option<Outcome> {
        self.own_result.max(self.is_own().then(|| Outcome::of(self.game())))
    }

    /// The score that it made with no help, if it counts as such.
    pub(crate) fn unaided_score(&self) -> Option<u64> {
        let is_unaided = !self.is_custom() && self.history.help().is_empty();
        self.unaided_result.max(is_unaided.then(|| self.game().score()))
    }

    /// Whether it is only a deal, which is not worth listing or keeping.
    pub(crate) fn is_untouched(&self) -> bool {
        let help = self.history.help();
        self.history.len() == 0 && !self.is_custom() && Help::KNOWN_SEED.contains(help)
    }

    /// Whether it is the player's own attempt at this deal.
    pub(crate) fn is_attempt_at(&self, size: Size, seed: u64) -> bool {
        !self.is_custom() && self.game().seed() == seed && self.game().rules().size() == size
    }

    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let date = utc_date(self.started);
        if self.is_attempt_at(Size::CLASSIC, daily_seed(date)) {
            return Some(Challenge::Daily(date));
        }
        self.is_challenge.then(|| Challenge::Seed(self.game().seed()))
    }
}
