//! What a batch tells of all its games at once, as iterators or into the caller's slices.

use super::{AnySize, Batch, group::Group, lanes::LANES};

/// A slice of the wrong length for one of [`Batch`]'s `write_` methods. Nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a batch of {games} games fills a slice of {needed} items, not {items}")]
#[non_exhaustive]
pub struct OutputError {
    /// The games in the batch.
    pub games: usize,
    /// The length that the slice must have.
    pub needed: usize,
    /// The length of the slice.
    pub items: usize,
}

impl<S> Batch<S> {
    /// The points that each game made in the last step.
    ///
    /// [`restart_ended`](Self::restart_ended) leaves them as they are, so the reward for a game's
    /// last move can be read before it or after. A game that the caller put in has made none.
    pub fn points(&self) -> impl Iterator<Item = u64> {
        self.each(|group| group.cells.points(self.vectors))
    }

    /// Each game's score.
    pub fn scores(&self) -> impl Iterator<Item = u64> {
        self.each(Group::scores)
    }

    /// Writes the [`points`](Self::points) into a slice, which is faster than iterating.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_points(&self, points: &mut [u64]) -> Result<(), OutputError> {
        self.write(points, |group| group.cells.points(self.vectors))
    }

    /// Writes the [`scores`](Self::scores) into a slice.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_scores(&self, scores: &mut [u64]) -> Result<(), OutputError> {
        self.write(scores, Group::scores)
    }

    /// Writes the exponent of each game's largest tile.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_top_exponents(&self, exponents: &mut [u8]) -> Result<(), OutputError> {
        self.write(exponents, |group| group.cells.top_exponents(self.vectors))
    }

    fn fill_boards(&self, exponents: &mut [u8]) {
        let parts = exponents.chunks_mut(LANES * self.rules.size().cells());
        for (group, part) in self.groups.iter().zip(parts) {
            group.cells.write_boards(self.vectors, part);
        }
    }

    fn fill_afterstates(&self, exponents: &mut [u8]) {
        let parts = exponents.chunks_mut(LANES * self.rules.size().cells());
        for (group, part) in self.groups.iter().zip(parts) {
            group.write_afterstates(self.vectors, part);
        }
    }

    fn fill_slides(&self, exponents: &mut [u8], points: &mut [[u64; 4]]) {
        let parts = exponents.chunks_mut(LANES * 4 * self.rules.size().cells());
        for ((group, part), points) in self.groups.iter().zip(parts).zip(points.chunks_mut(LANES)) {
            group.cells.write_slides(self.vectors, part, points);
        }
    }

    fn each<T>(&self, of_group: impl Fn(&Group) -> [T; LANES]) -> impl Iterator<Item = T> {
        self.groups.iter().flat_map(of_group).take(self.len())
    }

    fn write<T: Copy>(
        &self,
        output: &mut [T],
        of_group: impl Fn(&Group) -> [T; LANES],
    ) -> Result<(), OutputError> {
        self.check_length(output.len(), 1)?;
        for (group, output) in self.groups.iter().zip(output.chunks_mut(LANES)) {
            output.copy_from_slice(&of_group(group)[..output.len()]);
        }
        Ok(())
    }

    fn check_length(&self, items: usize, items_a_game: usize) -> Result<(), OutputError> {
        let (games, needed) = (self.len(), self.len() * items_a_game);
        if items == needed { Ok(()) } else { Err(OutputError { games, needed, items }) }
    }
}

impl Batch {
    /// Each game's board, as [exponents](crate::Board::exponents).
    pub fn boards(&self) -> impl Iterator<Item = [u8; 16]> {
        self.each_board(|group, boards| group.cells.write_boards(self.vectors, boards))
    }

    /// Each game's board after the last step's slide and before its spawn.
    ///
    /// A game that was blocked, restarted or replaced gives its board as it stands.
    pub fn afterstates(&self) -> impl Iterator<Item = [u8; 16]> {
        self.each_board(|group, boards| group.write_afterstates(self.vectors, boards))
    }

    /// Writes the [`boards`](Self::boards) into a slice. For a flat buffer of bytes, pass
    /// `bytes.as_chunks_mut().0`.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_boards(&self, boards: &mut [[u8; 16]]) -> Result<(), OutputError> {
        self.check_length(boards.len(), 1)?;
        self.fill_boards(boards.as_flattened_mut());
        Ok(())
    }

    /// Writes the last step's [`afterstates`](Self::afterstates) into a slice.
    ///
    /// # Errors
    /// Unless the slice has an item for each game.
    pub fn write_afterstates(&self, afterstates: &mut [[u8; 16]]) -> Result<(), OutputError> {
        self.check_length(afterstates.len(), 1)?;
        self.fill_afterstates(afterstates.as_flattened_mut());
        Ok(())
    }

    /// Looks ahead: writes each game's four afterstates and their points, in the order of
    /// [`Direction::ALL`](crate::Direction::ALL). A blocked slide gives the board as it stands, and 0.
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
        self.check_length(afterstates.len(), 1)?;
        self.check_length(points.len(), 1)?;
        self.fill_slides(afterstates.as_flattened_mut().as_flattened_mut(), points);
        Ok(())
    }

    fn each_board(&self, write: impl Fn(&Group, &mut [u8])) -> impl Iterator<Item = [u8; 16]> {
        self.each(move |group| {
            let mut boards = [[0; 16]; LANES];
            write(group, boards.as_flattened_mut());
            boards
        })
    }
}

impl Batch<AnySize> {
    /// Writes the games' boards one after another, as [exponents](crate::Board::exponents).
    ///
    /// # Errors
    /// Unless the slice has a byte for each cell of each game.
    pub fn write_boards(&self, exponents: &mut [u8]) -> Result<(), OutputError> {
        self.check_length(exponents.len(), self.rules.size().cells())?;
        self.fill_boards(exponents);
        Ok(())
    }

    /// Writes each game's board after the last step's slide and before its spawn. A game that was
    /// blocked, restarted or replaced gives its board as it stands.
    ///
    /// # Errors
    /// Unless the slice has a byte for each cell of each game.
    pub fn write_afterstates(&self, exponents: &mut [u8]) -> Result<(), OutputError> {
        self.check_length(exponents.len(), self.rules.size().cells())?;
        self.fill_afterstates(exponents);
        Ok(())
    }

    /// Looks ahead: writes each game's four afterstates and their points, in the order of
    /// [`Direction::ALL`](crate::Direction::ALL). A blocked slide gives the board as it stands, and
    /// 0.
    ///
    /// # Errors
    /// Unless `exponents` has four boards for each game, and `points` an item for each.
    pub fn write_slides(
        &self,
        exponents: &mut [u8],
        points: &mut [[u64; 4]],
    ) -> Result<(), OutputError> {
        self.check_length(exponents.len(), 4 * self.rules.size().cells())?;
        self.check_length(points.len(), 1)?;
        self.fill_slides(exponents, points);
        Ok(())
    }
}
