//! One cell's text.

use super::error::BoardFault;
use crate::Tile;

/// The cell's exponent: 0 if it is empty.
pub(super) fn exponent(cell: &str) -> Result<u8, BoardFault> {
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

/// Whether the cell is empty and says so, as a blank one does not.
pub(super) fn is_spelt_empty(cell: &str) -> bool {
    !cell.is_empty() && exponent(cell) == Ok(0)
}
