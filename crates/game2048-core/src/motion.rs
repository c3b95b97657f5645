//! Where each tile goes in a slide.

use crate::{Board, Direction, Tile, size::MAX_CELLS, slide::trace};

/// One tile's journey in a slide. A tile that stays put has one too, with `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Motion {
    /// The tile, as it was before the slide.
    pub tile: Tile,
    /// The cell that it left.
    pub from: usize,
    /// The cell that it ended in.
    pub to: usize,
    /// Whether it merged there. Both tiles of a pair say so.
    pub merged: bool,
}

impl Board {
    /// The motion of every tile in a slide, in the reading order of the cells that they left.
    pub fn motions(&self, direction: Direction) -> impl Iterator<Item = Motion> + use<> {
        let mut ends = [0; MAX_CELLS];
        let after = trace(self, direction, |from, to| ends[from] = to as u8).board;
        self.tiles().map(move |(from, tile)| {
            let to = usize::from(ends[from]);
            Motion { tile, from, to, merged: after.get(to) != Some(tile) }
        })
    }
}
