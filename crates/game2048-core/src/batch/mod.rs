//! Many 4x4 games stepped together.

mod chacha;
mod group;
mod kernel;
mod openings;
mod streams;
#[cfg(test)]
pub(crate) mod tests;

use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, iter};

use fearless_simd::{Level, dispatch};

use crate::{Board, Direction, DirectionSet, Game, Rules};
use group::{Group, LANES};
use openings::Openings;

/// Many 4x4 games under the default rules, stepped together on vector instructions.
///
/// Each is, move for move, the [`Game`] of the same seed. Nothing allocates after
/// [`new`](Self::new). Games are stepped 64 at a time, so a multiple of 64 wastes nothing.
///
/// ```
/// use game2048_core::{Batch, Direction};
///
/// let mut batch = Batch::new(64, 0);
/// let mut directions = vec![Direction::Up; batch.len()];
/// let mut scores = Vec::new();
/// while scores.len() < 100 {
///     for (direction, legal) in directions.iter_mut().zip(batch.legal_moves()) {
///         *direction = legal.get(0).unwrap_or(Direction::Up);
///     }
///     batch.step(&directions)?;
///     let rewards: Vec<u64> = batch.points().collect();
///     batch.restart_ended(|ending| scores.push(ending.score));
///     let observations: Vec<[u8; 16]> = batch.boards().collect();
/// #   assert_eq!(rewards.len(), observations.len());
/// }
/// # Ok::<(), game2048_core::StepError>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    level: Level,
    groups: Vec<Group>,
    legal: Vec<DirectionSet>,
    openings: Box<Openings>,
}

/// A finished game, reported by [`Batch::restart_ended`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Its place in the batch.
    pub index: usize,
    /// Its seed.
    pub seed: u64,
    /// The final board.
    pub board: Board,
    /// The final score.
    pub score: u64,
    /// Its [spawn number](Game::spawn_number): the moves made, plus two for the opening.
    pub spawn_number: u64,
    /// The seed of the game that takes its place.
    pub next_seed: u64,
}

/// The wrong number of directions for [`Batch::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a batch of {games} games takes {games} directions, not {directions}")]
#[non_exhaustive]
pub struct StepError {
    /// The games in the batch.
    pub games: usize,
    /// The directions given.
    pub directions: usize,
}

/// A game that [`Batch::replace`] cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplaceError {
    /// The index is past the end of the batch.
    #[error("the batch has no game {0}")]
    NoSuchGame(usize),
    /// The game is not 4x4 under the default rules.
    #[error("a batch plays only 4x4 games under the default rules")]
    OtherRules,
}

impl Batch {
    /// `games` new games, on the seeds from `first_seed` up. Seeds wrap at `u64::MAX`.
    pub fn new(games: usize, first_seed: u64) -> Self {
        Self::at_level(Level::try_detect().unwrap_or(Level::baseline()), games, first_seed)
    }

    fn at_level(level: Level, games: usize, first_seed: u64) -> Self {
        let mut batch = Self {
            level,
            groups: vec![Group::new(); games.div_ceil(LANES)],
            legal: vec![DirectionSet::default(); games],
            openings: Box::new(Openings::new(first_seed)),
        };
        for (index, legal) in batch.legal.iter_mut().enumerate() {
            *legal = batch.groups[index / LANES].open(index % LANES, batch.openings.next(level));
        }
        batch
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.legal.len()
    }

    /// Whether there are no games.
    pub fn is_empty(&self) -> bool {
        self.legal.is_empty()
    }

    /// Plays one move in each game. A blocked move leaves that game alone.
    ///
    /// # Errors
    /// Unless there is one direction for each game.
    pub fn step(&mut self, directions: &[Direction]) -> Result<(), StepError> {
        if directions.len() != self.len() {
            return Err(StepError { games: self.len(), directions: directions.len() });
        }
        dispatch!(self.level, simd => {
            let games = directions.chunks(LANES).zip(self.legal.chunks_mut(LANES));
            for (group, (directions, legal)) in self.groups.iter_mut().zip(games) {
                group.step(simd, directions, legal);
            }
        });
        Ok(())
    }

    /// Each game's legal moves. A game that has ended has none.
    pub fn legal_moves(&self) -> &[DirectionSet] {
        &self.legal
    }

    /// The indexes of the games that have ended and have not been restarted, in order.
    pub fn ended(&self) -> impl Iterator<Item = usize> {
        let groups = self.groups.iter().enumerate();
        groups.flat_map(|(number, group)| {
            lanes_in(group.ended).map(move |lane| number * LANES + lane)
        })
    }

    /// Reports each game that has ended, in index order, and restarts it on the next unused seed.
    pub fn restart_ended(&mut self, mut report: impl FnMut(Ending)) {
        for number in 0..self.groups.len() {
            for lane in lanes_in(self.groups[number].ended) {
                report(self.restart(number * LANES + lane));
            }
        }
    }

    fn restart(&mut self, index: usize) -> Ending {
        let (group, lane) = (&mut self.groups[index / LANES], index % LANES);
        let opening = self.openings.next(self.level);
        let ending = group.ending(lane, index, opening.seed);
        self.legal[index] = group.open(lane, opening);
        ending
    }

    /// The points that each game made in the last step.
    pub fn points(&self) -> impl Iterator<Item = u64> {
        self.groups.iter().flat_map(|group| group.points(self.level)).take(self.len())
    }

    /// Each game's board, as [exponents](Board::exponents).
    pub fn boards(&self) -> impl Iterator<Item = [u8; 16]> {
        self.groups.iter().flat_map(|group| group.boards(self.level, false)).take(self.len())
    }

    /// Each game's board after the last step's slide and before its spawn.
    ///
    /// A game that was blocked, restarted or replaced gives its board as it stands.
    pub fn afterstates(&self) -> impl Iterator<Item = [u8; 16]> {
        self.groups.iter().flat_map(|group| group.boards(self.level, true)).take(self.len())
    }

    /// A copy of one game, with its score and seed, that can be played on alone.
    pub fn game(&self, index: usize) -> Option<Game> {
        let now = (index < self.len())
            .then(|| self.groups[index / LANES].ending(index % LANES, index, 0))?;
        Some(Game::resume(Rules::default(), now.seed, now.board, now.score, now.spawn_number))
    }

    /// Puts `game` in the place of another, to train from a chosen position.
    ///
    /// # Errors
    /// If there is no such place, or the game is not under the default rules.
    pub fn replace(&mut self, index: usize, game: &Game) -> Result<(), ReplaceError> {
        if game.rules() != Rules::default() {
            return Err(ReplaceError::OtherRules);
        }
        *self.legal.get_mut(index).ok_or(ReplaceError::NoSuchGame(index))? = game.legal_moves();
        self.groups[index / LANES].resume(index % LANES, game);
        Ok(())
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("games", &self.len())
            .field("level", &self.level)
            .finish_non_exhaustive()
    }
}

/// The positions of the set bits.
#[inline(always)]
fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}
