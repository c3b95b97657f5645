//! Solving many boards in one sweep. The boards of a game lead to much the same later ones.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_core::{Board, Size, Tile};

use super::problem::{Odds, Problem};
use super::sweep::{Finished, LONG_STEP, SHORT_STEP, Sweep, Valued};
use super::{compact::Compact, error::OddsError, plain::Plain, space::Space};
use crate::pool::Pool;

/// Boards whose sums are further apart get a sweep each, since the layers between may be empty.
const WIDEST_GAP: u64 = 512;

/// A board to solve.
struct Start {
    /// Its place among the answers.
    index: usize,
    board: Board,
    /// The sum of its tiles that are not locked.
    sum: u64,
}

impl Problem {
    /// Asks this problem's question of each of `boards`, in the place of its own.
    ///
    /// The answers are those of solving each alone. But boards share the work, so that all those of
    /// a game take about as long as its first.
    ///
    /// # Errors
    /// As for [`solve_watched`](Self::solve_watched), if any one board fails.
    pub fn solve_each(&self, boards: &[Board], stop: &AtomicBool) -> Result<Vec<Odds>, OddsError> {
        if self.target.is_some_and(|target| target <= Tile::FOUR) {
            return Err(OddsError::SmallTarget);
        }
        // In the order of the boards, so that an error is the same in every run.
        let mut kinds: Vec<Vec<Start>> = Vec::new();
        let mut numbers: HashMap<(Size, Option<Compact>), usize> = HashMap::new();
        for (index, &board) in boards.iter().enumerate() {
            let kind = (board.size(), self.on(board).compact());
            let number = *numbers.entry(kind).or_insert(kinds.len());
            kinds.resize_with(kinds.len().max(number + 1), Vec::new);
            let free = board.tiles().filter(|&(_, tile)| self.target.is_none_or(|it| tile < it));
            let sum = free.map(|(_, tile)| tile.value()).sum();
            kinds[number].push(Start { index, board, sum });
        }
        let pool = Pool::new(self.threads).map_err(OddsError::Threads)?;
        let answers = vec![Odds::of_slides([None; 4]); boards.len()];
        let mut work = Work { problem: self, pool, stop, answers };
        for mut starts in kinds {
            starts.sort_by_key(|start| start.sum);
            let mut runs = starts.chunk_by(|low, high| high.sum - low.sum <= WIDEST_GAP);
            runs.try_for_each(|starts| work.solve(starts))?;
        }
        Ok(work.answers)
    }

    fn on(&self, board: Board) -> Self {
        Self { board: Some(board), rules: self.rules.with_size(board.size()), ..*self }
    }
}

struct Work<'a> {
    problem: &'a Problem,
    pool: Pool,
    stop: &'a AtomicBool,
    answers: Vec<Odds>,
}

impl Work<'_> {
    /// `starts` are of one kind, from the lowest sum up.
    fn solve(&mut self, starts: &[Start]) -> Result<(), OddsError> {
        let first = self.problem.on(starts[0].board);
        let boards = if self.pool.threads() > 1 { LONG_STEP } else { SHORT_STEP };
        let swept = match first.compact() {
            Some(space) => self.sweep(&first, space, starts, boards),
            None => self.sweep(&first, Plain { target: first.target }, starts, boards / 8),
        };
        match swept {
            // Each may still fit by itself.
            Err(OddsError::TooLarge { .. }) if starts.len() > 1 => {
                let (low, high) = starts.split_at(starts.len() / 2);
                self.solve(low)?;
                self.solve(high)
            }
            other => other,
        }
    }

    fn sweep<S: Space + Clone>(
        &mut self,
        first: &Problem,
        space: S,
        starts: &[Start],
        boards_a_step: usize,
    ) -> Result<(), OddsError> {
        let layer_of = |start: &Start| ((start.sum - starts[0].sum) / 2) as usize;
        let mut sweep = Sweep::new(space.clone(), Some(&starts[0].board), &first.rules);
        starts.iter().for_each(|start| sweep.also_solve(&start.board, layer_of(start)));

        let mut answer = |layer: usize, values: &Valued<S::State>| {
            let from = starts.partition_point(|start| layer_of(start) < layer);
            for start in starts[from..].iter().take_while(|start| layer_of(start) == layer) {
                let slides = space.slide_values(&start.board, |next| values.get(&next).copied());
                let slides = slides.unwrap_or_default().map(|values| Some(values?[0]));
                self.answers[start.index] = Odds::of_slides(slides);
            }
        };
        let (_, expected_bytes) = first.estimate();
        while !sweep.is_done() {
            if self.stop.load(Relaxed) {
                return Err(OddsError::Stopped);
            }
            first.check_memory(&sweep, expected_bytes)?;
            if let Some(Finished { layer, values }) = sweep.step(boards_a_step, &self.pool) {
                answer(layer, &values);
            }
        }
        sweep.last_layers().for_each(|Finished { layer, values }| answer(layer, &values));
        Ok(())
    }
}
