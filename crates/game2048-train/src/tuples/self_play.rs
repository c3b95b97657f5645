//! One game of self-play, and the temporal-difference learning from it.

use std::hint::select_unpredictable;

use game2048_ai::Bitboard;
use game2048_ai::internals::{LARGEST_TRAINED, ROWS};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::weights::Weights;
use crate::lookahead::spawn;

/// How much of a target is the return that followed, rather than the next estimate.
const LAMBDA: f32 = 0.5;
/// A lost game is played again from its middle this often, so that late positions are learnt.
const RESTARTS: usize = 8;
/// Fewer moves than this are not worth a restart.
const SHORTEST_RESTART: usize = 100;

/// This many positions of each game are perturbed by random moves, and then played on from.
/// Without that the network would know only its own boards, and could not judge a person's game.
const PERTURBATIONS: usize = 4;
/// How far into the game they are taken from.
const PERTURBED_STRETCH: usize = 2000;
/// The most random moves in one perturbation.
const RANDOM_MOVES: usize = 24;
/// The moves played after it.
const RECOVERY_MOVES: usize = 100;

/// A move of self-play: the afterstate, and the points made on the way to it.
type Step = (Bitboard, f32);

/// Plays one game and learns from it. Gives its score before any restart.
pub(super) fn learn_from_game(weights: &Weights, seed: u64) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut steps =
        learn_from(weights, spawn(Bitboard::default(), &mut random), usize::MAX, &mut random);
    let score = steps.iter().map(|&(_, points)| f64::from(points)).sum();
    for _ in 0..PERTURBATIONS {
        // From the first moves, which are all that most people see.
        let (start, _) = steps[random.random_range(0..steps.len().min(PERTURBED_STRETCH))];
        let perturbed = (0..random.random_range(1..=RANDOM_MOVES))
            .fold(start, |board, _| random_move(board, &mut random));
        learn_from(weights, perturbed, RECOVERY_MOVES, &mut random);
    }
    for _ in 0..RESTARTS {
        // The search shows the network later positions as earlier ones, so they need no more.
        let top_tile = steps.last().and_then(|(last, _)| last.unpack().top_tile());
        if steps.len() < SHORTEST_RESTART
            || top_tile.is_some_and(|tile| u32::from(tile.exponent()) > LARGEST_TRAINED)
        {
            break;
        }
        steps = learn_from(weights, steps[steps.len() / 2].0, usize::MAX, &mut random);
    }
    score
}

/// Plays on from an afterstate, for at most `limit` moves, and learns from them.
fn learn_from(
    weights: &Weights,
    start: Bitboard,
    limit: usize,
    random: &mut impl Rng,
) -> Vec<Step> {
    let (rows, mut steps) = (&*ROWS, vec![(start, 0.0)]);
    let (mut afterstate, mut target) = (start, 0.0);
    loop {
        let mut best = (None, f32::NEG_INFINITY);
        for (slid, points) in rows.slides(spawn(afterstate, random)).into_iter().flatten() {
            let value = points + weights.value(slid);
            best = select_unpredictable(value > best.1, (Some((slid, points)), value), best);
        }
        let Some(step) = best.0 else { break };
        if steps.len() > limit {
            target = best.1;
            break;
        }
        steps.push(step);
        afterstate = step.0;
    }
    // TD(λ), run backwards so that a loss reaches the whole game at once.
    for &(afterstate, points) in steps.iter().rev() {
        let estimate = weights.learn(afterstate, target);
        target = points + LAMBDA * target + (1.0 - LAMBDA) * estimate;
    }
    steps
}

/// The afterstate of a spawn and a random move, unless that leaves the board nearly full.
fn random_move(afterstate: Bitboard, random: &mut impl Rng) -> Bitboard {
    let slides = ROWS.slides(spawn(afterstate, random)).into_iter().flatten();
    slides
        .map(|(slid, _)| slid)
        .filter(|slid| slid.empty_cells().count_ones() > 2)
        .choose(random)
        .unwrap_or(afterstate)
}
