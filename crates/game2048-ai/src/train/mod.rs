//! Training a network by self-play.

mod checkpoint;
mod tables;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt, ops::Range};

use game2048_core::Rules;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::packed::{Packed, ROWS};
use crate::{Network, NetworkSize, downgrade::FAMILIAR};
pub use checkpoint::CheckpointError;
use tables::Tables;

/// How much of a target is the return that followed, rather than the next estimate.
const LAMBDA: f32 = 0.5;
/// A lost game is played again from its middle this often, so that late positions are learnt.
const RESTARTS: usize = 2;
/// Fewer moves than this are not worth a restart.
const SHORTEST_RESTART: usize = 100;

/// Trains a [`Network`] by temporal-difference learning.
///
/// On one thread a run repeats exactly, however it is split into calls and checkpoints. On
/// several, games update the weights as they finish, so runs differ a little.
///
/// Its games come from a generator of their own, so no `Game` seed is ever trained on.
pub struct Trainer {
    tables: Tables,
    seed: u64,
    games: u64,
}

/// A move of self-play: the afterstate, and the points made on the way to it.
type Step = (Packed, f32);

impl Trainer {
    /// A trainer that has learnt nothing. It takes 64 MiB, and 256 MiB more for each 6-tuple.
    pub fn new(size: NetworkSize, seed: u64) -> Self {
        Self { tables: Tables::new(size), seed, games: 0 }
    }

    /// The games trained on so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The size of the network.
    pub fn size(&self) -> NetworkSize {
        self.tables.size
    }

    /// Learns from `games` more games on `threads` threads (0 for all cores), or until `stop` is
    /// set. Gives their mean score, played one move deep.
    pub fn train(&mut self, games: u64, threads: usize, stop: &AtomicBool) -> f64 {
        let numbers: Range<u64> = self.games..self.games.saturating_add(games);
        let play = |number| (!stop.load(Relaxed)).then(|| (1, self.learn_from_game(number)));
        let add = |a: (u64, f64), b: (u64, f64)| (a.0 + b.0, a.1 + b.1);
        let pool =
            (threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        let (played, total) = match pool {
            Some(Ok(pool)) => pool.install(|| {
                numbers.into_par_iter().map(play).while_some().reduce(|| (0, 0.0), add)
            }),
            _ => numbers.map_while(play).fold((0, 0.0), add),
        };
        self.games += played;
        total / played.max(1) as f64
    }

    /// The network as it stands, with its weights rounded for a small file.
    pub fn network(&self) -> Network {
        self.tables.to_network()
    }

    /// Gives the score of the game before any restart.
    fn learn_from_game(&self, number: u64) -> f64 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ number);
        let mut steps = self.play_from(spawn(Packed::default(), &mut random), &mut random);
        let score = steps.iter().map(|&(_, points)| f64::from(points)).sum();
        self.learn(&steps);
        for _ in 0..RESTARTS {
            // The search shows the network later positions as earlier ones, so they need no more.
            let is_late = |&(last, _): &Step| {
                last.unpack().exponents().iter().any(|&exponent| u32::from(exponent) > FAMILIAR)
            };
            if steps.len() < SHORTEST_RESTART || steps.last().is_some_and(is_late) {
                break;
            }
            steps = self.play_from(steps[steps.len() / 2].0, &mut random);
            self.learn(&steps);
        }
        score
    }

    fn play_from(&self, mut afterstate: Packed, random: &mut impl Rng) -> Vec<Step> {
        let rows = &*ROWS;
        let mut steps = Vec::new();
        loop {
            let slides = rows.slides(spawn(afterstate, random));
            let mut best = None;
            let mut best_value = f32::NEG_INFINITY;
            for (slid, points) in slides.into_iter().flatten() {
                let value = points + self.tables.value(&Tables::places(slid));
                (best, best_value) = std::hint::select_unpredictable(
                    value > best_value,
                    (Some((slid, points)), value),
                    (best, best_value),
                );
            }
            let Some(best) = best else { return steps };
            steps.push(best);
            afterstate = best.0;
        }
    }

    /// TD(λ), run backwards so that the loss reaches the whole game at once.
    fn learn(&self, steps: &[Step]) {
        let mut target = 0.0;
        for &(afterstate, points) in steps.iter().rev() {
            let estimate = self.tables.learn(afterstate, target);
            target = points + LAMBDA * target + (1.0 - LAMBDA) * estimate;
        }
    }
}

fn spawn(board: Packed, random: &mut impl Rng) -> Packed {
    let mut empty = board.empty_cells();
    for _ in 0..random.random_range(0..empty.count_ones()) {
        empty &= empty - 1;
    }
    let is_four = random.random_range(0..100) < Rules::default().four_percent();
    Packed(board.0 | (empty & empty.wrapping_neg()) << u32::from(is_four))
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("size", &self.size())
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
