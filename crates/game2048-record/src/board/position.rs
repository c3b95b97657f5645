//! 2048verse's positions: a base-36 exponent a cell.

use game2048_core::{Board, Size};

use super::cells::LARGEST_USUAL_EXPONENT;
use crate::problem::Problem;

/// Gives `None` unless the text holds a link to a position.
pub(super) fn in_link(text: &str) -> Option<Result<Board, Problem>> {
    let mut links = text
        .split("2048verse.com/p/")
        .skip(1)
        .map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default());
    let digits = links.next()?;
    if links.any(|other| other != digits) {
        return Some(Err(Problem::many_boards()));
    }
    Some(from_digits(digits).ok_or_else(Problem::damaged_link))
}

/// A position with no link around it. A plain word of the same length is not one.
pub(super) fn read(text: &str) -> Option<Board> {
    let is_usual = |board: &Board| board.exponents().iter().all(|&e| e <= LARGEST_USUAL_EXPONENT);
    from_digits(text).filter(|board| text.contains(|c: char| c.is_ascii_digit()) && is_usual(board))
}

fn from_digits(digits: &str) -> Option<Board> {
    let size = match digits.len() {
        8 => Size::new(4, 2),
        9 => Size::new(3, 3),
        12 => Size::new(4, 3),
        16 => Size::new(4, 4),
        _ => return None,
    };
    let exponents: Option<Vec<_>> = digits.chars().map(|c| Some(c.to_digit(36)? as u8)).collect();
    Board::from_exponents(size.ok()?, &exponents?).ok()
}
