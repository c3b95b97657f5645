//! A saved game at a glance.

use game2048_core::{Size, Tile};
use game2048_record::Help;
use serde::{Deserialize, Serialize};

use super::{files::Document, id::GameId};
use crate::calendar::{local_time, utc_date};
use crate::saved_game::SavedGame;

/// A summary as it is stored, with the length of the journal that it describes.
#[derive(Serialize, Deserialize)]
pub(super) struct SummaryFile {
    pub(super) journal_length: u64,
    #[serde(flatten)]
    pub(super) summary: GameSummary,
}

impl Document for SummaryFile {
    const VERSION: u64 = 1;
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
    pub(super) fn new(id: GameId, saved: &SavedGame, played_ms: u64) -> Self {
        let game = saved.game();
        Self {
            id,
            played_ms,
            size: game.rules().size(),
            score: game.score(),
            top_tile: game.board().top_tile(),
            moves: saved.history.cursor(),
            won: game.is_won(),
            over: game.is_over(),
            help: saved.history.help(),
            custom: saved.is_custom(),
        }
    }

    /// Whether it was played from a seed's opening with no help.
    pub fn is_unaided(&self) -> bool {
        self.help.is_empty() && !self.custom
    }

    /// The UTC day on which it was last played, as `YYYY-MM-DD`.
    pub fn date(&self) -> String {
        utc_date(self.played_ms / 1000).to_string()
    }

    /// When it was last played in the system's time zone, as `YYYY-MM-DD HH:MM`.
    pub fn local_time(&self) -> String {
        local_time(self.played_ms).strftime("%F %R").to_string()
    }

    /// How it stands and what help it had, such as `won · undo, hint`.
    pub fn remarks(&self) -> String {
        let state = match (self.won, self.over) {
            (false, false) => "in play",
            (false, true) => "over",
            (true, false) => "won, in play",
            (true, true) => "won",
        };
        let custom = if self.custom { "custom start" } else { "" };
        let help = self.help.to_string();
        [state, custom, &help]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    }
}
