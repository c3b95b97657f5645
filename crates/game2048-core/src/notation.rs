//! Boards as text: written one way, read as people type them.

use core::{fmt, str::FromStr};

use crate::{Board, Size, Tile, tile::face_value};

/// Text that is not a [`Board`]. Its message is one line that gives the row and the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ParseBoardError {
    /// The row at fault, from 1.
    pub row: usize,
    /// The column at fault, from 1.
    pub column: usize,
    cause: BoardFault,
}

impl ParseBoardError {
    /// What is wrong there.
    pub const fn fault(&self) -> BoardFault {
        self.cause
    }
}

/// What is wrong with a board's text, from [`ParseBoardError::fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardFault {
    /// This number is not a power of two from 2 up.
    #[error("{0} is not a tile (tiles are 2, 4, 8, …; write 0 for an empty cell)")]
    NotATile(u64),
    /// The number is past [`Tile::MAX`].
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
}

/// Writes face values, with rows joined by `/`. `{:#}` draws an aligned grid, which reads back too.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.top_tile().map_or(1, |tile| tile.value().ilog10() as usize + 1);
        for (cell, &exponent) in self.exponents().iter().enumerate() {
            f.write_str(match (cell, cell % self.size().width()) {
                (0, _) => "",
                (_, 0) if f.alternate() => "\n",
                (_, 0) => "/",
                _ => " ",
            })?;
            match (f.alternate(), face_value(exponent)) {
                (true, 0) => write!(f, "{:>digits$}", "."),
                (true, value) => write!(f, "{value:>digits$}"),
                (false, value) => write!(f, "{value}"),
            }?;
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
/// - An empty cell is `0`, `.`, `-`, `_`, or nothing between commas or tabs.
/// - Sixteen characters with no separator are a 4x4 board of base-36 exponents.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(board) = from_base_36(text.trim()) {
            return Ok(board);
        }
        let layout = Layout::of(text);
        let mut cells = Self::default().cells;
        let (mut width, mut height) = (0, 0);
        for line in layout.rows(text) {
            let fault = |column, cause| ParseBoardError { row: height + 1, column, cause };
            if height == Size::MAX_SIDE {
                return Err(fault(1, BoardFault::Height));
            }
            for (column, cell) in layout.cells(line).take(Size::MAX_SIDE).enumerate() {
                cells[height * width + column] =
                    exponent(cell).map_err(|cause| fault(column + 1, cause))?;
            }
            let found = layout.cells(line).count();
            if height == 0 && !(Size::MIN_SIDE..=Size::MAX_SIDE).contains(&found) {
                return Err(fault(found.min(Size::MAX_SIDE) + 1, BoardFault::Width));
            }
            if height > 0 && found != width {
                return Err(fault(
                    found.min(width) + 1,
                    BoardFault::Ragged { found, expected: width },
                ));
            }
            width = found;
            height += 1;
        }
        let too_few = ParseBoardError { row: height + 1, column: 1, cause: BoardFault::Height };
        let mut board = Self::empty(Size::new(width, height).map_err(|_| too_few)?);
        board.cells = cells;
        Ok(board)
    }
}

fn from_base_36(text: &str) -> Option<Board> {
    let mut exponents: [u8; 16] = text.as_bytes().try_into().ok()?;
    for digit in &mut exponents {
        *digit = char::from(*digit).to_digit(36)? as u8;
    }
    Board::from_exponents(Size::CLASSIC, &exponents).ok()
}

fn exponent(cell: &str) -> Result<u8, BoardFault> {
    let cell = cell.trim_matches('"');
    if matches!(cell, "" | "." | "-" | "_" | "null") {
        return Ok(0);
    }
    if let Some(stray) = cell.chars().find(|c| !c.is_ascii_digit()) {
        return Err(BoardFault::NotANumber(stray));
    }
    match cell.parse().map_err(|_| BoardFault::TooLarge)? {
        0 => Ok(0),
        value if value > Tile::MAX.value() => Err(BoardFault::TooLarge),
        value => Tile::new(value).map(Tile::exponent).map_err(|_| BoardFault::NotATile(value)),
    }
}

/// Which characters split this text into rows and cells.
#[derive(Clone, Copy)]
struct Layout {
    json: bool,
    /// The spreadsheet separator: nothing between two of these is an empty cell.
    field: char,
    /// Whether the separator at the end of each row only closes it.
    closed_rows: bool,
}

impl Layout {
    fn of(text: &str) -> Self {
        // Tabs and semicolons split fields only where no field would hold two cells. Elsewhere a
        // tab is indentation and a semicolon ends a row.
        let splits_fields = |field: char| {
            let mut fields = text.split([field, '/', ';', '\n', '\r']);
            text.contains(field) && fields.all(|field| words(field).nth(1).is_none())
        };
        let field = match () {
            () if text.contains(',') => ',',
            () if splits_fields('\t') => '\t',
            () if splits_fields(';') && text.trim().contains(['\n', '\r']) => ';',
            () => ',',
        };
        let open = Self { json: text.trim_start().starts_with('['), field, closed_rows: false };
        // A last column of blanks is no column where the empty cells are spelt out.
        let closed = Self { closed_rows: true, ..open };
        let mut empty = (closed.rows(text).flat_map(|row| closed.cells(row)))
            .filter(|cell| exponent(cell) == Ok(0))
            .peekable();
        let is_closed = open.rows(text).all(|row| open.cells(row).last() == Some(""))
            && empty.peek().is_some()
            && empty.all(|cell| !cell.is_empty());
        if is_closed { closed } else { open }
    }

    fn rows(self, text: &str) -> impl Iterator<Item = &str> {
        let ends_row = move |c| match c {
            ']' => self.json,
            '/' | ';' | '\n' | '\r' => !self.json && c != self.field,
            _ => false,
        };
        let opens_row = move |c: char| self.json && (c == '[' || c == ',' || c.is_whitespace());
        text.split(ends_row)
            .map(move |row| row.trim_start_matches(opens_row))
            .filter(move |row| row.contains(self.field) || words(row).next().is_some())
    }

    fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let row = row.rsplit_once(self.field).filter(|_| self.closed_rows).map_or(row, |cut| cut.0);
        row.split(self.field).flat_map(|field| {
            let mut words = words(field);
            Some(words.next().unwrap_or("")).into_iter().chain(words)
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == '|' || c.is_whitespace()).filter(|word| !word.is_empty())
}
