//! The coach, which thinks on a thread of its own so that Ctrl-C can stop it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::{mem, path::PathBuf};

use game2048_ai::{Ai, Effort, Network, Tables};
use game2048_coach::Level;
use game2048_core::Direction;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, value_error};
use crate::interrupt::on_a_thread;
use crate::record::Record;

/// The AI is kept between calls, since it remembers the small boards that it has solved.
#[pyclass(frozen, module = "game2048._native")]
pub(crate) struct Coach(Arc<Mutex<game2048_coach::Coach>>);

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
        Ok(Self(Arc::new(Mutex::new(game2048_coach::Coach::new(ai)))))
    }

    /// Four values for each board, with NaN for a blocked move.
    fn values<'py>(
        &self,
        py: Python<'py>,
        boards: Boards,
        rules: &Rules,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let rules = rules.0;
        let values = self.think(py, move |coach, stop| {
            let mut values = Vec::new();
            for board in boards.until(stop) {
                let analysis = coach.engine_mut().analyse(&board?, &rules);
                values.extend(Direction::ALL.map(|way| analysis.value(way).unwrap_or(f32::NAN)));
            }
            PyResult::Ok(values)
        })??;
        Ok(PyArray1::from_vec(py, values))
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
    /// Calls from several threads take turns.
    fn think<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut game2048_coach::Coach, &AtomicBool) -> T + Send + 'static,
    ) -> PyResult<T> {
        let coach = Arc::clone(&self.0);
        on_a_thread(py, move |stop| {
            let mut coach = coach.lock().unwrap_or_else(PoisonError::into_inner);
            let ai = coach.engine_mut();
            *ai = mem::replace(ai, Ai::without_network()).stop_on(Arc::clone(&stop));
            work(&mut coach, &stop)
        })
    }
}
