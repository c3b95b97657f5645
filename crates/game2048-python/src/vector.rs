//! The episodes of a vector environment: their seeds, scores and lengths, and when each restarts.

use game2048_core::{self as engine, Direction};
use numpy::PyReadwriteArray3;
use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray3, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, not_an_action, value_error};
use crate::games::Games;

/// The seed of an environment's next game.
///
/// It depends on that environment alone, so one of a vector plays as it would by itself. Those
/// that start on neighbouring seeds never meet.
#[pyfunction]
pub(crate) fn seed_after(seed: u64) -> u64 {
    seed.wrapping_add(1 << 32)
}

/// The arrays that tell how the games stand, with a row for each.
#[derive(FromPyObject)]
struct ViewArrays<'py>(
    PyReadwriteArray3<'py, u8>,
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray1<'py, i64>,
);

struct View<'a> {
    boards: &'a mut [u8],
    action_masks: &'a mut [[u8; 4]],
    scores: &'a mut [i64],
}

impl ViewArrays<'_> {
    fn view(&mut self) -> PyResult<View<'_>> {
        Ok(View {
            boards: self.0.as_slice_mut()?,
            action_masks: self.1.as_slice_mut()?.as_chunks_mut().0,
            scores: self.2.as_slice_mut()?,
        })
    }
}

#[pyclass(module = "game2048._native")]
pub(crate) struct Vector {
    rules: engine::Rules,
    games: Games,
    seeds: Vec<u64>,
    scores: Vec<u64>,
    /// An episode is cut short after this many steps.
    step_limit: Option<u64>,
    /// Each episode's steps so far. They are counted only if there is a limit.
    steps: Vec<u64>,
    /// The episodes that the last step ended or cut short, and that have not been restarted.
    finished: Vec<usize>,
    // Kept between steps only to spare allocations.
    directions: Vec<Direction>,
    points: Vec<u64>,
}

/// The games as JSON, each one's steps, and which are finished.
type Saved = (String, Vec<u64>, Vec<usize>);

#[pymethods]
impl Vector {
    #[new]
    fn new(rules: &Rules, count: usize, step_limit: Option<u64>) -> Self {
        Self {
            rules: rules.0,
            games: Games::new(rules.0, count),
            seeds: vec![0; count],
            scores: vec![0; count],
            step_limit,
            steps: vec![0; count],
            finished: Vec::new(),
            directions: vec![Direction::Up; count],
            points: vec![0; count],
        }
    }

    /// Begins an episode at each index, on the seed beside it, and from a board if there are any.
    fn reset(
        &mut self,
        indexes: PyReadonlyArray1<'_, usize>,
        seeds: PyReadonlyArray1<'_, u64>,
        boards: Option<PyReadonlyArray3<'_, u8>>,
    ) -> PyResult<()> {
        let py = indexes.py();
        let indexes = indexes.as_slice()?;
        self.check_indexes(indexes)?;
        let starts: Vec<_> = indexes.iter().copied().zip(seeds.as_slice()?.to_vec()).collect();
        let boards = boards.as_ref().map(Boards::new).transpose()?;
        py.detach(|| {
            self.begin(&starts)?;
            if let Some(boards) = boards {
                for (number, &(index, seed)) in starts.iter().enumerate() {
                    let game = engine::Game::from_board(self.rules, seed, boards.get(number)?);
                    self.games.replace(index, game)?;
                }
            }
            self.finished.retain(|index| indexes.binary_search(index).is_err());
            Ok(())
        })
    }

    /// Plays the actions, and writes what came of them.
    ///
    /// With `restart`, an episode that had finished begins anew in place of its move.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        restart: bool,
        mut view: ViewArrays<'_>,
        mut rewards: PyReadwriteArray1<'_, f64>,
        mut terminated: PyReadwriteArray1<'_, bool>,
        mut truncated: PyReadwriteArray1<'_, bool>,
    ) -> PyResult<()> {
        self.read_actions(actions.as_slice()?)?;
        let view = view.view()?;
        let rewards = rewards.as_slice_mut()?;
        let terminated = terminated.as_slice_mut()?;
        let truncated = truncated.as_slice_mut()?;
        actions.py().detach(|| {
            self.play(rewards)?;
            if restart {
                self.finished.iter().for_each(|&index| rewards[index] = 0.0);
                self.begin_after_finished()?;
            }
            self.find_finished(terminated, truncated);
            self.write(view)
        })
    }

    /// Begins each finished episode anew.
    fn restart_finished(&mut self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.begin_after_finished())
    }

    fn observe(&self, py: Python<'_>, mut view: ViewArrays<'_>) -> PyResult<()> {
        let view = view.view()?;
        py.detach(|| self.write(view))
    }

    fn seeds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u64>> {
        PyArray1::from_slice(py, &self.seeds)
    }

    /// The seeds that the next episodes will have.
    fn next_seeds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u64>> {
        PyArray1::from_iter(py, self.seeds.iter().copied().map(seed_after))
    }

    fn __getnewargs__(&self) -> (Rules, usize, Option<u64>) {
        (Rules(self.rules), self.seeds.len(), self.step_limit)
    }

    fn __getstate__(&self) -> PyResult<Saved> {
        let games = serde_json::to_string(&self.games.to_vec()).map_err(value_error)?;
        Ok((games, self.steps.clone(), self.finished.clone()))
    }

    fn __setstate__(&mut self, saved: Saved) -> PyResult<()> {
        let (games, steps, finished) = saved;
        let games: Vec<engine::Game> = serde_json::from_str(&games).map_err(value_error)?;
        let fits = games.len() == self.seeds.len() && steps.len() == self.seeds.len();
        if !fits || games.iter().any(|game| game.rules() != self.rules) {
            return Err(value_error("the saved games are another environment's"));
        }
        self.check_indexes(&finished)?;
        for (index, game) in games.into_iter().enumerate() {
            self.seeds[index] = game.seed();
            self.scores[index] = game.score();
            self.games.replace(index, game)?;
        }
        self.steps = steps;
        self.finished = finished;
        Ok(())
    }
}

impl Vector {
    fn check_indexes(&self, indexes: &[usize]) -> PyResult<()> {
        let stray = indexes.iter().find(|&&index| index >= self.seeds.len());
        stray.map_or(Ok(()), |index| Err(value_error(format!("there is no environment {index}"))))
    }

    fn read_actions(&mut self, actions: &[i64]) -> PyResult<()> {
        // Checked all at once and apart, so that both loops vectorise.
        if actions.iter().fold(0, |bits, action| bits | action) & !3 != 0
            && let Some(index) = actions.iter().position(|action| action & !3 != 0)
        {
            return Err(value_error(format!(
                "actions[{index}]: {}",
                not_an_action(actions[index])
            )));
        }
        for (direction, &action) in self.directions.iter_mut().zip(actions) {
            *direction = Direction::from_index(action as usize & 3).unwrap_or(Direction::Up);
        }
        Ok(())
    }

    fn play(&mut self, rewards: &mut [f64]) -> PyResult<()> {
        self.games.step(&self.directions, &mut self.points)?;
        for ((reward, score), &points) in rewards.iter_mut().zip(&mut self.scores).zip(&self.points)
        {
            *reward = points as f64;
            *score = score.wrapping_add(points);
        }
        if self.step_limit.is_some() {
            self.steps.iter_mut().for_each(|steps| *steps += 1);
        }
        Ok(())
    }

    fn begin_after_finished(&mut self) -> PyResult<()> {
        let next = |index: usize| (index, seed_after(self.seeds[index]));
        let starts: Vec<_> = self.finished.drain(..).map(next).collect();
        self.begin(&starts)
    }

    fn begin(&mut self, indexes_and_seeds: &[(usize, u64)]) -> PyResult<()> {
        for &(index, seed) in indexes_and_seeds {
            self.seeds[index] = seed;
            self.scores[index] = 0;
            self.steps[index] = 0;
        }
        self.games.restart(indexes_and_seeds)
    }

    fn find_finished(&mut self, terminated: &mut [bool], truncated: &mut [bool]) {
        self.finished.clear();
        terminated.fill(false);
        truncated.fill(false);
        self.games.for_each_ended(|index| {
            terminated[index] = true;
            self.finished.push(index);
        });
        let Some(limit) = self.step_limit else { return };
        for index in (0..self.steps.len()).filter(|&index| self.steps[index] >= limit) {
            truncated[index] = true;
            if !terminated[index] {
                self.finished.push(index);
            }
        }
    }

    fn write(&self, view: View<'_>) -> PyResult<()> {
        self.games.write_action_masks(view.action_masks);
        for (shown, &score) in view.scores.iter_mut().zip(&self.scores) {
            *shown = score.cast_signed();
        }
        self.games.write_boards(view.boards)
    }
}
