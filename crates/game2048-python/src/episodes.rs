//! Many episodes in play: their rewards, how each stands, and when it ends.
//!
//! The loops of a step are inlined into `vectorized`, so that they use the processor's widest vectors.

use game2048_core::{AnySize, Batch, Board, Direction, Game, Rules, Tile};
use pyo3::prelude::*;

use crate::convert::{action_mask, not_an_action, tile, value_error};
use crate::{game, one_hot};

/// An episode is truncated after this many blocked actions in a row, or it might never end.
const MOST_BLOCKED: u8 = 100;

/// Compiles the body once for each instruction set, and runs the one that this processor has.
macro_rules! vectorized {
    ($body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), _ => $body)
    };
}
pub(crate) use vectorized;

/// What ends an episode besides a lost board, and what a blocked action earns.
#[pyclass(frozen, from_py_object, module = "game2048._native")]
#[derive(Clone, Copy)]
pub(crate) struct Options {
    blocked_reward: f64,
    end_on_blocked: bool,
    end_at: Option<Tile>,
    step_limit: Option<u64>,
}

#[pymethods]
impl Options {
    #[new]
    fn new(
        blocked_reward: f64,
        end_on_blocked: bool,
        end_at: Option<u64>,
        step_limit: Option<u64>,
    ) -> PyResult<Self> {
        let end_at = end_at.map(|value| tile("end_at", value)).transpose()?;
        if end_at.is_some_and(|tile| tile <= Tile::FOUR) {
            return Err(value_error("end_at must be 8 or more, since a game may open with a 4"));
        }
        Ok(Self { blocked_reward, end_on_blocked, end_at, step_limit })
    }

    /// The reward of a single game's step, and whether it is terminated or truncated by it.
    fn outcome(&self, game: &game::Game, points: u64, blocked_in_a_row: u64) -> (f64, bool, bool) {
        let in_a_row = u8::try_from(blocked_in_a_row).unwrap_or(u8::MAX);
        let top = game.now.board().top_tile().map_or(0, Tile::exponent);
        let has_ended = self.has_ended(game.now.is_over(), top, in_a_row);
        (self.reward(points, in_a_row), has_ended, is_stuck(in_a_row))
    }

    fn __getnewargs__(&self) -> (f64, bool, Option<u64>, Option<u64>) {
        (self.blocked_reward, self.end_on_blocked, self.end_at.map(Tile::value), self.step_limit)
    }
}

impl Options {
    /// Whether an episode would have ended before it began on `board`.
    pub(crate) fn ends_on(self, board: &Board) -> bool {
        self.has_ended(
            board.legal_moves().is_empty(),
            board.top_tile().map_or(0, Tile::exponent),
            0,
        )
    }

    #[inline(always)]
    fn reward(self, points: u64, blocked_in_a_row: u8) -> f64 {
        let points = points.cast_signed() as f64;
        if blocked_in_a_row == 0 { points } else { self.blocked_reward }
    }

    /// `top` is the exponent of the largest tile.
    #[inline(always)]
    fn has_ended(self, is_over: bool, top: u8, blocked_in_a_row: u8) -> bool {
        let end_at = self.end_at.map_or(u8::MAX, Tile::exponent);
        is_over | (top >= end_at) | self.end_on_blocked & (blocked_in_a_row != 0)
    }
}

#[inline(always)]
fn is_stuck(blocked_in_a_row: u8) -> bool {
    blocked_in_a_row >= MOST_BLOCKED
}

/// An episode's moves, its blocked actions, and how many of the latest came in a row.
pub(crate) type Counts = (u64, u64, u8);

/// Each vector has an item for each episode.
pub(crate) struct Episodes {
    pub(crate) options: Options,
    games: Batch<AnySize>,
    pub(crate) seeds: Vec<u64>,
    pub(crate) scores: Vec<u64>,
    pub(crate) moves: Vec<u64>,
    /// The blocked actions so far, and how many of the latest came in a row.
    pub(crate) blocked: Vec<u64>,
    pub(crate) blocked_in_a_row: Vec<u8>,
    /// The actions of the last step, and their points.
    pub(crate) directions: Vec<Direction>,
    pub(crate) points: Vec<u64>,
    /// The exponent of the largest tile, as of the last `find_tops`.
    pub(crate) tops: Vec<u8>,
    /// Room for all the boards, where they cannot be written straight out.
    boards: Vec<u8>,
}

impl Episodes {
    /// Episodes that are all to be begun before they are played.
    pub(crate) fn new(rules: Rules, options: Options, count: usize) -> Self {
        Self {
            options,
            games: Batch::with_rules(rules, count, 0),
            seeds: vec![0; count],
            scores: vec![0; count],
            moves: vec![0; count],
            blocked: vec![0; count],
            blocked_in_a_row: vec![0; count],
            directions: vec![Direction::Up; count],
            points: vec![0; count],
            boards: Vec::new(),
            tops: vec![0; count],
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.seeds.len()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.games.rules()
    }

    pub(crate) fn begin(&mut self, indexes_and_seeds: &[(usize, u64)]) -> PyResult<()> {
        self.games.restart(indexes_and_seeds).map_err(value_error)?;
        indexes_and_seeds.iter().for_each(|&(index, seed)| self.clear(index, seed));
        Ok(())
    }

    pub(crate) fn begin_from(&mut self, starts: &[(usize, u64, Board)]) -> PyResult<()> {
        self.games.restart_from(starts).map_err(value_error)?;
        starts.iter().for_each(|&(index, seed, _)| self.clear(index, seed));
        Ok(())
    }

    fn clear(&mut self, index: usize, seed: u64) {
        self.seeds[index] = seed;
        (self.scores[index], self.moves[index], self.points[index]) = (0, 0, 0);
        (self.blocked[index], self.blocked_in_a_row[index]) = (0, 0);
    }

    /// Puts an episode in play at `index`, as `get` gave it.
    pub(crate) fn resume(&mut self, index: usize, (game, counts): (Game, Counts)) -> PyResult<()> {
        (self.seeds[index], self.scores[index]) = (game.seed(), game.score());
        (self.moves[index], self.blocked[index], self.blocked_in_a_row[index]) = counts;
        self.games.replace(index, &game).map_err(value_error)
    }

    pub(crate) fn get(&self, index: usize) -> PyResult<(Game, Counts)> {
        let counts = (self.moves[index], self.blocked[index], self.blocked_in_a_row[index]);
        Ok((self.games.game(index).ok_or_else(|| no_such_game(index))?, counts))
    }

    /// Takes the actions of the first episodes. Those at the `ignored` indexes may be anything.
    #[inline(always)]
    pub(crate) fn read_actions(&mut self, actions: &[i64], ignored: &[usize]) -> PyResult<()> {
        // Checked all at once and apart, so that both loops vectorise.
        if actions.iter().fold(0, |bits, action| bits | action) & !3 != 0 {
            let mut strays = (0..actions.len()).filter(|&index| actions[index] & !3 != 0);
            if let Some(index) = strays.find(|index| ignored.binary_search(index).is_err()) {
                let cause = not_an_action(actions[index]);
                return Err(value_error(format!("actions[{index}]: {cause}")));
            }
        }
        for (direction, &action) in self.directions.iter_mut().zip(actions) {
            *direction = Direction::from_index(action as usize & 3).unwrap_or(Direction::Up);
        }
        Ok(())
    }

    /// Plays the actions that were read.
    #[inline(always)]
    pub(crate) fn play(&mut self) -> PyResult<()> {
        let actions = self.games.legal_moves().iter().zip(&self.directions);
        for (in_a_row, (legal, &direction)) in self.blocked_in_a_row.iter_mut().zip(actions) {
            // Compared one by one, since vectors cannot shift each byte by its own count.
            let is_legal = Direction::ALL
                .iter()
                .fold(false, |any, &way| any | (direction == way) & legal.contains(way));
            *in_a_row = if is_legal { 0 } else { in_a_row.saturating_add(1) };
        }
        let counts = self.moves.iter_mut().zip(&mut self.blocked);
        for ((moves, blocked), &in_a_row) in counts.zip(&self.blocked_in_a_row) {
            *moves += u64::from(in_a_row == 0);
            *blocked += u64::from(in_a_row != 0);
        }
        self.games.step(&self.directions).map_err(value_error)?;
        self.games.write_points(&mut self.points).map_err(value_error)?;
        for (score, &points) in self.scores.iter_mut().zip(&self.points) {
            *score = score.wrapping_add(points);
        }
        Ok(())
    }

    /// Brings `tops` up to date.
    pub(crate) fn find_tops(&mut self) -> PyResult<()> {
        self.games.write_top_exponents(&mut self.tops).map_err(value_error)
    }

    pub(crate) fn board(&self, index: usize) -> PyResult<Board> {
        self.games.board(index).ok_or_else(|| no_such_game(index))
    }

    pub(crate) fn action_mask(&self, index: usize) -> [u8; 4] {
        action_mask(self.games.legal_moves()[index])
    }

    /// Writes those of the first episodes, as many as fit.
    #[inline(always)]
    pub(crate) fn write_action_masks(&self, masks: &mut [u8]) {
        for (mask, &legal) in masks.as_chunks_mut().0.iter_mut().zip(self.games.legal_moves()) {
            *mask = action_mask(legal);
        }
    }

    #[inline(always)]
    pub(crate) fn write_rewards(&self, rewards: &mut [f64]) {
        let (options, steps) = (self.options, self.points.iter().zip(&self.blocked_in_a_row));
        for (reward, (&points, &in_a_row)) in rewards.iter_mut().zip(steps) {
            *reward = options.reward(points, in_a_row);
        }
    }

    /// Which episodes have ended and which are cut short, as of the last `find_tops`.
    #[inline(always)]
    pub(crate) fn write_ends(&self, terminated: &mut [bool], truncated: &mut [bool]) {
        let options = self.options;
        let episodes = self.games.legal_moves().iter().zip(&self.tops).zip(&self.blocked_in_a_row);
        for (has_ended, ((legal, &top), &in_a_row)) in terminated.iter_mut().zip(episodes) {
            *has_ended = options.has_ended(legal.is_empty(), top, in_a_row);
        }
        for (is_cut, &in_a_row) in truncated.iter_mut().zip(&self.blocked_in_a_row) {
            *is_cut = is_stuck(in_a_row);
        }
        if let Some(limit) = options.step_limit {
            let steps = self.moves.iter().zip(&self.blocked);
            for (is_cut, (moves, blocked)) in truncated.iter_mut().zip(steps) {
                *is_cut |= moves + blocked >= limit;
            }
        }
    }

    /// Writes the first `count` boards: each cell as its exponent, or as flags if it has more room.
    pub(crate) fn write_observations(&mut self, count: usize, output: &mut [u8]) -> PyResult<()> {
        let cells = self.rules().size().cells();
        if count == self.len() && output.len() == count * cells {
            return self.games.write_boards(output).map_err(value_error);
        }
        self.boards.resize(self.len() * cells, 0);
        self.games.write_boards(&mut self.boards).map_err(value_error)?;
        observe(&self.boards[..count * cells], cells, output);
        Ok(())
    }
}

/// Writes boards of so many cells: each cell as its exponent, or as flags if it has more room.
pub(crate) fn observe(exponents: &[u8], cells: usize, output: &mut [u8]) {
    match output.len() / exponents.len().max(1) {
        0 => {}
        1 => output[..exponents.len()].copy_from_slice(exponents),
        levels => one_hot::write(exponents, cells, levels, output),
    }
}

fn no_such_game(index: usize) -> PyErr {
    value_error(format!("there is no game {index}"))
}

/// The indexes at which either flag is set, in order.
#[inline(always)]
pub(crate) fn finished(terminated: &[bool], truncated: &[bool]) -> Vec<usize> {
    const BLOCK: usize = 16;
    let mut indexes = Vec::new();
    let blocks = terminated.chunks(BLOCK).zip(truncated.chunks(BLOCK));
    for (number, (ended, cut)) in blocks.enumerate() {
        let flags = || ended.iter().zip(cut).map(|(ended, cut)| ended | cut);
        if flags().fold(false, |any, flag| any | flag) {
            let flags = (number * BLOCK..).zip(flags());
            indexes.extend(flags.filter_map(|(index, flag)| flag.then_some(index)));
        }
    }
    indexes
}
