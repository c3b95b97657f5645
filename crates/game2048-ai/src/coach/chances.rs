//! The chance of each slide on one board, squared with the coach's choice.

use game2048_core::{Direction, Tile};

use super::{Basis, Verdict};
use crate::Analysis;

/// Sums in another order leave mirrored moves this share apart.
const TIE: f32 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chances {
    pub(super) milestone: Tile,
    pub(super) basis: Basis,
    /// In the order of `Direction::ALL`.
    pub(super) slides: [Option<f32>; 4],
}

impl Chances {
    pub(super) fn of(&self, direction: Direction) -> Option<f32> {
        self.slides[direction as usize]
    }

    pub(super) fn highest(&self) -> f32 {
        self.slides.into_iter().flatten().fold(0.0, f32::max)
    }

    /// The search sees further than an estimate does, so its choice is as good as any other.
    pub(super) fn trusting(mut self, analysis: &Analysis) -> Self {
        let highest = self.highest();
        for direction in Direction::ALL {
            if is_best(analysis, direction) {
                self.slides[direction as usize] = Some(highest);
            }
        }
        self
    }

    pub(super) fn verdict(&self, analysis: &Analysis, direction: Direction) -> Option<Verdict> {
        let lost = rounded(self.highest()) - rounded(self.of(direction)?);
        Some(Verdict::new(lost, is_best(analysis, direction)))
    }
}

fn is_best(analysis: &Analysis, direction: Direction) -> bool {
    // Where the search sees only defeat, its values tie, and only the chances tell moves apart.
    let best = analysis.best_value();
    let ties = analysis.value(direction).is_some_and(|value| value > best * (1.0 - TIE));
    analysis.best() == Some(direction) || ties
}

/// Judgements count chances in these steps, so that a saved review comes back the same.
pub(super) const STEPS: f32 = 10_000.0;

pub(super) fn rounded(chance: f32) -> f32 {
    (chance * STEPS).round() / STEPS
}
