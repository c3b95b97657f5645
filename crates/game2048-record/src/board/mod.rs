//! Boards as people paste them: the decoration comes off, and the core reads what is left.
//!
//! Nothing that could be a row or a cell is dropped. What is in doubt stays, for the core to refuse.

mod cells;
mod drawing;
mod lists;
mod position;
mod prose;

use game2048_core::{Board, BoardFault, ParseBoardError, Size};
use serde_json::Value;

use crate::{problem::Problem, text::fenced};

/// Far more than any board takes.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Reads a board as people paste it.
///
/// Besides all that `str::parse` reads, it takes Markdown tables, drawn boxes, code fences, titles,
/// Python and NumPy lists, `2k` for 2048, and 2048verse positions.
///
/// # Errors
/// If it is not a board, could mean more than one, or is longer than 1 MiB.
pub fn read_board(text: &str) -> Result<Board, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::board_too_long());
    }
    if let Some(board) = position::in_link(text) {
        return board;
    }
    let text = plain(text)?;
    if let Some(board) = position::read(text.trim()) {
        return Ok(board);
    }
    let text = lists::fold_square(cells::respell(&text));
    text.parse().map_err(|error| problem(error, &text))
}

/// The `board` of a JSON object that is not a record, such as the command's `--json` output.
pub(crate) fn in_json(text: &str) -> Option<Result<Board, Problem>> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let object: Value = serde_json::from_str(text).ok()?;
    match object.get("board").filter(|_| object.get("version").is_none())? {
        Value::String(board) => Some(read_board(board)),
        list @ Value::Array(_) => Some(read_board(&list.to_string())),
        _ => None,
    }
}

/// Whether the text was probably meant as a board, so that a board's problem fits it.
pub(crate) fn resembles(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(2000).collect();
    let is_binary = start.contains(|c: char| c.is_control() && !c.is_whitespace());
    let numbers = cells::words(&start).filter(|word| cells::is_number(word)).count();
    let prose = cells::words(&start).filter(|word| prose::is_word(word)).count();
    position::in_link(&start).is_some() || (!is_binary && numbers > prose.max(1))
}

fn plain(text: &str) -> Result<String, Problem> {
    if text.split("```").filter(|block| block.trim().parse::<Board>().is_ok()).count() > 1 {
        return Err(Problem::many_boards());
    }
    let text = cells::plain_characters(fenced(text).unwrap_or(text));
    if let Some(list) = lists::find(&text)? {
        return Ok(list);
    }
    let lines = text.lines().map(prose::unquoted).collect();
    let lines = prose::without_titles(lines);
    if holds_many(&lines) {
        return Err(Problem::many_boards());
    }
    Ok(prose::without_headings(drawing::without_rules(lines)?).join("\n"))
}

/// Square boards one under another would pass for a tall one.
fn holds_many(lines: &[&str]) -> bool {
    let is_square = |block: &[&str]| {
        block.len() >= Size::MIN_SIDE && cells::words(block[0]).count() == block.len()
    };
    let blocks = lines.split(|line| line.trim_matches(' ').is_empty());
    blocks.filter(|block| is_square(block)).count() > 1
}

fn problem(error: ParseBoardError, text: &str) -> Problem {
    let ParseBoardError { row, column, .. } = error;
    match error.fault() {
        BoardFault::NotATile(value) => match cells::as_exponents(text) {
            Some(board) => Problem::exponents(row, column, value, board),
            None => Problem::not_a_tile(row, column, value),
        },
        BoardFault::TooLarge => Problem::tile_too_large(row, column),
        BoardFault::NotANumber(found) => Problem::not_a_number(row, column, found),
        BoardFault::Ragged { found, expected } => Problem::ragged_row(row, column, found, expected),
        BoardFault::Width => Problem::board_width(row, column),
        BoardFault::Height => Problem::board_height(row, column),
        BoardFault::Brackets => Problem::unclosed_list(row, column),
        BoardFault::Border => Problem::unclear_cells(row, column),
        _ => Problem::bad_field(error),
    }
}
