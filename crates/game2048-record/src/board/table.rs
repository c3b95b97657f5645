//! Tells a table's frame, margins and fillers from its empty cells. Where both fit, a square wins.

use std::collections::BTreeSet;

use super::{cells::value, row::Row};
use crate::problem::Problem;

/// Rows or columns.
type Lines<'a> = Vec<Vec<&'a str>>;

/// The board's cells, from rows of one length.
pub(super) fn cells<'a>(rows: &[Row<'a>]) -> Result<Lines<'a>, Problem> {
    let (top, side) = (&rows[0], rows[0].written().len().isqrt());
    if rows.len() == 1 {
        // Four cells in a line are likelier to be a row than a whole board.
        let width = if side > 2 && side * side == top.cells.len() { side } else { usize::MAX };
        return Ok(top.cells.chunks(width).map(Vec::from).collect());
    }
    // A box of tall cells has several lines between each two rules, and the tiles on one of them.
    let bands = Vec::from_iter(rows.chunk_by(|_, next| !next.follows_rule));
    let is_written = |row: &&Row<'_>| !row.written().is_empty();
    let is_even = bands.len() > 1 && bands.iter().all(|band| band.len() == bands[0].len());
    let is_tall = is_even && bands.iter().all(|band| band.iter().filter(is_written).count() < 2);
    let lines = if is_tall { bands[0].len() } else { 1 };
    let cells = rows.chunks(lines).filter_map(|band| band.iter().max_by_key(is_written));
    let mut columns = transposed(&Vec::from_iter(cells.map(|row| row.cells.clone())));
    let has_marks = rows.iter().flat_map(Row::written).any(|cell| value(cell) == Some(0));
    let (has_bars, height) = (top.text.contains('|'), rows.len() / lines);
    let inside = without_margins(&without_margins(&columns));
    if has_marks {
        columns.clone_from(&inside);
    } else if has_bars {
        columns = without_frame(columns, rows)?;
    }
    let is_dashes = |line: &Vec<&str>| line.iter().all(|&cell| cell == "-");
    let (width, has_bullets) = (columns.len(), columns.first().is_some_and(is_dashes));
    let mut cells = without_fillers(transposed(&without_fillers(columns, has_bullets)?), false)?;
    // Markdown needs a heading, which may be blank, and underlines it with dashes.
    let has_heading = has_bars && bands.len() == 2 && bands[0].len() == 1 && height > 2;
    let is_top_empty = cells.len() == height && top.cells.iter().all(|it| value(it) == Some(0));
    if has_heading && is_top_empty && height == width + 1 {
        return Ok(cells.split_off(1));
    }
    let has_odd_rule = if has_heading { is_top_empty } else { bands.len() > 1 && !is_tall };
    let has_dashes = has_bars && bands.len() == 1 && cells.get(1).is_some_and(is_dashes);
    let dashes = cells.concat().into_iter().filter(|&cell| cell == "-").count();
    // Where empty cells are blank, a spreadsheet's margins make a 4x4 board look like a longer one.
    let fits = width.min(height) >= 4 && inside.len() <= 4 && transposed(&inside).len() <= 4;
    let has_margins = fits && !has_marks && !top.text.contains(['|', '[']);
    let is_unclear = width != height && (has_odd_rule || has_dashes || has_margins);
    if is_unclear || has_dashes && dashes == width {
        Err(Problem::unclear_cells(1, 1))
    } else {
        Ok(cells)
    }
}

/// Bars may stand only between cells. Then spaces show the blank cells beyond the outer bars.
fn without_frame<'a>(columns: Lines<'a>, rows: &[Row<'_>]) -> Result<Lines<'a>, Problem> {
    let (width, height) = (columns.len(), columns[0].len());
    let [opens, closes] = [0, width - 1].map(|at| columns[at].concat().is_empty());
    let is_indented = rows.iter().all(|row| row.text.starts_with(' '));
    let is_padded = rows.iter().all(|row| row.text.ends_with(' '));
    if !opens && !closes || width == height && (is_indented || !opens) && (is_padded || !closes) {
        return Ok(columns);
    }
    let may_be_cells = is_indented && (width == height || is_padded && width != height + 2);
    let inside = columns.get(1..width - 1).filter(|_| opens && closes && !may_be_cells);
    inside.map(Vec::from).ok_or_else(|| Problem::unclear_cells(1, if opens { 1 } else { width }))
}

/// A whole line of a mark is a filler, a rule or bullets if the other lines have another mark.
fn without_fillers(mut lines: Lines<'_>, has_bullets: bool) -> Result<Lines<'_>, Problem> {
    let mark = |cell: &&str| {
        (value(cell) == Some(0)).then(|| cell.trim_matches(['*', '+', '>']).chars().next())
    };
    let with_tiles = lines.iter().filter(|line| line.iter().any(|cell| mark(cell).is_none()));
    let marks = BTreeSet::from_iter(with_tiles.flatten().filter_map(mark));
    let is_odd = |cell: &&str| mark(cell).is_some_and(|it| it != Some('0') && !marks.contains(&it));
    let (all, length) = (lines.len(), lines.first().map_or(0, Vec::len));
    lines.retain(|line| !line.iter().all(is_odd) || marks.is_empty() && !line[0].starts_with("--"));
    let is_settled = [all, length].contains(&lines.len()) || has_bullets && lines.len() + 1 == all;
    is_settled.then_some(lines).ok_or_else(|| Problem::unclear_cells(1, 1))
}

/// Drops the blank lines at both ends, and transposes the rest.
fn without_margins<'a>(lines: &[Vec<&'a str>]) -> Lines<'a> {
    let is_written = |line: &Vec<&str>| !line.concat().is_empty();
    let ends = lines.iter().position(is_written).zip(lines.iter().rposition(is_written));
    ends.map_or(Vec::new(), |(first, last)| transposed(&lines[first..=last]))
}

fn transposed<'a>(lines: &[Vec<&'a str>]) -> Lines<'a> {
    let length = lines.first().map_or(0, Vec::len);
    (0..length).map(|at| lines.iter().map(|line| line[at]).collect()).collect()
}
