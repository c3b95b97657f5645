//! Putting other games in the place of a batch's.

use core::array;

use super::Batch;
use super::blocks::STREAMS;
use super::group::Start;
use super::lanes::{LANES, lanes_in};
use super::openings::Openings;
use crate::{Board, Game};

/// A game as it was when it gave up its place, from [`Batch::restart_ended`].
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
    /// Its [spawn number](Game::spawn_number): the moves made, plus two if it had an opening.
    pub spawn_number: u64,
    /// The seed of the game that takes its place.
    pub next_seed: u64,
}

/// A game that a [`Batch`] cannot put in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplaceError {
    /// The index is past the end of the batch.
    #[error("the batch has no game {0}")]
    NoSuchGame(usize),
    /// The game has another size, or other rules, than the batch.
    #[error("the games of a batch must all have its size and its rules")]
    OtherRules,
}

impl<S> Batch<S> {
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

    /// Restarts one game on the next unused seed, whether or not it has ended, and reports it.
    ///
    /// # Errors
    /// If the index is past the end of the batch.
    pub fn restart_at(&mut self, index: usize) -> Result<Ending, ReplaceError> {
        self.check_index(index)?;
        Ok(self.restart_on_next_seed(index))
    }

    #[inline]
    fn restart_on_next_seed(&mut self, index: usize) -> Ending {
        let opening = self.openings.next(self.vectors);
        let group = &mut self.groups[index / LANES];
        group.restart(index, opening, self.start.as_ref(), &mut self.legal[index])
    }

    /// Makes every game that is restarted from now on begin on `board`, with no opening spawns.
    ///
    /// # Errors
    /// If the board has another size than the batch.
    pub fn set_start(&mut self, board: Board) -> Result<(), ReplaceError> {
        self.check_size(&board)?;
        self.start = Some(Start::new(board));
        Ok(())
    }

    /// Starts a new game at each index, on the seed beside it, whether or not the game there has
    /// ended. For many games it is much faster than [`replace`](Self::replace).
    ///
    /// # Errors
    /// If an index is past the end of the batch. No game is then restarted.
    pub fn restart(&mut self, indexes_and_seeds: &[(usize, u64)]) -> Result<(), ReplaceError> {
        indexes_and_seeds.iter().try_for_each(|&(index, _)| self.check_index(index))?;
        self.open_each(indexes_and_seeds, |&game| game, |_| None);
        Ok(())
    }

    /// The same, and each game begins on the board beside its seed, as by [`Game::from_board`].
    ///
    /// # Errors
    /// If an index is past the end of the batch, or a board has another size. No game is then
    /// restarted.
    pub fn restart_from(&mut self, games: &[(usize, u64, Board)]) -> Result<(), ReplaceError> {
        for (index, _, board) in games {
            self.check_index(*index)?;
            self.check_size(board)?;
        }
        self.open_each(games, |&(index, seed, _)| (index, seed), |game| Some(Start::new(game.2)));
        Ok(())
    }

    fn open_each<T>(
        &mut self,
        games: &[T],
        index_and_seed: impl Fn(&T) -> (usize, u64),
        own_start: impl Fn(&T) -> Option<Start>,
    ) {
        if games.is_empty() {
            return;
        }
        let mut openings = Openings::new(self.rules);
        for games in games.chunks(STREAMS) {
            let seed = |place| games.get(place).map_or(0, |game| index_and_seed(game).1);
            openings.make(self.vectors, array::from_fn(seed));
            for (place, game) in games.iter().enumerate() {
                let ((index, _), own_start) = (index_and_seed(game), own_start(game));
                let start = own_start.as_ref().or(self.start.as_ref());
                let group = &mut self.groups[index / LANES];
                self.legal[index] = group.open(index % LANES, openings.get(place), start);
                group.cells.forget_points(index % LANES);
            }
        }
    }

    /// Puts `game` in the place of another, to train from a chosen position.
    ///
    /// # Errors
    /// If there is no such place, or the game has other rules than the batch.
    pub fn replace(&mut self, index: usize, game: &Game) -> Result<(), ReplaceError> {
        if game.rules() != self.rules {
            return Err(ReplaceError::OtherRules);
        }
        self.check_index(index)?;
        self.legal[index] = game.legal_moves();
        self.groups[index / LANES].resume(index % LANES, game);
        Ok(())
    }

    fn check_index(&self, index: usize) -> Result<(), ReplaceError> {
        if index < self.len() { Ok(()) } else { Err(ReplaceError::NoSuchGame(index)) }
    }

    fn check_size(&self, board: &Board) -> Result<(), ReplaceError> {
        if board.size() == self.rules.size() { Ok(()) } else { Err(ReplaceError::OtherRules) }
    }
}
