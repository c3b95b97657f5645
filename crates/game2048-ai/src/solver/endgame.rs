//! Solving during play: the smallest boards whole, and crowded ones with their large tiles locked.

use std::{fmt, ops::RangeInclusive, task::Poll};

use game2048_core::{Board, Rules, Tile};

use super::compact::{Compact, Objective};
use super::space::{Space, Values};
use super::sweep::{Finished, SHORT_STEP, Sweep, Valued};
use crate::pool::Pool;

/// A board with no more cells is solved whole, in a few milliseconds.
const TINY: usize = 6;
/// An endgame has no more free cells. A ninth makes it seven times the work.
const MOST_FREE: usize = 8;
/// The exponents of its target. Less is no danger, and more has no chance in so few cells.
const TARGETS: RangeInclusive<u8> = 6..=8;
/// How many solutions are kept.
const MOST_KEPT: usize = 4;

/// What is solved for a board.
#[derive(Clone, PartialEq)]
pub(crate) struct Endgame {
    space: Compact,
    rules: Rules,
    /// `None` if the board is solved whole.
    pub(crate) target: Option<Tile>,
}

impl Endgame {
    pub(crate) fn whole(board: &Board, rules: &Rules) -> Option<Self> {
        if board.size().cells() > TINY || board.top_tile()?.value() > 1 << (TINY + 1) {
            return None;
        }
        let space = Compact::new(board, Objective::Points { goal: rules.goal() })?;
        Some(Self { space, rules: *rules, target: None })
    }

    /// The largest tile that can be made again within reach, on 4x4.
    pub(crate) fn target_of(board: &Board) -> Option<Tile> {
        let mut tiles: [u8; 16] = board.exponents().try_into().ok()?;
        tiles.sort_unstable();
        let free = (1..=MOST_FREE).rev().find(|&free| {
            // Large tiles that are equal should merge, and not be locked.
            TARGETS.contains(&tiles[free])
                && tiles[free - 1..].windows(2).all(|two| two[0] < two[1])
        })?;
        Tile::from_exponent(tiles[free])
    }

    pub(crate) fn locked(board: &Board, rules: &Rules, target: Tile) -> Option<Self> {
        let space = Compact::new(board, Objective::Tile(target)).filter(|_| target > Tile::FOUR)?;
        Some(Self { space, rules: *rules, target: Some(target) })
    }
}

/// The solution of an endgame from one board on. It has a sweep until it is finished.
#[derive(Clone)]
struct Solution {
    endgame: Endgame,
    start: Board,
    sweep: Option<Sweep<Compact>>,
    /// The afterstates, by half of what their sum is above that of the start.
    layers: Vec<Valued<u64>>,
}

/// Exact chances of a tile, for each board of a game in turn.
///
/// The solution from one board is kept, and answers the boards that follow it at once. A board
/// that comes of passing up a winning slide gets a small solution of its own. The four that were
/// used last are kept.
#[derive(Clone, Default)]
pub struct Solutions(Vec<Solution>);

impl Solutions {
    /// The values of each slide if they are known. If not, it works for about a millisecond.
    pub(crate) fn advance(
        &mut self,
        endgame: &Endgame,
        board: &Board,
    ) -> Option<[Option<Values>; 4]> {
        let answers = |it: &Solution| it.endgame == *endgame && it.slides(board).is_some();
        let is_begun = |it: &Solution| it.endgame == *endgame && it.start == *board;
        let found = self.0.iter().position(|it| is_begun(it) || it.sweep.is_none() && answers(it));
        let Some(place) = found else {
            self.0.truncate(MOST_KEPT - 1);
            let sweep = Some(Sweep::new(endgame.space.clone(), Some(board), &endgame.rules));
            let (endgame, start) = (endgame.clone(), *board);
            self.0.insert(0, Solution { endgame, start, sweep, layers: Vec::new() });
            return None;
        };
        self.0[..=place].rotate_right(1);
        if self.0[0].sweep.is_some() {
            self.0[0].work();
            return None;
        }
        self.0[0].slides(board)
    }

    /// The chance of a new `target` after each slide, in the order of `Direction::ALL`, as
    /// [`Problem::target`](crate::odds::Problem::target) defines it. If that is not known yet, it
    /// works for about a millisecond and gives `Pending`. It sets no limit on memory.
    ///
    /// The answer is `None` if a side is longer than 4, or the target is not from 8 to 8192.
    pub fn step(
        &mut self,
        board: &Board,
        rules: &Rules,
        target: Tile,
    ) -> Poll<Option<[Option<f64>; 4]>> {
        let Some(endgame) = Endgame::locked(board, rules, target) else { return Poll::Ready(None) };
        match self.advance(&endgame, board) {
            Some(slides) => Poll::Ready(Some(slides.map(|values| Some(values?[0])))),
            None => Poll::Pending,
        }
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

impl Solution {
    fn work(&mut self) {
        let Some(sweep) = &mut self.sweep else { return };
        let mut finished: Vec<_> =
            (0..4).filter_map(|_| sweep.step(SHORT_STEP, &Pool::default())).collect();
        if sweep.is_done() {
            finished.extend(sweep.last_layers());
            self.sweep = None;
        }
        for Finished { layer, values } in finished {
            self.layers.resize_with(self.layers.len().max(layer + 1), Valued::default);
            self.layers[layer] = values;
        }
    }

    fn slides(&self, board: &Board) -> Option<[Option<Values>; 4]> {
        let free_sum = |board: &Board| {
            let free = board
                .tiles()
                .filter(|&(_, tile)| self.endgame.target.is_none_or(|target| tile < target));
            free.map(|(_, tile)| tile.value()).sum::<u64>()
        };
        let layer =
            self.layers.get(free_sum(board).checked_sub(free_sum(&self.start))? as usize / 2);
        self.endgame.space.slide_values(board, |afterstate| layer?.get(&afterstate).copied())
    }
}
