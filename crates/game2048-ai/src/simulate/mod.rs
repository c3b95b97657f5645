//! Playing many seeded games on all cores.

mod batched;
mod summary;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use game2048_core::{Game, Rules};

use crate::{Player, Random};
pub use summary::{Outcome, Summary};

/// No 4x4 game is longer: its tiles sum to less than 2^18, and each move adds at least 2.
const LONGEST_CLASSIC_GAME: u64 = 1 << 17;

/// A run of games on consecutive seeds. Its results do not depend on the threads or the processor.
///
/// ```
/// use game2048_ai::{Greedy, Simulation};
///
/// let summary = Simulation::new(100).first_seed(5000).run(Greedy::default(), |_outcome| ())?;
/// assert_eq!(summary.games(), 100);
/// # Ok::<(), game2048_ai::SimulationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    games: u64,
    first_seed: u64,
    rules: Rules,
    threads: usize,
    move_limit: u64,
    stop: Arc<AtomicBool>,
}

/// A simulation that could not be finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The player chose a blocked move, or none, while it had a legal one.
    #[error("seed {seed}, move {number}: the player did not choose a legal move")]
    IllegalMove {
        /// The game's seed.
        seed: u64,
        /// The move, from 1.
        number: u64,
    },
    /// The system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

impl Simulation {
    /// The default move limit: far above any 4x4 game. Games on large boards hardly ever end.
    pub const DEFAULT_MOVE_LIMIT: u64 = 1_000_000;

    /// `games` games under the default rules, on the seeds from 0 and on all cores.
    pub fn new(games: u64) -> Self {
        let (rules, move_limit) = (Rules::default(), Self::DEFAULT_MOVE_LIMIT);
        Self { games, first_seed: 0, rules, threads: 0, move_limit, stop: Arc::default() }
    }

    /// Starts from another seed. Seeds wrap at `u64::MAX`.
    #[must_use]
    pub fn first_seed(self, first_seed: u64) -> Self {
        Self { first_seed, ..self }
    }

    /// Plays under other rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Uses this many threads; 0 for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Cuts each game short after this many moves.
    #[must_use]
    pub fn move_limit(self, move_limit: u64) -> Self {
        Self { move_limit, ..self }
    }

    /// Ends the run early, with the games finished so far, once `stop` is set.
    #[must_use]
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Plays the games with a clone of `player` on each thread. `report` gets each outcome, in the
    /// order of the seeds.
    ///
    /// # Errors
    /// If the player makes an illegal move, or the threads cannot start.
    pub fn run<P>(
        &self,
        player: P,
        report: impl FnMut(&Outcome) + Send,
    ) -> Result<Summary, SimulationError>
    where
        P: Player + Clone + Sync,
    {
        // Short games go in runs, to spare the lock. Long ones go singly, to share the work evenly.
        const MOVES_A_RUN: u64 = 4096;
        self.share_out(report, |queue| {
            let (mut player, mut run) = (player.clone(), 1);
            while let Some((first, games)) = queue.claim(run) {
                let seeds =
                    (first..first + games).map(|number| self.first_seed.wrapping_add(number));
                let outcomes = seeds.map_while(|seed| self.play(&mut player, seed).transpose());
                let outcomes = outcomes.collect::<Result<Vec<_>, _>>()?;
                run = (MOVES_A_RUN * games
                    / outcomes.iter().map(|game| game.moves + 1).sum::<u64>().max(1))
                .max(1);
                queue.deliver(first, outcomes);
            }
            Ok(())
        })
    }

    /// The same results as [`run`](Self::run) with [`Random`], but many times as fast on 4x4,
    /// where it plays on a [`Batch`](game2048_core::Batch).
    ///
    /// # Errors
    /// If the threads cannot start.
    pub fn run_random(
        &self,
        report: impl FnMut(&Outcome) + Send,
    ) -> Result<Summary, SimulationError> {
        const GAMES_A_RUN: u64 = 1 << 14;
        if self.rules != Rules::default() || self.move_limit < LONGEST_CLASSIC_GAME {
            return self.run(Random::default(), report);
        }
        self.share_out(report, |queue| {
            while let Some((first, games)) = queue.claim(GAMES_A_RUN) {
                queue.deliver(
                    first,
                    batched::random_games(self.first_seed.wrapping_add(first), games),
                );
            }
            Ok(())
        })
    }

    /// Gives `None` if the run was stopped first.
    fn play(
        &self,
        player: &mut impl Player,
        seed: u64,
    ) -> Result<Option<Outcome>, SimulationError> {
        let (mut game, mut moves) = (Game::with_rules(self.rules, seed), 0);
        player.begin(nonce(seed));
        while !game.is_over() && moves < self.move_limit {
            if self.stop.load(Relaxed) {
                return Ok(None);
            }
            moves += 1;
            let turn =
                player.choose(&game.board(), &self.rules).and_then(|way| game.play(way).ok());
            turn.ok_or(SimulationError::IllegalMove { seed, number: moves })?;
        }
        Ok(Some(Outcome {
            cut_short: !game.is_over(),
            ..Outcome::new(seed, &game.board(), game.score(), moves)
        }))
    }

    fn share_out<R: FnMut(&Outcome) + Send>(
        &self,
        report: R,
        work: impl Fn(&Queue<'_, R>) -> Result<(), SimulationError> + Sync,
    ) -> Result<Summary, SimulationError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| SimulationError::Threads(error.to_string()))?;
        let ledger = Ledger {
            claimed: 0,
            reported: 0,
            early: BTreeMap::new(),
            summary: Summary::new(),
            report,
        };
        let queue = Queue { simulation: self, ledger: Mutex::new(ledger) };
        let results =
            pool.broadcast(|_| work(&queue).inspect_err(|_| queue.ledger().claimed = self.games));
        results.into_iter().collect::<Result<(), _>>()?;
        let mut ledger = queue.ledger();
        // A stop leaves gaps that later games were waiting behind.
        while let Some((_, outcomes)) = ledger.early.pop_first() {
            ledger.record(&outcomes);
        }
        Ok(ledger.summary.clone())
    }
}

/// The upper half of a SplitMix64 step.
#[inline]
fn nonce(seed: u64) -> u32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
}

/// Hands out runs of games to the threads, and puts their outcomes back in order.
struct Queue<'a, R> {
    simulation: &'a Simulation,
    ledger: Mutex<Ledger<R>>,
}

struct Ledger<R> {
    claimed: u64,
    reported: u64,
    /// Runs that finished before an earlier one, by their first game.
    early: BTreeMap<u64, Vec<Outcome>>,
    summary: Summary,
    report: R,
}

impl<R: FnMut(&Outcome)> Queue<'_, R> {
    fn ledger(&self) -> std::sync::MutexGuard<'_, Ledger<R>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of the first game of a run, and how many it has.
    fn claim(&self, wanted: u64) -> Option<(u64, u64)> {
        let mut ledger = self.ledger();
        let run = (ledger.claimed, wanted.min(self.simulation.games - ledger.claimed));
        ledger.claimed += run.1;
        (run.1 > 0 && !self.simulation.stop.load(Relaxed)).then_some(run)
    }

    fn deliver(&self, first: u64, outcomes: Vec<Outcome>) {
        let ledger = &mut *self.ledger();
        ledger.early.insert(first, outcomes);
        while let Some(outcomes) = ledger.early.remove(&ledger.reported) {
            ledger.record(&outcomes);
        }
    }
}

impl<R: FnMut(&Outcome)> Ledger<R> {
    fn record(&mut self, outcomes: &[Outcome]) {
        for outcome in outcomes {
            self.summary.add(outcome);
            (self.report)(outcome);
        }
        self.reported += outcomes.len() as u64;
    }
}
