//! Versioned JSON files in a [`Storage`].

use std::any::Any;
use std::io::{self, ErrorKind};

use game2048_record::decode_text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::fault::{Damage, Fault, StoreError};
use super::storage::Storage;

/// How often a lock that another copy holds is asked for before that counts as a failure.
pub(super) const LOCK_TRIES: usize = 20;

/// The contents of a JSON file.
pub(super) trait Document: Serialize + DeserializeOwned {
    /// The latest that can be read.
    const VERSION: u64;

    /// The earliest that can hold these contents, so that earlier releases read what they can.
    fn version(&self) -> u64 {
        Self::VERSION
    }
}

/// A file that all running copies change. Each saves only its own changes, by merging them in.
pub(super) trait Shared: Document + Clone + Default + PartialEq {
    const NAME: &str;

    fn merge(&mut self, changes: &Self);
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(super) fn to_json<T: Document>(contents: &T) -> String {
    let versioned = Versioned { version: contents.version(), contents };
    // Plain data always serialises.
    serde_json::to_string(&versioned).unwrap_or_default() + "\n"
}

pub(super) fn from_json<T: Document>(text: &str) -> Result<T, Fault> {
    /// The library quotes what it did not expect, however long that is.
    const LONGEST_CAUSE: usize = 200;
    let damaged = |error: serde_json::Error| {
        Fault::Damaged(Damage::Malformed(error.to_string().chars().take(LONGEST_CAUSE).collect()))
    };
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    match serde_json::from_str::<Version>(text).map_err(damaged)?.version {
        newer if newer > T::VERSION => Err(Fault::Newer(newer)),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

#[derive(Debug)]
pub(super) struct Files {
    pub(super) storage: Box<dyn Storage>,
}

impl Files {
    pub(super) fn error(&self, name: &str, fault: impl Into<Fault>) -> StoreError {
        StoreError { file: self.storage.describe(name), name: name.to_owned(), fault: fault.into() }
    }

    pub(super) fn lock(&mut self, tries: usize) -> Result<Box<dyn Any>, StoreError> {
        match self.storage.lock() {
            Err(error) if error.kind() == ErrorKind::WouldBlock && tries > 1 => {
                self.lock(tries - 1)
            }
            locked => locked.map_err(|error| self.error("", error)),
        }
    }

    pub(super) fn read_text(&self, name: &str) -> Result<Option<String>, StoreError> {
        let bytes = self.storage.read(name).map_err(|error| self.error(name, error))?;
        Ok(bytes.map(|bytes| decode_text(&bytes).into_owned()))
    }

    pub(super) fn read<T: Document>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let contents = self.read_text(name)?.map(|text| from_json(&text));
        contents.transpose().map_err(|fault| self.error(name, fault))
    }

    pub(super) fn write(&mut self, name: &str, contents: &impl Document) -> Result<(), StoreError> {
        self.change(name, |storage| storage.replace(name, &to_json(contents)))
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        self.change(name, |storage| storage.remove(name))
    }

    /// Names the file if `change` fails.
    pub(super) fn change(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut dyn Storage) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        change(&mut *self.storage).map_err(|error| self.error(name, error))
    }

    /// A shared file with this copy's unsaved changes. If it cannot be read, `problems` gets why.
    pub(super) fn read_shared<T: Shared>(&self, changes: &T, problems: &mut Vec<StoreError>) -> T {
        let stored = self.read(T::NAME).map_err(|error| problems.push(error));
        let mut contents: T = stored.ok().flatten().unwrap_or_default();
        contents.merge(changes);
        contents
    }

    /// Merges `changes` into their file and empties them. A damaged or newer file is left alone.
    pub(super) fn save_shared<T: Shared>(&mut self, changes: &mut T) -> Result<(), StoreError> {
        if *changes == T::default() {
            return Ok(());
        }
        match self.read::<T>(T::NAME) {
            Ok(stored) => {
                let mut merged = stored.clone().unwrap_or_default();
                merged.merge(changes);
                if Some(&merged) != stored.as_ref() {
                    self.write(T::NAME, &merged)?;
                }
            }
            Err(error) if error.is_damage() || matches!(error.fault, Fault::Newer(_)) => {}
            Err(error) => return Err(error),
        }
        *changes = T::default();
        Ok(())
    }
}
