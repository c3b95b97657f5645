//! Many games under one set of rules: in a `Batch` where it can hold them, and else one by one.

use game2048_core::{Batch, Direction, Game, Rules};
use pyo3::prelude::*;

use crate::convert::{action_mask, value_error};

pub(crate) enum Games {
    Batched(Batch),
    Single(Vec<Game>),
}

impl Games {
    /// Games that are all to be restarted or replaced before they are played.
    pub(crate) fn new(rules: Rules, count: usize) -> Self {
        if rules == Rules::default() {
            Self::Batched(Batch::new(count, 0))
        } else {
            Self::Single(vec![Game::with_rules(rules, 0); count])
        }
    }

    /// Plays a move in each game, and writes its points.
    pub(crate) fn step(&mut self, directions: &[Direction], points: &mut [u64]) -> PyResult<()> {
        match self {
            Self::Batched(batch) => {
                batch.step(directions).map_err(value_error)?;
                batch.write_points(points).map_err(value_error)?;
            }
            Self::Single(games) => {
                for ((game, &direction), points) in games.iter_mut().zip(directions).zip(points) {
                    *points = game.play(direction).map_or(0, |turn| turn.points());
                }
            }
        }
        Ok(())
    }

    /// Every index must be a game's.
    pub(crate) fn restart(&mut self, indexes_and_seeds: &[(usize, u64)]) -> PyResult<()> {
        match self {
            Self::Batched(batch) => batch.restart(indexes_and_seeds).map_err(value_error)?,
            Self::Single(games) => {
                for &(index, seed) in indexes_and_seeds {
                    games[index] = Game::with_rules(games[index].rules(), seed);
                }
            }
        }
        Ok(())
    }

    /// The index must be a game's.
    pub(crate) fn replace(&mut self, index: usize, game: Game) -> PyResult<()> {
        match self {
            Self::Batched(batch) => batch.replace(index, &game).map_err(value_error)?,
            Self::Single(games) => games[index] = game,
        }
        Ok(())
    }

    pub(crate) fn to_vec(&self) -> Vec<Game> {
        match self {
            Self::Batched(batch) => {
                (0..batch.len()).filter_map(|index| batch.game(index)).collect()
            }
            Self::Single(games) => games.clone(),
        }
    }

    pub(crate) fn for_each_ended(&self, mut visit: impl FnMut(usize)) {
        match self {
            Self::Batched(batch) => batch.ended().for_each(visit),
            Self::Single(games) => {
                (0..games.len()).filter(|&index| games[index].is_over()).for_each(&mut visit);
            }
        }
    }

    /// Writes the boards' exponents one after another.
    pub(crate) fn write_boards(&self, exponents: &mut [u8]) -> PyResult<()> {
        match self {
            Self::Batched(batch) => {
                batch.write_boards(exponents.as_chunks_mut().0).map_err(value_error)?;
            }
            Self::Single(games) => {
                let cells = games.first().map_or(1, |game| game.rules().size().cells());
                for (game, board) in games.iter().zip(exponents.chunks_exact_mut(cells)) {
                    board.copy_from_slice(game.board().exponents());
                }
            }
        }
        Ok(())
    }

    pub(crate) fn write_action_masks(&self, masks: &mut [[u8; 4]]) {
        match self {
            Self::Batched(batch) => {
                for (mask, &legal) in masks.iter_mut().zip(batch.legal_moves()) {
                    *mask = action_mask(legal);
                }
            }
            Self::Single(games) => {
                for (mask, game) in masks.iter_mut().zip(games) {
                    *mask = action_mask(game.legal_moves());
                }
            }
        }
    }
}
