//! The profile's files. All running copies change them, so each merges in only its own changes.

use std::collections::BTreeSet;

use game2048_core::Board;
use serde::{Deserialize, Serialize};

use super::error::{Cause, StoreError};
use super::files::{Document, Files};
use super::id::GameId;
use crate::profile::{Choices, Drills, Profile, Results};

const STATE: &str = "state.json";
const SETTINGS: &str = "settings.json";
const DRILLS: &str = "drills.json";
const EDITOR: &str = "editor.json";
const SEEDS: &str = "seeds.txt";

/// What start-up needs, so that it reads no game but the one that it resumes.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct State {
    last: Option<GameId>,
    #[serde(flatten)]
    results: Results,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EditorFile {
    pub(super) board: Option<Board>,
}

impl Document for State {
    const VERSION: u64 = 3;
}

impl Document for Choices {
    const VERSION: u64 = 4;
}

impl Document for Drills {
    const VERSION: u64 = 3;
}

impl Document for EditorFile {
    const VERSION: u64 = 1;
}

/// This copy's changes that have not been written yet.
#[derive(Debug, Default, PartialEq)]
pub(super) struct ProfileFiles {
    pub(super) changes: Profile,
    /// The game to resume next time.
    pub(super) last: Option<GameId>,
    pub(super) seeds: Vec<u64>,
}

impl ProfileFiles {
    /// The profile with the unwritten changes, and the game played last. A file that cannot be read
    /// counts as empty, and `problems` gets why.
    pub(super) fn read(
        &self,
        files: &Files,
        problems: &mut Vec<StoreError>,
    ) -> (Profile, Option<GameId>) {
        let State { last, results } = read(files, STATE, problems);
        let mut profile = Profile {
            results,
            choices: read(files, SETTINGS, problems),
            drills: read(files, DRILLS, problems),
            editor: read::<EditorFile>(files, EDITOR, problems).board,
        };
        profile.merge(&self.changes);
        (profile, self.last.or(last))
    }

    pub(super) fn read_last(&self, files: &Files) -> Option<GameId> {
        self.last.or(read::<State>(files, STATE, &mut Vec::new()).last)
    }

    /// The seeds that the player has moved on, or had a hint on.
    pub(super) fn read_seeds(&self, files: &Files) -> BTreeSet<u64> {
        let lines = files.read_text(SEEDS).ok().flatten().unwrap_or_default();
        let stored = lines.lines().filter_map(|line| line.trim().parse().ok());
        stored.chain(self.seeds.iter().copied()).collect()
    }

    /// The caller holds the lock. If it fails, the changes are kept for the next try.
    pub(super) fn write(&mut self, files: &mut Files) -> Result<(), StoreError> {
        let Profile { results, choices, drills, editor } = &self.changes;
        let state = State { last: self.last, results: results.clone() };
        update(files, STATE, &state, |stored, new| {
            stored.last = new.last.or(stored.last);
            stored.results.merge(&new.results);
        })?;
        if !self.seeds.is_empty() {
            // The line end goes first, so that a torn write cannot run into the next seed.
            let lines: String = self.seeds.iter().map(|seed| format!("\n{seed}")).collect();
            files.change(SEEDS, |storage| storage.append(SEEDS, &lines))?;
            self.seeds.clear();
        }
        update(files, SETTINGS, choices, Choices::merge)?;
        update(files, DRILLS, drills, Drills::merge)?;
        update(files, EDITOR, &EditorFile { board: *editor }, EditorFile::clone_from)?;
        *self = Self::default();
        Ok(())
    }
}

fn read<T: Document + Default>(files: &Files, name: &str, problems: &mut Vec<StoreError>) -> T {
    files.read(name).map_err(|error| problems.push(error)).ok().flatten().unwrap_or_default()
}

/// Merges `changes` into a file. A damaged or newer file is left alone.
fn update<T: Document + Clone + Default + PartialEq>(
    files: &mut Files,
    name: &str,
    changes: &T,
    merge: impl Fn(&mut T, &T),
) -> Result<(), StoreError> {
    if *changes == T::default() {
        return Ok(());
    }
    match files.read::<T>(name) {
        Ok(stored) => {
            let mut merged = stored.clone().unwrap_or_default();
            merge(&mut merged, changes);
            if Some(&merged) == stored.as_ref() { Ok(()) } else { files.write(name, &merged) }
        }
        Err(error) if error.is_damage() || matches!(error.cause, Cause::Newer(_)) => Ok(()),
        Err(error) => Err(error),
    }
}
