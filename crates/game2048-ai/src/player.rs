//! Players: anything that picks a move.

use game2048_core::{Board, Direction, DirectionSet, Rules};

/// A bot that a [`Simulation`](crate::Simulation) can run.
pub trait Player {
    /// Picks a legal move, or gives `None` if there is none.
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction>;

    /// Called before each game. `nonce` is the same whenever that game is played and tells nothing
    /// of its spawns: seed any randomness with it, and results will not depend on the threads.
    fn begin(&mut self, nonce: u32) {
        let _ = nonce;
    }
}

/// Takes the most points now. Ties go to the first in the order of `Direction::ALL`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, board: &Board, _: &Rules) -> Option<Direction> {
        let slides =
            Direction::ALL.into_iter().filter_map(|way| Some((way, board.slide(way)?.points())));
        slides.min_by_key(|&(_, points)| std::cmp::Reverse(points)).map(|(way, _)| way)
    }
}

/// Picks evenly among the legal moves, with a generator that has nothing to do with the spawns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random {
    state: u32,
}

impl Random {
    /// With no table and no branch, so that a loop over many games vectorises.
    #[inline(always)]
    pub(crate) fn pick(&mut self, legal: DirectionSet) -> Direction {
        // A linear congruential generator, of which only the strong upper half is used.
        self.state = self.state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let bits = legal.bits();
        let to_up = bits & 1;
        let to_right = to_up + (bits >> 1 & 1);
        let to_down = to_right + (bits >> 2 & 1);
        let count = to_down + (bits >> 3 & 1);
        let rank = (((self.state >> 16) * u32::from(count)) >> 16) as u8;
        match u8::from(rank >= to_up) + u8::from(rank >= to_right) + u8::from(rank >= to_down) {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }
}

impl Player for Random {
    fn choose(&mut self, board: &Board, _: &Rules) -> Option<Direction> {
        let legal = board.legal_moves();
        (!legal.is_empty()).then(|| self.pick(legal))
    }

    fn begin(&mut self, nonce: u32) {
        self.state = nonce;
    }
}
