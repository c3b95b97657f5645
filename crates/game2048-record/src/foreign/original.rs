//! The original game's `gameState`, from a browser's local storage.

use game2048_core::{Board, Rules, Tile};
use serde::Deserialize;

use crate::{board, fields::Whole, problem::Problem, record::Record};

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: Whole,
}

#[derive(Deserialize)]
struct Grid {
    size: Whole,
    /// Column first: `cells[x][y]`.
    cells: Vec<Vec<Option<Cell>>>,
}

#[derive(Deserialize)]
struct Cell {
    value: Whole,
}

pub(super) fn read(text: &str) -> Option<Result<Record, Problem>> {
    if text.len() > board::MAX_BYTES || !text.contains("cells") {
        return None;
    }
    // A browser's tools copy it bare, after its key, or as a quoted string.
    let text = text.replace("\\\"", "\"");
    let start = text[..text.find("\"grid\"")?].rfind('{')?;
    let state = serde_json::Deserializer::from_str(&text[start..]).into_iter().next()?;
    Some(state.map_err(Problem::in_json).and_then(position))
}

fn position(State { grid, score }: State) -> Result<Record, Problem> {
    let side = grid.size.0.try_into().unwrap_or(usize::MAX);
    let size = super::checked_size(side, side)?;
    let odd_column = grid.cells.iter().map(Vec::len).find(|&height| height != side);
    if grid.cells.len() != side || odd_column.is_some() {
        let found = format!("{}x{}", grid.cells.len(), odd_column.unwrap_or(side));
        return Err(Problem::start_size(found, size));
    }
    let mut board = Board::empty(size);
    for (column, cells) in grid.cells.iter().enumerate() {
        for (row, cell) in cells.iter().enumerate() {
            let Some(Cell { value: Whole(value) }) = *cell else { continue };
            let tile =
                Tile::new(value).map_err(|_| Problem::not_a_tile(row + 1, column + 1, value))?;
            board.set(row * side + column, Some(tile)).map_err(Problem::bad_field)?;
        }
    }
    Ok(Record::from_position(Rules::default(), 0, board, score.0))
}
