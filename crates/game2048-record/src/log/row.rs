//! A row of a log, whatever the file's format.

use game2048_core::{Board, Size, Tile};

use crate::{board::read_as, problem::Problem};

/// What a log calls its board and its action, the likeliest first. A `move` may only count the moves.
pub(super) const BOARD_NAMES: [&str; 7] =
    ["board", "boardstate", "grid", "state", "gamestate", "observation", "obs"];
pub(super) const ACTION_NAMES: [&str; 4] = ["action", "direction", "dir", "move"];

/// The place of a heading or a key among the names, in any case and with any `_` or space.
pub(super) fn rank(heading: &str, names: &[&str]) -> Option<usize> {
    let letters = || heading.chars().filter(|c| !"_ ".contains(*c)).map(|c| c.to_ascii_lowercase());
    names.iter().position(|name| name.chars().eq(letters()))
}

pub(super) struct Row<'a> {
    /// What an error calls it.
    pub(super) number: usize,
    pub(super) cells: Cells<'a>,
    /// The action taken on its board, as the log spells it.
    pub(super) action: Option<&'a str>,
}

pub(super) enum Cells<'a> {
    /// Board text.
    Text(&'a str),
    /// Each cell in reading order, with the column to name it by.
    Listed { cells: Vec<(usize, &'a str)>, width: usize },
}

impl Cells<'_> {
    /// Whether it is meant as a board, and is not some other state, such as `playing`.
    pub(super) fn is_likely(&self) -> bool {
        match self {
            Self::Text(text) => {
                text.matches(['0', '2', '4']).count() > 8
                    || [false, true].iter().any(|&it| read_as(text, it).is_ok())
            }
            Self::Listed { cells, .. } => cells.len() >= 4,
        }
    }
}

impl Row<'_> {
    pub(super) fn board(&self, are_exponents: bool) -> Result<Board, Problem> {
        let (cells, width) = match &self.cells {
            Cells::Text(text) => {
                let plain = text.parse().ok().filter(|_| !are_exponents);
                return plain
                    .map_or_else(|| read_as(text, are_exponents), Ok)
                    .map_err(|cause| Problem::log_board(self.number, cause));
            }
            Cells::Listed { cells, width } => (cells, *width),
        };
        let exponent = |&(column, cell): &(usize, &str)| {
            exponent_in(cell, are_exponents)
                .ok_or_else(|| Problem::not_a_tile(self.number, column, cell))
        };
        let exponents = cells.iter().map(exponent).collect::<Result<Vec<_>, _>>()?;
        let size = Size::new(width, cells.len() / width.max(1))
            .map_err(|cause| Problem::log_board(self.number, cause))?;
        Board::from_exponents(size, &exponents)
            .map_err(|cause| Problem::log_board(self.number, cause))
    }
}

/// A whole number, which may be written as a float: `2.0`, `2,0` or `2.000e+00`.
pub(super) fn number(field: &str) -> Option<u64> {
    field.parse().ok().or_else(|| {
        let number: f64 = field.replace(',', ".").parse().ok()?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
    })
}

/// `None` if the field is neither a tile nor an empty cell.
fn exponent_in(field: &str, is_exponent: bool) -> Option<u8> {
    // A spreadsheet may show 2048 as `2,048`.
    let grouped = || {
        field
            .replace([',', '.', '\'', ' ', '\u{a0}', '\u{202f}'], "")
            .parse()
            .ok()
            .filter(|&it: &u64| it > 1000)
    };
    match if field.is_empty() { 0 } else { number(field).or_else(grouped)? } {
        0 => Some(0),
        exponent if is_exponent => {
            Tile::from_exponent(exponent.try_into().ok()?).map(Tile::exponent)
        }
        value => Tile::new(value).ok().map(Tile::exponent),
    }
}
