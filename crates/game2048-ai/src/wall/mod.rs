//! The late stages of 4x4, where most games are lost.
//!
//! The network keeps its four largest tiles along one side: a *wall*. What the wall holds does not
//! matter to the twelve cells behind it, the *yard*, so one solution serves every stage: the chance
//! of doubling the yard's largest tile without moving the wall.

mod distil;
mod domain;
mod guide;
mod oddness;
mod solve;
#[cfg(test)]
mod tests;
mod view;
mod yard;

use game2048_core::Rules;

use crate::packed::Packed;
use crate::search::Model;
pub(crate) use distil::Pupil;
pub(crate) use domain::Domain;
pub(crate) use guide::Guide;
use oddness::Measure;
pub(crate) use solve::{CERTAIN, Layers};
pub(crate) use view::View;
pub(crate) use yard::{Chances, LAYERS};

/// Stands for any yard that has won its prize. It has no empty cell, and is worth nothing more.
const SETTLED: u64 = 0xffff_ffff_ffff;

/// Layers that were solved.
pub(crate) trait Solved {
    fn domain(&self, layer: usize) -> Option<&Domain>;
    fn numbered(&self, layer: usize, number: usize) -> f32;
}

impl<S: Solved> Chances for S {
    fn chance(&self, afterstate: u64) -> f32 {
        let layer = Measure::of(afterstate).layer;
        let number = self.domain(layer).and_then(|domain| domain.number(afterstate));
        number.map_or(0.0, |number| self.numbered(layer, number))
    }
}

/// The game in a yard, for a search.
pub(crate) struct Walled<'a, C>(pub(crate) &'a C);

impl<C> Clone for Walled<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for Walled<'_, C> {}

impl<C: Chances> Model for Walled<'_, C> {
    type Position = u64;

    #[inline]
    fn slides(&self, position: u64) -> [Option<(u64, f32)>; 4] {
        let [up, right, left] = yard::slides(position).map(|after| match yard::prize(after) {
            Some(prize) => Some((SETTLED, prize)),
            None => (after != position).then_some((after, 0.0)),
        });
        [up, right, None, left]
    }

    #[inline]
    fn for_each_spawn(&self, afterstate: u64, mut visit: impl FnMut(u64, f32, bool)) {
        let four_chance = f32::from(Rules::default().four_percent()) / 100.0;
        let empty = yard::empty_cells(afterstate);
        Packed(afterstate).for_each_spawn(empty, four_chance, |position, chance, is_four| {
            visit(position.0, chance, is_four);
        });
    }

    #[inline]
    fn value(&self, afterstate: u64) -> f32 {
        self.0.chance(afterstate)
    }

    #[inline]
    fn key(afterstate: u64) -> u64 {
        afterstate
    }
}
