//! A grid of cells.

use crate::{Size, Tile, size::MAX_CELLS, tile::face_value};

/// A position: the tiles on a grid, with no score and no seed.
///
/// Cells are numbered from 0 in reading order. A board reads from and writes to text:
///
/// ```
/// use game2048_core::{Board, Tile};
///
/// let mut board: Board = "2 . 128
///                         . 4 .".parse()?;
/// assert_eq!(board.get(4), Some(Tile::FOUR));
/// board.set(0, None)?;
/// assert_eq!(board.to_string(), "0 0 128/0 4 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// An exponent a cell; 0 for an empty cell and for all past the last.
    pub(crate) cells: [u8; MAX_CELLS],
    size: Size,
}

/// A cell number past the end of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {size} board has no cell {cell} (cells count from 0 in reading order)")]
#[non_exhaustive]
pub struct CellError {
    /// The cell that was asked for.
    pub cell: usize,
    /// The size of the board.
    pub size: Size,
}

/// Bytes that are not a board, from [`Board::from_exponents`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {size} board takes {} exponents, each from 0 to 57", size.cells())]
#[non_exhaustive]
pub struct ExponentsError {
    /// The size that was asked for.
    pub size: Size,
}

impl Board {
    /// A board with no tiles.
    #[inline]
    pub const fn empty(size: Size) -> Self {
        Self { cells: [0; MAX_CELLS], size }
    }

    /// The board with these [exponents](Self::exponents).
    ///
    /// # Errors
    /// Unless there is one for each cell, and none is above 57.
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Result<Self, ExponentsError> {
        if exponents.len() != size.cells() || exponents.iter().any(|&e| e > Tile::MAX.exponent()) {
            return Err(ExponentsError { size });
        }
        let mut board = Self::empty(size);
        board.cells[..exponents.len()].copy_from_slice(exponents);
        Ok(board)
    }

    /// A 4x4 board from exponents that the engine made itself.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn classic(exponents: [u8; 16]) -> Self {
        let mut board = Self::empty(Size::CLASSIC);
        board.cells[..16].copy_from_slice(&exponents);
        board
    }

    /// The width and height.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// A byte a cell in reading order: 0 if empty, 1 for a 2, 2 for a 4, and so on.
    #[inline]
    pub fn exponents(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// The tile in `cell`; `None` if it is empty or not on the board.
    #[inline]
    pub fn get(&self, cell: usize) -> Option<Tile> {
        Tile::from_exponent(*self.cells.get(cell)?)
    }

    /// Puts a tile in `cell`, or empties it.
    ///
    /// # Errors
    /// If the board has no such cell.
    pub fn set(&mut self, cell: usize, tile: Option<Tile>) -> Result<(), CellError> {
        if cell >= self.size.cells() {
            return Err(CellError { cell, size: self.size });
        }
        self.cells[cell] = tile.map_or(0, Tile::exponent);
        Ok(())
    }

    /// Each tile with its cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> + use<> {
        let board = *self;
        (0..board.size.cells()).filter_map(move |cell| Some((cell, board.get(cell)?)))
    }

    /// The rows from the top, each as its cells from the left.
    ///
    /// ```
    /// use game2048_core::{Board, Tile};
    ///
    /// let board: Board = "2 0 8
    ///                     4 4 0".parse()?;
    /// let sums: Vec<u64> = board.rows().map(|row| row.flatten().map(Tile::value).sum()).collect();
    /// assert_eq!(sums, [10, 8]);
    /// # Ok::<(), game2048_core::ParseBoardError>(())
    /// ```
    pub fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = Option<Tile>> + use<>> + use<>
    {
        let board = *self;
        let width = board.size.width();
        (0..board.size.height())
            .map(move |row| (0..width).map(move |column| board.get(row * width + column)))
    }

    /// The columns from the left, each as its cells from the top.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = Option<Tile>> + use<>> + use<>
    {
        let board = *self;
        let width = board.size.width();
        (0..width).map(move |column| {
            (0..board.size.height()).map(move |row| board.get(row * width + column))
        })
    }

    /// The empty cells, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + use<> {
        let board = *self;
        (0..board.size.cells()).filter(move |&cell| board.cells[cell] == 0)
    }

    /// The largest tile, unless the board is empty.
    #[inline]
    pub fn top_tile(&self) -> Option<Tile> {
        Tile::from_exponent(self.cells.into_iter().fold(0, u8::max))
    }

    /// The sum of the face values. A slide never changes it.
    pub fn tile_sum(&self) -> u64 {
        self.exponents().iter().copied().map(face_value).sum()
    }
}

/// An empty 4x4 board.
impl Default for Board {
    fn default() -> Self {
        Self::empty(Size::CLASSIC)
    }
}
