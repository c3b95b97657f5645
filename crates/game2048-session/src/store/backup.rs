//! A whole store as one file.

use std::collections::BTreeSet;

use game2048_record::{Record, decode_text};
use serde::{Deserialize, Serialize};

use super::error::{Cause, StoreError};
use super::files::{Document, from_json, to_json};
use super::{id::GameId, kept_review::KeptReview};
use super::{profile_files::EditorFile, stored_game::StoredGame};
use crate::i18n::{Message, message};
use crate::profile::{Choices, Drills, Profile, Results};

const FORMAT: &str = "game2048 backup";
/// What stands in the checksum's place while it is worked out.
const BLANK_CHECKSUM: &str = "00000000";

#[derive(Serialize, Deserialize)]
struct BackupFile {
    /// [`to_json`] writes it.
    #[serde(skip_serializing)]
    version: u64,
    format: String,
    /// Of the whole text. Versions 1 and 2 have none.
    crc32: Option<String>,
    games: Vec<BackedUpGame>,
    #[serde(flatten)]
    results: Results,
    seeds: BTreeSet<u64>,
    settings: Choices,
    editor: EditorFile,
    #[serde(flatten)]
    drills: Drills,
}

impl Document for BackupFile {
    const VERSION: u64 = 3;
}

#[derive(Serialize, Deserialize)]
pub(super) struct BackedUpGame {
    id: GameId,
    played_ms: u64,
    /// Undone ones included. It shows up a journal that has lost whole lines. Version 1 has none.
    moves: Option<usize>,
    journal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<KeptReview>,
}

impl BackedUpGame {
    pub(super) fn new(stored: &StoredGame, review: Option<KeptReview>) -> Self {
        let (moves, journal) = (Some(stored.game.history().len()), stored.journal());
        Self { id: stored.id, played_ms: stored.played_ms, moves, journal, review }
    }
}

/// Everything in a store as one JSON text, from [`Store::backup`](super::Store::backup).
#[derive(Debug)]
#[non_exhaustive]
pub struct Backup {
    /// What to write to a file.
    pub text: String,
    /// How many games it holds.
    pub games: usize,
    /// The files that could not be read, which make it partial. Of a damaged game, the backup holds the sound part.
    pub problems: Vec<StoreError>,
}

/// What a backup holds, once it has been read and checked.
pub(super) struct Contents {
    pub(super) games: Vec<StoredGame>,
    /// In the order of the games.
    pub(super) reviews: Vec<Option<KeptReview>>,
    pub(super) profile: Profile,
    pub(super) seeds: BTreeSet<u64>,
}

/// A backup that cannot be made, restored or replaced.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// It is some other kind of file.
    #[error("not a backup (`game2048 backup` makes one, and `game2048 import` reads single games)")]
    NotABackup,
    /// It is past [`Record::MAX_BYTES`].
    #[error("too large (a backup holds at most 128 MiB; copy the data folder instead)")]
    TooLarge,
    /// It is of a later version.
    #[error("the backup is version {0}, and this program reads versions 1 to 3: update it")]
    Newer(u64),
    /// It is cut short or altered. Nothing has been restored.
    #[error("the backup is damaged or cut short ({0})")]
    Damaged(String),
    /// The store in this place holds nothing.
    #[error("there is nothing to back up in {0}")]
    Empty(String),
    /// The backup that would be replaced has this many games that the new one lacks.
    #[error("{}", self.message())]
    WouldLose(usize),
    /// The backup that would be replaced has results, reviews, drills or settings that the new one lacks.
    #[error("{}", self.message())]
    WouldLoseProgress,
    /// Only some games could be written. Restoring again does the rest.
    #[error("{missing} of the backup's {total} games could not be restored: {cause}")]
    Incomplete {
        /// The games that were not restored.
        missing: usize,
        /// The games in the backup.
        total: usize,
        /// Why.
        cause: Box<StoreError>,
    },
    /// The store could not be read or written.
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
            Self::Empty(_) => message!("backup-empty"),
            Self::WouldLose(games) => message!("backup-would-lose", count = *games),
            Self::WouldLoseProgress => message!("backup-would-lose-progress"),
            Self::Incomplete { missing, total, cause } => {
                let cause = cause.message();
                message!("backup-incomplete", missing = *missing, total = *total, cause = cause)
            }
            Self::Store(error) => error.message(),
        }
    }
}

fn unreadable(cause: Cause) -> BackupError {
    match cause {
        Cause::Newer(version) => BackupError::Newer(version),
        Cause::Damaged(damage) => BackupError::Damaged(damage.to_string()),
        other => BackupError::Damaged(other.to_string()),
    }
}

/// Whether the bytes are meant as a backup, sound or not.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    let text = decode_text(bytes);
    text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
}

impl Backup {
    pub(super) fn new(
        games: Vec<BackedUpGame>,
        profile: Profile,
        seeds: BTreeSet<u64>,
        problems: Vec<StoreError>,
    ) -> Self {
        let Profile { results, choices: settings, drills, editor } = profile;
        let file = BackupFile {
            version: BackupFile::VERSION,
            format: FORMAT.to_owned(),
            crc32: Some(BLANK_CHECKSUM.to_owned()),
            games,
            results,
            seeds,
            settings,
            editor: EditorFile { board: editor },
            drills,
        };
        let text = to_json(&file);
        let text = text.replacen(BLANK_CHECKSUM, &checksum(&text), 1);
        Self { text, games: file.games.len(), problems }
    }
}

/// White space is left out, so that a backup still opens after an editor has laid it out.
fn checksum(text: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    text.split_whitespace().for_each(|part| hasher.update(part.as_bytes()));
    format!("{:08x}", hasher.finalize())
}

impl Contents {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        if !is_backup(bytes) {
            return Err(BackupError::NotABackup);
        }
        let text = decode_text(bytes);
        let file: BackupFile = from_json(&text).map_err(unreadable)?;
        let is_whole = match &file.crc32 {
            Some(stated) => *stated == checksum(&text.replacen(stated, BLANK_CHECKSUM, 1)),
            None => file.version < 3,
        };
        if !is_whole {
            return Err(BackupError::Damaged("the checksum is wrong".to_owned()));
        }
        let (mut games, mut reviews) = (Vec::new(), Vec::new());
        for BackedUpGame { id, played_ms, moves, journal, review } in file.games {
            let game = StoredGame::parse(id, journal, Some(played_ms)).map_err(unreadable)?;
            if moves.is_some_and(|moves| moves != game.game.history().len()) {
                return Err(BackupError::Damaged(format!("game {id} has lost moves")));
            }
            games.push(game);
            reviews.push(review);
        }
        let BackupFile { mut results, settings: choices, drills, editor, seeds, .. } = file;
        games.iter().for_each(|stored| results.merge(&Results::of(&stored.game)));
        let profile = Profile { results, choices, drills, editor: editor.board };
        Ok(Self { games, reviews, profile, seeds })
    }
}
