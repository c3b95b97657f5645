//! Writing to the store, so that neither a failure nor another running copy loses a game.

use std::io;

use serde::Serialize;

use super::{
    Cached, Entries, Fault, GameId, GameSummary, SavedGame, State, Store, StoreError, Versioned,
};
use super::{SEEDS, SETTINGS, STATE, VERSION, to_json};
use crate::Settings;

/// A game that this copy of the program is writing.
#[derive(Debug)]
pub(crate) struct OpenGame {
    /// All of it, so that it can be written afresh if another copy takes the file.
    pub(super) journal: String,
    /// How much of it the storage has.
    pub(super) written: usize,
    pub(super) summary: GameSummary,
    is_summary_saved: bool,
}

impl OpenGame {
    pub(crate) fn new(game: &SavedGame, summary: GameSummary) -> Self {
        Self { journal: game.to_journal(), written: 0, summary, is_summary_saved: false }
    }

    pub(super) fn resumed(journal: String, written: usize, summary: GameSummary) -> Self {
        Self { is_summary_saved: written == journal.len(), journal, written, summary }
    }

    fn is_saved(&self) -> bool {
        self.written == self.journal.len() && self.is_summary_saved
    }

    /// Dates a resumed game: its journal holds only when it began.
    pub(crate) fn played_at(mut self, played_ms: u64) -> Self {
        self.summary.played_ms = played_ms;
        self
    }
}

/// Something to save.
#[derive(Debug)]
pub(crate) enum Change {
    /// Another game is now the current one.
    Opened(OpenGame),
    /// The current game went on.
    Played(Entries, GameSummary),
    /// A score that counts as a best.
    Scored(game2048_core::Size, u64),
    SeedUsed(u64),
    Configured(Settings),
}

impl Store {
    /// Takes in a change, in memory only.
    pub(super) fn note(&mut self, change: Change) {
        match change {
            Change::Opened(game) => {
                self.open.retain(|other| other.summary.id != game.summary.id);
                self.unsaved_state.last = Some(game.summary.id);
                self.open.push(game);
            }
            Change::Played(entries, summary) => {
                if let Some(game) = self.open.last_mut().filter(|_| !entries.is_empty()) {
                    entries.write_to(&mut game.journal);
                    game.summary = GameSummary { id: game.summary.id, ..summary };
                    game.is_summary_saved = false;
                }
            }
            Change::Scored(size, score) => self.unsaved_state.raise_best(size, score),
            Change::SeedUsed(seed) => self.unsaved_seeds.push(seed),
            Change::Configured(settings) => self.unsaved_settings = Some(settings),
        }
    }

    /// Writes all that is unsaved. What fails is kept for the next try.
    pub(super) fn flush(&mut self) -> Result<(), StoreError> {
        let is_saved =
            self.open.iter().all(OpenGame::is_saved) && self.unsaved_state == State::default();
        if is_saved && self.unsaved_settings.is_none() && self.unsaved_seeds.is_empty() {
            return Ok(());
        }
        let _lock = self.storage.lock().map_err(|error| self.error("", error.into()))?;
        // Each is tried, so that one game that cannot be written does not hold up the others.
        let mut outcome = Ok(());
        for index in 0..self.open.len() {
            let written = self.write_game(index);
            let journal = self.open[index].summary.id.journal();
            outcome = outcome.and(written.map_err(|error| self.error(&journal, error.into())));
        }
        let rest = self.write_state().and_then(|()| self.write_seeds_and_settings());
        outcome.and(
            rest.and_then(|()| self.close_games()).map_err(|error| self.error("", error.into())),
        )
    }

    /// Lets go of the earlier games that are saved, and removes those that were never touched.
    fn close_games(&mut self) -> io::Result<()> {
        let Some((current, earlier)) = self.open.split_last() else { return Ok(()) };
        if !current.is_saved() {
            return Ok(());
        }
        for game in earlier.iter().filter(|game| game.summary.is_untouched()) {
            let id = game.summary.id;
            // At another length, another copy has played in it.
            if self.storage.length(&id.journal())? == Some(game.written as u64) {
                self.storage.remove(&id.journal())?;
                self.storage.remove(&id.summary())?;
            }
        }
        let current = current.summary.id;
        self.open.retain(|game| game.summary.id == current || !game.is_saved());
        Ok(())
    }

    fn write_seeds_and_settings(&mut self) -> io::Result<()> {
        if !self.unsaved_seeds.is_empty() {
            // The line end goes first, so that a torn write cannot run into the next seed.
            let lines: String = self.unsaved_seeds.iter().map(|seed| format!("\n{seed}")).collect();
            self.storage.append(SEEDS, &lines)?;
            self.unsaved_seeds.clear();
        }
        if let Some(settings) = self.unsaved_settings
            && self.replaceable::<Settings>(SETTINGS)?.is_some()
        {
            self.write_json(SETTINGS, settings)?;
        }
        self.unsaved_settings = None;
        Ok(())
    }

    fn write_game(&mut self, index: usize) -> io::Result<()> {
        let game = &mut self.open[index];
        if game.is_saved() {
            return Ok(());
        }
        if game.written < game.journal.len() {
            // A journal of another length has been written or deleted by another copy. That one
            // keeps the name, and this game moves to a free one.
            while self.storage.length(&game.summary.id.journal())?.unwrap_or(0)
                != game.written as u64
            {
                game.summary.id.0 = game.summary.id.0.wrapping_add(1);
                game.written = 0;
            }
            match game.written {
                0 => self.storage.replace(&game.summary.id.journal(), &game.journal)?,
                written => {
                    match self.storage.append(&game.summary.id.journal(), &game.journal[written..])
                    {
                        // A read-only journal stays as it is, and the game moves on likewise.
                        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                            game.written = 0;
                            return self.write_game(index);
                        }
                        appended => appended?,
                    }
                }
            }
            game.written = game.journal.len();
        }
        let cached = Cached { journal_length: game.written as u64, summary: game.summary.clone() };
        self.unsaved_state.last = self.current();
        self.write_json(&cached.summary.id.summary(), cached)?;
        self.open[index].is_summary_saved = true;
        Ok(())
    }

    fn write_state(&mut self) -> io::Result<()> {
        if let Some(old) = self.replaceable::<State>(STATE)? {
            let is_stored = self.open.last().is_some_and(|game| game.written > 0);
            let last = self.unsaved_state.last.filter(|_| is_stored).or(old.last);
            let mut state = State { last, ..old.clone() };
            self.unsaved_state
                .bests
                .iter()
                .for_each(|(&size, &score)| state.raise_best(size, score));
            if state != old {
                self.write_json(STATE, state)?;
            }
        }
        self.unsaved_state = State::default();
        Ok(())
    }

    /// A file's contents, or `None` if it is damaged or newer and so must not be written.
    fn replaceable<T: serde::de::DeserializeOwned + Default>(
        &self,
        name: &str,
    ) -> io::Result<Option<T>> {
        match self.read_json(name) {
            Ok(contents) => Ok(Some(contents.unwrap_or_default())),
            Err(StoreError { fault: Fault::Io(error), .. })
                if error.kind() != io::ErrorKind::InvalidData =>
            {
                Err(error)
            }
            Err(_) => Ok(None),
        }
    }

    fn write_json(&mut self, name: &str, contents: impl Serialize) -> io::Result<()> {
        self.storage.replace(name, &(to_json(&Versioned { version: VERSION, contents }) + "\n"))
    }

    pub(crate) fn delete(&mut self, id: GameId) -> Result<(), StoreError> {
        self.open.retain(|game| game.summary.id != id);
        let mut remove = || {
            let _lock = self.storage.lock()?;
            self.storage.remove(&id.journal())?;
            self.storage.remove(&id.summary())
        };
        remove().map_err(|error| self.error(&id.journal(), error.into()))
    }
}
