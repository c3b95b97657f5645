//! Many 4x4 games stepped together.

mod blocks;
mod chacha;
mod draw;
mod gaps;
mod group;
mod lanes;
mod openings;
mod outputs;
mod score;
mod sliding;
mod spawning;
mod streams;
#[cfg(test)]
pub(crate) mod tests;
mod transpose;
mod vectors;

use alloc::{boxed::Box, vec, vec::Vec};
use core::{array, fmt};

use crate::{Board, Direction, DirectionSet, Game, Rules};
use blocks::{Blocks, STREAMS};
use group::Group;
use lanes::{LANES, lanes_in};
use openings::{NextOpenings, Openings};
pub use outputs::OutputError;
use vectors::Vectors;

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
    vectors: Vectors,
    groups: Vec<Group>,
    legal: Vec<DirectionSet>,
    openings: Box<NextOpenings>,
    /// Where each group in turn makes its next blocks.
    blocks: Box<Blocks>,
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

/// A game that [`Batch::replace`] or [`Batch::restart`] cannot put in place.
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
        Self::with_vectors(Vectors::detect(), games, first_seed)
    }

    fn with_vectors(vectors: Vectors, games: usize, first_seed: u64) -> Self {
        let mut groups = vec![Group::EMPTY; games.div_ceil(LANES)];
        let mut openings = Box::new(NextOpenings::new(vectors, first_seed));
        let legal = (0..games)
            .map(|index| groups[index / LANES].open(index % LANES, openings.next(vectors)))
            .collect();
        Self { vectors, groups, legal, openings, blocks: Box::new(Blocks::NONE) }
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
        let games = directions.chunks(LANES).zip(self.legal.chunks_mut(LANES));
        for (group, (directions, legal)) in self.groups.iter_mut().zip(games) {
            group.step(self.vectors, directions, legal, &mut self.blocks);
        }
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

    /// The seed that [`restart_ended`](Self::restart_ended) will hand out next.
    pub fn next_seed(&self) -> u64 {
        self.openings.next_seed()
    }

    /// Reports each game that has ended, in index order, and restarts it on the next unused seed.
    pub fn restart_ended(&mut self, mut report: impl FnMut(Ending)) {
        for number in 0..self.groups.len() {
            for lane in lanes_in(self.groups[number].ended) {
                report(self.restart_on_next_seed(number * LANES + lane));
            }
        }
    }

    fn restart_on_next_seed(&mut self, index: usize) -> Ending {
        let group = &mut self.groups[index / LANES];
        let lane = index % LANES;
        let opening = self.openings.next(self.vectors);
        let ending = Ending {
            index,
            seed: group.streams.seed(lane),
            board: group.board(lane),
            score: group.score(lane),
            spawn_number: group.streams.spawn_number(lane),
            next_seed: opening.seed(),
        };
        self.legal[index] = group.open(lane, opening);
        ending
    }

    /// Starts a new game at each index, on the seed beside it, whether or not the game there has
    /// ended. It is as [`replace`](Self::replace) with [`Game::new`], but much faster for many.
    ///
    /// # Errors
    /// If an index is past the end of the batch. No game is then restarted.
    pub fn restart(&mut self, indexes_and_seeds: &[(usize, u64)]) -> Result<(), ReplaceError> {
        if let Some(&(index, _)) = indexes_and_seeds.iter().find(|(index, _)| *index >= self.len())
        {
            return Err(ReplaceError::NoSuchGame(index));
        }
        let mut openings = Openings::NONE;
        for games in indexes_and_seeds.chunks(STREAMS) {
            let seeds = array::from_fn(|place| games.get(place).map_or(0, |&(_, seed)| seed));
            openings.make(self.vectors, seeds);
            for (place, &(index, _)) in games.iter().enumerate() {
                let group = &mut self.groups[index / LANES];
                self.legal[index] = group.open(index % LANES, openings.get(place));
                group.forget_points(index % LANES);
            }
        }
        Ok(())
    }

    /// A copy of one game, with its score and seed, that can be played on alone.
    pub fn game(&self, index: usize) -> Option<Game> {
        if index >= self.len() {
            return None;
        }
        let group = &self.groups[index / LANES];
        let lane = index % LANES;
        Some(Game::resume(
            Rules::default(),
            group.streams.seed(lane),
            group.board(lane),
            group.score(lane),
            group.streams.spawn_number(lane),
        ))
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
            .field("vectors", &self.vectors)
            .finish_non_exhaustive()
    }
}
