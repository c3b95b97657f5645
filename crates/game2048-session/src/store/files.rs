//! The files of a [`Storage`] as text and as versioned JSON, with errors that name them.

use std::collections::BTreeSet;
use std::io;

use game2048_record::decode_text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::error::{Cause, Damage, StoreError};
use super::{id::GameId, storage::Storage};

/// The contents of a JSON file.
pub(super) trait Document: Serialize + DeserializeOwned {
    /// What is written, and the latest that can be read.
    const VERSION: u64;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(super) fn to_json<T: Document>(contents: &T) -> String {
    // Plain data always serialises.
    serde_json::to_string(&Versioned { version: T::VERSION, contents }).unwrap_or_default() + "\n"
}

pub(super) fn from_json<T: Document>(text: &str) -> Result<T, Cause> {
    /// The library quotes what it did not expect, however long that is.
    const LONGEST_CAUSE: usize = 200;
    let damaged = |error: serde_json::Error| {
        Cause::Damaged(Damage::Malformed(error.to_string().chars().take(LONGEST_CAUSE).collect()))
    };
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    match serde_json::from_str::<Version>(text).map_err(damaged)?.version {
        newer if newer > T::VERSION => Err(Cause::Newer(newer)),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

#[derive(Debug)]
pub(super) struct Files {
    pub(super) storage: Box<dyn Storage>,
}

impl Files {
    pub(super) fn error(&self, name: &str, cause: impl Into<Cause>) -> StoreError {
        StoreError {
            file: self.storage.describe(name),
            name: name.to_owned(),
            cause: cause.into(),
            is_in_browser: self.storage.is_in_browser(),
        }
    }

    pub(super) fn length(&self, name: &str) -> Result<Option<u64>, StoreError> {
        self.storage.length(name).map_err(|error| self.error(name, error))
    }

    pub(super) fn read_bytes(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.storage.read(name).map_err(|error| self.error(name, error))
    }

    pub(super) fn read_text(&self, name: &str) -> Result<Option<String>, StoreError> {
        Ok(self.read_bytes(name)?.map(|bytes| decode_text(&bytes).into_owned()))
    }

    pub(super) fn read<T: Document>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let contents = self.read_text(name)?.map(|text| from_json(&text));
        contents.transpose().map_err(|cause| self.error(name, cause))
    }

    pub(super) fn write(&mut self, name: &str, contents: &impl Document) -> Result<(), StoreError> {
        self.change(name, |storage| storage.replace(name, &to_json(contents)))
    }

    /// Names the file if `change` fails.
    pub(super) fn change<T>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut dyn Storage) -> io::Result<T>,
    ) -> Result<T, StoreError> {
        change(&mut *self.storage).map_err(|error| self.error(name, error))
    }

    pub(super) fn game_ids(&self) -> Result<BTreeSet<GameId>, StoreError> {
        let names = self.storage.list_games().map_err(|error| self.error("games", error))?;
        Ok(names.iter().filter_map(|name| name.strip_suffix(".journal")?.parse().ok()).collect())
    }

    /// `wanted`, or the next ID after it that no game has.
    pub(super) fn free_id(&self, mut wanted: GameId) -> GameId {
        while self.length(&wanted.journal()).is_ok_and(|length| length.is_some()) {
            wanted.0 = wanted.0.wrapping_add(1);
        }
        wanted
    }

    /// Makes games that were added unsynced outlast a power cut.
    pub(super) fn sync_games(
        &mut self,
        ids: impl IntoIterator<Item = GameId>,
    ) -> Result<(), StoreError> {
        let journals = Vec::from_iter(ids.into_iter().map(GameId::journal));
        if journals.is_empty() {
            return Ok(());
        }
        self.change("games", |storage| storage.sync(&journals))
    }

    pub(super) fn remove_game(&mut self, id: GameId) -> Result<(), StoreError> {
        let names = [id.journal(), id.summary(), id.review()];
        names.iter().try_for_each(|name| self.change(name, |storage| storage.remove(name)))
    }
}
