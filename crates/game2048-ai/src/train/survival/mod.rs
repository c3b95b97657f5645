//! Training the survival network, one stage of a game at a time.

mod descent;
mod play;
mod starts;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::eval::{Network, survival::SurvivalNetwork};
use descent::Descent;
use play::Player;
use starts::Starts;

/// The network stays as it is for this many moves, and then learns them in a random order.
const MOVES_A_ROUND: usize = 8000;

/// One of the two passes of training.
struct Pass {
    seed: u64,
    /// How many moves ahead a loss counts, on average. It grows over the first half of the pass.
    horizons: [f32; 2],
    /// The learning rate, which falls geometrically from the first to the second.
    rates: [f32; 2],
    /// Whether play goes on past the end of a stage until its large tiles have merged.
    finishes_merges: bool,
}

/// A new network soon loses whatever it does, and would learn nothing from a long horizon. It also
/// leaves its large tiles unmerged so often that following such boards would take all its time.
const FIRST: Pass =
    Pass { seed: 0, horizons: [100.0, 600.0], rates: [0.05, 0.001], finishes_merges: false };
/// Without this pass, the network would never learn what it costs to put a large merge off.
const SECOND: Pass =
    Pass { seed: 1, horizons: [600.0; 2], rates: [0.008, 0.0007], finishes_merges: true };
const FIRST_SHARE: f64 = 0.8;

impl Network {
    /// The weights file of this network with a new survival network, which plays 4x4 from 4096 on.
    /// Any book stays. It learns from this many of its own `moves`, on one thread, and tells `progress` the share
    /// that is done. The result is `None` if `stop` is set first.
    pub fn train_survival(
        &self,
        moves: u64,
        stop: &AtomicBool,
        mut progress: impl FnMut(f64),
    ) -> Option<Vec<u8>> {
        let mut goes_on = |share| {
            progress(share);
            !stop.load(Relaxed)
        };
        let first =
            FIRST.run(None, moves - moves / 5, &mut |share| goes_on(FIRST_SHARE * share))?;
        let second = SECOND.run(Some(&first), moves / 5, &mut |share| {
            goes_on(FIRST_SHARE + (1.0 - FIRST_SHARE) * share)
        })?;
        Some(self.to_bytes_with(Some(&second), &self.book))
    }
}

impl Pass {
    /// `goes_on` is told the share that is done.
    fn run(
        &self,
        from: Option<&SurvivalNetwork>,
        moves: u64,
        goes_on: &mut dyn FnMut(f64) -> bool,
    ) -> Option<SurvivalNetwork> {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut descent = from.map_or_else(|| Descent::new(random), Descent::resume);
        let (level, mut starts, mut examples, mut done) =
            (Level::new(), Starts::default(), Vec::new(), 0);
        while done < moves {
            let share = done as f32 / moves as f32;
            goes_on(share.into()).then_some(())?;
            let between =
                |[first, last]: [f32; 2], share: f32| first * (last / first).powf(share.min(1.0));
            let discount = 1.0 - 1.0 / between(self.horizons, 2.0 * share);
            let player = Player {
                level,
                network: &descent.network,
                discount,
                finishes_merges: self.finishes_merges,
            };
            examples.clear();
            while examples.len() < MOVES_A_ROUND {
                player.play_stage(&mut starts, random, &mut examples);
            }
            examples.shuffle(random);
            let rate = between(self.rates, share);
            dispatch!(level, simd => {
                for example in &examples {
                    descent.learn(simd, example.afterstate, example.risk, rate);
                }
            });
            done += examples.len() as u64;
        }
        Some(descent.network)
    }
}
