//! What one move did.

use crate::{Board, Direction, Motion, Spawn, slide::trace};

/// A move that was played: all that a frontend needs to animate it.
///
/// The motions are worked out on demand, so a caller that ignores them pays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub(crate) before: Board,
    pub(crate) direction: Direction,
    pub(crate) points: u64,
    pub(crate) spawn: Spawn,
}

impl Turn {
    /// The board before the move.
    pub const fn before(&self) -> Board {
        self.before
    }

    /// The board after the slide and the spawn.
    pub fn after(&self) -> Board {
        let mut board = trace(&self.before, self.direction, |_, _| ()).board;
        board.cells[self.spawn.cell()] = self.spawn.tile().exponent();
        board
    }

    /// The way the tiles slid.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The sum of the tiles that merges made.
    pub const fn points(&self) -> u64 {
        self.points
    }

    /// The tile that appeared.
    pub const fn spawn(&self) -> Spawn {
        self.spawn
    }

    /// Where each tile went, and which merged.
    pub fn motions(&self) -> impl Iterator<Item = Motion> + use<> {
        self.before.motions(self.direction)
    }
}
