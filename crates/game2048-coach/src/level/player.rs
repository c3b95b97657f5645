//! Players with people's habits, who look a short way ahead and slip now and then.

use game2048_ai::{Bitboard, Player};
use game2048_core::{Board, Direction, Rules, Tile};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::kind::Level;
use crate::position::Position;

/// What a player takes off a board's score if the game would be over.
const LOSS: i64 = 20_000;
/// With more empty cells than this, a player thinks only of 2s.
const MINDS_FOURS: u32 = 2;

/// The player of a level below [`Level::Expert`], whose player is the engine.
///
/// ```
/// use game2048_ai::Simulation;
/// use game2048_coach::{Level, LevelPlayer};
///
/// let beginner = LevelPlayer::new(Level::Beginner).expect("not the expert");
/// let summary = Simulation::new(1000).run(beginner, |_outcome| ())?;
/// assert!((3000.0..5000.0).contains(&summary.mean_score()));
/// # Ok::<(), game2048_ai::SimulationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelPlayer {
    /// It looks one more move ahead for each of these that the count of empty cells is below.
    looks_ahead_below: [u32; 2],
    /// How often it plays any legal move in place of its choice.
    slips: f32,
    random: Xoshiro256PlusPlus,
}

impl LevelPlayer {
    /// `None` for the expert.
    pub fn new(level: Level) -> Option<Self> {
        let (looks_ahead_below, slips) = match level {
            Level::Beginner => ([0, 0], 0.18),
            Level::Casual => ([2, 0], 0.025),
            Level::Keen => ([17, 3], 0.0002),
            Level::Expert => return None,
        };
        Some(Self { looks_ahead_below, slips, random: Xoshiro256PlusPlus::seed_from_u64(0) })
    }

    /// The same as [`choose`](Player::choose) on 4x4, and faster.
    pub fn choose_on(&mut self, board: Bitboard) -> Option<Direction> {
        self.draw(self.policy(board))
    }

    /// How often it plays each move, in the order of `Direction::ALL`.
    pub(crate) fn policy<P: Position>(&self, board: P) -> [f32; 4] {
        let afterstates = board.afterstates();
        let legal = afterstates.iter().flatten().count();
        let empty = board.empty();
        let ahead =
            self.looks_ahead_below.iter().filter(|&&most| legal > 1 && empty < most).count();
        let values = afterstates.map(|after| Some(value(after?, ahead)));
        let best = values.into_iter().max().flatten();
        let ties = values.iter().filter(|&&value| value == best).count();
        let (slip, choice) = (self.slips / legal as f32, (1.0 - self.slips) / ties as f32);
        values.map(|value| match value {
            None => 0.0,
            _ if value == best => slip + choice,
            _ => slip,
        })
    }

    fn draw(&mut self, policy: [f32; 4]) -> Option<Direction> {
        let mut left: f32 = self.random.random();
        let mut drawn = None;
        for (direction, share) in Direction::ALL.into_iter().zip(policy) {
            if share > 0.0 && left >= 0.0 {
                drawn = Some(direction);
                left -= share;
            }
        }
        drawn
    }
}

/// The mean score of the best line of `ahead` more moves.
#[inline]
fn value<P: Position>(afterstate: P, ahead: usize) -> i64 {
    if ahead == 0 { afterstate.score().into() } else { over_spawns(afterstate, ahead - 1) }
}

fn over_spawns<P: Position>(afterstate: P, ahead: usize) -> i64 {
    let empty = afterstate.empty();
    let spawns: &[_] =
        if empty > MINDS_FOURS { &[(Tile::TWO, 10)] } else { &[(Tile::TWO, 9), (Tile::FOUR, 1)] };
    let mut tenths = 0;
    for &(tile, weight) in spawns {
        afterstate.for_each_with(tile, |board| {
            let values = board.afterstates().into_iter().flatten().map(|after| value(after, ahead));
            tenths += weight * values.max().unwrap_or_else(|| i64::from(board.score()) - LOSS);
        });
    }
    tenths / (10 * i64::from(empty))
}

impl Player for LevelPlayer {
    fn choose(&mut self, board: &Board, _: &Rules) -> Option<Direction> {
        match Bitboard::from_board(board) {
            Some(bits) => self.choose_on(bits),
            None => self.draw(self.policy(*board)),
        }
    }

    fn begin(&mut self, nonce: u32) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(nonce.into());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn bitboards_and_boards_are_played_alike(cells in prop::array::uniform16(0..6_u8), level in 0..3_usize) {
            let board = Board::from_exponents(game2048_core::Size::CLASSIC, &cells).unwrap();
            let player = LevelPlayer::new(Level::ALL[level]).unwrap();
            prop_assert_eq!(player.policy(board), player.policy(Bitboard::from_board(&board).unwrap()));
        }
    }
}
