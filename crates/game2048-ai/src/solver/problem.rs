//! A question for the solver, its size, and its answer.

use game2048_core::{Board, Direction, Rules, Tile};

use super::compact::{Compact, Objective};
use super::error::OddsError;

/// A question with an exact answer: the points to come under best play, or the chance of a tile.
///
/// The answer does not depend on the threads, or on how the work is cut into steps.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub(super) board: Option<Board>,
    pub(super) rules: Rules,
    pub(super) target: Option<Tile>,
    pub(super) memory: u64,
    pub(super) threads: usize,
}

/// The answer to a [`Problem`]: chances from 0 to 1 if it has a target, and points if not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub(super) value: f64,
    pub(super) slides: [Option<f64>; 4],
}

impl Odds {
    pub(super) fn of_slides(slides: [Option<f64>; 4]) -> Self {
        Self { value: slides.into_iter().flatten().fold(0.0, f64::max), slides }
    }

    /// The value of the best slide, or of the whole game. It is 0 with no legal slide.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The value of a slide; `None` if it is not legal.
    pub fn of(&self, direction: Direction) -> Option<f64> {
        self.slides[direction as usize]
    }

    /// The best slide. Ties go to the first in the order of `Direction::ALL`.
    pub fn best(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.of(direction) == Some(self.value))
    }
}

impl Problem {
    /// The points to come on `board`. Of the rules, only the chance of a 4 matters.
    pub fn new(board: &Board, rules: &Rules) -> Self {
        Self { board: Some(*board), ..Self::opening(&rules.with_size(board.size())) }
    }

    /// The points of a whole game, before its two opening spawns.
    pub fn opening(rules: &Rules) -> Self {
        Self { board: None, rules: *rules, target: None, memory: 1 << 30, threads: 0 }
    }

    /// Asks for the chance of making a new `target` instead.
    ///
    /// Every tile that large or larger is locked: a slide that would move or merge one is worth 0.
    /// With none this is the true chance, and with some a lower bound.
    #[must_use]
    pub fn target(self, target: Tile) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Allows this many bytes of memory. The default, 1 GiB, is enough for all of 3x3.
    #[must_use]
    pub fn memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Solves on this many threads; 0, the default, for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    fn tiles(&self) -> Board {
        self.board.unwrap_or(Board::empty(self.rules.size()))
    }

    pub(super) fn compact(&self) -> Option<Compact> {
        let objective = self.target.map_or(Objective::Points { goal: Tile::MAX }, Objective::Tile);
        Compact::new(&self.tiles(), objective)
    }

    /// About how many boards a sweep meets, and their bytes. It counts the ways to fill the free
    /// cells that keep a tile as large as the largest there now.
    pub(crate) fn estimate(&self) -> (f64, u64) {
        /// The positions and afterstates for each way to fill the cells, as measured on 3x3.
        const REACHED: f64 = 0.3;
        let (symmetries, bytes) = match self.compact() {
            Some(space) => (space.symmetries(), size_of::<u64>()),
            None => (1, size_of::<Board>()),
        };
        let (board, least_locked) = (self.tiles(), self.target.map_or(u8::MAX, Tile::exponent));
        let free = board.exponents().iter().copied().filter(|&exponent| exponent < least_locked);
        let (cells, top) = (free.clone().count() as i32, i32::from(free.max().unwrap_or(0)));
        // No tile grows past 2^(cells + 1).
        let kinds = (cells + 2).max(top + 1).min(least_locked.into());
        let fillings = f64::from(kinds).powi(cells) - f64::from(top).powi(cells);
        let boards = REACHED * fillings / symmetries as f64;
        (boards, (boards * bytes as f64) as u64)
    }

    pub(super) fn too_large(&self, needed: u64) -> OddsError {
        // The estimate counts the listed boards. The layers that are being valued come on top, and
        // grow about as its square root. The factor covers each problem measured up to 60 MB.
        let listed = self.estimate().1;
        let enough = listed.saturating_add(12 * 1024 * listed.isqrt());
        let needed = if enough > self.memory { enough } else { needed };
        let smaller = (3..self.target.unwrap_or(Tile::MAX).exponent()).rev();
        // With room to spare, since the values of the current layers take memory too.
        let fits = smaller
            .filter_map(Tile::from_exponent)
            .find(|&target| self.target(target).estimate().1 <= self.memory / 4);
        OddsError::TooLarge { needed, allowed: self.memory, fits }
    }
}
