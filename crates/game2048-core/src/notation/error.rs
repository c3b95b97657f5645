//! Why text is not a board.

/// Text that is not a [`Board`](crate::Board). Its message is one line that gives the row and the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}, column {column}: {fault}")]
#[non_exhaustive]
pub struct ParseBoardError {
    /// The row at fault, from 1.
    pub row: usize,
    /// The column at fault, from 1.
    pub column: usize,
    fault: BoardFault,
}

impl ParseBoardError {
    pub(super) const fn new(row: usize, column: usize, fault: BoardFault) -> Self {
        Self { row, column, fault }
    }

    /// What is wrong there.
    pub const fn fault(&self) -> BoardFault {
        self.fault
    }
}

/// What is wrong with a board's text, from [`ParseBoardError::fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardFault {
    /// This number is not a power of two from 2 up.
    #[error("{0} is not a tile (tiles are 2, 4, 8, …; write 0 for an empty cell)")]
    NotATile(u64),
    /// The number is past [`Tile::MAX`](crate::Tile::MAX).
    #[error("the number is too large (the largest tile is 2^57)")]
    TooLarge,
    /// The cell holds this character, which is not a digit.
    #[error("{0:?} is not part of a number (write tiles as 2, 4, 8, …, and 0 for an empty cell)")]
    NotANumber(char),
    /// The row is not as long as the first.
    #[error("the row has {found} cells, but the first has {expected}")]
    Ragged {
        /// The cells in this row.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// The first row is too short or too long.
    #[error("a row has 2 to 8 cells (put / between rows)")]
    Width,
    /// There are too few rows or too many.
    #[error("a board has 2 to 8 rows (put / between rows)")]
    Height,
    /// A nested list is not closed, or holds more than one board.
    #[error("the brackets do not match (is the list cut short?)")]
    Brackets,
    /// Dashes or a `|` could be empty cells, or could be part of the table's drawing.
    #[error("this may be empty cells or the table's border (write 0 for an empty cell)")]
    Border,
}
