//! A player's results on each size.

use std::collections::{BTreeMap, BTreeSet};

use game2048_core::{Size, Tile};
use serde::Serialize;

use crate::Listing;

/// A player's results on one size of board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// The size.
    pub size: Size,
    /// The saved games, except those that autoplay moved in or that began from a replay or a board.
    pub games: usize,
    /// The share of them, 0 to 1, that reached the goal.
    pub win_rate: f64,
    /// The best score that the player made from a seed's opening, autoplay aside.
    pub best_score: u64,
    /// The best score of a saved game that had no help at all.
    pub unaided_best: u64,
    /// How many games had each top tile, largest first.
    pub top_tiles: Vec<(Tile, usize)>,
    /// Each game's score and whether it was unaided, oldest first.
    pub scores: Vec<(u64, bool)>,
}

impl Listing {
    /// The statistics of each size that has been played, smallest first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let played = || self.games.iter().filter(|game| game.moves > 0 && game.is_own());
        let sizes: BTreeSet<Size> =
            played().map(|game| game.size).chain(self.bests.keys().copied()).collect();
        let of_size = |size| {
            let games: Vec<_> = played().rev().filter(|game| game.size == size).collect();
            let mut top_tiles = BTreeMap::new();
            for tile in games.iter().filter_map(|game| game.top_tile) {
                *top_tiles.entry(tile).or_default() += 1;
            }
            Statistics {
                size,
                games: games.len(),
                win_rate: games.iter().filter(|game| game.won).count() as f64
                    / games.len().max(1) as f64,
                best_score: self.bests.get(&size).copied().unwrap_or(0),
                unaided_best: games
                    .iter()
                    .filter(|game| game.is_unaided())
                    .map(|game| game.score)
                    .max()
                    .unwrap_or(0),
                top_tiles: top_tiles.into_iter().rev().collect(),
                scores: games.iter().map(|game| (game.score, game.is_unaided())).collect(),
            }
        };
        sizes.into_iter().map(of_size).collect()
    }
}
