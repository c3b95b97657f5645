//! Gradient descent on the survival network's weights, with a learning rate for each row.

use std::array::from_fn;

use fearless_simd::{f32x16, i32x16, prelude::*};
use game2048_ai::Bitboard;
use game2048_ai::internals::patterns::{
    FIRST_STAGE_ROW, HEADS, Patterns, ROWS, SMALL_ROWS, SMALL_VALUES, STAGES,
};
use game2048_ai::internals::survival::{
    FLOORS, Goal, HEAD_STEPS, ROW_STEPS, SurvivalNetwork, WIDTH, risk_of,
};
use rand::{Rng, RngExt};

/// Errors are scaled by the spread of a risk, so that small risks are learnt too, up to this one.
const LEAST_VARIANCE: f32 = 0.003;
const LARGEST_ERROR: f32 = 0.3;
/// A row's rate is divided by the root of its recent squared errors: this many of them, plus a floor.
const MEMORY: f32 = 333.0;
const LEAST_SQUARES: f32 = 0.1;
/// The share of the learning that gets through a unit that is at its floor.
const LEAK: f32 = 0.02;
/// A head is shared by so many boards that it learns this much more slowly.
const HEAD_RATE: f32 = 0.1;
/// A row is saved in steps of this, over the root of its visits. So the file's bits go to the rows
/// that play meets most.
const ROUNDING: f32 = 36.0;
const COARSEST_STEP: u32 = 8;

/// What a row has seen.
#[derive(Clone, Copy, Default)]
pub(super) struct Learning {
    pub(super) squares: f32,
    pub(super) visits: u32,
}

/// A row's weights, in two vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Exact([[f32; WIDTH / 2]; 2]);

impl Exact {
    fn new(mut weight: impl FnMut(usize) -> f32) -> Self {
        Self(from_fn(|half| from_fn(|unit| weight(half * WIDTH / 2 + unit))))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [f32x16<S>; 2] {
        [f32x16::from_slice(simd, &self.0[0]), f32x16::from_slice(simd, &self.0[1])]
    }
}

#[inline(always)]
fn steps(row: usize) -> f32 {
    if row < ROWS { ROW_STEPS } else { HEAD_STEPS }
}

pub(super) struct Descent {
    /// The weights, rounded as they are played from.
    pub(super) network: SurvivalNetwork,
    exact: Vec<Exact>,
    learning: Vec<Learning>,
    floors: Exact,
}

impl Descent {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        // A little noise for each tile in each cell makes the units differ. The first patterns
        // are the board's four rows.
        let noise: Vec<[f32; WIDTH]> =
            (0..16 * SMALL_VALUES).map(|_| from_fn(|_| random.random_range(-0.05..0.05))).collect();
        let first_weight = |row: usize, unit: usize| match (row, unit == WIDTH - 1) {
            (ROWS.., true) => 1.0,
            (ROWS.., false) => {
                if unit.is_multiple_of(4) {
                    0.25
                } else {
                    -0.25
                }
            }
            (FIRST_STAGE_ROW.., is_last) if row < FIRST_STAGE_ROW + STAGES => {
                if is_last {
                    2.0
                } else {
                    0.3
                }
            }
            (_, false) if row < 4 * SMALL_ROWS => {
                let tile = |cell| row / SMALL_VALUES.pow(cell as u32) % SMALL_VALUES;
                (0..4)
                    .map(|cell| {
                        noise[(row / SMALL_ROWS * 4 + cell) * SMALL_VALUES + tile(cell)][unit]
                    })
                    .sum()
            }
            _ => 0.0,
        };
        Self::with_weights(first_weight)
    }

    pub(super) fn resume(network: &SurvivalNetwork) -> Self {
        Self::with_weights(|row, unit| f32::from(network.rows[row].0[unit]) / steps(row))
    }

    /// Each row's weights, and what it has seen.
    pub(super) fn rows(&self) -> impl Iterator<Item = ([f32; WIDTH], Learning)> {
        self.exact.iter().map(|row| bytemuck::cast(row.0)).zip(self.learning.iter().copied())
    }

    pub(super) fn of_rows(rows: &[([f32; WIDTH], Learning)]) -> Self {
        let learning = rows.iter().map(|&(_, learning)| learning).collect();
        Self { learning, ..Self::with_weights(|row, unit| rows[row].0[unit]) }
    }

    /// The network for a file. The less a row is used, the more coarsely it is rounded.
    pub(super) fn rounded(&self) -> SurvivalNetwork {
        let mut network = SurvivalNetwork::blank(self.network.goal);
        for (row, (weights, learning)) in self.rows().enumerate() {
            let step = (ROUNDING / (learning.visits as f32).sqrt()) as u32;
            let is_exact = row >= ROWS;
            let step =
                if is_exact { 1 } else { step.min(COARSEST_STEP).next_power_of_two() } as f32;
            network.rows[row].0 =
                weights.map(|it| ((it * steps(row) / step).round() * step) as i16);
        }
        network
    }

    fn with_weights(first_weight: impl Fn(usize, usize) -> f32) -> Self {
        let mut descent = Self {
            network: SurvivalNetwork::blank(Goal::Tile65536),
            exact: (0..ROWS + HEADS)
                .map(|row| Exact::new(|unit| first_weight(row, unit)))
                .collect(),
            learning: vec![Learning::default(); ROWS + HEADS],
            floors: Exact::new(|unit| FLOORS[unit].into()),
        };
        fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
            for row in 0..ROWS + HEADS {
                descent.step(simd, row, [f32x16::splat(simd, 0.0); 2], 0.0, 0.0);
            }
        });
        descent
    }

    #[inline(always)]
    pub(super) fn learn<S: Simd>(&mut self, simd: S, afterstate: Bitboard, target: f32, rate: f32) {
        let Patterns { rows, head } = Patterns::of(afterstate);
        let mut sums = [f32x16::splat(simd, 0.0); 2];
        for row in rows {
            let weights = self.exact[row].load(simd);
            sums = [sums[0] + weights[0], sums[1] + weights[1]];
        }
        let (floors, weights) = (self.floors.load(simd), self.exact[ROWS + head].load(simd));
        let (mut units, mut slopes) = (sums, weights);
        for half in 0..2 {
            units[half] = sums[half].max(floors[half]);
            slopes[half] =
                sums[half].simd_gt(floors[half]).select(weights[half], weights[half] * LEAK);
        }
        let risk = risk_of((units[0] * weights[0] + units[1] * weights[1]).reduce_sum());
        let error = (risk - target) / (risk * (1.0 - risk) + LEAST_VARIANCE).sqrt();
        let error = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        for row in rows {
            self.step(simd, row, slopes, error, rate);
        }
        // The last unit's weight stays 1, which fixes the scale of the rest.
        units[1] = floors[1].simd_lt(0.0).select(f32x16::splat(simd, 0.0), units[1]);
        self.step(simd, ROWS + head, units, error, HEAD_RATE * rate);
    }

    #[inline(always)]
    fn step<S: Simd>(
        &mut self,
        simd: S,
        row: usize,
        slopes: [f32x16<S>; 2],
        error: f32,
        rate: f32,
    ) {
        let Learning { squares, visits } = &mut self.learning[row];
        *visits = visits.saturating_add(1);
        *squares += error * error - *squares * (1.0 / MEMORY);
        let step = rate * error / (*squares + LEAST_SQUARES).sqrt();
        let mut rounded = [i32x16::splat(simd, 0); 2];
        for (half, weights) in self.exact[row].0.iter_mut().enumerate() {
            let moved = f32x16::from_slice(simd, weights) + slopes[half] * step;
            moved.store_slice(weights);
            rounded[half] = (moved * steps(row)).round_ties_even().to_int();
        }
        rounded[0].saturating_narrow(rounded[1]).store_slice(&mut self.network.rows[row].0);
    }
}
