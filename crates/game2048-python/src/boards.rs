//! What the rules say of each board in an array.

use game2048_core::{Direction, Tile};
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, part, value_error};
use crate::interrupt::for_each_index;

/// A board as people type it, as an array of one board's exponents.
#[pyfunction]
pub(crate) fn read_board<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let board = game2048_record::read_board(text).map_err(value_error)?;
    let shape = [1, board.size().height(), board.size().width()];
    PyArray1::from_slice(py, board.exponents()).reshape(shape)
}

/// Writes each face value's exponent. Gives the place of the first that is not a tile or 0.
#[pyfunction]
pub(crate) fn exponents_of(
    values: PyReadonlyArray1<'_, i64>,
    mut exponents: PyReadwriteArray1<'_, u8>,
) -> PyResult<Option<usize>> {
    let cells = values.as_slice()?.iter().zip(exponents.as_slice_mut()?);
    for (place, (&value, exponent)) in cells.enumerate() {
        *exponent = match Tile::new(value.cast_unsigned()) {
            Ok(tile) => tile.exponent(),
            Err(_) if value == 0 => 0,
            Err(_) => return Ok(Some(place)),
        };
    }
    Ok(None)
}

/// Writes each board's four slides. A blocked one leaves the board as it is.
#[pyfunction]
pub(crate) fn afterstates(
    py: Python<'_>,
    boards: Boards,
    mut afterstates: PyReadwriteArray1<'_, u8>,
    mut points: PyReadwriteArray1<'_, u64>,
    mut legal: PyReadwriteArray1<'_, bool>,
) -> PyResult<()> {
    let afterstates = afterstates.as_slice_mut()?;
    let points = points.as_slice_mut()?;
    let legal = legal.as_slice_mut()?;
    for_each_index(py, boards.len(), |index| {
        let board = boards.get(index)?;
        let afterstates = part(afterstates, index, 4 * boards.size.cells())?;
        let points = part(points, index, 4)?;
        let legal = part(legal, index, 4)?;
        for (action, afterstate) in afterstates.chunks_exact_mut(boards.size.cells()).enumerate() {
            let slide = board.slide(Direction::ALL[action]);
            afterstate.copy_from_slice(slide.map_or(board, |slide| slide.board()).exponents());
            points[action] = slide.map_or(0, |slide| slide.points());
            legal[action] = slide.is_some();
        }
        Ok(())
    })
}

/// Writes, for each cell of each board, the chances that a 2 and that a 4 spawns there.
#[pyfunction]
pub(crate) fn spawn_chances(
    py: Python<'_>,
    boards: Boards,
    rules: &Rules,
    mut chances: PyReadwriteArray1<'_, f64>,
) -> PyResult<()> {
    let chances = chances.as_slice_mut()?;
    for_each_index(py, boards.len(), |index| {
        let chances = part(chances, index, 2 * boards.size.cells())?;
        chances.fill(0.0);
        for (spawn, chance) in rules.0.spawns(&boards.get(index)?) {
            chances[2 * spawn.cell() + usize::from(spawn.tile() == Tile::FOUR)] = chance;
        }
        Ok(())
    })
}

/// Writes each board with the tile that its word picks. A full board is left as it is.
#[pyfunction]
pub(crate) fn spawn(
    py: Python<'_>,
    boards: Boards,
    rules: &Rules,
    words: PyReadonlyArray1<'_, u32>,
    mut spawned: PyReadwriteArray1<'_, u8>,
) -> PyResult<()> {
    let (words, spawned) = (words.as_slice()?, spawned.as_slice_mut()?);
    for_each_index(py, boards.len().min(words.len()), |index| {
        let (board, cells) = (boards.get(index)?, part(spawned, index, boards.size.cells())?);
        cells.copy_from_slice(board.exponents());
        if let Some(spawn) = rules.0.spawn(&board, words[index]) {
            cells[spawn.cell()] = spawn.tile().exponent();
        }
        Ok(())
    })
}

/// Writes each board's canonical form.
#[pyfunction]
pub(crate) fn canonical(
    py: Python<'_>,
    boards: Boards,
    mut forms: PyReadwriteArray1<'_, u8>,
) -> PyResult<()> {
    let forms = forms.as_slice_mut()?;
    for_each_index(py, boards.len(), |index| {
        let form = boards.get(index)?.canonical();
        part(forms, index, boards.size.cells())?.copy_from_slice(form.exponents());
        Ok(())
    })
}

/// For each symmetry of a size, the cell that each cell is taken from and the action that each
/// action becomes.
#[pyfunction]
pub(crate) fn symmetries(rules: &Rules) -> PyResult<Vec<(Vec<usize>, [usize; 4])>> {
    let empty = game2048_core::Board::empty(rules.0.size());
    let mut tables = Vec::new();
    for (symmetry, _) in empty.symmetries() {
        let mut sources = vec![0; empty.size().cells()];
        for source in 0..sources.len() {
            let mut marked = empty;
            marked.set(source, Some(Tile::TWO)).map_err(value_error)?;
            marked.transformed(symmetry).tiles().for_each(|(cell, _)| sources[cell] = source);
        }
        tables.push((sources, Direction::ALL.map(|way| way.transformed(symmetry) as usize)));
    }
    Ok(tables)
}

/// The first of `boards` as an aligned grid, which `read_board` reads back.
#[pyfunction]
pub(crate) fn draw_board(boards: Boards) -> PyResult<String> {
    Ok(format!("{:#}", boards.get(0)?))
}
