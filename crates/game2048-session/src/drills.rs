//! The player's mistakes as puzzles, and when each is met again.

use game2048_core::Board;
use serde::{Deserialize, Serialize};

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
/// The wait after a wrong answer, and after each right one in a row. After the last, it is learnt.
const WAITS: [u64; 5] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
/// Beyond this many, the learnt ones and then the oldest are dropped.
const MOST: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drills {
    /// Oldest first.
    drills: Vec<Drill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Drill {
    board: Board,
    /// When it was last answered, in seconds since 1970; 0 if never.
    answered: u64,
    /// The right answers in a row.
    streak: usize,
}

impl Drill {
    /// `None` once it is learnt.
    fn due(&self) -> Option<u64> {
        WAITS.get(self.streak).map(|wait| self.answered.saturating_add(*wait))
    }

    fn is_due(&self, now: u64) -> bool {
        self.answered == 0 || self.due().is_some_and(|due| due <= now)
    }
}

impl Drills {
    /// Drills that have never been answered.
    pub(crate) fn of(boards: impl IntoIterator<Item = Board>) -> Self {
        let drills = boards.into_iter().map(|board| Drill { board, answered: 0, streak: 0 });
        Self { drills: drills.collect() }
    }

    /// The change that an answer makes, if the board is a drill. A right one before its time does
    /// not lengthen the wait.
    pub(crate) fn after_answer(&self, board: Board, is_right: bool, now: u64) -> Self {
        let streak = match self.drills.iter().find(|drill| drill.board == board) {
            Some(drill) if is_right && drill.is_due(now) => drill.streak + 1,
            Some(_) if !is_right => 0,
            _ => return Self::default(),
        };
        Self { drills: vec![Drill { board, answered: now, streak }] }
    }

    /// Takes over the drills that are new here, or were answered later.
    pub(crate) fn adopt(&mut self, others: &Self) {
        for other in &others.drills {
            match self.drills.iter_mut().find(|drill| drill.board == other.board) {
                Some(drill) if other.answered > drill.answered => *drill = *other,
                Some(_) => {}
                None => self.drills.push(*other),
            }
            if self.drills.len() > MOST {
                let learnt = self.drills.iter().position(|drill| drill.due().is_none());
                self.drills.remove(learnt.unwrap_or(0));
            }
        }
    }

    /// The boards that are due, oldest first.
    pub(crate) fn due(&self, now: u64) -> impl Iterator<Item = Board> {
        self.drills.iter().filter(move |drill| drill.is_due(now)).map(|drill| drill.board)
    }

    /// When the next one is due, in seconds since 1970.
    pub(crate) fn next_due(&self) -> Option<u64> {
        self.drills.iter().filter_map(Drill::due).min()
    }

    pub(crate) fn len(&self) -> usize {
        self.drills.len()
    }

    /// How many were answered rightly when last met.
    pub(crate) fn solved(&self) -> usize {
        self.drills.iter().filter(|drill| drill.streak > 0).count()
    }
}
