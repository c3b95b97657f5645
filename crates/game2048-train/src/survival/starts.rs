//! The boards that stages are played from.

use game2048_ai::Bitboard;
use game2048_ai::internals::patterns::{STAGES, stage};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// The stage in which the first 4096 is made.
const FIRST_STAGE: usize = 7;
/// How many of the boards that play has reached are kept for each stage.
pub(super) const KEPT: usize = 1000;
/// How often a stage starts from a tidy board in place of one of those. Tidy boards keep the large
/// tiles in a 2x3 corner block, which is the best formation known, and so draw play towards it.
const TIDY: f64 = 0.15;
/// How often two cells of a start are swapped, so that untidy boards are learnt too.
const SWAPPED: f64 = 0.04;
/// The cells of the block, from the largest tile down.
const BLOCKS: [[u32; 6]; 5] = [
    [0, 1, 4, 5, 2, 6],
    [0, 4, 1, 5, 2, 6],
    [0, 1, 5, 4, 2, 6],
    [0, 1, 2, 4, 5, 6],
    [0, 1, 2, 6, 5, 4],
];

/// Afterstates at the beginning of each stage.
pub(super) struct Starts(pub(super) [Vec<Bitboard>; STAGES]);

impl Default for Starts {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Vec::new()))
    }
}

impl Starts {
    /// A stage, and an afterstate to play it from.
    pub(super) fn draw(&self, random: &mut impl Rng) -> (usize, Bitboard) {
        let stage = loop {
            let stage = random.random_range(FIRST_STAGE..STAGES);
            if random.random_ratio(weight(stage), weight(STAGES - 1)) {
                break stage;
            }
        };
        let reached = self.0[stage].choose(random).filter(|_| !random.random_bool(TIDY));
        let mut start = reached.copied().unwrap_or_else(|| tidy(stage, random));
        while random.random_bool(SWAPPED) {
            start = start.swap_cells(random);
        }
        (stage, start)
    }

    /// Keeps a board on which a stage has begun, if its large tiles have merged.
    pub(super) fn keep(&mut self, afterstate: Bitboard, random: &mut impl Rng) {
        match &mut self.0[stage(afterstate)] {
            _ if !is_merged(afterstate) => {}
            kept if kept.len() < KEPT => kept.push(afterstate),
            kept => kept[random.random_range(0..KEPT)] = afterstate,
        }
    }
}

/// How often a stage is played, beside the others.
fn weight(stage: usize) -> u32 {
    // Each large tile takes a cell, and makes a stage about three times as often lost.
    let danger = |stage: usize| 3_u32.pow(stage.count_ones().min(6));
    // Most stages after 32768 share their weights with one before it.
    let share = if (STAGES / 2..STAGES - 1).contains(&stage) { 6 } else { 1 };
    // A stage that follows a dangerous one also gets that one's boards which failed to merge. With
    // too few sound boards beside them, it would look risky, and the AI would put the merge off.
    15 + (danger(stage) / share).max(danger(stage - 1) / 4)
}

/// Whether it has at most two more large tiles than its stage needs.
pub(super) fn is_merged(board: Bitboard) -> bool {
    let large = (0..16).filter(|cell| board.0 >> (4 * cell) & 15 > 8).count();
    large <= stage(board).count_ones() as usize + 2
}

fn tidy(stage: usize, random: &mut impl Rng) -> Bitboard {
    let large = (0..7).rev().filter(|bit| stage >> bit & 1 == 1).map(|bit| 9 + bit);
    let block = BLOCKS[random.random_range(0..BLOCKS.len())];
    let mut bits: u64 = large
        .zip(block.into_iter().chain([3]))
        .map(|(exponent, cell)| exponent << (4 * cell))
        .sum();
    let mut small = [5, 4, 3, 2, 1, 1].into_iter();
    // The next tile is built along the short side of the block, or along its long side.
    let sides = if random.random_bool(0.7) { [3, 7, 8, 9] } else { [8, 9, 3, 7] };
    for cell in [2, 6, 5, 4].into_iter().chain(sides).chain(10..14) {
        if bits >> (4 * cell) & 15 == 0 && random.random_bool(0.75) {
            bits |= small.next().unwrap_or(0) << (4 * cell);
        }
    }
    Bitboard(bits)
}
