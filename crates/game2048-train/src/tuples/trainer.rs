//! The trainer.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{fmt, sync::Arc};

use game2048_ai::{Network, NetworkSize, internals::Pool};

use super::{self_play::learn_from_game, weights::Weights};

/// Trains the n-tuples of a [`Network`] by temporal-difference learning.
///
/// On one thread a run repeats exactly, however it is split into calls and checkpoints. On
/// several, games update the weights as they finish, so runs differ a little.
///
/// Its games come from a generator of their own, so no `Game` seed is ever trained on.
pub struct Trainer {
    pub(super) weights: Weights,
    pub(super) seed: u64,
    pub(super) games: u64,
}

impl Trainer {
    /// A trainer that has learnt nothing. It takes 112 MiB, and 256 MiB more for each 6-tuple.
    pub fn new(size: NetworkSize, seed: u64) -> Self {
        Self { weights: Weights::new(size), seed, games: 0 }
    }

    /// The games trained on so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The size of the network.
    pub fn size(&self) -> NetworkSize {
        self.weights.size
    }

    /// Learns from `games` more games on `threads` threads (0 for all cores), or until `stop` is
    /// set. Gives their mean score, played one move deep.
    pub fn train(&mut self, games: u64, threads: usize, stop: &AtomicBool) -> f64 {
        let (pool, started) = (Pool::new(threads).unwrap_or_default(), AtomicU64::new(0));
        let totals = pool.map(0..pool.threads(), |_| {
            let claim = |count| (count < games && !stop.load(Relaxed)).then_some(count + 1);
            let mut total = 0.0;
            while let Ok(count) = started.fetch_update(Relaxed, Relaxed, claim) {
                let number = self.games.wrapping_add(count);
                total += learn_from_game(&self.weights, self.seed.rotate_left(32) ^ number);
            }
            total
        });
        let played = started.into_inner();
        self.games = self.games.saturating_add(played);
        totals.iter().sum::<f64>() / played.max(1) as f64
    }

    /// The network as it stands, with its weights rounded for a small file.
    pub fn network(&self) -> Arc<Network> {
        let (opening, tuples) = self.weights.rounded();
        Arc::new(Network::of_tuples(opening, tuples))
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("size", &self.size())
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
