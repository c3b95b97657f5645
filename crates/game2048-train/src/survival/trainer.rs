//! The trainer of the survival network, and its schedule.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use game2048_ai::{Network, Tables};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{descent::Descent, guide::Guide, play::Player, starts::Starts};
use crate::TrainError;

/// The network stays as it is for this many moves, and then learns them in a random order.
const MOVES_A_ROUND: usize = 8000;

/// A stretch of training with one purpose.
struct Pass {
    /// The share of the run that is done at its end.
    end: f64,
    /// How many moves ahead a loss counts, on average. It grows over the first half of the pass.
    horizons: [f32; 2],
    /// The learning rate, which falls geometrically from the first to the second.
    rates: [f32; 2],
    /// The λ of TD(λ). A higher one passes on more of a new network's blunders.
    lambda: f32,
    /// Whether play goes on past the end of a stage until its large tiles have merged.
    finishes_merges: bool,
}

const FROM_NOTHING: [Pass; 2] = [
    // A new network soon loses whatever it does, and would learn nothing from a long horizon. It also
    // leaves its large tiles unmerged so often that following such boards would take all its time.
    Pass {
        end: 0.8,
        horizons: [100.0, 600.0],
        rates: [0.05, 0.001],
        lambda: 0.7,
        finishes_merges: false,
    },
    // Without this pass, the network would never learn what it costs to put a large merge off.
    Pass {
        end: 1.0,
        horizons: [600.0; 2],
        rates: [0.008, 0.0007],
        lambda: 0.7,
        finishes_merges: true,
    },
];
const GUIDED: [Pass; 1] = [Pass {
    end: 1.0,
    horizons: [600.0; 2],
    rates: [0.02, 0.001],
    lambda: 0.8,
    finishes_merges: true,
}];

/// Trains a survival network, which plays 4x4 from 4096 on, from its own moves.
///
/// It works on one thread, and a run repeats exactly, however it is split into calls and checkpoints.
pub struct SurvivalTrainer {
    pub(super) descent: Descent,
    pub(super) starts: Starts,
    pub(super) is_guided: bool,
    pub(super) moves: u64,
    pub(super) guide: Option<Guide>,
}

impl SurvivalTrainer {
    /// A trainer that has learnt nothing.
    pub fn from_nothing() -> Self {
        let descent = Descent::new(&mut Xoshiro256PlusPlus::seed_from_u64(0));
        Self { descent, starts: Starts::default(), is_guided: false, moves: 0, guide: None }
    }

    /// A trainer that goes on from the survival network of these weights. In half of its games the
    /// 4x4 table overrules its mistakes. It keeps that table in memory.
    ///
    /// # Errors
    /// If the weights have no survival network.
    pub fn guided(network: &Network) -> Result<Self, TrainError> {
        let descent = Descent::resume(network.survival().ok_or(TrainError::NoSurvivalNetwork)?);
        Ok(Self { descent, starts: Starts::default(), is_guided: true, moves: 0, guide: None })
    }

    /// Whether it is [guided](Self::guided).
    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    /// The moves learnt from so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Learns from about `moves` more moves of a run that is `whole_run` moves long, or until that
    /// run ends or `stop` is set. Only a guided trainer reads `tables`.
    ///
    /// # Errors
    /// If it is guided, and the 4x4 table is missing or damaged.
    pub fn train(
        &mut self,
        moves: u64,
        whole_run: u64,
        tables: &Tables,
        stop: &AtomicBool,
    ) -> Result<(), TrainError> {
        if self.is_guided && self.guide.is_none() {
            self.guide = Some(Guide::load(tables)?);
        }
        let end = self.moves.saturating_add(moves).min(whole_run);
        while self.moves < end && !stop.load(Relaxed) {
            let done = self.moves as f64 / whole_run as f64;
            let (passes, mut start) =
                (if self.is_guided { &GUIDED[..] } else { &FROM_NOTHING }, 0.0);
            for pass in passes {
                if done <= pass.end {
                    self.round(pass, ((done - start) / (pass.end - start)) as f32);
                    break;
                }
                start = pass.end;
            }
        }
        Ok(())
    }

    fn round(&mut self, pass: &Pass, share: f32) {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(self.moves);
        let between =
            |[first, last]: [f32; 2], share: f32| first * (last / first).powf(share.min(1.0));
        let player = Player {
            network: &self.descent.network,
            guide: self.guide.as_ref(),
            discount: 1.0 - 1.0 / between(pass.horizons, 2.0 * share),
            lambda: pass.lambda,
            finishes_merges: pass.finishes_merges,
        };
        let mut examples = Vec::with_capacity(2 * MOVES_A_ROUND);
        while examples.len() < MOVES_A_ROUND {
            player.play_stage(&mut self.starts, random, &mut examples);
        }
        examples.shuffle(random);
        let rate = between(pass.rates, share);
        dispatch!(Level::new(), simd => {
            for example in &examples {
                self.descent.learn(simd, example.afterstate, example.risk, rate);
            }
        });
        self.moves += examples.len() as u64;
    }

    /// Weights with only the survival network, as it stands and rounded for a small file.
    pub fn network(&self) -> Network {
        Network::of_survival(self.descent.rounded())
    }
}

impl fmt::Debug for SurvivalTrainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SurvivalTrainer")
            .field("is_guided", &self.is_guided)
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
