//! Finds a board in pasted text: the one grid of cells. All else is decoration.
//!
//! A line that could be a mistyped row is a refusal, since dropping it would leave a smaller board
//! that looks right.

mod cells;
mod grid;
mod lines;
mod row;
mod table;

use game2048_core::Board;

use crate::{foreign::verse_position, problem::Problem};

/// Far more than any board takes.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Reads a board as people paste it: all that `str::parse` reads, a grid among other text, tables,
/// drawn boxes, printed lists and 2048verse positions.
///
/// # Errors
/// If it is not a board, could mean more than one, or is longer than 1 MiB.
pub fn read_board(text: &str) -> Result<Board, Problem> {
    // An array of `uint8` is an observation, as the Python package reads it.
    read_as(text, text.contains("=uint8") || text.contains(".uint8"))
}

pub(crate) fn read_as(text: &str, are_exponents: bool) -> Result<Board, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::board_too_long());
    }
    let lines = lines::one_row_a_line(text);
    let mut rows = row::rows(&lines);
    if let Some(board) = verse_position::find(text, rows.iter().all(|row| row.sound() < 2)) {
        return board;
    }
    let mut is_alone = grid::keep(&mut rows)?;
    if !are_exponents && grid::drop_numbering(&mut rows) {
        is_alone = grid::keep(&mut rows)?;
    }
    let Some(top) = rows.first().filter(|_| rows.iter().any(|row| !row.cells.is_empty())) else {
        return text.parse().map_err(|error| Problem::of_board(error, None));
    };
    let count = |mark| rows.iter().map(|row| row.text.matches(mark).count()).sum::<usize>();
    if count('[') > count(']') {
        return Err(Problem::unclosed_list(rows.len(), 1));
    }
    if is_alone {
        let cells = table::cells(&rows)?;
        let is_square = cells.iter().all(|row| row.len() == rows.len() && !row.contains(&""));
        let hides_tiles = top.words.iter().any(|it| it.0 > 0 && it.1.contains(char::is_numeric));
        if top.is_bare() || is_square && cells.len() == rows.len() && !hides_tiles {
            return board(&cells, are_exponents);
        }
    }
    // With each row's first word put back, the core can name the place of the fault.
    let shows_words = is_alone || rows.iter().any(|row| row.decoration() != top.decoration());
    let typed = Vec::from_iter(rows.iter().map(|row| row.as_typed(shows_words)));
    board(&typed, are_exponents).and(Err(Problem::many_boards()))
}

/// The core checks the tiles and the shape.
fn board(rows: &[Vec<&str>], are_exponents: bool) -> Result<Board, Problem> {
    let parse = |are_exponents| {
        let number = |cell: &&str| match cells::value(cell) {
            Some(power @ 1..64) if are_exponents => (1_u64 << power).to_string(),
            value => value.map_or_else(|| cell.to_string(), |value| value.to_string()),
        };
        let text = |row: &Vec<&str>| Vec::from_iter(row.iter().map(number)).join(",") + "/";
        rows.iter().map(text).collect::<String>().parse::<Board>()
    };
    let values = Vec::from_iter(rows.concat().into_iter().filter_map(cells::value));
    // No game makes a tile above 2^(cells + 1).
    let too_high = values.iter().find(|&&value| value > values.len() as u64 + 1);
    if let Some(exponent) = too_high.filter(|_| are_exponents) {
        return Err(Problem::high_exponent(exponent));
    }
    let strays = values.iter().filter(|value| value.count_ones() > 1).count();
    let is_likely = values.iter().all(|&value| value < 18) && (strays > 1 || values.contains(&1));
    parse(are_exponents).map_err(|it| Problem::of_board(it, parse(true).ok().filter(|_| is_likely)))
}

/// Whether the text was probably meant as a board, so that a board's problem fits it.
pub(crate) fn resembles(text: &str) -> bool {
    let start = lines::one_row_a_line(&text.trim_start().chars().take(2000).collect::<String>());
    let is_binary = start.contains(|c: char| c.is_control() && !c.is_whitespace());
    let rows = row::rows(&start).into_iter().filter(|row| row.cells.len() > row.words.len());
    !is_binary && rows.flat_map(|row| row.cells).count() > 1 || text.contains(verse_position::LINK)
}
