//! A vector environment: its episodes as arrays, and when each restarts.

use game2048_core as engine;
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1};
use numpy::{PyReadwriteArray2, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, part, value_error};
use crate::episodes::{Counts, Episodes, Options, finished, observe, vectorized};

/// The seed of an environment's next game.
///
/// It depends on that environment alone, so one of a vector plays as it would by itself. Those
/// that start on neighbouring seeds never meet.
#[pyfunction]
pub(crate) fn seed_after(seed: u64) -> u64 {
    seed.wrapping_add(1 << 32)
}

/// The arrays that tell how the games stand, in the order of `View`'s fields.
#[derive(FromPyObject)]
struct ViewArrays<'py>(
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray2<'py, u64>,
    PyReadwriteArray1<'py, bool>,
);

struct View<'a> {
    observations: &'a mut [u8],
    action_masks: &'a mut [u8],
    /// All the scores, then the moves, the seeds and the top tiles.
    figures: &'a mut [u64],
    blocked: &'a mut [bool],
}

impl ViewArrays<'_> {
    fn view(&mut self) -> PyResult<View<'_>> {
        Ok(View {
            observations: self.0.as_slice_mut()?,
            action_masks: self.1.as_slice_mut()?,
            figures: self.2.as_slice_mut()?,
            blocked: self.3.as_slice_mut()?,
        })
    }
}

#[pyclass(module = "game2048._native")]
pub(crate) struct Vector {
    episodes: Episodes,
    /// The episodes that the last step ended or cut short, and that have not been restarted.
    finished: Vec<usize>,
}

/// The games as JSON, each one's counts, and which are finished.
type Saved = (String, Vec<Counts>, Vec<usize>);

#[pymethods]
impl Vector {
    #[new]
    fn new(rules: &Rules, options: Options, count: usize) -> Self {
        Self { episodes: Episodes::new(rules.0, options, count), finished: Vec::new() }
    }

    /// Begins an episode at each index, on the seed beside it, and from a board if there are any.
    fn reset(
        &mut self,
        indexes: PyReadonlyArray1<'_, usize>,
        seeds: PyReadonlyArray1<'_, u64>,
        boards: Option<Boards>,
    ) -> PyResult<()> {
        let py = indexes.py();
        let indexes = indexes.as_slice()?;
        self.check_indexes(indexes)?;
        let starts: Vec<_> = indexes.iter().copied().zip(seeds.as_slice()?.to_vec()).collect();
        py.detach(|| {
            if let Some(boards) = boards {
                let starts = starts.iter().zip(boards.all()?);
                let starts = starts.map(|(&(index, seed), board)| (index, seed, board));
                self.episodes.begin_from(&Vec::from_iter(starts))?;
            } else {
                self.episodes.begin(&starts)?;
            }
            self.finished.retain(|index| indexes.binary_search(index).is_err());
            self.episodes.find_tops()
        })
    }

    /// Plays the actions, writes what came of them, and gives how many episodes are now finished.
    ///
    /// With `restart`, an episode that had finished begins anew, and its action is ignored.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        restart: bool,
        mut rewards: PyReadwriteArray1<'_, f64>,
        mut terminated: PyReadwriteArray1<'_, bool>,
        mut truncated: PyReadwriteArray1<'_, bool>,
    ) -> PyResult<usize> {
        let (taken, ignored) =
            (actions.as_slice()?, if restart { &self.finished[..] } else { &[] });
        vectorized!(self.episodes.read_actions(taken, ignored))?;
        let rewards = rewards.as_slice_mut()?;
        let terminated = terminated.as_slice_mut()?;
        let truncated = truncated.as_slice_mut()?;
        actions.py().detach(|| {
            vectorized!(self.episodes.play())?;
            if restart {
                self.begin_after_finished()?;
            }
            self.episodes.find_tops()?;
            self.finished = vectorized!({
                self.episodes.write_rewards(rewards);
                self.episodes.write_ends(terminated, truncated);
                finished(terminated, truncated)
            });
            Ok(self.finished.len())
        })
    }

    /// Writes how each finished episode ended, and begins it anew. Gives their indexes.
    ///
    /// The view has an observation for each of them only. The rest of it is for all, and zeroed.
    fn restart_finished<'py>(
        &mut self,
        py: Python<'py>,
        mut view: ViewArrays<'_>,
    ) -> PyResult<Bound<'py, PyArray1<usize>>> {
        let (view, episodes) = (view.view()?, &self.episodes);
        let (count, cells) = (episodes.len(), episodes.rules().size().cells());
        let mut boards = Vec::with_capacity(self.finished.len() * cells);
        for &index in &self.finished {
            boards.extend_from_slice(episodes.board(index)?.exponents());
            part(view.action_masks, index, 4)?.copy_from_slice(&episodes.action_mask(index));
            part(view.blocked, index, 1)?.fill(episodes.blocked_in_a_row[index] != 0);
            let top_tile = 1 << episodes.tops[index];
            let figures =
                [episodes.scores[index], episodes.moves[index], episodes.seeds[index], top_tile];
            for (row, figure) in view.figures.chunks_exact_mut(count).zip(figures) {
                row[index] = figure;
            }
        }
        observe(&boards, cells, view.observations);
        let indexes = PyArray1::from_slice(py, &self.finished);
        py.detach(|| {
            self.begin_after_finished()?;
            self.episodes.find_tops()
        })?;
        Ok(indexes)
    }

    fn observe(&mut self, py: Python<'_>, mut view: ViewArrays<'_>) -> PyResult<()> {
        let view = view.view()?;
        py.detach(|| vectorized!(self.write(view)))
    }

    fn seeds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u64>> {
        PyArray1::from_slice(py, &self.episodes.seeds)
    }

    /// The seeds that the next episodes will have.
    fn next_seeds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u64>> {
        PyArray1::from_iter(py, self.episodes.seeds.iter().copied().map(seed_after))
    }

    fn __getnewargs__(&self) -> (Rules, Options, usize) {
        (Rules(self.episodes.rules()), self.episodes.options, self.episodes.len())
    }

    fn __getstate__(&self) -> PyResult<Saved> {
        let episodes = (0..self.episodes.len()).map(|index| self.episodes.get(index));
        let (games, counts): (Vec<_>, _) = episodes.collect::<PyResult<_>>()?;
        Ok((serde_json::to_string(&games).map_err(value_error)?, counts, self.finished.clone()))
    }

    fn __setstate__(&mut self, saved: Saved) -> PyResult<()> {
        let (games, counts, finished) = saved;
        let games: Vec<engine::Game> = serde_json::from_str(&games).map_err(value_error)?;
        let fits = games.len() == self.episodes.len() && counts.len() == games.len();
        if !fits || games.iter().any(|game| game.rules() != self.episodes.rules()) {
            return Err(value_error("the saved games are another environment's"));
        }
        self.check_indexes(&finished)?;
        for (index, episode) in games.into_iter().zip(counts).enumerate() {
            self.episodes.resume(index, episode)?;
        }
        self.finished = finished;
        self.episodes.find_tops()
    }
}

impl Vector {
    fn check_indexes(&self, indexes: &[usize]) -> PyResult<()> {
        let stray = indexes.iter().find(|&&index| index >= self.episodes.len());
        stray.map_or(Ok(()), |index| Err(value_error(format!("there is no environment {index}"))))
    }

    fn begin_after_finished(&mut self) -> PyResult<()> {
        let next = |index: usize| (index, seed_after(self.episodes.seeds[index]));
        let starts: Vec<_> = self.finished.drain(..).map(next).collect();
        self.episodes.begin(&starts)
    }

    #[inline(always)]
    fn write(&mut self, view: View<'_>) -> PyResult<()> {
        self.episodes.write_observations(self.episodes.len(), view.observations)?;
        let episodes = &self.episodes;
        episodes.write_action_masks(view.action_masks);
        let mut rows = view.figures.chunks_exact_mut(episodes.len());
        let figures = [&episodes.scores, &episodes.moves, &episodes.seeds];
        for (figures, row) in figures.into_iter().zip(&mut rows) {
            row.copy_from_slice(figures);
        }
        for (tile, &top) in rows.next().unwrap_or_default().iter_mut().zip(&episodes.tops) {
            *tile = 1 << (top & 63);
        }
        for (is_blocked, &in_a_row) in view.blocked.iter_mut().zip(&episodes.blocked_in_a_row) {
            *is_blocked = in_a_row != 0;
        }
        Ok(())
    }
}
