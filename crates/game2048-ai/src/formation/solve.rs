//! Solving a formation whole.
//!
//! Nearly every filling of its free cells can arise, and there are billions. So, unlike a
//! [`Sweep`](crate::solver::Sweep), it lists none: a layer is an array of chances, by rank.

use std::hint::select_unpredictable;

use game2048_core::{Rules, Tile};

use super::{index::Layer, shape::Formation};
use crate::bitboard::{Bitboard, four_chance};
use crate::pool::Pool;
use crate::solver::{Compact, Space};

/// About how many fillings one thread takes at a time.
const CHUNK: usize = 1 << 16;

/// A chance for each filling of a layer, and then a 0. Past the last layer there are none.
struct Chances<'a> {
    layer: Layer<'a>,
    values: Vec<f32>,
}

impl Chances<'_> {
    #[inline(always)]
    fn of(&self, filling: u64) -> f32 {
        self.values.get(self.layer.rank(filling)).copied().unwrap_or(0.0)
    }
}

impl<'a> Chances<'a> {
    /// Becomes `layer`, in the memory that it has. `chances` fills in those of one upper part with
    /// each of some lower parts.
    fn fill(
        &mut self,
        layer: Layer<'a>,
        pool: &Pool,
        chances: impl Fn(u64, &[u64], &mut [f32]) + Sync,
    ) {
        self.values.resize(layer.len + 1, 0.0);
        self.values[layer.len] = 0.0;
        let (mut rest, mut jobs) = (&mut self.values[..], Vec::new());
        for (uppers, lowers) in layer.runs().filter(|(_, lowers)| !lowers.is_empty()) {
            for uppers in uppers.chunks(CHUNK.div_ceil(lowers.len())) {
                let values = rest.split_off_mut(..uppers.len() * lowers.len());
                jobs.extend(values.map(|values| (uppers, lowers, values)));
            }
        }
        pool.map(jobs.into_iter(), |(uppers, lowers, values)| {
            for (upper, values) in uppers.iter().zip(values.chunks_mut(lowers.len())) {
                chances(*upper, lowers, values);
            }
        });
        self.layer = layer;
    }
}

impl Formation {
    /// Gives `visit` each half sum from the largest down, with the chance of each of its afterstates.
    /// A filling that no slide leads to has 0. It ends at the first error.
    pub fn solve<E>(
        &self,
        pool: &Pool,
        mut visit: impl FnMut(usize, &[f32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(space) = self.space() else { return Ok(()) };
        let lost = |half_sum| Chances { layer: self.layer(half_sum), values: Vec::new() };
        let mut afterstates = lost(0);
        let mut positions = [lost(self.layers()), lost(self.layers() + 1)];
        for half_sum in (0..self.layers()).rev() {
            afterstates.fill(self.layer(half_sum), pool, |upper, lowers, values| {
                for (lower, value) in lowers.iter().zip(values) {
                    *value = expected(space, upper | lower, &positions);
                }
            });
            visit(half_sum, &afterstates.values[..afterstates.layer.len])?;
            positions.swap(0, 1);
            positions[0].fill(self.layer(half_sum), pool, |upper, lowers, values| {
                self.best(space, upper, lowers, &afterstates, values);
            });
        }
        Ok(())
    }

    /// It finds all the ranks before it reads a chance, so that the waits for memory overlap.
    fn best(
        &self,
        space: &Compact,
        upper: u64,
        lowers: &[u64],
        after: &Chances<'_>,
        values: &mut [f32],
    ) {
        let mut ranks = Vec::with_capacity(lowers.len());
        for (lower, value) in lowers.iter().zip(&mut *values) {
            let (mut slides, mut makes_target) = ([0; 4], false);
            for (rank, (next, is_allowed)) in slides.iter_mut().zip(space.slid(upper | lower)) {
                let is_made = Bitboard(next).cells_with(self.target_exponent) != 0;
                let goes_on = is_allowed & !is_made;
                let found = after.layer.rank(select_unpredictable(goes_on, next, upper | lower));
                *rank = select_unpredictable(goes_on, found, after.layer.len);
                makes_target |= is_allowed & is_made;
            }
            *value = makes_target.into();
            ranks.push(slides);
        }
        for (slides, value) in ranks.into_iter().zip(values) {
            *value = slides.into_iter().map(|rank| after.values[rank]).fold(*value, f32::max);
        }
    }
}

/// `positions` are those after a 2, and those after a 4.
#[inline(always)]
fn expected(space: &Compact, afterstate: u64, positions: &[Chances<'_>; 2]) -> f32 {
    if !space.is_afterstate(afterstate) {
        return 0.0;
    }
    let four = four_chance(&Rules::default());
    let (mut sum, mut weight) = (0.0, 0.0);
    for (tile, chance, positions) in
        [(Tile::TWO, 1.0 - four, &positions[0]), (Tile::FOUR, four, &positions[1])]
    {
        space.for_each_spawn(afterstate, tile, |position| {
            sum += chance * positions.of(position);
            weight += chance;
        });
    }
    sum / weight
}
