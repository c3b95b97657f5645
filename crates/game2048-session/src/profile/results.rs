//! The results that the player has earned. They can only improve, whatever becomes of the games.

use std::collections::{BTreeMap, BTreeSet};

use game2048_coach::Level;
use game2048_core::{Size, Tile};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Challenge, SavedGame, daily_seed};

/// How many games the player's level goes by.
const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    bests: BTreeMap<Size, u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    unaided: BTreeMap<Size, u64>,
    /// The days whose challenge the player has moved in, as YYYYMMDD.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    dailies: BTreeSet<u64>,
    /// When each of the last few unaided and finished 4x4 games was begun, and its score.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    recent: BTreeSet<(u64, u64)>,
    /// The least milliseconds to each top tile, smallest tile first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    splits: BTreeMap<Size, Vec<(Tile, u64)>>,
}

fn raise(scores: &mut BTreeMap<Size, u64>, size: Size, score: u64) {
    if score > scores.get(&size).copied().unwrap_or(0) {
        scores.insert(size, score);
    }
}

impl Results {
    /// What one game has earned.
    pub(crate) fn of(game: &SavedGame) -> Self {
        let mut results = Self::default();
        if let Some(own) = game.own_result() {
            raise(&mut results.bests, game.size(), own.score);
            raise(&mut results.unaided, game.size(), game.unaided_score().unwrap_or(0));
            results.add_splits(game.size(), &game.unaided_splits());
            let is_unaided = game.history().help().is_empty() && game.is_own();
            if is_unaided && game.game().is_over() && game.size() == Size::CLASSIC {
                results.recent.insert((game.started(), own.score));
            }
            if let Some(Challenge::Daily(day)) = game.challenge() {
                results.dailies.insert(daily_seed(day));
            }
        }
        results
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.bests.iter().for_each(|(&size, &score)| raise(&mut self.bests, size, score));
        other.unaided.iter().for_each(|(&size, &score)| raise(&mut self.unaided, size, score));
        other.splits.iter().for_each(|(&size, splits)| self.add_splits(size, splits));
        self.dailies.extend(&other.dailies);
        self.recent.extend(&other.recent);
        while self.recent.len() > RECENT_GAMES {
            self.recent.pop_first();
        }
    }

    fn add_splits(&mut self, size: Size, splits: &[(Tile, u64)]) {
        if !splits.is_empty() {
            let best = self.splits.entry(size).or_default();
            best.extend(splits);
            best.sort_unstable();
            best.dedup_by_key(|(tile, _)| *tile);
        }
    }

    pub(crate) fn best_splits(&self, size: Size) -> &[(Tile, u64)] {
        self.splits.get(&size).map_or(&[], Vec::as_slice)
    }

    /// Whether it has all that `other` has.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let mut both = self.clone();
        both.merge(other);
        both == *self
    }

    pub(crate) fn best(&self, size: Size) -> u64 {
        self.bests.get(&size).copied().unwrap_or(0)
    }

    pub(crate) fn unaided_best(&self, size: Size) -> u64 {
        self.unaided.get(&size).copied().unwrap_or(0)
    }

    /// The level that the player's recent games show, if there are any.
    pub(crate) fn level(&self) -> Option<Level> {
        Level::for_scores(&Vec::from_iter(self.recent.iter().map(|&(_, score)| score)))
    }

    pub(crate) fn sizes(&self) -> impl Iterator<Item = Size> {
        self.bests.keys().copied()
    }

    /// How many days in a row the daily challenge has been played. Today may be still to come.
    pub(crate) fn daily_streak(&self, today: Date) -> usize {
        let is_played = |day: &Date| self.dailies.contains(&daily_seed(*day));
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        backwards.skip((!is_played(&today)).into()).take_while(is_played).count()
    }
}
