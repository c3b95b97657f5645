//! Boards as people paste them.

use game2048_core::{Board, BoardFault, ParseBoardError};

use crate::problem::Problem;

/// Far more than any board takes.
const MAX_BYTES: usize = 1 << 20;

/// Reads a board as people paste it.
///
/// # Errors
/// If it is not a board, could be more than one, or is longer than 1 MiB.
pub fn read_board(text: &str) -> Result<Board, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::board_too_long());
    }
    text.parse().map_err(problem)
}

/// Whether the text was probably meant as a board: most of its words are numbers.
pub(crate) fn resembles(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let (numbers, others): (Vec<_>, Vec<_>) =
        words.take(200).partition(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    numbers.len() > others.len()
}

fn problem(error: ParseBoardError) -> Problem {
    let ParseBoardError { row, column, .. } = error;
    match error.fault() {
        BoardFault::NotATile(value) => Problem::not_a_tile(row, column, value),
        BoardFault::TooLarge => Problem::tile_too_large(row, column),
        BoardFault::NotANumber(found) => Problem::not_a_number(row, column, found),
        BoardFault::Ragged { found, expected } => Problem::ragged_row(row, column, found, expected),
        BoardFault::Width => Problem::board_width(row, column),
        BoardFault::Height => Problem::board_height(row, column),
        _ => Problem::bad_field(error),
    }
}
