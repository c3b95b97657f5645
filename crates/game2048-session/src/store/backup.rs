//! Taking games in and out: a whole store as one file, and single records.

use std::collections::BTreeSet;
use std::time::Duration;

use game2048_record::{Record, decode_text};
use serde::{Deserialize, Serialize};

use super::documents::{Bests, Position};
use super::files::{Document, LOCK_TRIES, from_json, to_json};
use super::open_game::{OpenGame, free_id};
use super::{Fault, GameId, Store, StoreError, journal};
use crate::message::{Message, message};
use crate::{drills::Drills, kept_review::KeptReview, saved_game::SavedGame, settings::Choices};

const FORMAT: &str = "game2048 backup";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    games: Vec<BackedUpGame>,
    bests: Bests,
    seeds: BTreeSet<u64>,
    settings: Choices,
    editor: Position,
    #[serde(flatten)]
    drills: Drills,
}

#[derive(Serialize, Deserialize)]
struct BackedUpGame {
    id: GameId,
    played_ms: u64,
    journal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<KeptReview>,
}

impl Document for Backup {
    const VERSION: u64 = 1;
}

/// What [`Store::restore`] did with a backup's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// Those that were new here.
    pub added: usize,
    /// Those that were here, and gained the moves played since.
    pub extended: usize,
    /// Those that were here already.
    pub known: usize,
}

/// A backup that cannot be restored.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// It is some other kind of file.
    #[error("not a backup (`game2048 backup` makes one, and `game2048 import` reads single games)")]
    NotABackup,
    /// It is past [`Record::MAX_BYTES`].
    #[error("too large (a backup holds at most 128 MiB)")]
    TooLarge,
    /// It is of a later version.
    #[error("the backup is version {0}, and this program reads version 1: update it")]
    Newer(u64),
    /// It is cut short or altered. Nothing has been restored.
    #[error("the backup is damaged or cut short ({0})")]
    Damaged(String),
    /// The store could not be written. Restoring again does the rest.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl BackupError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::NotABackup => message!("backup-not-one"),
            Self::TooLarge => message!("backup-too-large"),
            Self::Newer(version) => message!("backup-newer", version = *version),
            Self::Damaged(_) => message!("backup-damaged"),
            Self::Store(error) => error.message(),
        }
    }
}

impl From<Fault> for BackupError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Newer(version) => Self::Newer(version),
            Fault::Damaged(damage) => Self::Damaged(damage.to_string()),
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// Whether the bytes are meant as a backup, sound or not.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    let text = decode_text(bytes);
    text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
}

impl Store {
    /// Everything in the store as one JSON text, and the files that could not be read. Of a
    /// damaged game it holds the sound part.
    pub fn backup(&self) -> (String, Vec<StoreError>) {
        let mut problems = Vec::new();
        let mut games = Vec::new();
        let mut add = |open: OpenGame| {
            if !open.game.is_untouched() {
                let OpenGame { id, played_ms, .. } = open;
                let review = self.review(id);
                games.push(BackedUpGame { id, played_ms, journal: open.journal(), review });
            }
        };
        self.each_game(&mut problems, &mut add);
        let damaged = problems.iter().filter_map(StoreError::game);
        for mut part in damaged.filter_map(|id| self.salvage(id, 0)) {
            part.played_ms = part.game.started.saturating_mul(1000);
            add(part);
        }
        let backup = Backup {
            format: FORMAT.to_owned(),
            games,
            bests: self.bests(&mut problems),
            seeds: self.seeds().into_iter().collect(),
            settings: self.choices(&mut problems),
            editor: Position { board: self.position(&mut problems) },
            drills: self.drills(&mut problems),
        };
        (to_json(&backup), problems)
    }

    /// Merges a [backup](Self::backup) in. No game is stored twice, and nothing here is overwritten.
    ///
    /// # Errors
    /// If it is not a sound backup that this release can read, or the store cannot be written.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<Restored, BackupError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        if !is_backup(bytes) {
            return Err(BackupError::NotABackup);
        }
        let backup: Backup = from_json(&decode_text(bytes))?;
        let mut arrivals = Vec::new();
        for BackedUpGame { id, played_ms, journal, review } in backup.games {
            let game = journal::read(&journal)?;
            arrivals.push((OpenGame::new(id, game, journal, played_ms), review));
        }

        let _lock = self.files.lock(LOCK_TRIES)?;
        let mut present = Vec::new();
        self.each_game(&mut Vec::new(), |open| present.push((open.id, open.journal())));
        let mut restored = Restored::default();
        for (arrival, review) in arrivals {
            let id = self.take_in(arrival, &mut present, &mut restored)?;
            let review = review.filter(|_| self.review(id).is_none());
            self.unsaved.reviews.extend(review.map(|review| (id, review)));
        }
        self.unsaved.state.bests.merge(&backup.bests);
        let known = self.seeds().into_iter().collect();
        self.unsaved.seeds.extend(backup.seeds.difference(&known));
        self.unsaved.drills.adopt(&backup.drills);
        let mut choices = backup.settings;
        choices.adopt(&self.choices(&mut Vec::new()));
        self.unsaved.choices = choices;
        self.unsaved.position.board = self.position(&mut Vec::new()).or(backup.editor.board);
        self.save_the_rest()?;
        Ok(restored)
    }

    /// Journals only grow, so one that begins with another is the same game, played further.
    fn take_in(
        &mut self,
        mut arrival: OpenGame,
        present: &mut Vec<(GameId, String)>,
        restored: &mut Restored,
    ) -> Result<GameId, StoreError> {
        let journal = arrival.journal();
        if let Some((id, _)) = present.iter().find(|(_, here)| here.starts_with(&journal)) {
            restored.known += 1;
            return Ok(*id);
        }
        let earlier = present.iter().enumerate().filter(|(_, (_, here))| journal.starts_with(here));
        let earlier = earlier.max_by_key(|(_, (_, here))| here.len()).map(|(place, _)| place);
        if let Some(place) = earlier {
            let mut game = self.load(present.swap_remove(place).0)?;
            game.extend_to(arrival);
            game.save(&mut self.files)?;
            restored.extended += 1;
            return Ok(game.id);
        }
        if self.has(arrival.id) {
            arrival.id = free_id(&self.files, arrival.played_ms);
        }
        arrival.save(&mut self.files)?;
        restored.added += 1;
        Ok(arrival.id)
    }

    /// Adds a game that was played elsewhere, unless it is here already. It sets no best score.
    ///
    /// Gives its ID, and whether it is new. `now` is the time since 1970.
    ///
    /// # Errors
    /// If the store cannot be written.
    pub fn import(&mut self, record: &Record, now: Duration) -> Result<(GameId, bool), StoreError> {
        let _lock = self.files.lock(LOCK_TRIES)?;
        let game = SavedGame::inherited(record, now.as_secs());
        let mut twin = None;
        self.each_game(&mut Vec::new(), |open| {
            let history = &open.game.history;
            let is_same = history.is_same_deal(&game.history)
                && history.moves()[..history.cursor()] == *record.moves()
                && history.game() == game.game();
            twin = twin.or(is_same.then_some(open.id));
        });
        if let Some(id) = twin {
            return Ok((id, false));
        }
        let now_ms = now.as_millis() as u64;
        let journal = journal::begin(&game);
        let mut open = OpenGame::new(free_id(&self.files, now_ms), game, journal, now_ms);
        open.save(&mut self.files)?;
        Ok((open.id, true))
    }
}
