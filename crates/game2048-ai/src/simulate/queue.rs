//! Handing out runs of games to the threads, and putting their outcomes back in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::summary::{Outcome, Summary};

/// Games on consecutive seeds, each with whatever else is kept of it.
type Run<Kept> = Vec<(Outcome, Kept)>;

pub(super) struct Queue<'a, Kept, R> {
    games: u64,
    stop: &'a AtomicBool,
    ledger: Mutex<Ledger<Kept, R>>,
}

struct Ledger<Kept, R> {
    claimed: u64,
    reported: u64,
    /// Runs that finished before an earlier one, by their first game.
    early: BTreeMap<u64, Run<Kept>>,
    summary: Summary,
    report: R,
}

impl<'a, Kept, R: FnMut(&Outcome, &Kept)> Queue<'a, Kept, R> {
    pub(super) fn new(games: u64, stop: &'a AtomicBool, report: R) -> Self {
        let ledger = Ledger {
            claimed: 0,
            reported: 0,
            early: BTreeMap::new(),
            summary: Summary::new(),
            report,
        };
        Self { games, stop, ledger: Mutex::new(ledger) }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger<Kept, R>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of the first game of a run, and how many it has.
    pub(super) fn claim(&self, wanted: u64) -> Option<(u64, u64)> {
        let mut ledger = self.ledger();
        let run = (ledger.claimed, wanted.min(self.games - ledger.claimed));
        ledger.claimed += run.1;
        (run.1 > 0 && !self.stop.load(Relaxed)).then_some(run)
    }

    /// Hands out no more.
    pub(super) fn close(&self) {
        self.ledger().claimed = self.games;
    }

    pub(super) fn deliver(&self, first: u64, run: Run<Kept>) {
        let ledger = &mut *self.ledger();
        ledger.early.insert(first, run);
        while let Some(run) = ledger.early.remove(&ledger.reported) {
            ledger.record(&run);
        }
    }

    pub(super) fn finish(self) -> Summary {
        let mut ledger = self.ledger();
        // A stop leaves gaps that later games were waiting behind.
        while let Some((_, run)) = ledger.early.pop_first() {
            ledger.record(&run);
        }
        ledger.summary.clone()
    }
}

impl<Kept, R: FnMut(&Outcome, &Kept)> Ledger<Kept, R> {
    fn record(&mut self, run: &[(Outcome, Kept)]) {
        for (outcome, kept) in run {
            self.summary.add(outcome);
            (self.report)(outcome, kept);
        }
        self.reported += run.len() as u64;
    }
}
