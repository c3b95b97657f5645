//! The coach. Long thought is on a thread of its own, so that Ctrl-C can stop it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{mem, path::PathBuf, thread};

use game2048_ai::{Ai, Effort, Network, Player, Tables};
use game2048_coach::Level;
use game2048_core::{Board, Direction};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, value_error};
use crate::interrupt::{for_each_item, on_a_thread};
use crate::record::Record;

/// With fewer boards than this for each, another thread costs more than it saves.
const BOARDS_A_THREAD: usize = 8;

/// The AI is kept between calls, since it remembers the small boards that it has solved.
#[pyclass(frozen, module = "game2048._native")]
pub(crate) struct Coach {
    coach: Arc<Mutex<game2048_coach::Coach>>,
    /// Copies of its engine, for the other threads that `choose` uses.
    helpers: Arc<Mutex<Vec<Ai>>>,
    /// Whether any one search ends in a small part of a second, and so needs no stopping.
    is_quick: bool,
}

#[pymethods]
impl Coach {
    #[new]
    fn new(
        py: Python<'_>,
        depth: Option<u8>,
        positions: Option<u32>,
        weights: Option<Vec<u8>>,
        tables: Option<PathBuf>,
    ) -> PyResult<Self> {
        let network = on_a_thread(py, |_| match weights {
            Some(bytes) => Network::from_bytes(&bytes),
            None => Ok(Network::embedded()),
        })?;
        let effort = depth.map(Effort::Depth).or(positions.map(Effort::Positions));
        let mut ai = Ai::with_network(network.map_err(value_error)?);
        ai = ai.with_effort(effort.unwrap_or_default());
        if let Some(folder) = tables {
            ai = ai.with_tables(Tables::open(&folder));
        }
        let is_quick = matches!(ai.effort(), Effort::Depth(..=2) | Effort::Positions(..=100_000));
        let coach = Arc::new(Mutex::new(game2048_coach::Coach::new(ai)));
        Ok(Self { coach, helpers: Arc::default(), is_quick })
    }

    /// Four values for each board, with NaN for a blocked move.
    fn values<'py>(
        &self,
        py: Python<'py>,
        boards: Boards,
        rules: &Rules,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let rules = rules.0;
        let values = self.for_each_board(py, boards, move |coach, board| {
            let analysis = coach.engine_mut().analyse(board, &rules);
            Direction::ALL.map(|way| analysis.value(way).unwrap_or(f32::NAN))
        })?;
        Ok(PyArray1::from_slice(py, values.as_flattened()))
    }

    /// Four rewards for each board, with NaN for a blocked move.
    fn rewards<'py>(
        &self,
        py: Python<'py>,
        boards: Boards,
        rules: &Rules,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let rules = rules.0;
        let rewards = self.for_each_board(py, boards, move |coach, board| {
            coach.rewards(board, &rules).map(|reward| reward.unwrap_or(f32::NAN))
        })?;
        Ok(PyArray1::from_slice(py, rewards.as_flattened()))
    }

    /// The engine's action on each board, found on up to so many threads; 0 if the game has ended.
    fn choose<'py>(
        &self,
        py: Python<'py>,
        boards: Boards,
        rules: &Rules,
        threads: usize,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let rules = rules.0;
        let action =
            move |ai: &mut Ai, board: &Board| ai.choose(board, &rules).map_or(0, |way| way as i64);
        let threads = threads.min(boards.len() / if self.is_quick { BOARDS_A_THREAD } else { 1 });
        if threads <= 1 {
            let actions = self.for_each_board(py, boards, move |coach, board| {
                action(coach.engine_mut(), board)
            })?;
            return Ok(PyArray1::from_vec(py, actions));
        }
        let (boards, helpers, is_quick) = (boards.all()?, Arc::clone(&self.helpers), self.is_quick);
        let actions = self.think(py, move |coach, stop| {
            let (engine, mut helpers) = (coach.engine_mut(), lock(&helpers));
            // A slow engine has this call's flag to stop on, which the old copies lack.
            helpers.truncate(if is_quick { threads - 1 } else { 0 });
            helpers.resize_with(threads - 1, || engine.clone());
            let mut actions = vec![0; boards.len()];
            let jobs = Mutex::new(boards.iter().zip(&mut actions));
            let next_job = || lock(&jobs).next().filter(|_| !stop.load(Relaxed));
            let work = |ai: &mut Ai| {
                while let Some((board, chosen)) = next_job() {
                    *chosen = action(ai, board);
                }
            };
            thread::scope(|scope| {
                for helper in helpers.iter_mut() {
                    // If a thread cannot start, the others do its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, || work(helper));
                }
                work(engine);
            });
            actions
        })?;
        Ok(PyArray1::from_vec(py, actions))
    }

    /// The report on each board, as JSON.
    fn advise(
        &self,
        py: Python<'_>,
        boards: Boards,
        rules: &Rules,
        level: &str,
    ) -> PyResult<Vec<String>> {
        let level: Level = level.parse().map_err(value_error)?;
        let rules = rules.0;
        self.think(py, move |coach, stop| {
            boards
                .until(stop)
                .map(|board| Ok(coach.advise(&board?, &rules, level).report().to_string()))
                .collect()
        })?
    }

    /// The report as JSON, with all the `judgements`.
    fn review(&self, py: Python<'_>, record: &Record, level: Option<&str>) -> PyResult<String> {
        let level = level.map(str::parse::<Level>).transpose().map_err(value_error)?;
        let record = Arc::clone(&record.0);
        self.think(py, move |coach, stop| {
            let level = level.unwrap_or_else(|| Level::for_game(&record));
            let mut review = game2048_coach::Review::new(level);
            for turn in record.turns().take_while(|_| !stop.load(Relaxed)) {
                review.push(coach.judge(&turn, &record.rules(), level));
            }
            let mut report = review.report();
            report["judgements"] = review.report_moves().collect();
            report.to_string()
        })
    }

    #[staticmethod]
    fn level_of(record: &Record) -> &'static str {
        Level::for_game(&record.0).name()
    }
}

impl Coach {
    /// The result of `work`, which searches once, on each board.
    fn for_each_board<T: Send + 'static>(
        &self,
        py: Python<'_>,
        boards: Boards,
        work: impl Fn(&mut game2048_coach::Coach, &Board) -> T + Send + Sync + 'static,
    ) -> PyResult<Vec<T>> {
        if !self.is_quick {
            return self.think(py, move |coach, stop| {
                boards.until(stop).map(|board| Ok(work(coach, &board?))).collect()
            })?;
        }
        // Starting a thread would take several times as long as a shallow search.
        let mut results = Vec::with_capacity(boards.len());
        for_each_item(py, boards.len(), 4, |index| {
            results.push(work(&mut lock(&self.coach), &boards.get(index)?));
            Ok(())
        })?;
        Ok(results)
    }

    /// Calls from several threads take turns.
    fn think<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut game2048_coach::Coach, &AtomicBool) -> T + Send + 'static,
    ) -> PyResult<T> {
        let (coach, is_quick) = (Arc::clone(&self.coach), self.is_quick);
        on_a_thread(py, move |stop| {
            let mut coach = lock(&coach);
            if !is_quick {
                let ai = coach.engine_mut();
                *ai = mem::replace(ai, Ai::without_network()).stop_on(Arc::clone(&stop));
            }
            work(&mut coach, &stop)
        })
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
