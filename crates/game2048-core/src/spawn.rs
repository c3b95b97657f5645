//! The tile that appears after a slide, and how a random word picks it.

use crate::{Board, CellError, Rules, Tile};

/// A new tile and its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    cell: usize,
    tile: Tile,
}

/// A spawn that the rules could not have made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// The board has no such cell.
    #[error(transparent)]
    NoSuchCell(#[from] CellError),
    /// This cell already holds a tile.
    #[error("a tile cannot spawn in cell {0}, which is not empty")]
    Occupied(usize),
    /// The tile is not a 2 or a 4.
    #[error("a {0} cannot spawn (new tiles are 2 or 4)")]
    TooLarge(Tile),
}

impl Spawn {
    /// A spawn of `tile` in `cell`. It is checked when it is placed.
    #[inline]
    pub const fn new(cell: usize, tile: Tile) -> Self {
        Self { cell, tile }
    }

    /// The cell, from 0 in reading order.
    #[inline]
    pub const fn cell(self) -> usize {
        self.cell
    }

    /// The tile.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.tile
    }
}

impl Board {
    /// This board with the new tile on it.
    ///
    /// # Errors
    /// If the cell is taken or not on the board, or the tile is not a 2 or a 4.
    #[inline]
    pub fn with_spawn(mut self, spawn: Spawn) -> Result<Self, SpawnError> {
        if spawn.tile > Tile::FOUR {
            return Err(SpawnError::TooLarge(spawn.tile));
        }
        if self.get(spawn.cell).is_some() {
            return Err(SpawnError::Occupied(spawn.cell));
        }
        self.set(spawn.cell, Some(spawn.tile))?;
        Ok(self)
    }
}

impl Rules {
    /// The spawn that a random `word` picks, or `None` on a full board.
    ///
    /// The cell is the k-th empty one in reading order, with `k = (word * empty_cells) >> 32`. The
    /// tile is a 4 if `word % 100 < four_percent`. This never changes between versions.
    pub fn spawn(&self, board: &Board, word: u32) -> Option<Spawn> {
        let rank = empty_cell_rank(word, board.empty_cells().count() as u32);
        Some(Spawn::new(board.empty_cells().nth(rank as usize)?, self.spawned_tile(word)))
    }

    /// Every spawn that could appear on `board`, with its probability.
    ///
    /// ```
    /// use game2048_core::{Board, Rules};
    ///
    /// let board: Board = "2 4/0 8".parse()?;
    /// let odds: Vec<_> = Rules::default().spawns(&board).map(|(s, p)| (s.tile().value(), p)).collect();
    /// assert_eq!(odds, [(2, 0.9), (4, 0.1)]);
    /// # Ok::<(), game2048_core::ParseBoardError>(())
    /// ```
    pub fn spawns(&self, board: &Board) -> impl Iterator<Item = (Spawn, f64)> + use<> {
        let percents = [(Tile::TWO, 100 - self.four_percent()), (Tile::FOUR, self.four_percent())];
        let whole = 100.0 * board.empty_cells().count() as f64;
        board.empty_cells().flat_map(move |cell| {
            let possible = percents.into_iter().filter(|&(_, percent)| percent > 0);
            possible
                .map(move |(tile, percent)| (Spawn::new(cell, tile), f64::from(percent) / whole))
        })
    }

    #[inline(always)]
    pub(crate) fn spawned_tile(&self, word: u32) -> Tile {
        if word % 100 < u32::from(self.four_percent()) { Tile::FOUR } else { Tile::TWO }
    }
}

/// Which of the empty cells a word picks, from 0.
#[inline(always)]
pub(crate) fn empty_cell_rank(word: u32, empty_cells: u32) -> u32 {
    ((u64::from(word) * u64::from(empty_cells)) >> 32) as u32
}
