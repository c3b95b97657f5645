//! A run of games on consecutive seeds for a Python policy, many at a time and each to its end.

use std::collections::BTreeMap;
use std::path::PathBuf;

use game2048_ai::{Outcome, Summary};
use game2048_core::{Board, Direction};
use game2048_record::{Help, Record};
use numpy::{PyReadonlyArray1, PyReadwriteArray2, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, value_error};
use crate::episodes::{Episodes, Options, finished, vectorized};
use crate::record::{check_records_file, line_of, save_records};

#[pyclass(module = "game2048._native")]
pub(crate) struct Evaluation {
    episodes: Episodes,
    /// The games in play are the first so many episodes. The rest are never shown to the policy.
    #[pyo3(get)]
    in_play: usize,
    first_seed: u64,
    /// The board that each game begins on, unless they begin with openings.
    starts: Option<Vec<Board>>,
    begun: usize,
    /// By the game's number, from 0.
    outcomes: Vec<Option<Outcome>>,
    /// Where to save the games, and the moves of each.
    records: Option<(PathBuf, Vec<Vec<Direction>>)>,
}

/// For each tile: the share of games that reached it, its interval, and the stage's survival.
type Stages = BTreeMap<u64, (f64, (f64, f64), Option<f64>)>;

#[pymethods]
impl Evaluation {
    #[new]
    fn new(
        rules: &Rules,
        options: Options,
        first_seed: u64,
        games: usize,
        starts: Option<Boards>,
        at_once: usize,
        records: Option<PathBuf>,
    ) -> PyResult<Self> {
        records.as_deref().map(check_records_file).transpose()?;
        let records = records.map(|path| (path, vec![Vec::new(); games]));
        let starts = starts.map(|boards| boards.all()).transpose()?;
        if starts.as_ref().is_some_and(|starts| starts.len() != games) {
            return Err(value_error("there must be a board for each game"));
        }
        let in_play = at_once.min(games);
        let (episodes, outcomes) = (Episodes::new(rules.0, options, in_play), vec![None; games]);
        let mut run = Self { episodes, in_play, first_seed, starts, begun: 0, outcomes, records };
        run.refill(&Vec::from_iter(0..in_play))?;
        Ok(run)
    }

    /// Writes the games in play.
    fn observe(
        &mut self,
        mut observations: PyReadwriteArrayDyn<'_, u8>,
        mut action_masks: PyReadwriteArray2<'_, u8>,
    ) -> PyResult<()> {
        self.episodes.write_observations(self.in_play, observations.as_slice_mut()?)?;
        self.episodes.write_action_masks(action_masks.as_slice_mut()?);
        Ok(())
    }

    /// Plays an action in each game in play, and gives how many of them that finished.
    fn step(&mut self, actions: PyReadonlyArray1<'_, i64>) -> PyResult<usize> {
        self.episodes.read_actions(actions.as_slice()?, &[])?;
        actions.py().detach(|| self.play())
    }

    /// Saves the games, if that was asked for. Gives the mean score, its margin and the stages, and
    /// writes a row each of scores, moves, top tiles and whether the games were cut short.
    fn finish(
        &self,
        mut figures: PyReadwriteArray2<'_, u64>,
    ) -> PyResult<(f64, Option<f64>, Stages)> {
        let (mut summary, mut figures) = (Summary::default(), figures.as_array_mut());
        for (outcome, mut column) in self.outcomes.iter().flatten().zip(figures.columns_mut()) {
            summary.add(outcome);
            let row =
                [outcome.score, outcome.moves, outcome.top_tile.value(), outcome.cut_short.into()];
            column.iter_mut().zip(row).for_each(|(place, figure)| *place = figure);
        }
        if let Some((path, moves)) = &self.records {
            let mut lines = String::new();
            let rules = self.episodes.rules();
            for (number, (outcome, moves)) in self.outcomes.iter().flatten().zip(moves).enumerate()
            {
                let start = match &self.starts {
                    Some(starts) => Record::from_board(rules, outcome.seed, starts[number]),
                    None => Record::new(rules, outcome.seed),
                };
                let start = start.with_help(Help::AUTOPLAY);
                lines += &line_of(&start.with_moves(moves.iter().copied()).map_err(value_error)?)?;
            }
            save_records(path, &lines)?;
        }
        let stages = summary.tiles().map(|tile| {
            let interval = summary.reached_interval(tile).into();
            (tile.value(), (summary.reached(tile), interval, summary.survival(tile)))
        });
        Ok((summary.mean_score(), summary.score_margin(), stages.collect()))
    }
}

impl Evaluation {
    fn play(&mut self) -> PyResult<usize> {
        let Self { episodes, first_seed, .. } = self;
        let number = |seed: u64| seed.wrapping_sub(*first_seed) as usize;
        vectorized!(episodes.play())?;
        episodes.find_tops()?;
        if let Some((_, moves)) = &mut self.records {
            for index in (0..self.in_play).filter(|&index| episodes.blocked_in_a_row[index] == 0) {
                moves[number(episodes.seeds[index])].push(episodes.directions[index]);
            }
        }
        let [mut terminated, mut truncated] = [(); 2].map(|()| vec![false; self.in_play]);
        episodes.write_ends(&mut terminated, &mut truncated);
        let finished = finished(&terminated, &truncated);
        for &index in &finished {
            let (seed, board) = (episodes.seeds[index], episodes.board(index)?);
            let (score, moves) = (episodes.scores[index], episodes.moves[index]);
            let outcome = Outcome::new(seed, &board, score, moves, !terminated[index]);
            self.outcomes[number(seed)] = Some(outcome);
        }
        self.refill(&finished)?;
        Ok(finished.len())
    }

    /// Begins new games in the place of finished ones. With none left to begin, it closes the gaps.
    fn refill(&mut self, finished: &[usize]) -> PyResult<()> {
        let gaps = &finished[self.begin_at(finished)?..];
        for &gap in gaps.iter().rev() {
            self.in_play -= 1;
            self.episodes.resume(gap, self.episodes.get(self.in_play)?)?;
        }
        // A few long games may outlast the others by far, and stepping the rest would be wasted.
        if self.in_play < self.episodes.len() / 4 {
            let mut fewer =
                Episodes::new(self.episodes.rules(), self.episodes.options, self.in_play);
            for index in 0..self.in_play {
                fewer.resume(index, self.episodes.get(index)?)?;
            }
            self.episodes = fewer;
        }
        Ok(())
    }

    /// Begins the next games at as many of these indexes as there are games for, and says how many.
    fn begin_at(&mut self, indexes: &[usize]) -> PyResult<usize> {
        let seed_of = |number: usize| self.first_seed.wrapping_add(number as u64);
        let Some(starts) = &self.starts else {
            let seeds = (self.begun..self.outcomes.len()).map(seed_of);
            let games = Vec::from_iter(indexes.iter().copied().zip(seeds));
            self.begun += games.len();
            return self.episodes.begin(&games).map(|()| games.len());
        };
        let mut games = Vec::new();
        while games.len() < indexes.len() && self.begun < starts.len() {
            let (seed, board) = (seed_of(self.begun), starts[self.begun]);
            if self.episodes.options.ends_on(&board) {
                self.outcomes[self.begun] = Some(Outcome::new(seed, &board, 0, 0, false));
            } else {
                games.push((indexes[games.len()], seed, board));
            }
            self.begun += 1;
        }
        self.episodes.begin_from(&games).map(|()| games.len())
    }
}
