//! The store's JSON files, each with a version of its own. `docs/store.md` describes them.

use std::collections::BTreeMap;

use game2048_core::{Board, Size};
use serde::{Deserialize, Serialize};

use super::files::{Document, Shared};
use super::id::GameId;
use crate::{drills::Drills, kept_review::KeptReview, settings::Choices};

/// The best score on each size.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bests(pub(crate) BTreeMap<Size, u64>);

impl Bests {
    pub(crate) fn get(&self, size: Size) -> u64 {
        self.0.get(&size).copied().unwrap_or(0)
    }

    pub(crate) fn raise(&mut self, size: Size, score: u64) {
        if score > self.get(size) {
            self.0.insert(size, score);
        }
    }

    pub(crate) fn merge(&mut self, others: &Self) {
        others.0.iter().for_each(|(&size, &score)| self.raise(size, score));
    }
}

/// What start-up needs, so that it reads no game but the one that it resumes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) last: Option<GameId>,
    pub(super) bests: Bests,
}

impl Document for State {
    const VERSION: u64 = 1;
}

impl Shared for State {
    const NAME: &str = "state.json";

    fn merge(&mut self, changes: &Self) {
        self.last = changes.last.or(self.last);
        self.bests.merge(&changes.bests);
    }
}

impl Document for Choices {
    const VERSION: u64 = 2;

    fn version(&self) -> u64 {
        if self.language.is_some() { 2 } else { 1 }
    }
}

impl Shared for Choices {
    const NAME: &str = "settings.json";

    fn merge(&mut self, changes: &Self) {
        self.adopt(changes);
    }
}

/// The board last set up in the editor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Position {
    pub(super) board: Option<Board>,
}

impl Document for Position {
    const VERSION: u64 = 1;
}

impl Shared for Position {
    const NAME: &str = "editor.json";

    fn merge(&mut self, changes: &Self) {
        self.board = changes.board.or(self.board);
    }
}

impl Document for Drills {
    const VERSION: u64 = 1;
}

impl Shared for Drills {
    const NAME: &str = "drills.json";

    fn merge(&mut self, changes: &Self) {
        self.adopt(changes);
    }
}

impl Document for KeptReview {
    const VERSION: u64 = 1;
}
