//! Fitting the model to the playouts, by TD(λ).

use std::{fs, io};

use game2048_ai::Bitboard;
use game2048_coach::Level;
use game2048_coach::model::{Features, Perceptron};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::descent::Descent;
use crate::playout::Random;
use crate::trails::{Pool, Trail, after_slips, engine_games};

const ROUNDS: usize = 10_000;
const BATCH: usize = 256;
const RATE: f32 = 0.003;
/// For each move, the share of a target that is what followed, and not the model's estimate.
const LAMBDA: f32 = 0.99;

/// One level's trails.
struct Source {
    level: Level,
    trails: Vec<Trail>,
    /// How many examples a round takes from them.
    examples: usize,
}

pub(crate) fn run() -> io::Result<()> {
    let pools = [&Pool::mixed()?, &Pool::of_trails(&engine_games("expert-games", 40)?)];
    let source = |level, batches, examples| {
        let trails = after_slips(level, pools, batches)?;
        io::Result::Ok(Source { level, trails, examples })
    };
    let sources = [
        source(Level::Beginner, [50, 50_000], 5000)?,
        source(Level::Casual, [30, 50_000], 4000)?,
        source(Level::Keen, [60, 10_000], 5000)?,
    ];

    let random = &mut Random::seed_from_u64(0);
    let mut descent = Descent::new(random);
    let mut examples = Vec::new();
    for round in 0..ROUNDS {
        if round == ROUNDS / 10 * 9 {
            descent.fix_first_layer();
        }
        examples.clear();
        for source in &sources {
            source.draw(&descent.model, random, &mut examples);
        }
        let mut order: Vec<_> = examples.iter().collect();
        order.shuffle(random);
        for batch in order.chunks(BATCH) {
            batch
                .iter()
                .for_each(|(features, level, target)| descent.learn(features, *level, *target));
            descent.step(RATE * (1.0 - round as f32 / ROUNDS as f32));
        }
        if round % 500 == 0 {
            eprintln!("round {round} of {ROUNDS}");
        }
    }
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/weights/levels.chances"),
        descent.model.to_bytes(),
    )
}

impl Source {
    /// Adds a round's examples, each with its λ-return under `model`.
    fn draw(
        &self,
        model: &Perceptron,
        random: &mut Random,
        examples: &mut Vec<(Features, Level, f32)>,
    ) {
        let enough = examples.len() + self.examples;
        while examples.len() < enough
            && let Some(trail) = self.trails.choose(random)
        {
            // The moves before the next waypoint, its estimate and its return.
            let mut next: Option<(u32, f32, f32)> = None;
            for &(moves, afterstate) in trail.waypoints.iter().rev() {
                let features = Features::new(Bitboard(afterstate), self.level, trail.fours);
                let estimate = model.run(&features, self.level).chance;
                let target =
                    next.map_or(trail.reached.map(f32::from), |(later, estimate, rest)| {
                        Some(
                            estimate
                                + LAMBDA.powi((later - moves).cast_signed()) * (rest - estimate),
                        )
                    });
                next = Some((moves, estimate, target.unwrap_or(estimate)));
                examples.extend(target.map(|target| (features, self.level, target)));
            }
        }
    }
}
