//! One game with its journal, and how it is read from and written to the storage.

use std::io::ErrorKind;

use game2048_record::decode_text;
use serde::{Deserialize, Serialize};

use super::error::{Cause, Damage, StoreError};
use super::files::{Document, Files, to_json};
use super::{id::GameId, journal};
use crate::game::{Entry, Origin, SavedGame};

/// What the journal itself cannot say: when it was last written, and how long it was then.
#[derive(Serialize, Deserialize)]
struct SummaryFile {
    journal_length: u64,
    played_ms: u64,
    moves: usize,
}

impl Document for SummaryFile {
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug)]
pub(super) struct StoredGame {
    pub(super) id: GameId,
    pub(super) game: SavedGame,
    pub(super) played_ms: u64,
    /// All of it, so that it can be written afresh under another ID.
    journal: String,
    /// What has happened since the journal's last line.
    entries: Vec<Entry>,
    /// How much of `journal` the file holds, byte for byte.
    written: usize,
    /// The file's length when this copy last read or wrote it; `None` if it has done neither.
    seen_length: Option<u64>,
    is_saved: bool,
}

impl StoredGame {
    /// A game that the storage does not have yet.
    pub(super) fn new(id: GameId, game: SavedGame, played_ms: u64) -> Self {
        Self::unwritten(id, journal::begin(&game), game, played_ms)
    }

    /// The same, from its journal.
    pub(super) fn parse(
        id: GameId,
        journal: String,
        played_ms: Option<u64>,
    ) -> Result<Self, Cause> {
        let game = journal::read(&journal)?;
        let played_ms = played_ms.unwrap_or(game.started().saturating_mul(1000));
        Ok(Self::unwritten(id, journal, game, played_ms))
    }

    fn unwritten(id: GameId, journal: String, game: SavedGame, played_ms: u64) -> Self {
        let entries = Vec::new();
        Self {
            id,
            game,
            played_ms,
            journal,
            entries,
            written: 0,
            seen_length: None,
            is_saved: false,
        }
    }

    pub(super) fn load(files: &Files, id: GameId) -> Result<Self, StoreError> {
        let fail = |cause| files.error(&id.journal(), cause);
        // The summary is written after the journal. Read first, it is never ahead of a sound one.
        let summary = files.read::<SummaryFile>(&id.summary()).ok().flatten();
        let bytes = files.read_bytes(&id.journal())?.ok_or_else(|| fail(Cause::Missing))?;
        let journal = decode_text(&bytes).into_owned();
        // One that an editor has saved in another encoding is written afresh with its next move.
        let written = if journal.as_bytes() == bytes { bytes.len() } else { 0 };
        let played_ms = summary.as_ref().map(|summary| summary.played_ms);
        let game = Self::parse(id, journal, played_ms).map_err(fail)?;
        if let Some(summary) = summary.filter(|it| (game.journal.len() as u64) < it.journal_length)
        {
            return Err(fail(Cause::Damaged(Damage::CutShort { had: summary.moves })));
        }
        Ok(Self { written, seen_length: Some(bytes.len() as u64), is_saved: true, ..game })
    }

    /// A damaged game as far as it is sound, if that holds a move.
    pub(super) fn salvage(files: &Files, id: GameId) -> Option<Self> {
        let sound = journal::sound_part(&files.read_text(&id.journal()).ok()??);
        Self::parse(id, sound, None).ok().filter(|part| part.game.history().len() > 0)
    }

    pub(super) fn journal(&self) -> String {
        let mut whole = self.journal.clone();
        journal::append(&mut whole, &self.entries);
        whole
    }

    pub(super) fn enter(&mut self, entry: Entry) {
        if journal::upgrade_for(&mut self.journal, entry) {
            self.written = 0;
        }
        self.game.enter(entry);
        self.entries.push(entry);
        self.is_saved = false;
    }

    /// Whether `other` is this game at an earlier or the same point.
    ///
    /// A line that was undone and replaced counts only for the same ID. Between two games it may be
    /// the very line that the other one was kept for.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        let (own, others) = (self.game.history(), other.game.history());
        let is_later_copy = self.id == other.id && self.played_ms >= other.played_ms;
        own.continues(others) || is_later_copy && own.has_abandoned(others)
    }

    /// Whether the two were begun as one game, and have not split.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.game.started() == other.game.started()
            && (self.supersedes(other) || other.supersedes(self))
    }

    /// Whether it was imported, and has not been played on since.
    pub(super) fn is_only_imported(&self) -> bool {
        self.game.origin() == Origin::Inherited && journal::is_as_begun(&self.journal())
    }

    /// Goes on to where `later`, a copy of this game, stands.
    pub(super) fn catch_up_with(&mut self, later: &Self) {
        let journal = later.journal();
        if journal.starts_with(&self.journal) {
            // The usual case. Its own lines keep what was undone, and when each mark was made.
            (self.journal, self.game, self.is_saved) = (journal, later.game.clone(), false);
        } else {
            self.game.entries_to_reach(&later.game).into_iter().for_each(|entry| self.enter(entry));
        }
        self.played_ms = self.played_ms.max(later.played_ms);
    }

    pub(super) fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub(super) fn seen_length(&self) -> Option<u64> {
        self.seen_length
    }

    /// Whether no other copy has written, made or deleted the journal.
    pub(super) fn has_its_file(&self, files: &Files) -> Result<bool, StoreError> {
        Ok(files.length(&self.id.journal())? == self.seen_length)
    }

    /// Notes that all its moves are in the game `id`, whose journal differs from its own.
    pub(super) fn note_merged_into(&mut self, id: GameId) {
        // No journal is empty, so the file is never taken for its own.
        (self.id, self.seen_length, self.is_saved) = (id, Some(0), true);
    }

    /// Makes it a game that the storage does not have yet, under its own ID if that is free.
    fn make_new(&mut self, files: &Files) {
        self.id = files.free_id(self.id);
        (self.written, self.seen_length, self.is_saved) = (0, None, false);
    }

    /// The caller holds the lock, and has checked that the game [has its file](Self::has_its_file).
    pub(super) fn save(&mut self, files: &mut Files) -> Result<(), StoreError> {
        journal::append(&mut self.journal, &std::mem::take(&mut self.entries));
        let name = self.id.journal();
        let written = match self.written {
            0 => files.storage.replace(&name, &self.journal),
            all if all == self.journal.len() => Ok(()),
            part => files.storage.append(&name, &self.journal[part..]),
        };
        match written {
            // A journal that is read-only stays as it is.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && self.written > 0 => {
                self.make_new(files);
                return self.save(files);
            }
            written => written.map_err(|error| files.error(&name, error))?,
        }
        (self.written, self.seen_length) = (self.journal.len(), Some(self.journal.len() as u64));
        files.write(&self.id.summary(), &self.summary())?;
        self.is_saved = true;
        Ok(())
    }

    /// Adds it to the storage, and gives the ID that it got. The caller holds the lock, and syncs it.
    pub(super) fn add_unsynced(mut self, files: &mut Files) -> Result<GameId, StoreError> {
        self.make_new(files);
        journal::append(&mut self.journal, &std::mem::take(&mut self.entries));
        let name = self.id.journal();
        files.change(&name, |storage| storage.replace_unsynced(&name, &self.journal))?;
        // Without its summary a game is still whole, and is dated by its start.
        let _ = files.storage.replace_unsynced(&self.id.summary(), &to_json(&self.summary()));
        Ok(self.id)
    }

    fn summary(&self) -> SummaryFile {
        let moves = self.game.history().cursor();
        SummaryFile { journal_length: self.journal.len() as u64, played_ms: self.played_ms, moves }
    }
}
