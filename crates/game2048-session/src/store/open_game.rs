//! A game that this copy of the program is writing.

use std::io::ErrorKind;

use rand::{TryRng, rngs::SysRng};

use super::summary::{GameSummary, SummaryFile};
use super::{fault::Fault, fault::StoreError, files::Files, id::GameId, journal};
use crate::saved_game::{Entry, SavedGame};

#[derive(Clone, Debug)]
pub(super) struct OpenGame {
    pub(super) id: GameId,
    pub(super) game: SavedGame,
    pub(super) played_ms: u64,
    /// All of it, so that it can be written afresh if another copy takes the file.
    journal: String,
    /// What has happened since the journal's last line.
    entries: Vec<Entry>,
    /// How much of the journal the storage has.
    written: usize,
    is_summary_saved: bool,
}

/// An ID that no file has. It is random, so that copies that cannot lock seldom pick the same.
pub(super) fn free_id(files: &Files, fallback: u64) -> GameId {
    let mut id = GameId(SysRng.try_next_u32().unwrap_or(fallback as u32));
    while files.storage.length(&id.journal()).is_ok_and(|length| length.is_some()) {
        id.0 = id.0.wrapping_add(1);
    }
    id
}

impl OpenGame {
    /// A game that the storage does not have yet.
    pub(super) fn new(id: GameId, game: SavedGame, journal: String, played_ms: u64) -> Self {
        let entries = Vec::new();
        Self { id, game, played_ms, journal, entries, written: 0, is_summary_saved: false }
    }

    /// A game whose journal the storage has, as `journal`.
    pub(super) fn stored(
        id: GameId,
        journal: String,
        played_ms: Option<u64>,
    ) -> Result<Self, Fault> {
        let game = journal::read(&journal)?;
        let played_ms = played_ms.unwrap_or(game.started.saturating_mul(1000));
        // If decoding changed the length, the next save goes to a copy, as after a conflict.
        let written = journal.len();
        Ok(Self { written, is_summary_saved: true, ..Self::new(id, game, journal, played_ms) })
    }

    pub(super) fn summary(&self) -> GameSummary {
        GameSummary::new(self.id, &self.game, self.played_ms)
    }

    pub(super) fn journal(&self) -> String {
        let mut whole = self.journal.clone();
        journal::append(&mut whole, &self.entries);
        whole
    }

    /// How long the stored journal was when this copy last read or wrote it.
    pub(super) fn written(&self) -> u64 {
        self.written as u64
    }

    pub(super) fn enter(&mut self, entry: Entry) {
        self.game.enter(entry);
        self.entries.push(entry);
    }

    /// Takes a longer journal that begins with this one's.
    pub(super) fn extend_to(&mut self, longer: Self) {
        *self = Self { id: self.id, written: self.written, is_summary_saved: false, ..longer };
    }

    pub(super) fn is_saved(&self) -> bool {
        self.entries.is_empty() && self.written == self.journal.len() && self.is_summary_saved
    }

    /// Whether no other copy has written or deleted the journal.
    pub(super) fn has_its_file(&self, files: &Files) -> Result<bool, StoreError> {
        let name = self.id.journal();
        let length = files.storage.length(&name).map_err(|error| files.error(&name, error))?;
        Ok(length.unwrap_or(0) == self.written())
    }

    /// The caller holds the lock.
    pub(super) fn save(&mut self, files: &mut Files) -> Result<(), StoreError> {
        if self.is_saved() {
            return Ok(());
        }
        journal::append(&mut self.journal, &std::mem::take(&mut self.entries));
        self.is_summary_saved = false;
        if self.written < self.journal.len() {
            self.write_journal(files)?;
        }
        let file = SummaryFile { journal_length: self.written(), summary: self.summary() };
        files.write(&self.id.summary(), &file)?;
        self.is_summary_saved = true;
        Ok(())
    }

    fn write_journal(&mut self, files: &mut Files) -> Result<(), StoreError> {
        if !self.has_its_file(files)? {
            self.move_to_a_free_id(files);
        }
        let name = self.id.journal();
        let written = match self.written {
            0 => files.storage.replace(&name, &self.journal),
            written => files.storage.append(&name, &self.journal[written..]),
        };
        match written {
            Ok(()) => self.written = self.journal.len(),
            Err(error) if error.kind() == ErrorKind::PermissionDenied && self.written > 0 => {
                self.move_to_a_free_id(files);
                return self.write_journal(files);
            }
            Err(error) => return Err(files.error(&name, error)),
        }
        Ok(())
    }

    /// A journal that is read-only, or that another copy has changed, stays as it is.
    fn move_to_a_free_id(&mut self, files: &Files) {
        self.id = free_id(files, self.played_ms);
        self.written = 0;
    }
}
