//! Reasons in the merges that a move makes, and in those that it leads to.

use game2048_core::Direction;

use super::contrast::Contrast;
use super::shape::{self, largest_merge, leaves_corner};
use super::{Cells, Reason, ReasonKind};

/// The most empty cells of a crowded afterstate.
const CROWDED: usize = 4;

impl Contrast<'_> {
    pub(super) fn misses_merge(&self) -> Option<Reason> {
        let tile = largest_merge(self.board, self.best.direction)?;
        let mut motions = self.board.motions(self.best.direction);
        let merge = motions.find(|motion| motion.merged && motion.tile == tile)?;
        let cells = self.sources(&self.best, [merge.to]);
        (largest_merge(self.board, self.played.direction) < Some(tile))
            .then(|| Reason::new(ReasonKind::MissesMerge, tile, cells, 2.0))
    }

    pub(super) fn misses_set_up(&self) -> Option<Reason> {
        let (tile, pair) = shape::largest_pair(&self.best.after)?;
        let merges = [
            largest_merge(self.board, self.played.direction),
            largest_merge(&self.played.after, Direction::Up),
            largest_merge(&self.played.after, Direction::Left),
        ];
        // A pair is of no use if merging it costs the corner.
        let can_merge = |way| {
            largest_merge(&self.best.after, way) >= Some(tile)
                && !leaves_corner(&self.best.after, way)
        };
        let cells = self.sources(&self.best, pair);
        // Both have to be there to be seen, and not first be made by the slide.
        let is_missed = cells.iter().count() == 2
            && merges.iter().all(|&merge| merge < Some(tile))
            && Direction::ALL.into_iter().any(can_merge);
        is_missed.then(|| Reason::new(ReasonKind::MissesSetUp, tile, cells, 1.0))
    }

    pub(super) fn crowds(&self) -> Option<Reason> {
        let merged = self.board.motions(self.best.direction).filter(|motion| motion.merged);
        let cells = Cells::of(merged.map(|motion| motion.from));
        (self.played.empty() <= CROWDED && self.played.empty() < self.best.empty())
            .then(|| Reason::new(ReasonKind::Crowds, self.top, cells, 0.0))
    }
}
