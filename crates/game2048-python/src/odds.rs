//! Exact odds.

use game2048_ai::odds::Problem;
use game2048_core::Direction;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, tile, value_error};
use crate::interrupt::on_a_thread;

/// The best value, the best action, and each legal action's value.
type Solution = (f64, Option<u8>, [Option<f64>; 4]);

/// Solves the first of `boards`, or with none a whole game.
#[pyfunction]
pub(crate) fn solve(
    py: Python<'_>,
    boards: Option<Boards>,
    rules: &Rules,
    target: Option<u64>,
    memory: Option<u64>,
    threads: usize,
) -> PyResult<Solution> {
    let problem = match boards {
        Some(boards) => Problem::new(&boards.get(0)?, &rules.0),
        None => Problem::opening(&rules.0),
    };
    let problem = limited(problem, target, memory, threads)?;
    let odds = on_a_thread(py, move |stop| problem.solve_watched(&stop, |_| ()))?;
    let odds = odds.map_err(value_error)?;
    Ok((odds.value(), odds.best().map(|best| best as u8), Direction::ALL.map(|way| odds.of(way))))
}

/// Four values for each board, with NaN for a blocked action.
#[pyfunction]
pub(crate) fn solve_each<'py>(
    py: Python<'py>,
    boards: Boards,
    rules: &Rules,
    target: Option<u64>,
    memory: Option<u64>,
    threads: usize,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let problem = limited(Problem::opening(&rules.0), target, memory, threads)?;
    let boards = boards.all()?;
    let odds = on_a_thread(py, move |stop| problem.solve_each(&boards, &stop))?;
    let odds = odds.map_err(value_error)?;
    let values =
        odds.iter().flat_map(|it| Direction::ALL.map(|way| it.of(way).unwrap_or(f64::NAN)));
    Ok(PyArray1::from_iter(py, values))
}

fn limited(
    mut problem: Problem,
    target: Option<u64>,
    memory: Option<u64>,
    threads: usize,
) -> PyResult<Problem> {
    if let Some(target) = target {
        problem = problem.target(tile("target", target)?);
    }
    if let Some(memory) = memory {
        problem = problem.memory(memory);
    }
    Ok(problem.threads(threads))
}
