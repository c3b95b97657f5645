//! What a search needs to know of the game.

use game2048_core::{Board, Direction, Rules, Tile};

use super::analysis::{Scale, Source};

/// The game as a search sees it, and an evaluation of its afterstates.
pub(crate) trait Model {
    type Position: Copy;

    /// The afterstate and the reward of each direction, in the order of `Direction::ALL`.
    fn slides(&self, position: Self::Position) -> [Option<(Self::Position, f32)>; 4];
    /// Visits each position that a spawn can lead to, with its chance and whether it was a 4.
    fn for_each_spawn(&self, after: Self::Position, visit: impl FnMut(Self::Position, f32, bool));
    fn value(&self, afterstate: Self::Position) -> f32;
    fn key(afterstate: Self::Position) -> u64;
    fn has_one_empty_cell(afterstate: Self::Position) -> bool;
    fn source(&self) -> Source;
    fn scale(&self) -> Scale;

    /// Whether the game is over after any spawn.
    fn is_doomed(&self, afterstate: Self::Position) -> bool {
        let mut is_doomed = Self::has_one_empty_cell(afterstate);
        if is_doomed {
            self.for_each_spawn(afterstate, |position, chance, _| {
                is_doomed &= chance == 0.0 || self.slides(position).iter().all(Option::is_none);
            });
        }
        is_doomed
    }

    /// The value of a position with no legal move.
    fn lost(&self) -> f32 {
        0.0
    }

    /// Marks cached evaluations that stay valid between searches. Each evaluator has its own mark.
    fn cache_mark(&self) -> Option<u8> {
        None
    }
}

/// A board of any size, on the core's own rules.
pub(crate) struct BoardModel<'a> {
    pub(crate) evaluate: &'a dyn Fn(&Board) -> f32,
    pub(crate) rules: Rules,
    /// On the scale of points, a slide's own points are added to the evaluation.
    pub(crate) scale: Scale,
    pub(crate) lost: f32,
}

impl Model for BoardModel<'_> {
    type Position = Board;

    fn slides(&self, position: Board) -> [Option<(Board, f32)>; 4] {
        let reward = |points| if self.scale == Scale::Points { points as f32 } else { 0.0 };
        Direction::ALL.map(|way| position.slide(way).map(|it| (it.board(), reward(it.points()))))
    }

    fn for_each_spawn(&self, afterstate: Board, mut visit: impl FnMut(Board, f32, bool)) {
        for (spawn, chance) in self.rules.spawns(&afterstate) {
            if let Ok(position) = afterstate.with_spawn(spawn) {
                visit(position, chance as f32, spawn.tile() == Tile::FOUR);
            }
        }
    }

    fn value(&self, afterstate: Board) -> f32 {
        (self.evaluate)(&afterstate)
    }

    fn key(afterstate: Board) -> u64 {
        afterstate.exponents().chunks(8).fold(0, |key: u64, cells| {
            let word = cells.iter().fold(0, |word, &exponent| word << 8 | u64::from(exponent));
            let product = u128::from(key ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    fn has_one_empty_cell(afterstate: Board) -> bool {
        afterstate.empty_cells().count() == 1
    }

    fn source(&self) -> Source {
        Source::Heuristic
    }

    fn scale(&self) -> Scale {
        self.scale
    }

    fn lost(&self) -> f32 {
        self.lost
    }
}
