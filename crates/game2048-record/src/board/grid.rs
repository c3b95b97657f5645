//! Finds the one run of rows that have the same number of cells and the same decoration.

use super::{cells::value, row::Row};
use crate::problem::Problem;

/// Keeps only the grid and the lines that may be its rows, mistyped. Gives whether there are none.
pub(super) fn keep(rows: &mut Vec<Row<'_>>) -> Result<bool, Problem> {
    let runs = Vec::from_iter(rows.chunk_by(Row::is_like));
    let sound = |run: &[Row<'_>]| run.iter().map(Row::sound).sum::<usize>();
    let is_grid = |run: &[Row<'_>]| run[0].cells.len() > if run.len() > 1 { 1 } else { 8 };
    let rank = |run| (is_grid(run) && sound(run) > 0, sound(run), run[0].written().len());
    let best = (0..runs.len()).rev().max_by_key(|&at| rank(runs[at]));
    let Some((best, run)) = best.map(|at| (at, runs[at])) else { return Ok(false) };
    let start: usize = runs[..best].iter().map(|run| run.len()).sum();
    let (width, height, decoration) = (run[0].cells.len(), run.len(), run[0].decoration());
    let (end, gap) = (start + height, run.get(1).map_or(0, |row| row.gap));
    let is_framed = |row: &Row<'_>| row.text.contains('|') && row.cells.first() == Some(&"");
    let is_square = width == height + 2 * usize::from(run.iter().all(is_framed)) || height == 1;
    let sound_inside = sound(run);
    let is_outweighed = 2 * (sound(rows) - sound_inside) >= width * height;
    let has_lone_row = run.chunk_by(|_, next| next.gap == 0).any(|part| part.len() == 1);
    if run[1..].iter().any(|row| row.gap != gap) && !(width == height && has_lone_row) {
        return Err(Problem::many_boards());
    }
    let is_kept = |(at, row): (usize, &Row<'_>)| {
        let is_beside = at + 1 == start && run[0].gap <= gap || at == end && row.gap <= gap;
        let is_like = row.decoration() == decoration || !is_square && 2 * row.sound() >= width;
        let is_row = row.sound() > 1 && is_like || row.sound() > 0 && is_outweighed;
        (start..end).contains(&at)
            || is_row
            || sound_inside == 0
            || is_beside && may_be_row(row, run)
    };
    let kept = Vec::from_iter(rows.iter().enumerate().map(is_kept));
    rows.truncate(kept.iter().rposition(|&it| it).map_or(0, |last| last + 1));
    rows.drain(..kept.iter().take_while(|&&it| !it).count());
    Ok(rows.len() == end - start)
}

/// Beside a square, a line must lack one cell at most. Any other shape takes less to be doubted.
fn may_be_row(line: &Row<'_>, grid: &[Row<'_>]) -> bool {
    let (width, sound, words) = (grid[0].cells.len(), line.sound(), &line.words);
    let blanks = line.cells.len() - line.written().len();
    // A spreadsheet's title has a row's separators too.
    let is_name = |word: &str| word.len() > 1 && !word.contains(char::is_numeric);
    let is_title = sound == 0 && matches!(words[..], [(0, word), ..] if is_name(word));
    let cells = sound + if is_title && !line.text.contains('|') { 0 } else { blanks };
    // One word again and again is somebody's name for an empty cell.
    let is_slip = |it: &(usize, &str)| it.1.len() < 3 || words.len() > 1 && it.1 == words[0].1;
    let has_shape = words.iter().all(is_slip) && (sound > 0 || words.len() == width);
    let has_most = cells > 0 && cells + 1 >= width || 2 * sound > width.min(grid.len().max(3));
    has_most || has_shape && grid.len() != width
}

/// Drops the numbers on a data frame's columns and rows, and gives whether there were any. Each
/// series holds a 1, which is no tile, but a square of exponents could begin in the same way.
pub(super) fn drop_numbering(rows: &mut Vec<Row<'_>>) -> bool {
    let counts = |cells: &[&str]| {
        let from = |first| cells.iter().zip(first..).all(|(cell, n)| value(cell) == Some(n));
        cells.len() > 1 && (from(0) || from(1))
    };
    let top = rows.first().map(Row::written).unwrap_or_default();
    let has_heading = counts(&top) && rows.len() > 2 && rows.len() != top.len();
    rows.drain(..usize::from(has_heading));
    let numbers = Vec::from_iter(rows.iter().map(|row| *row.written().first().unwrap_or(&"-1")));
    let has_numbers = counts(&numbers) && (has_heading || rows.len() > 3);
    for row in rows.iter_mut().filter(|_| has_numbers) {
        row.cells.remove(row.cells.iter().take_while(|cell| cell.is_empty()).count());
    }
    has_heading || has_numbers
}
