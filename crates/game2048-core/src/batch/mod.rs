//! Many games stepped together.

mod blocks;
mod cells;
mod chacha;
mod classic;
mod draw;
mod grid;
mod group;
mod lanes;
mod openings;
mod outputs;
mod restarts;
mod score;
mod spawned;
mod streams;
#[cfg(test)]
pub(crate) mod tests;
mod transpose;
mod vectors;

use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, marker::PhantomData};

use crate::{Board, Direction, DirectionSet, Game, Rules};
use blocks::Blocks;
use group::{Group, Start};
use lanes::{LANES, lanes_in};
use openings::NextOpenings;
pub use outputs::OutputError;
pub use restarts::{Ending, ReplaceError};
use vectors::Vectors;

/// Many games under one set of rules, stepped together on vector instructions.
///
/// Each is, move for move, the [`Game`] of the same seed. Nothing allocates after
/// [`new`](Self::new). Games are stepped 64 at a time, so a multiple of 64 wastes nothing.
///
/// [`new`](Self::new) makes the usual game, and gives each board as an array of 16 exponents.
/// [`with_rules`](Self::with_rules) and [`from_board`](Self::from_board) make a `Batch<AnySize>`,
/// which writes its boards one after another into a slice of bytes. On 4x4 the two are as fast.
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
pub struct Batch<S = FourByFour> {
    vectors: Vectors,
    rules: Rules,
    /// Where new games begin, if not with an opening.
    start: Option<Start>,
    groups: Vec<Group>,
    legal: Vec<DirectionSet>,
    openings: Box<NextOpenings>,
    /// Where each group in turn makes its next blocks.
    blocks: Box<Blocks>,
    size: PhantomData<S>,
}

/// Marks a [`Batch`] whose boards are known to be 4x4.
#[derive(Clone, Copy, Debug)]
pub enum FourByFour {}

/// Marks a [`Batch`] whose size is chosen when it is made.
#[derive(Clone, Copy, Debug)]
pub enum AnySize {}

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

impl Batch {
    /// `games` new 4x4 games under the default rules, on the seeds from `first_seed` up. Seeds wrap
    /// at `u64::MAX`.
    pub fn new(games: usize, first_seed: u64) -> Self {
        Self::with_vectors(Vectors::detect(), Rules::default(), None, games, first_seed)
    }
}

impl Batch<AnySize> {
    /// `games` new games under any rules, on the seeds from `first_seed` up.
    ///
    /// ```
    /// use game2048_core::{Batch, Game, Rules};
    ///
    /// let rules = Rules::default().with_size("5x3".parse()?).with_four_percent(20)?;
    /// let batch = Batch::with_rules(rules, 64, 0);
    /// let mut exponents = [0; 64 * 15];
    /// batch.write_boards(&mut exponents)?;
    /// assert_eq!(&exponents[15..30], Game::with_rules(rules, 1).board().exponents());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(rules: Rules, games: usize, first_seed: u64) -> Self {
        Self::with_vectors(Vectors::detect(), rules, None, games, first_seed)
    }

    /// Games that begin on `board`, as by [`Game::from_board`], and so do those that take their
    /// places. The size is the board's.
    pub fn from_board(rules: Rules, games: usize, first_seed: u64, board: Board) -> Self {
        let rules = rules.with_size(board.size());
        Self::with_vectors(Vectors::detect(), rules, Some(Start::new(board)), games, first_seed)
    }
}

impl<S> Batch<S> {
    fn with_vectors(
        vectors: Vectors,
        rules: Rules,
        start: Option<Start>,
        games: usize,
        first_seed: u64,
    ) -> Self {
        let mut groups = vec![Group::empty(rules.size()); games.div_ceil(LANES)];
        let mut openings = Box::new(NextOpenings::new(vectors, rules, first_seed));
        let open = |index: usize| {
            groups[index / LANES].open(index % LANES, openings.next(vectors), start.as_ref())
        };
        let legal = (0..games).map(open).collect();
        let blocks = Box::new(Blocks::new(rules));
        Self { vectors, rules, start, groups, legal, openings, blocks, size: PhantomData }
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.legal.len()
    }

    /// Whether there are no games.
    pub fn is_empty(&self) -> bool {
        self.legal.is_empty()
    }

    /// The rules of every game.
    pub fn rules(&self) -> Rules {
        self.rules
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

    /// One game's board.
    pub fn board(&self, index: usize) -> Option<Board> {
        (index < self.len()).then(|| self.groups[index / LANES].board(index % LANES))
    }

    /// A copy of one game, with its score and seed, that can be played on alone.
    pub fn game(&self, index: usize) -> Option<Game> {
        (index < self.len()).then(|| self.groups[index / LANES].game(index % LANES, self.rules))
    }
}

impl<S> fmt::Debug for Batch<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("games", &self.len())
            .field("rules", &self.rules)
            .field("vectors", &self.vectors)
            .finish_non_exhaustive()
    }
}
