//! What a batch tells of all its games at once, as iterators or into the caller's slices.

use super::{Batch, group::Group, lanes::LANES, transpose};
use crate::Direction;

/// A slice of the wrong length for one of [`Batch`]'s `write_` methods. Nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a batch of {games} games fills a slice of {games} items, not {items}")]
#[non_exhaustive]
pub struct OutputError {
    /// The games in the batch.
    pub games: usize,
    /// The length of the slice.
    pub items: usize,
}

impl Batch {
    /// The points that each game made in the last step.
    ///
    /// [`restart_ended`](Self::restart_ended) leaves them as they are, so the reward for a game's
    /// last move can be read before it or after. A game that the caller put in has made none.
    pub fn points(&self) -> impl Iterator<Item = u64> {
        self.each(|group| group.tiles.points(self.vectors))
    }

    /// Each game's score.
    pub fn scores(&self) -> impl Iterator<Item = u64> {
        self.each(Group::scores)
    }

    /// Each game's board, as [exponents](crate::Board::exponents).
    pub fn boards(&self) -> impl Iterator<Item = [u8; 16]> {
        self.each(|group| group.boards(self.vectors))
    }

    /// Each game's board after the last step's slide and before its spawn.
    ///
    /// A game that was blocked, restarted or replaced gives its board as it stands.
    pub fn afterstates(&self) -> impl Iterator<Item = [u8; 16]> {
        self.each(|group| group.afterstates(self.vectors))
    }

    /// Writes the [`points`](Self::points) into a slice, which is faster than iterating.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_points(&self, points: &mut [u64]) -> Result<(), OutputError> {
        self.write(points, |group| group.tiles.points(self.vectors))
    }

    /// Writes the [`scores`](Self::scores) into a slice.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_scores(&self, scores: &mut [u64]) -> Result<(), OutputError> {
        self.write(scores, Group::scores)
    }

    /// Writes the [`boards`](Self::boards) into a slice. For a flat buffer of bytes, pass
    /// `bytes.as_chunks_mut().0`.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_boards(&self, boards: &mut [[u8; 16]]) -> Result<(), OutputError> {
        self.write(boards, |group| group.boards(self.vectors))
    }

    /// Writes the last step's [`afterstates`](Self::afterstates) into a slice.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_afterstates(&self, afterstates: &mut [[u8; 16]]) -> Result<(), OutputError> {
        self.write(afterstates, |group| group.afterstates(self.vectors))
    }

    /// Looks ahead: writes each game's four afterstates and their points, in the order of
    /// [`Direction::ALL`]. A blocked slide gives the board as it stands, and 0.
    ///
    /// ```
    /// use game2048_core::{Batch, Direction, Game};
    ///
    /// let batch = Batch::new(64, 42);
    /// let mut afterstates = [[[0; 16]; 4]; 64];
    /// let mut points = [[0; 4]; 64];
    /// batch.write_slides(&mut afterstates, &mut points)?;
    ///
    /// let slide = Game::new(42).board().slide(Direction::Left).expect("the tiles can move");
    /// assert_eq!(afterstates[0][Direction::Left as usize], slide.board().exponents());
    /// # Ok::<(), game2048_core::OutputError>(())
    /// ```
    ///
    /// # Errors
    /// Unless both slices have an item for each game.
    pub fn write_slides(
        &self,
        afterstates: &mut [[[u8; 16]; 4]],
        points: &mut [[u64; 4]],
    ) -> Result<(), OutputError> {
        self.check_length(afterstates.len())?;
        self.check_length(points.len())?;
        let outputs = afterstates.chunks_mut(LANES).zip(points.chunks_mut(LANES));
        for (group, (afterstates, points)) in self.groups.iter().zip(outputs) {
            for direction in Direction::ALL {
                let tiles = group.slid(self.vectors, direction);
                let boards = transpose::boards(self.vectors, &tiles.cells);
                for (four, board) in afterstates.iter_mut().zip(&boards) {
                    four[direction as usize] = *board;
                }
                for (four, made) in points.iter_mut().zip(&tiles.points(self.vectors)) {
                    four[direction as usize] = *made;
                }
            }
        }
        Ok(())
    }

    fn each<T>(&self, of_group: impl Fn(&Group) -> [T; LANES]) -> impl Iterator<Item = T> {
        self.groups.iter().flat_map(of_group).take(self.len())
    }

    fn write<T: Copy>(
        &self,
        output: &mut [T],
        of_group: impl Fn(&Group) -> [T; LANES],
    ) -> Result<(), OutputError> {
        self.check_length(output.len())?;
        for (group, output) in self.groups.iter().zip(output.chunks_mut(LANES)) {
            output.copy_from_slice(&of_group(group)[..output.len()]);
        }
        Ok(())
    }

    fn check_length(&self, items: usize) -> Result<(), OutputError> {
        if items == self.len() { Ok(()) } else { Err(OutputError { games: self.len(), items }) }
    }
}
