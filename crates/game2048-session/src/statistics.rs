//! A player's results on each size.

use std::collections::{BTreeMap, BTreeSet};

use game2048_core::{Size, Tile};
use jiff::civil::Date;
use serde::Serialize;

use crate::kept_review::Grade;
use crate::saved_game::{Challenge, Outcome};
use crate::store::{Details, GameSummary, Listing};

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
    /// The best score that the player made from a seed's opening, autoplay aside.
    pub best_score: u64,
    /// The best score of a saved game that had no help until then.
    pub unaided_best: u64,
    /// How many games had each top tile, largest first.
    pub top_tiles: Vec<(Tile, usize)>,
    /// Each game's score and whether it was unaided, oldest first.
    pub scores: Vec<(u64, bool)>,
}

impl Listing {
    /// The statistics of each size that has been played, smallest first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let played = self.counted().map(|(game, ..)| game.size);
        let sizes: BTreeSet<Size> = played.chain(self.bests.0.keys().copied()).collect();
        sizes.into_iter().map(|size| self.statistics_of(size)).collect()
    }

    /// The games that count, oldest first.
    fn counted(&self) -> impl Iterator<Item = (&GameSummary, &Details, Outcome)> {
        self.games.iter().rev().filter_map(|game| {
            let details = self.details.get(&game.id)?;
            let outcome = details.own_outcome.filter(|own| game.moves > 0 || own.score > 0)?;
            Some((game, details, outcome))
        })
    }

    fn statistics_of(&self, size: Size) -> Statistics {
        let mut top_tiles = BTreeMap::new();
        let mut scores = Vec::new();
        let mut wins = 0;
        let mut unaided_best = 0;
        for (_, details, outcome) in self.counted().filter(|(game, ..)| game.size == size) {
            if let Some(tile) = outcome.top_tile {
                *top_tiles.entry(tile).or_default() += 1;
            }
            scores.push((outcome.score, details.unaided_score == Some(outcome.score)));
            wins += usize::from(outcome.won);
            unaided_best = unaided_best.max(details.unaided_score.unwrap_or(0));
        }
        Statistics {
            size,
            games: scores.len(),
            win_rate: wins as f64 / scores.len().max(1) as f64,
            best_score: self.bests.get(size),
            unaided_best,
            top_tiles: top_tiles.into_iter().rev().collect(),
            scores,
        }
    }

    /// The grades of the reviewed games that count, oldest first.
    pub(crate) fn grades(&self, size: Size) -> Vec<&Grade> {
        let games = self.counted().filter(|(game, ..)| game.size == size);
        games.filter_map(|(_, details, _)| details.grade.as_ref()).collect()
    }

    /// How many days in a row the daily challenge has been played. Today may be still to come.
    pub(crate) fn daily_streak(&self, today: Date) -> usize {
        let days: BTreeSet<Date> = (self.details.values())
            .filter_map(|details| match details.challenge? {
                Challenge::Daily(day) => Some(day),
                Challenge::Seed(_) => None,
            })
            .collect();
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_today_to_come = !days.contains(&today);
        backwards.skip(is_today_to_come.into()).take_while(|day| days.contains(day)).count()
    }
}
