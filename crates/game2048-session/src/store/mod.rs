//! Saved games, best scores and settings.

mod chunked;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod journal;
mod saver;
mod storage;
mod summary;
mod writing;

use std::collections::BTreeMap;
use std::{cmp::Reverse, io};

use game2048_core::Size;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Record, Settings, decode_text};
pub use chunked::{Chunked, KeyValue};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub(crate) use journal::{Entries, SavedGame};
pub(crate) use saver::Saver;
pub use storage::Storage;
pub(crate) use summary::utc_date;
pub use summary::{GameId, GameSummary, ParseGameIdError};
pub(crate) use writing::{Change, OpenGame};

const STATE: &str = "state.json";
const SETTINGS: &str = "settings.json";
const SEEDS: &str = "seeds.txt";
/// Of the JSON files.
const VERSION: u64 = 1;

/// A file of the store that cannot be used. It is left as it is.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct StoreError {
    file: String,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is damaged ({0}) and has been left as it is")]
    Damaged(String),
    #[error("it is from a newer release (format {0}) and has been left as it is")]
    Newer(u64),
    #[error("there is no such game")]
    Missing,
    #[error("no game has been played yet")]
    Empty,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// All the saved games.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The games, last played first. Those never moved in are left out.
    pub games: Vec<GameSummary>,
    /// The one that is being played, or would be resumed.
    pub current: Option<GameId>,
    /// The files that could not be read.
    pub problems: Vec<StoreError>,
    pub(crate) bests: BTreeMap<Size, u64>,
}

/// What start-up needs, so that it reads no game but the one that it resumes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) last: Option<GameId>,
    pub(crate) bests: BTreeMap<Size, u64>,
}

impl State {
    pub(crate) fn best(&self, size: Size) -> u64 {
        self.bests.get(&size).copied().unwrap_or(0)
    }

    pub(crate) fn raise_best(&mut self, size: Size, score: u64) {
        if score > self.best(size) {
            self.bests.insert(size, score);
        }
    }
}

/// A summary as it is cached, with the length of the journal that it describes.
#[derive(Serialize, Deserialize)]
struct Cached {
    journal_length: u64,
    #[serde(flatten)]
    summary: GameSummary,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// Plain data always serialises.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The saved games in a [`Storage`]. Only a [`Session`](crate::Session) writes to it.
#[derive(Debug)]
pub struct Store {
    storage: Box<dyn Storage>,
    /// The current game last, after any earlier ones that could not be written yet.
    open: Vec<OpenGame>,
    /// What has yet to be merged into the state file.
    unsaved_state: State,
    unsaved_settings: Option<Settings>,
    unsaved_seeds: Vec<u64>,
}

impl Store {
    /// The store in `storage`. Nothing is read or written yet.
    pub fn new(storage: impl Storage + 'static) -> Self {
        let (unsaved_state, unsaved_seeds) = Default::default();
        Self {
            storage: Box::new(storage),
            open: Vec::new(),
            unsaved_state,
            unsaved_settings: None,
            unsaved_seeds,
        }
    }

    /// Lists the games. A file that cannot be read is reported, and does not hide the others.
    pub fn games(&self) -> Listing {
        let mut problems = Vec::new();
        let mut state = self
            .read_json(STATE)
            .unwrap_or_else(|error| {
                problems.push(error);
                None::<State>
            })
            .unwrap_or_default();
        let mut games = self.summaries(&mut problems);
        games.iter().for_each(|game| state.raise_best(game.size, game.own_score()));
        let current = self.current().or(state.last).or(games.first().map(|game| game.id));
        games.retain(|game| !game.is_untouched());
        Listing { games, current, problems, bests: state.bests }
    }

    /// The record of a saved game, or of the one played last.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn record(&self, id: Option<GameId>) -> Result<Record, StoreError> {
        let id =
            id.or_else(|| self.state().0.last).ok_or_else(|| self.error("games", Fault::Empty))?;
        Ok(self.load(id)?.0.history.record())
    }

    pub(crate) fn current(&self) -> Option<GameId> {
        self.open.last().map(|game| game.summary.id)
    }

    /// The state file, or what the games say in its place, and why.
    pub(crate) fn state(&self) -> (State, Option<StoreError>) {
        match self.read_json::<State>(STATE) {
            Ok(Some(state)) if state.last.is_some() => (state, None),
            other => {
                let listing = self.games();
                (State { last: listing.current, bests: listing.bests }, other.err())
            }
        }
    }

    pub(crate) fn settings(&self) -> Result<Settings, StoreError> {
        Ok(self.read_json(SETTINGS)?.unwrap_or_default())
    }

    pub(crate) fn knows_seed(&self, seed: u64) -> bool {
        let seeds = self.storage.read(SEEDS).ok().flatten().unwrap_or_default();
        self.unsaved_seeds.contains(&seed)
            || decode_text(&seeds).lines().any(|line| line.trim().parse() == Ok(seed))
    }

    /// A saved game, and what it takes to go on writing it.
    pub(crate) fn load(&self, id: GameId) -> Result<(SavedGame, OpenGame), StoreError> {
        let fail = |fault| self.error(&id.journal(), fault);
        let (journal, written) = match self.open.iter().rfind(|game| game.summary.id == id) {
            Some(game) => (game.journal.clone(), game.written),
            None => {
                let bytes = self
                    .storage
                    .read(&id.journal())
                    .map_err(Fault::Io)
                    .and_then(|bytes| bytes.ok_or(Fault::Missing));
                let bytes = bytes.map_err(fail)?;
                // If decoding changes the length, the next save goes to a copy, as after a conflict.
                let journal = decode_text(&bytes).into_owned();
                let written = journal.len();
                (journal, written)
            }
        };
        let saved = SavedGame::from_journal(&journal).map_err(fail)?;
        let summary = GameSummary::new(id, &saved, saved.started.saturating_mul(1000));
        Ok((saved, OpenGame::resumed(journal, written, summary)))
    }

    /// A damaged game as far as it is sound, if that holds a move.
    pub(crate) fn salvage(&self, id: GameId) -> Option<SavedGame> {
        SavedGame::salvage(&decode_text(&self.storage.read(&id.journal()).ok()??))
    }

    fn summaries(&self, problems: &mut Vec<StoreError>) -> Vec<GameSummary> {
        let names = self.storage.list_games().unwrap_or_else(|error| {
            problems.push(self.error("games", error.into()));
            Vec::new()
        });
        let mut games: BTreeMap<_, _> =
            self.open.iter().map(|game| (game.summary.id, game.summary.clone())).collect();
        for id in names.iter().filter_map(|name| name.strip_suffix(".journal")?.parse().ok()) {
            if !games.contains_key(&id) {
                games.extend(
                    self.summary(id)
                        .map_err(|error| problems.push(error))
                        .map(|summary| (id, summary)),
                );
            }
        }
        let mut games: Vec<_> = games.into_values().collect();
        games.sort_by_key(|game| Reverse(game.played_ms));
        games
    }

    fn summary(&self, id: GameId) -> Result<GameSummary, StoreError> {
        let length = self.storage.length(&id.journal()).ok().flatten();
        match self.read_json::<Cached>(&id.summary()) {
            Ok(Some(cached)) if Some(cached.journal_length) == length => {
                Ok(GameSummary { id, ..cached.summary })
            }
            _ => Ok(self.load(id)?.1.summary),
        }
    }

    fn read_json<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let read = || {
            let Some(bytes) = self.storage.read(name)? else { return Ok(None) };
            let (text, damaged) =
                (decode_text(&bytes), |error: serde_json::Error| Fault::Damaged(error.to_string()));
            match serde_json::from_str::<Versioned<()>>(&text).map_err(damaged)?.version {
                ..=VERSION => Ok(Some(serde_json::from_str(&text).map_err(damaged)?)),
                newer => Err(Fault::Newer(newer)),
            }
        };
        read().map_err(|fault| self.error(name, fault))
    }

    fn error(&self, name: &str, fault: Fault) -> StoreError {
        StoreError { file: self.storage.describe(name), fault }
    }
}
