//! The player's mistakes as puzzles, when each is met again, and the lessons that are done.

use std::collections::BTreeSet;

use game2048_coach::Level;
use game2048_core::Board;
use serde::{Deserialize, Serialize};

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
/// The wait after a wrong answer, and after each right one in a row. After the last, it is learnt.
const WAITS: [u64; 5] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
/// Beyond this many, those that will not come again and then the oldest are dropped.
const MOST: usize = 300;

/// The drills, or a change to them. Times are seconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drills {
    /// Oldest first.
    drills: Vec<Drill>,
    /// The names of the lessons that the player has finished.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Drill {
    board: Board,
    /// The name of the level of the review that made it. Those of earlier releases have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    /// When it was last answered or was removed; 0 if never.
    answered: u64,
    /// The right answers in a row.
    streak: usize,
    /// A removed drill is remembered, so that no other copy, backup or review brings it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    removed: bool,
}

impl Drill {
    /// `None` once it is learnt or removed.
    fn due(&self) -> Option<u64> {
        let wait = WAITS.get(self.streak).filter(|_| !self.removed)?;
        Some(if self.answered == 0 { 0 } else { self.answered.saturating_add(*wait) })
    }
}

impl Drills {
    /// Drills that have never been answered.
    pub(crate) fn of(boards: impl IntoIterator<Item = Board>, level: Level) -> Self {
        let level = || Some(level.name().to_owned());
        let new = |board| Drill { board, level: level(), answered: 0, streak: 0, removed: false };
        Self { drills: boards.into_iter().map(new).collect(), ..Self::default() }
    }

    /// The change that an answer makes.
    pub(crate) fn after_answer(&self, board: Board, is_right: bool, now: u64) -> Self {
        let streak = self.find(board).filter(|_| is_right).map_or(0, |drill| drill.streak + 1);
        let drill = Drill { board, level: None, answered: now, streak, removed: false };
        Self { drills: vec![drill], ..Self::default() }
    }

    /// The change that removes a drill.
    pub(crate) fn without(board: Board, now: u64) -> Self {
        let drill = Drill { board, level: None, answered: now, streak: 0, removed: true };
        Self { drills: vec![drill], ..Self::default() }
    }

    /// The change that ticks a lesson off.
    pub(crate) fn with_lesson(name: &str) -> Self {
        Self { lessons: [name.to_owned()].into(), ..Self::default() }
    }

    /// Takes over the drills that are new here, or were answered later. A drill keeps its first level.
    pub(crate) fn merge(&mut self, others: &Self) {
        self.lessons.extend(others.lessons.iter().cloned());
        for other in &others.drills {
            let rank = |drill: &Drill| (drill.removed, drill.answered);
            match self.drills.iter_mut().find(|drill| drill.board == other.board) {
                Some(drill) => {
                    let level = drill.level.take().or_else(|| other.level.clone());
                    let later = if rank(other) > rank(drill) { other } else { &*drill };
                    *drill = Drill { level, ..*later };
                }
                None => self.drills.push(other.clone()),
            }
            if self.drills.len() > MOST {
                let finished = self.drills.iter().position(|drill| drill.due().is_none());
                self.drills.remove(finished.unwrap_or(0));
            }
        }
    }

    /// Whether it has all that `earlier` has, but for drills that were dropped to make room.
    pub(crate) fn covers(&self, earlier: &Self) -> bool {
        let (mut both, mut earlier) = (self.clone(), earlier.clone());
        earlier.drills.retain(|drill| self.drills.len() < MOST || self.find(drill.board).is_some());
        both.merge(&earlier);
        both == *self
    }

    fn find(&self, board: Board) -> Option<&Drill> {
        self.drills.iter().find(|drill| drill.board == board)
    }

    /// The boards that are due, oldest first.
    pub(crate) fn due(&self, now: u64) -> impl Iterator<Item = Board> {
        let is_due = move |drill: &&Drill| drill.due().is_some_and(|due| due <= now);
        self.drills.iter().filter(is_due).map(|drill| drill.board)
    }

    /// The level at which this one's move was a mistake.
    pub(crate) fn level(&self, board: Board) -> Option<Level> {
        self.find(board)?.level.as_ref()?.parse().ok()
    }

    /// When this one comes again, if it does.
    pub(crate) fn due_time(&self, board: Board) -> Option<u64> {
        self.find(board)?.due()
    }

    pub(crate) fn next_due_time(&self) -> Option<u64> {
        self.drills.iter().filter_map(Drill::due).min()
    }

    pub(crate) fn len(&self) -> usize {
        self.drills.iter().filter(|drill| !drill.removed).count()
    }

    /// How many were answered rightly when last met.
    pub(crate) fn solved(&self) -> usize {
        self.drills.iter().filter(|drill| drill.streak > 0).count()
    }

    pub(crate) fn has_lesson(&self, name: &str) -> bool {
        self.lessons.contains(name)
    }
}
