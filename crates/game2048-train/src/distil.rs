//! Distilling the 4x4 table into a book.
//!
//! It follows play through a formation layer by layer, with the share of games that comes to each
//! position. A position gets an entry if that share, times the chance that the search is likely to
//! give up there, is large enough.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use foldhash::fast::FixedState;
use game2048_ai::formation::{Book, FORMATIONS, Formation, Layer, layer_number, slide_values};
use game2048_ai::{Bitboard, Network, Tables};
use game2048_core::Direction;

use crate::TrainError;
use crate::lookahead::{Lookahead, four_chance};

/// An entry takes about a byte. Past this many, those that gain least are dropped.
const MOST_ENTRIES: usize = 2_200_000;
/// The least chance that an entry must save in a game.
const LEAST_GAIN: f32 = 1e-8;
/// Of the positions with a smaller share, only a sample is followed.
const LEAST_SHARE: f32 = 3e-7;
/// Play enters a formation on any filling with one of these half sums.
const ENTRY_HALF_SUMS: std::ops::Range<usize> = 4..16;
/// The search in play goes deeper than the two moves here, and may choose another move. So each move gets a
/// likelihood of being chosen, by a softmax of the survival chances. Its temperature is this share of the
/// risk of the safest move.
const TEMPERATURE: f32 = 0.03;

type Shares = HashMap<u64, f32, FixedState>;

/// Weights with only a *book*: the 4x4 table's best moves, on the boards where they gain most over
/// those of the survival network of `network`. `progress` is often told the share done.
///
/// # Errors
/// If `stop` is set, the 4x4 table is missing, or `network` has no survival network.
pub fn distil(
    network: &Network,
    tables: &Tables,
    stop: &AtomicBool,
    mut progress: impl FnMut(f64),
) -> Result<Network, TrainError> {
    let lookahead = &mut Lookahead::new(network.survival().ok_or(TrainError::NoSurvivalNetwork)?);
    let mut entries = Vec::new();
    for (number, formation) in FORMATIONS.iter().enumerate() {
        let (mut walk, layers) = (Walk::new(formation, number), formation.layers_looked_up());
        for half_sum in 0..layers {
            progress((number as f64 + half_sum as f64 / layers as f64) / FORMATIONS.len() as f64);
            if stop.load(Relaxed) {
                return Err(TrainError::Stopped);
            }
            let chances = tables.load_layer(number, half_sum).ok_or(TrainError::NoTable)?;
            entries.extend(walk.step(half_sum, |rank| chances.chance(rank), lookahead));
        }
    }
    entries.sort_unstable_by(|a, b| b.gain.total_cmp(&a.gain).then(a.bits.cmp(&b.bits)));
    let mut entries = Vec::from_iter(entries.iter().take(MOST_ENTRIES).map(|entry| entry.bits));
    entries.sort_unstable();
    Ok(Network::of_book(Book(entries)))
}

struct Entry {
    bits: u64,
    /// The chance that it saves in a game.
    gain: f32,
}

/// Play through one formation.
struct Walk<'a> {
    formation: &'a Formation,
    number: usize,
    /// The next layer's shares, and those of the two after it.
    shares: [Shares; 3],
}

impl<'a> Walk<'a> {
    fn new(formation: &'a Formation, number: usize) -> Self {
        Self { formation, number, shares: Default::default() }
    }

    /// Plays the next layer, given the chance of each afterstate by its rank. Gives its entries.
    fn step(
        &mut self,
        half_sum: usize,
        chance_of: impl Fn(usize) -> Option<f32>,
        lookahead: &mut Lookahead<'_>,
    ) -> Vec<Entry> {
        let Self { formation, number, shares } = self;
        let (layer, locked) = (formation.layer(half_sum), formation.locked_tiles().0);
        let is_made = |filling| Bitboard(filling).cells_with(formation.target_exponent) != 0;
        let (mut positions, mut entries) = (std::mem::take(&mut shares[0]), Vec::new());
        shares.rotate_left(1);
        if ENTRY_HALF_SUMS.contains(&half_sum) {
            enter(&layer, &mut positions);
        }
        for (position, share) in positions.into_iter().filter_map(sample) {
            let slid = formation.slid(position);
            let chances = slid.map(|(after, stays)| match stays {
                true if is_made(after) => Some(1.0),
                true => chance_of(layer.rank(after)),
                false => None,
            });
            // Most positions are too rare for an entry, and are only played on from.
            let is_common = share > LEAST_SHARE;
            let survival = std::array::from_fn(|way| {
                let after = Bitboard(slid[way].0 | locked);
                (chances[way] > Some(0.0)).then(|| match is_common {
                    true => 1.0 - lookahead.risk_after_reply(after),
                    false => 1.0 - lookahead.risk(after),
                })
            });
            let Some(Choice { best, own, regret }) = Choice::new(chances, survival) else {
                continue;
            };
            let gain = share * regret * f32::from(formation.times_a_game);
            let is_entry = is_common && gain > LEAST_GAIN;
            if is_entry {
                let layer_number = layer_number(*number, half_sum);
                let bits = Book::entry(layer_number, layer.rank(position), Direction::ALL[best]);
                entries.push(Entry { bits, gain });
            }
            let (after, _) = slid[if is_entry { best } else { own }];
            if !is_made(after) {
                Bitboard(after | locked).for_each_spawn(four_chance(), |next, chance, is_four| {
                    *shares[usize::from(is_four)].entry(next.0 ^ locked).or_default() +=
                        share * chance;
                });
            }
        }
        entries
    }
}

fn enter(layer: &Layer<'_>, positions: &mut Shares) {
    let share = 1.0 / (ENTRY_HALF_SUMS.len() * layer.len) as f32;
    for (uppers, lowers) in layer.runs() {
        for position in
            uppers.iter().flat_map(|upper| lowers.iter().map(move |lower| upper | lower))
        {
            *positions.entry(position).or_default() += share;
        }
    }
}

/// Keeps a rare position now and then, with a share that stands for those that are dropped.
fn sample((position, share): (u64, f32)) -> Option<(u64, f32)> {
    let draw = (position.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as f32 / (1 << 24) as f32;
    (draw * LEAST_SHARE < share).then_some((position, share.max(LEAST_SHARE)))
}

/// Among the slides that have a chance, by their places in `Direction::ALL`.
struct Choice {
    best: usize,
    /// The search's.
    own: usize,
    /// The chance that a search is likely to give up.
    regret: f32,
}

impl Choice {
    fn new(chances: [Option<f32>; 4], survival: [Option<f32>; 4]) -> Option<Self> {
        let [values, survival] = [slide_values(chances, survival), survival]
            .map(|all| all.map(Option::unwrap_or_default));
        let ways = || (0..4).filter(|&way| chances[way] > Some(0.0));
        let highest = |of: [f32; 4]| ways().max_by(|&a, &b| of[a].total_cmp(&of[b]));
        let (best, own) = (highest(values)?, highest(survival)?);
        // The small amount keeps a risk of 0 from dividing.
        let scale = TEMPERATURE * (1.001 - survival[own]);
        let likelihood = |way: usize| ((survival[way] - survival[own]) / scale).exp();
        let regret: f32 = ways().map(|way| likelihood(way) * (values[best] - values[way])).sum();
        Some(Self { best, own, regret: regret / ways().map(likelihood).sum::<f32>() })
    }
}

#[cfg(test)]
mod tests {
    use game2048_ai::internals::Pool;

    use super::*;

    #[test]
    fn an_entry_has_the_tables_best_move() {
        let (formation, network) = (Formation::new(6, 4, 1), Network::embedded());
        let mut layers = vec![Vec::new(); formation.layers()];
        let keep = |half_sum: usize, chances: &[f32]| {
            layers[half_sum] = chances.to_vec();
            Ok::<(), ()>(())
        };
        formation.solve(&Pool::default(), keep).unwrap();
        let lookahead = &mut Lookahead::new(network.survival().unwrap());
        let (mut walk, mut checked) = (Walk::new(&formation, 0), 0);
        for (half_sum, chances) in layers.iter().enumerate().take(ENTRY_HALF_SUMS.end) {
            let entries = walk.step(half_sum, |rank| chances.get(rank).copied(), lookahead);
            let (layer, mut positions) = (formation.layer(half_sum), Shares::default());
            enter(&layer, &mut positions);
            for position in positions.into_keys().take(500) {
                let exact = formation.slid(position).map(|(after, stays)| match stays {
                    true if Bitboard(after).cells_with(4) != 0 => 1.0,
                    true => chances[layer.rank(after)],
                    false => 0.0,
                });
                for way in Direction::ALL {
                    let bits = Book::entry(half_sum, layer.rank(position), way);
                    if entries.iter().any(|entry| entry.bits == bits) {
                        // The network decides between chances that are closer than this.
                        assert!(exact.iter().all(|&other| exact[way as usize] >= other - 0.01));
                        checked += 1;
                    }
                }
            }
        }
        assert!(checked > 100, "{checked}");
    }
}
