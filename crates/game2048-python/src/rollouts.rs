//! What random play makes after each action.

use game2048_ai::Rollouts;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::convert::{Boards, Rules};
use crate::interrupt::on_a_thread;

/// Work of no more moves than this, whatever the games come to, takes a second or so at most.
const MOVES_WITHOUT_A_THREAD: u64 = 50_000_000;
/// Random games on a board of 16 cells or fewer are far shorter than this on average.
const MOVES_ON_A_SMALL_BOARD: u64 = 1000;

/// Four mean scores for each board, with NaN for a blocked action.
#[pyfunction]
pub(crate) fn rollouts<'py>(
    py: Python<'py>,
    boards: Boards,
    rules: &Rules,
    games: u64,
    seed: u64,
    move_limit: u64,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let (is_small, boards, rules) = (boards.size.cells() <= 16, boards.all()?, rules.0);
    let rollouts = Rollouts::new(games).seed(seed).move_limit(move_limit);
    let moves_a_game = if is_small { move_limit.min(MOVES_ON_A_SMALL_BOARD) } else { move_limit };
    let moves = games.saturating_mul(4 * boards.len() as u64).saturating_mul(moves_a_game);
    let means = if moves <= MOVES_WITHOUT_A_THREAD {
        py.detach(|| rollouts.of_each(&boards, &rules))
    } else {
        on_a_thread(py, move |stop| rollouts.stop_on(stop).of_each(&boards, &rules))?
    };
    Ok(PyArray1::from_iter(py, means.into_iter().flatten().map(|mean| mean.unwrap_or(f64::NAN))))
}
