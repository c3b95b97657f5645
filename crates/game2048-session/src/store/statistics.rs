//! A player's results on each size.

use std::collections::{BTreeMap, BTreeSet};

use game2048_core::{Size, Tile};
use serde::Serialize;

use super::kept_review::Grade;
use super::listing::{GameSummary, Listing};
use crate::game::Outcome;

/// A player's results on one size of board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// The size.
    pub size: Size,
    /// The saved games, except those that began from a replay or a board, or that autoplay moved in
    /// before they were won or lost.
    pub games: usize,
    /// The share of them, 0 to 1, that reached the goal.
    pub win_rate: f64,
    /// The best score that the player has made from a seed's opening, autoplay aside.
    pub best_score: u64,
    /// The best score that the player has made with no help until then.
    pub unaided_best: u64,
    /// The least milliseconds in which the player has made each top tile, with no help until then.
    pub best_splits: BTreeMap<Tile, u64>,
    /// How many games had each top tile, largest first.
    pub top_tiles: Vec<(Tile, usize)>,
    /// Each game's score and whether it was unaided, oldest first.
    pub scores: Vec<(u64, bool)>,
}

impl Listing {
    /// The statistics of each size that has been played, smallest first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let played = self.counted().map(|(game, _)| game.size);
        let sizes: BTreeSet<Size> = played.chain(self.results.sizes()).collect();
        sizes.into_iter().map(|size| self.statistics_of(size)).collect()
    }

    /// The games that count, oldest first.
    fn counted(&self) -> impl Iterator<Item = (&GameSummary, Outcome)> {
        self.games.iter().rev().filter_map(|game| Some((game, game.details.counted_result?)))
    }

    fn statistics_of(&self, size: Size) -> Statistics {
        let mut top_tiles = BTreeMap::new();
        let mut scores = Vec::new();
        let mut wins = 0;
        for (game, result) in self.counted().filter(|(game, _)| game.size == size) {
            if let Some(tile) = result.top_tile {
                *top_tiles.entry(tile).or_default() += 1;
            }
            scores.push((result.score, game.details.unaided_score == Some(result.score)));
            wins += usize::from(result.won);
        }
        Statistics {
            size,
            games: scores.len(),
            win_rate: wins as f64 / scores.len().max(1) as f64,
            best_score: self.results.best(size),
            unaided_best: self.results.unaided_best(size),
            best_splits: self.results.best_splits(size).iter().copied().collect(),
            top_tiles: top_tiles.into_iter().rev().collect(),
            scores,
        }
    }

    /// The grades of the reviewed games that count, oldest first.
    pub(crate) fn grades(&self, size: Size) -> Vec<&Grade> {
        let games = self.counted().filter(|(game, _)| game.size == size);
        games.filter_map(|(game, _)| game.details.grade.as_ref()).collect()
    }
}
