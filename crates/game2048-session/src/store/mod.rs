//! Saved games, best scores and settings.

mod backup;
mod chunked;
mod documents;
mod fault;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod id;
mod journal;
mod keeper;
mod listing;
mod open_game;
mod playing;
mod storage;
mod summary;
mod writing;

use std::collections::BTreeMap;

use game2048_record::Record;

use crate::{drills::Drills, kept_review::KeptReview, settings::Choices};
pub(crate) use backup::is_backup;
pub use backup::{BackupError, Restored};
pub use chunked::{Chunked, KeyValue};
pub(crate) use documents::Bests;
use documents::{Position, State};
pub use fault::StoreError;
use fault::{Damage, Fault};
use files::Files;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use id::{GameId, ParseGameIdError};
pub(crate) use keeper::Keeper;
pub(crate) use listing::Details;
pub use listing::Listing;
use open_game::OpenGame;
pub(crate) use playing::{Resumed, Ticket, Which};
pub use storage::Storage;
pub use summary::GameSummary;
use summary::SummaryFile;

const SEEDS: &str = "seeds.txt";

/// The saved games in a [`Storage`].
#[derive(Debug)]
pub struct Store {
    files: Files,
    /// The current game last, after any earlier ones that could not be written yet.
    open: Vec<(Ticket, OpenGame)>,
    /// The IDs of the games that were open earlier.
    closed: BTreeMap<Ticket, GameId>,
    unsaved: Unsaved,
}

/// What has yet to be merged into the files beside the games.
#[derive(Debug, Default, PartialEq)]
struct Unsaved {
    state: State,
    choices: Choices,
    position: Position,
    drills: Drills,
    seeds: Vec<u64>,
    reviews: BTreeMap<GameId, KeptReview>,
}

impl Store {
    /// The store in `storage`. Nothing is read or written yet.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            files: Files { storage: Box::new(storage) },
            open: Vec::new(),
            closed: BTreeMap::new(),
            unsaved: Unsaved::default(),
        }
    }

    /// The record of a saved game, or of the one played last.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn record(&self, id: Option<GameId>) -> Result<Record, StoreError> {
        let id =
            id.or_else(|| self.last()).ok_or_else(|| self.files.error("games", Fault::Empty))?;
        Ok(self.load(id)?.game.history.record())
    }

    /// The ID of the game in play.
    pub(crate) fn current(&self) -> Option<GameId> {
        self.open.last().map(|(_, game)| game.id)
    }

    /// The game played last, of those that are still there.
    pub(crate) fn last(&self) -> Option<GameId> {
        let state = self.files.read_shared(&self.unsaved.state, &mut Vec::new());
        state.last.filter(|&id| self.has(id)).or_else(|| self.games().current)
    }

    /// Whether there is such a game, sound or not.
    pub(crate) fn has(&self, id: GameId) -> bool {
        self.unsaved_game(id).is_some()
            || !matches!(self.files.storage.length(&id.journal()), Ok(None))
    }

    fn unsaved_game(&self, id: GameId) -> Option<&OpenGame> {
        self.open.iter().map(|(_, game)| game).rfind(|game| game.id == id && !game.is_saved())
    }

    /// A game as it stands: in the storage, unless this copy has yet to write it there.
    fn load(&self, id: GameId) -> Result<OpenGame, StoreError> {
        if let Some(game) = self.unsaved_game(id) {
            return Ok(game.clone());
        }
        let fail = |fault| self.files.error(&id.journal(), fault);
        // The summary is written second, so read first it is never ahead of a sound journal.
        let file = self.files.read::<SummaryFile>(&id.summary()).ok().flatten();
        let journal = self.files.read_text(&id.journal())?.ok_or_else(|| fail(Fault::Missing))?;
        let played_ms = file.as_ref().map(|file| file.summary.played_ms);
        let game = OpenGame::stored(id, journal, played_ms).map_err(fail)?;
        match file {
            Some(file) if game.written() < file.journal_length => {
                Err(fail(Fault::Damaged(Damage::CutShort { had: file.summary.moves })))
            }
            _ => Ok(game),
        }
    }

    /// A damaged game as far as it is sound, under a new ID, if that holds a move.
    fn salvage(&self, id: GameId, now_ms: u64) -> Option<OpenGame> {
        let sound = journal::sound_part(&self.files.read_text(&id.journal()).ok()??);
        let game = journal::read(&sound).ok().filter(|game| game.history.len() > 0)?;
        Some(OpenGame::new(open_game::free_id(&self.files, now_ms), game, sound, now_ms))
    }

    /// Every game that can be read, one at a time. `problems` gets what is wrong with the others.
    fn each_game(&self, problems: &mut Vec<StoreError>, mut visit: impl FnMut(OpenGame)) {
        let names = self.files.storage.list_games().unwrap_or_else(|error| {
            problems.push(self.files.error("games", error));
            Vec::new()
        });
        let stored = names.iter().filter_map(|name| name.strip_suffix(".journal")?.parse().ok());
        let unsaved =
            self.open.iter().filter(|(_, game)| !game.is_saved()).map(|(_, game)| game.id);
        let ids: std::collections::BTreeSet<GameId> = stored.chain(unsaved).collect();
        for id in ids {
            match self.load(id) {
                Ok(game) => visit(game),
                // Another copy has deleted it since the folder was listed.
                Err(StoreError { fault: Fault::Missing, .. }) => {}
                Err(error) => problems.push(error),
            }
        }
    }

    fn seeds(&self) -> Vec<u64> {
        let lines = self.files.read_text(SEEDS).ok().flatten().unwrap_or_default();
        let stored = lines.lines().filter_map(|line| line.trim().parse().ok());
        stored.chain(self.unsaved.seeds.iter().copied()).collect()
    }
}
