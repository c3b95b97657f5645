//! Boards as text: written one way, read as people type them.

mod cell;
mod error;
mod table;

use core::{fmt, str::FromStr};

use crate::{Board, Size, tile::face_value};
use table::Table;

pub use error::{BoardFault, ParseBoardError};

/// Writes face values, with rows joined by `/`. `{:#}` draws an aligned grid, which reads back too.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_grid = f.alternate();
        let digits = self.top_tile().map_or(1, |tile| tile.value().ilog10() as usize + 1);
        for (row, exponents) in self.exponents().chunks(self.size().width()).enumerate() {
            if row > 0 {
                f.write_str(if is_grid { "\n" } else { "/" })?;
            }
            for (column, &exponent) in exponents.iter().enumerate() {
                if column > 0 {
                    f.write_str(" ")?;
                }
                match face_value(exponent) {
                    0 if is_grid => write!(f, "{:>digits$}", ".")?,
                    value if is_grid => write!(f, "{value:>digits$}")?,
                    value => write!(f, "{value}")?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Reads a board as people type it.
///
/// - Rows are split by `/`, `;` or line ends, or are nested JSON arrays.
/// - Cells are split by spaces, tabs, commas or `|`.
/// - An empty cell is `0`, `.`, `-`, `_`, or nothing between commas, tabs or `|`.
/// - Blank rows and columns around a board whose empty cells are spelt out are no part of it.
/// - Sixteen characters with no separator are a 4x4 board of base-36 exponents.
///
/// The crate `game2048-record` also reads boards with titles, boxes and other decoration.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let text = text.trim_start_matches('\u{feff}');
        match from_base_36(text.trim()) {
            Some(board) => Ok(board),
            None => from_table(&Table::new(text)?),
        }
    }
}

fn from_base_36(text: &str) -> Option<Board> {
    let mut exponents: [u8; 16] = text.as_bytes().try_into().ok()?;
    for digit in &mut exponents {
        *digit = char::from(*digit).to_digit(36)? as u8;
    }
    Board::from_exponents(Size::CLASSIC, &exponents).ok()
}

fn from_table(table: &Table<'_>) -> Result<Board, ParseBoardError> {
    let (rows, columns) = table.extent();
    let mut exponents = Board::default().cells;
    let mut width = 0;
    let mut height = 0;
    for row in table.rows().take(rows.end).skip(rows.start) {
        let error = |column, fault| ParseBoardError::new(height + 1, column, fault);
        if height == Size::MAX_SIDE {
            return Err(error(1, BoardFault::Height));
        }
        let cells = || table.cells(row).take(columns.end).skip(columns.start);
        for (column, cell) in cells().take(Size::MAX_SIDE).enumerate() {
            let exponent = cell::exponent(cell).map_err(|fault| error(column + 1, fault))?;
            exponents[height * width + column] = exponent;
        }
        let found = cells().count();
        if height == 0 && !(Size::MIN_SIDE..=Size::MAX_SIDE).contains(&found) {
            return Err(error(found.min(Size::MAX_SIDE) + 1, BoardFault::Width));
        }
        if height > 0 && found != width {
            return Err(error(found.min(width) + 1, BoardFault::Ragged { found, expected: width }));
        }
        width = found;
        height += 1;
    }
    let too_few = ParseBoardError::new(height + 1, 1, BoardFault::Height);
    let mut board = Board::empty(Size::new(width, height).map_err(|_| too_few)?);
    board.cells = exponents;
    Ok(board)
}
