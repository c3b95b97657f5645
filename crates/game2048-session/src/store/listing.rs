//! All that the store holds, read at one moment.

use std::collections::BTreeMap;

use game2048_core::{Board, Size, Tile};
use game2048_record::Help;
use serde::Serialize;

use super::{error::StoreError, id::GameId, kept_review::Grade, stored_game::StoredGame};
use crate::calendar::{local_time, utc_date};
use crate::game::{Challenge, Fingerprint, Origin, Outcome};
use crate::i18n::{Message, message};
use crate::profile::Results;

/// All the saved games.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The games, last played first. Those never moved in are left out.
    pub games: Vec<GameSummary>,
    /// The files that could not be read.
    pub problems: Vec<StoreError>,
    /// The game in play.
    pub(crate) current: Option<GameId>,
    /// The damaged games that have sound moves to play on from.
    pub(crate) salvageable: Vec<GameId>,
    pub(crate) results: Results,
}

/// A saved game as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Whether it was imported or followed, or began from a replay, a chosen board or other rules.
    pub custom: bool,
    /// Whether it is played elsewhere, and followed here.
    pub followed: bool,
    /// The milliseconds on its clock, if it has times.
    pub duration_ms: Option<u64>,
    /// The milliseconds at which each top tile was made, if it has times.
    pub splits: Option<BTreeMap<Tile, u64>>,
    #[serde(skip)]
    pub(crate) details: Details,
}

/// What only the apps show of a saved game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Details {
    pub(crate) board: Board,
    origin: Origin,
    challenge: Option<Challenge>,
    pub(super) counted_result: Option<Outcome>,
    pub(super) unaided_score: Option<u64>,
    /// From a review of the whole game.
    pub(crate) grade: Option<Grade>,
    /// Of its moves, by which a deletion knows that nothing has been played since.
    pub(crate) end: Fingerprint,
}

impl GameSummary {
    pub(super) fn new(stored: &StoredGame, grade: Option<Grade>) -> Self {
        let saved = &stored.game;
        let game = saved.game();
        Self {
            id: stored.id,
            played_ms: stored.played_ms,
            size: saved.size(),
            score: game.score(),
            top_tile: game.board().top_tile(),
            moves: saved.history().cursor(),
            won: game.is_won(),
            over: game.is_over(),
            help: saved.history().help(),
            custom: saved.is_custom(),
            followed: saved.is_followed(),
            duration_ms: saved.history().duration_ms(),
            splits: saved.history().splits().map(BTreeMap::from_iter),
            details: Details {
                board: game.board(),
                origin: saved.origin(),
                challenge: saved.challenge(),
                counted_result: saved.counted_result(),
                unaided_score: saved.unaided_score(),
                grade,
                end: saved.history().end(),
            },
        }
    }

    /// The UTC day on which it was last played, as `YYYY-MM-DD`.
    pub fn date(&self) -> String {
        utc_date(self.played_ms / 1000).to_string()
    }

    /// When it was last played in the system's time zone, as `YYYY-MM-DD HH:MM`.
    pub fn local_time(&self) -> String {
        local_time(self.played_ms).strftime("%F %R").to_string()
    }

    /// How it stands, where it came from and what help it had, such as `won · helped by undo`.
    pub fn remarks(&self) -> Message {
        let state = match (self.won, self.over) {
            (false, false) => message!("game-in-play"),
            (false, true) => message!("game-over"),
            (true, false) => message!("game-won-in-play"),
            (true, true) => message!("game-won"),
        };
        let origin = match self.details.origin {
            Origin::Inherited => Some(message!("game-inherited")),
            Origin::Followed => Some(message!("game-followed")),
            Origin::Own => self.custom.then(|| message!("game-custom")),
        };
        let help = (!self.help.is_empty()).then(|| message!("helped-by", kinds = self.help));
        let remarks = [Some(state), self.details.challenge.map(Challenge::name), origin, help];
        Message::facts(remarks.into_iter().flatten())
    }
}
