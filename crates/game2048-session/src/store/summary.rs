//! A saved game at a glance.

use std::{fmt, str::FromStr};

use game2048_core::{Size, Tile};
use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::Help;

/// The name of a saved game: eight hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub(crate) u32);

impl GameId {
    pub(super) fn journal(self) -> String {
        format!("games/{self}.journal")
    }

    pub(super) fn summary(self) -> String {
        format!("games/{self}.json")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// Text that is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's ID is eight hexadecimal digits (`game2048 games` lists them)")]
#[non_exhaustive]
pub struct ParseGameIdError;

impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<Self, ParseGameIdError> {
        let id = u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 8);
        id.map(Self).ok_or(ParseGameIdError)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseGameIdError;

    fn try_from(text: String) -> Result<Self, ParseGameIdError> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

/// A saved game as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// Its name in the store.
    pub id: GameId,
    /// When it was last played, in milliseconds since 1970.
    pub played_ms: u64,
    /// The size of its board.
    pub size: Size,
    /// Its score.
    pub score: u64,
    /// Its largest tile.
    pub top_tile: Option<Tile>,
    /// The moves made, less those undone.
    pub moves: usize,
    /// Whether it reached the goal.
    pub won: bool,
    /// Whether no move is left.
    pub over: bool,
    /// The help that the player had.
    pub help: Help,
    /// Whether it began from a replay, a chosen board or other rules.
    pub custom: bool,
}

impl GameSummary {
    pub(crate) fn new(id: GameId, saved: &SavedGame, played_ms: u64) -> Self {
        let (game, line) = (saved.history.game(), saved.history.line());
        Self {
            id,
            played_ms,
            size: game.rules().size(),
            score: game.score(),
            top_tile: game.board().top_tile(),
            moves: saved.history.cursor(),
            won: game.is_won(),
            over: game.is_over(),
            help: line.help,
            custom: saved.inherited || !line.is_plain(),
        }
    }

    /// Whether it was played from a seed's opening with no help.
    pub fn is_unaided(&self) -> bool {
        self.help.is_empty() && !self.custom
    }

    /// Whether it is only a deal, which is not worth listing or keeping.
    pub(super) fn is_untouched(&self) -> bool {
        self.moves == 0 && !self.custom && (self.help.is_empty() || self.help == Help::KNOWN_SEED)
    }

    /// Whether its result is the player's own work, and so counts in the statistics.
    pub(crate) fn is_own(&self) -> bool {
        !self.custom && !self.help.contains(Help::AUTOPLAY)
    }

    /// Its score, if that can be a best score.
    pub(crate) fn own_score(&self) -> u64 {
        if self.is_own() { self.score } else { 0 }
    }

    /// The UTC day on which it was last played, as `YYYY-MM-DD`.
    pub fn date(&self) -> String {
        utc_date(self.played_ms / 1000).to_string()
    }

    /// How it stands and what help it had, such as `won · undo, hint`.
    pub fn remarks(&self) -> String {
        let state = [["in play", "over"], ["won, in play", "won"]][usize::from(self.won)]
            [usize::from(self.over)];
        let custom = if self.custom { "custom start" } else { "" };
        let help = self.help.to_string();
        [state, custom, &help]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    }
}

pub(crate) fn utc_date(seconds: u64) -> jiff::civil::Date {
    let moment = jiff::Timestamp::from_second(seconds as i64).unwrap_or_default();
    jiff::tz::Offset::UTC.to_datetime(moment).date()
}
