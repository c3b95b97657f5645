//! Reasons in where the tiles end up.

use game2048_core::Tile;

use super::contrast::{Choice, Contrast};
use super::shape::{self, corner, destination, is_buried, neighbours};
use super::{Cells, Reason, ReasonKind};

impl Contrast<'_> {
    pub(super) fn leaves_corner(&self) -> Option<Reason> {
        self.best.cornered()?;
        let cell = corner(self.board)?;
        shape::leaves_corner(self.board, self.played.direction)
            .then(|| Reason::new(ReasonKind::LeavesCorner, self.top, Cells::of([cell]), 1.0))
    }

    pub(super) fn breaks_chain(&self) -> Option<Reason> {
        let chain = shape::chain(self.board);
        let mut kept = chain.array_windows().take_while(|&&link| !self.parts(&self.best, link));
        let link = kept.find(|&&link| self.parts(&self.played, link))?;
        Some(Reason::new(ReasonKind::BreaksChain, self.board.get(link[1])?, Cells::of(*link), 1.0))
    }

    /// Whether two neighbours end unmerged and apart, with no equal of the smaller in its place.
    fn parts(&self, choice: &Choice, link: [usize; 2]) -> bool {
        let ends = link.map(|cell| destination(self.board, choice.direction, cell));
        let tiles = link.map(|cell| self.board.get(cell));
        ends.map(|cell| choice.after.get(cell)) == tiles
            && neighbours(self.board.size(), ends[0]).all(|cell| choice.after.get(cell) != tiles[1])
    }

    pub(super) fn buries_tile(&self) -> Option<Reason> {
        if self.played.buried().count() <= self.best.buried().count() {
            return None;
        }
        let size = self.board.size();
        let newly_buried = self.played.buried().filter(|&(cell, _)| {
            self.sources(&self.played, [cell]).iter().all(|source| {
                let elsewhere = destination(self.board, self.best.direction, source);
                !is_buried(self.board, source) && !is_buried(&self.best.after, elsewhere)
            })
        });
        let depth = |&(cell, _): &(usize, Tile)| {
            neighbours(size, cell).map(|other| self.played.after.get(other)).min()
        };
        let (cell, tile) = newly_buried.max_by_key(depth)?;
        let cells = self.sources(&self.played, neighbours(size, cell).chain([cell]));
        // It stays buried until it has grown as large as its smallest neighbour.
        let weight = depth(&(cell, tile)).flatten()?.value() as f32;
        Some(Reason { weight, ..Reason::new(ReasonKind::BuriesTile, tile, cells, 1.0) })
    }

    pub(super) fn unlocks_row(&self) -> Option<Reason> {
        let ((_, tile), line) = self.best.cornered().zip(shape::home_line(&self.best.after))?;
        let is_unlocked = line.iter().any(|&cell| self.played.after.get(cell) == Some(tile))
            && shape::is_locked(&self.best.after, &line)
            && line.iter().any(|&cell| self.played.after.get(cell).is_none());
        is_unlocked.then(|| {
            Reason::new(ReasonKind::UnlocksRow, tile, self.sources(&self.played, line), 0.125)
        })
    }

    pub(super) fn misses_corner(&self) -> Option<Reason> {
        let (cell, tile) = self.best.cornered()?;
        let is_missed = corner(self.board).is_none()
            && corner(&self.played.after).is_none()
            && self.board.top_tile() == Some(tile);
        is_missed.then(|| {
            Reason::new(ReasonKind::MissesCorner, tile, self.sources(&self.best, [cell]), 0.5)
        })
    }
}
