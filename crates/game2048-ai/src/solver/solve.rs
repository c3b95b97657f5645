//! Solving a problem: its steps, its progress and the limit on memory.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_core::Tile;

use super::problem::{Odds, Problem};
use super::sweep::{LONG_STEP, SHORT_STEP, Sweep};
use super::{compact::Compact, error::OddsError, plain::Plain, space::Space};
use crate::pool::Pool;

/// The estimate is far too high for a board that is nearly lost or won, so a problem that looks
/// too large is refused only once it has this many boards.
const BOARDS_BEFORE_REFUSAL: u64 = 200_000;

impl Problem {
    /// Solves it.
    ///
    /// # Errors
    /// If the target is below 8, it is too large, or the threads cannot start.
    pub fn solve(&self) -> Result<Odds, OddsError> {
        self.solve_watched(&AtomicBool::new(false), |_| ())
    }

    /// Solves it unless `stop` is set, and often tells `progress` the share done, from 0 to 1.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is stopped.
    pub fn solve_watched(
        &self,
        stop: &AtomicBool,
        mut progress: impl FnMut(f64),
    ) -> Result<Odds, OddsError> {
        let mut solver = self.start()?;
        let pool = Pool::new(self.threads).map_err(OddsError::Threads)?;
        let boards = if pool.threads() > 1 { LONG_STEP } else { SHORT_STEP };
        while !stop.load(Relaxed) {
            let odds = solver.advance(boards, &pool);
            progress(solver.progress);
            if let Some(odds) = odds? {
                return Ok(odds);
            }
        }
        Err(OddsError::Stopped)
    }

    /// A solver that works in short steps on the caller's thread, as a browser needs.
    ///
    /// # Errors
    /// If the target is below 8.
    pub fn start(&self) -> Result<Solver, OddsError> {
        if self.target.is_some_and(|target| target <= Tile::FOUR) {
            return Err(OddsError::SmallTarget);
        }
        let (board, rules) = (self.board.as_ref(), &self.rules);
        let sweep = match self.compact() {
            Some(space) => AnySweep::Compact(Sweep::new(space, board, rules)),
            None => AnySweep::Plain(Sweep::new(Plain { target: self.target }, board, rules)),
        };
        Ok(Solver { problem: *self, estimate: self.estimate(), sweep, progress: 0.0 })
    }

    pub(super) fn check_memory<S: Space>(
        &self,
        sweep: &Sweep<S>,
        expected_bytes: u64,
    ) -> Result<(), OddsError> {
        let will_not_fit = expected_bytes > self.memory && sweep.boards() > BOARDS_BEFORE_REFUSAL;
        if sweep.is_listing() && (will_not_fit || sweep.bytes() > self.memory) {
            return Err(self.too_large(expected_bytes.max(sweep.bytes().saturating_mul(2))));
        }
        Ok(())
    }

    /// Takes one step of a sweep. Gives the answer if there is one, and the share done.
    fn step<S: Space>(
        &self,
        sweep: &mut Sweep<S>,
        (expected_boards, expected_bytes): (f64, u64),
        boards: usize,
        pool: &Pool,
    ) -> Result<(Option<Odds>, f64), OddsError> {
        self.check_memory(sweep, expected_bytes)?;
        sweep.step(boards, pool);
        let odds = sweep.is_done().then(|| match &self.board {
            Some(board) => Odds::of_slides(sweep.slides(board).map(|values| Some(values?[0]))),
            None => Odds { value: sweep.opening(&self.rules), slides: [None; 4] },
        });
        Ok((odds, sweep.progress(expected_boards)))
    }
}

enum AnySweep {
    Compact(Sweep<Compact>),
    Plain(Sweep<Plain>),
}

/// A [`Problem`] that is being solved. Drop it to cancel.
pub struct Solver {
    problem: Problem,
    estimate: (f64, u64),
    sweep: AnySweep,
    progress: f64,
}

impl Solver {
    /// Works for about a millisecond, and gives the answer once there is one.
    ///
    /// # Errors
    /// If the problem is too large.
    pub fn step(&mut self) -> Result<Option<Odds>, OddsError> {
        let steps = if matches!(self.sweep, AnySweep::Plain(_)) { 1 } else { 4 };
        (0..steps).find_map(|_| self.advance(SHORT_STEP, &Pool::default()).transpose()).transpose()
    }

    fn advance(&mut self, boards: usize, pool: &Pool) -> Result<Option<Odds>, OddsError> {
        let (odds, progress) = match &mut self.sweep {
            AnySweep::Compact(sweep) => self.problem.step(sweep, self.estimate, boards, pool)?,
            AnySweep::Plain(sweep) => self.problem.step(sweep, self.estimate, boards / 8, pool)?,
        };
        self.progress = if odds.is_some() { 1.0 } else { self.progress.max(progress) };
        Ok(odds)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("problem", &self.problem).finish_non_exhaustive()
    }
}
