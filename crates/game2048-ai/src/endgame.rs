//! Solving on the spot: the smallest boards whole, and crowded ones with their large tiles locked.

use game2048_core::{Board, Rules, Tile};

use crate::odds::compact::{Aim, Compact};
use crate::odds::estimate;
use crate::odds::space::{Space, Values};
use crate::odds::sweep::{SHORT_STEP, Sweep, Valued};

/// A board with no more cells is solved whole, in a few milliseconds.
const TINY: usize = 6;
/// The largest estimate that is solved: eight free cells and a target of 128.
const MOST_BOARDS: f64 = 1_800_000.0;
/// A smaller target is within the search's own sight.
const LEAST_TARGET: u8 = 5;
/// With more free cells than this, a lock costs more than the exact answer gains.
const MOST_FREE: usize = 9;

/// What is solved for a board. It follows from the board alone, so that results repeat.
#[derive(Clone, PartialEq)]
pub(crate) struct Question {
    space: Compact,
    rules: Rules,
    /// `None` if the board is solved whole.
    pub(crate) target: Option<Tile>,
}

impl Question {
    pub(crate) fn whole(board: &Board, rules: &Rules) -> Option<Self> {
        if board.size().cells() > TINY || board.top_tile()?.value() > 1 << (TINY + 1) {
            return None;
        }
        let space = Compact::new(board, Aim::Points { goal: rules.goal() })?;
        Some(Self { space, rules: *rules, target: None })
    }

    /// The largest tile that can be made again within reach, on 4x4.
    pub(crate) fn locked(board: &Board, rules: &Rules) -> Option<Self> {
        let mut tiles: [u8; 16] = board.exponents().try_into().ok()?;
        tiles.sort_unstable();
        (1..=MOST_FREE).rev().find_map(|free| {
            let target =
                Tile::from_exponent(tiles[free]).filter(|_| tiles[free] >= LEAST_TARGET)?;
            // Large tiles that are equal should merge, and not be locked.
            let is_chain = tiles[free - 1..].windows(2).all(|two| two[0] < two[1]);
            if !is_chain
                || estimate::boards(&Self::emptied(board, target), Some(target), 1) > MOST_BOARDS
            {
                return None;
            }
            let space = Compact::new(board, Aim::Merge(target))?;
            Some(Self { space, rules: *rules, target: Some(target) })
        })
    }

    /// With only the locked tiles, so that one question lasts until its target is made.
    fn emptied(board: &Board, target: Tile) -> Board {
        let locked =
            board.exponents().iter().map(|&tile| if tile < target.exponent() { 0 } else { tile });
        Board::from_exponents(board.size(), &locked.collect::<Vec<_>>()).unwrap_or(*board)
    }
}

/// The answer to a question from one board on, or the making of it.
#[derive(Clone)]
struct Solution {
    question: Question,
    start: Board,
    sweep: Option<Sweep<Compact>>,
    /// The afterstates, by half of what their sum is above that of the start.
    layers: Vec<Valued<u64>>,
}

/// Keeps the latest solution, which answers every board that play leads to from its start.
#[derive(Clone, Default)]
pub(crate) struct Endgames(Option<Solution>);

impl Endgames {
    /// The values of each slide if they are known. If not, it works on them for about a millisecond.
    pub(crate) fn step(
        &mut self,
        question: &Question,
        board: &Board,
    ) -> Option<[Option<Values>; 4]> {
        if let Some(solution) = self.0.as_mut().filter(|solution| solution.question == *question) {
            if solution.sweep.is_some() && solution.start == *board {
                solution.work();
                return None;
            }
            if let known @ Some(_) = solution.slides(board) {
                return known;
            }
        }
        let sweep = Some(Sweep::new(question.space.clone(), Some(board), &question.rules));
        self.0 =
            Some(Solution { question: question.clone(), start: *board, sweep, layers: Vec::new() });
        None
    }
}

impl Solution {
    fn work(&mut self) {
        let Some(sweep) = &mut self.sweep else { return };
        let mut finished: Vec<_> = (0..4).filter_map(|_| sweep.step(SHORT_STEP)).collect();
        if sweep.is_done() {
            finished.extend(sweep.last_layers());
            self.sweep = None;
        }
        for layer in finished {
            self.layers.resize_with(self.layers.len().max(layer.rise + 1), Valued::default);
            self.layers[layer.rise] = layer.values;
        }
    }

    fn slides(&self, board: &Board) -> Option<[Option<Values>; 4]> {
        let free_sum = |board: &Board| {
            let free = board
                .tiles()
                .filter(|&(_, tile)| self.question.target.is_none_or(|target| tile < target));
            free.map(|(_, tile)| tile.value()).sum::<u64>()
        };
        let layer =
            self.layers.get(free_sum(board).checked_sub(free_sum(&self.start))? as usize / 2);
        self.question.space.slide_values(board, |afterstate| layer?.get(&afterstate).copied())
    }
}
