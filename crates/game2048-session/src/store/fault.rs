//! What can be wrong with a file of the store.

use std::io::{self, ErrorKind};

use super::id::GameId;
use crate::message::{Message, message};

/// A file of the store that cannot be used. It is left as it is.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct StoreError {
    /// As a message should name it.
    pub(super) file: String,
    /// As the storage names it.
    pub(super) name: String,
    pub(super) fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is damaged ({0}) and has been left as it is")]
    Damaged(Damage),
    #[error("it is from a newer release (format {0}) and has been left as it is")]
    Newer(u64),
    #[error("there is no such game")]
    Missing,
    #[error("no game has been played yet")]
    Empty,
    #[error("it has been played on since it was listed, and so has not been deleted")]
    Changed,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error("line 1: not a saved game")]
    NotAGame,
    #[error("line {0}: the checksum is wrong")]
    Checksum(usize),
    #[error("line {0}: it cannot be played")]
    Unplayable(usize),
    #[error("it is cut short, and had {had} moves")]
    CutShort { had: usize },
    /// In the JSON library's words.
    #[error("{0}")]
    Malformed(String),
}

impl StoreError {
    /// Whether the file's own contents are at fault, so that deleting it ends the trouble.
    pub(crate) fn is_damage(&self) -> bool {
        match &self.fault {
            Fault::Io(error) => error.kind() == ErrorKind::InvalidData,
            other => matches!(other, Fault::Damaged(_)),
        }
    }

    pub(super) fn is_contention(&self) -> bool {
        matches!(&self.fault, Fault::Io(error) if error.kind() == ErrorKind::WouldBlock)
    }

    /// The game whose journal it is.
    pub(super) fn game(&self) -> Option<GameId> {
        self.name.strip_prefix("games/")?.strip_suffix(".journal")?.parse().ok()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn message(&self) -> Message {
        let file = self.file.as_str();
        match &self.fault {
            Fault::Damaged(Damage::CutShort { had }) => {
                message!("store-cut-short", file = file, count = *had)
            }
            Fault::Damaged(Damage::Checksum(line) | Damage::Unplayable(line)) => {
                message!("store-damaged-line", file = file, line = *line)
            }
            Fault::Newer(version) => message!("store-newer", file = file, version = *version),
            Fault::Missing | Fault::Empty => message!("store-missing"),
            Fault::Changed => message!("store-changed"),
            Fault::Io(error) if !self.is_damage() => match error.kind() {
                ErrorKind::StorageFull => message!("store-disk-full"),
                ErrorKind::QuotaExceeded => message!("store-full"),
                ErrorKind::Unsupported => message!("store-turned-off"),
                ErrorKind::WouldBlock => message!("store-locked"),
                _ => message!("file-failed", file = file, cause = error.to_string()),
            },
            Fault::Io(_) | Fault::Damaged(_) => message!("store-damaged", file = file),
        }
    }
}
