//! GNOME 2048's saved game: a line `ROWS COLUMNS`, the rows, and the score.

use game2048_core::Rules;

use crate::board::{self, read_board};
use crate::{problem::Problem, record::Record};

pub(super) fn read(text: &str) -> Option<Result<Record, Problem>> {
    if text.len() > board::MAX_BYTES {
        return None;
    }
    let lines: Vec<_> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let [sides, rows @ .., score] = &lines[..] else { return None };
    let (height, width) = sides.trim().split_once(char::is_whitespace)?;
    let height: usize = height.parse().ok()?;
    let width: usize = width.trim().parse().ok()?;
    let score = score.trim().parse().ok()?;
    (rows.len() == height).then(|| position(width, rows, score))
}

fn position(width: usize, rows: &[&str], score: u64) -> Result<Record, Problem> {
    let size = super::checked_size(width, rows.len())?;
    let cells: Vec<_> = rows.iter().map(|row| row.trim()).collect();
    let board = read_board(&cells.join("/"))?;
    if board.size() != size {
        return Err(Problem::start_size(board.size(), size));
    }
    Ok(Record::from_position(Rules::default(), 0, board, score))
}
