//! Playing a stage, and working out what each of its afterstates should have been valued at.
//!
//! An afterstate's target is the mean risk of the best reply over all its spawns, and not over only
//! the one that came. So no luck is learnt, which takes far fewer moves than plain TD learning.

use game2048_ai::Bitboard;
use game2048_ai::internals::{patterns::stage, survival::SurvivalNetwork};
use rand::{Rng, RngExt};

use super::guide::Guide;
use super::starts::{Starts, is_merged};
use crate::lookahead::{Lookahead, MOST_SPAWNS, Reply, four_chance, spawn};

/// The share of the stages that a guide takes part in.
const GUIDED: f64 = 0.5;
/// How often a move is drawn at random, so that what follows a slip is learnt too.
const EXPLORATION: f64 = 0.002;
/// With more empty cells than this, a 4 is tried in only one of them.
const FEW_CELLS: u32 = 3;
/// No stage starts from a board that is in more danger than this.
const MOST_RISK_KEPT: f32 = 0.9;

pub(super) struct Example {
    pub(super) afterstate: Bitboard,
    /// The target.
    pub(super) risk: f32,
    /// What the network made of it.
    estimate: f32,
    /// Whether the best move was played after it.
    is_followed: bool,
}

/// The mean risk over the spawns, and the reply to the one that makes `drawn`.
fn over_spawns(
    lookahead: &mut Lookahead<'_>,
    afterstate: Bitboard,
    drawn: Bitboard,
) -> (f32, Reply) {
    let (mut empty, spawn) = (afterstate.empty_cells(), drawn.0 ^ afterstate.0);
    let cells = empty.count_ones();
    // Where one 4 stands for all, its difference from a 2 there counts once for each cell.
    let four_weight = four_chance() * if cells > FEW_CELLS { cells as f32 } else { 1.0 };
    let (mut positions, mut weights, mut count) =
        ([afterstate; MOST_SPAWNS], [1.0; MOST_SPAWNS], 0);
    while empty != 0 {
        let two = empty & empty.wrapping_neg();
        empty ^= two;
        positions[count].0 |= two;
        count += 1;
        if cells <= FEW_CELLS || spawn & (3 * two) != 0 {
            positions[count].0 |= two << 1;
            (weights[count - 1], weights[count]) = (1.0 - four_weight, four_weight);
            count += 1;
        }
    }
    let (mut sum, mut played) = (0.0, (1.0, None));
    for (number, reply) in lookahead.replies(&positions[..count]).enumerate() {
        sum += weights[number] * reply.0;
        played = if positions[number] == drawn { reply } else { played };
    }
    (sum / cells as f32, played)
}

#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub(super) network: &'a SurvivalNetwork,
    pub(super) guide: Option<&'a Guide>,
    /// A loss counts for this share with each move to it.
    pub(super) discount: f32,
    /// The share of the next afterstate's error that is passed back to each.
    pub(super) lambda: f32,
    pub(super) finishes_merges: bool,
}

impl Player<'_> {
    /// Adds an example for each move.
    pub(super) fn play_stage(
        self,
        starts: &mut Starts,
        random: &mut impl Rng,
        examples: &mut Vec<Example>,
    ) {
        let Self { network, guide, discount, lambda, finishes_merges } = self;
        let guide = guide.filter(|_| random.random_bool(GUIDED));
        let mut lookahead = Lookahead::new(network);
        let (first_example, (first_stage, mut afterstate)) = (examples.len(), starts.draw(random));
        let (mut estimate, mut is_spoilt) = (lookahead.risk(afterstate), false);
        while !network.goal.is_reached(afterstate) {
            if stage(afterstate) > first_stage && (!finishes_merges || is_merged(afterstate)) {
                if estimate < MOST_RISK_KEPT && (!is_spoilt || random.random_bool(0.25)) {
                    starts.keep(afterstate, random);
                }
                break;
            }
            let position = spawn(afterstate, random);
            let (mean, best) = over_spawns(&mut lookahead, afterstate, position);
            let slip = random
                .random_bool(EXPLORATION)
                .then(|| position.slides()[random.random_range(0..4)]);
            let slip = slip.flatten().map(|(after, _)| after);
            let other = slip.or_else(|| guide?.correction(position, best.1?));
            let reply = other.map_or(best, |after| (lookahead.risk(after), Some(after)));
            examples.push(Example {
                afterstate,
                risk: discount * mean,
                estimate,
                is_followed: reply.1 == best.1,
            });
            is_spoilt |= slip.is_some() && reply.0 > 1.5 * best.0;
            let (next_estimate, Some(next)) = reply else { break };
            (estimate, afterstate) = (next_estimate, next);
        }
        let mut error = 0.0;
        for example in examples[first_example..].iter_mut().rev() {
            example.risk += if example.is_followed { lambda * discount * error } else { 0.0 };
            error = example.risk - example.estimate;
        }
    }
}
