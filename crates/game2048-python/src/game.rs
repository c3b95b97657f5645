//! One game, with the moves that led to it.

use std::sync::Arc;

use game2048_core::{self as engine, Direction, Tile};
use game2048_record as formats;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::convert::{Rules, action_mask, direction, value_error};
use crate::interrupt::{for_each_index, on_a_thread};
use crate::record::Record;

#[pyclass(eq, module = "game2048._native")]
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) now: engine::Game,
    /// The record that it was picked up from, at its end. Copies share it.
    start: Arc<formats::Record>,
    later_moves: Vec<Direction>,
    /// Each time that it was forked: after how many of those moves, and the seed that was given.
    forks: Vec<(usize, u64)>,
}

/// Games are equal if they will play on alike, however they came about.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.now == other.now
    }
}

#[pymethods]
impl Game {
    /// The game at the end of `record`, which has no spawns past its last move.
    #[new]
    fn new(py: Python<'_>, record: &Record) -> PyResult<Self> {
        let start = Arc::clone(&record.0);
        let mut now = start.opening();
        for_each_index(py, start.moves().len(), |index| {
            start.play(&mut now, start.moves()[index]).map(drop).map_err(value_error)
        })?;
        Ok(Self { now, start, later_moves: Vec::new(), forks: Vec::new() })
    }

    /// Gives the move's points, or `None` if it is blocked.
    fn play(&mut self, action: i64) -> PyResult<Option<u64>> {
        Ok(self.try_move(direction(action)?))
    }

    /// Plays the actions in turn. Unless `skip_blocked`, it stops at a blocked one and gives its
    /// place.
    fn play_all(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        skip_blocked: bool,
    ) -> PyResult<Option<usize>> {
        let py = actions.py();
        let actions = actions.as_slice()?;
        let mut blocked = None;
        for_each_index(py, actions.len(), |index| {
            if blocked.is_none() && self.try_move(direction(actions[index])?).is_none() {
                blocked = (!skip_blocked).then_some(index);
            }
            Ok(())
        })?;
        Ok(blocked)
    }

    fn exponents<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_slice(py, self.now.board().exponents())
    }

    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_slice(py, &action_mask(self.now.legal_moves()).map(|flag| flag == 1))
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.now.rules())
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.now.seed()
    }

    #[getter]
    fn score(&self) -> u64 {
        self.now.score()
    }

    #[getter]
    fn top_tile(&self) -> u64 {
        self.now.board().top_tile().map_or(0, Tile::value)
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    #[getter]
    fn is_won(&self) -> bool {
        self.now.is_won()
    }

    #[getter]
    fn move_count(&self) -> usize {
        self.start.moves().len() + self.later_moves.len()
    }

    fn record(&self, py: Python<'_>) -> PyResult<Record> {
        let game = self.clone();
        let record = on_a_thread(py, move |_| {
            let (start, later_moves) = game.since_last_fork();
            // Its times stay until a move is played that has none.
            if later_moves.is_empty() {
                return Ok(formats::Record::clone(&start));
            }
            let moves = start.moves().iter().chain(later_moves).copied();
            formats::Record::clone(&start).with_moves(moves)
        })?;
        record.map(Record::from).map_err(value_error)
    }

    /// What it was made from, and the actions since. A record alone could not hold the longest games.
    fn history(&self) -> (Record, Vec<u8>) {
        let (start, later_moves) = self.since_last_fork();
        (Record(start), later_moves.iter().map(|&direction| direction as u8).collect())
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn fork(&self, seed: u64) -> Self {
        let mut fork = self.clone();
        fork.now = self.now.fork(seed);
        fork.forks.push((self.later_moves.len(), seed));
        fork
    }
}

impl Game {
    /// The record up to the last fork, whose seed gives the spawns after it, and the moves since.
    fn since_last_fork(&self) -> (Arc<formats::Record>, &[Direction]) {
        if self.forks.is_empty() {
            return (Arc::clone(&self.start), &self.later_moves);
        }
        let (mut game, mut turns, mut played) = (self.start.replay(|_| ()), Vec::new(), 0);
        for &(moves, seed) in &self.forks {
            let ways = self.later_moves[played..moves].iter();
            turns.extend(ways.map_while(|&way| game.play(way).ok()));
            (game, played) = (game.fork(seed), moves);
        }
        (Arc::new(self.start.forked(turns, game.seed())), &self.later_moves[played..])
    }

    fn try_move(&mut self, direction: Direction) -> Option<u64> {
        let turn = self.now.play(direction).ok()?;
        self.later_moves.push(direction);
        Some(turn.points())
    }
}
