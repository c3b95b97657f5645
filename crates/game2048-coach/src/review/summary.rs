//! A game's review.

use std::ops::RangeInclusive;

use super::accuracy::Accuracy;
use super::endgame::{EndgameScore, endgames};
use super::ending::ending;
use super::luck::Luck;
use super::mistakes::{Habit, Mistakes, habits};
use crate::chance::Basis;
use crate::judgement::Judgement;
use crate::level::Level;
use crate::topic::Topic;
use crate::verdict::Verdict;

/// A spawn is decisive if it gave or took this much.
const DECISIVE: f32 = 0.1;
const MOST_DECISIVE: usize = 3;

/// The judgements of a game's moves in order, and what they add up to.
///
/// It grows a move at a time, so a frontend can show it as it comes and stop when it likes. A
/// move's *index* is the number of moves made before it.
#[derive(Clone, Debug)]
pub struct Review {
    level: Level,
    judgements: Vec<Judgement>,
    accuracy: Accuracy,
    mistakes: Mistakes,
    ending: Option<usize>,
}

impl Review {
    /// Changes whenever a release's accuracies cannot be compared with those before it.
    pub const COACH_VERSION: u8 = 3;

    /// A review with no moves yet, for judgements at this level.
    pub fn new(level: Level) -> Self {
        let (accuracy, mistakes) = Default::default();
        Self { level, judgements: Vec::new(), accuracy, mistakes, ending: None }
    }

    /// Adds the judgement of the next move.
    pub fn push(&mut self, judgement: Judgement) {
        self.accuracy.add(&judgement);
        self.judgements.push(judgement);
        self.mistakes.add_last(&self.judgements);
        self.ending = if judgement.ended { ending(&self.judgements) } else { None };
    }

    /// The level that its chances are for.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The judgement of each move so far.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The share of what was at stake that the moves kept, from 0 (random moves) to 100 (the best
    /// ones). It is `None` until enough was at stake to tell.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy.percent()
    }

    /// The board's chance after a move and its spawn. That is the next move's
    /// [board's chance](crate::Advice::board_chance), or 1 if the move made its milestone. For the
    /// last move it is known only if the game ended.
    pub fn chance_after(&self, index: usize) -> Option<f32> {
        let Judgement { advice, played, ended, .. } = self.judgements.get(index)?;
        match self.judgements.get(index + 1).map(|next| &next.advice) {
            _ if advice.chance(*played)? == 1.0 => Some(1.0),
            Some(next) => next.board_chance().filter(|_| next.milestone() == advice.milestone()),
            None => ended.then_some(0.0),
        }
    }

    /// The chance that a move's spawn gave, or took if it is negative.
    pub fn spawn_gain(&self, index: usize) -> Option<f32> {
        let judgement = self.judgements.get(index)?;
        Some(self.chance_after(index)? - judgement.advice.chance(judgement.played)?)
    }

    fn spawn_gains(&self) -> impl Iterator<Item = (usize, f32)> {
        (0..self.judgements.len()).filter_map(|index| Some((index, self.spawn_gain(index)?)))
    }

    /// The luck of the spawns, 0 to 100: 50, and 1 more for each tenth of a milestone's chance that
    /// they gave in all. It is `None` if no spawn has chances to tell by.
    pub fn luck(&self) -> Option<f64> {
        let total = self.spawn_gains().map(|(_, gain)| f64::from(gain)).reduce(|a, b| a + b)?;
        Some((50.0 + 10.0 * total).clamp(0.0, 100.0))
    }

    /// Up to three moves whose spawn gave or took a chance of 0.1 or more, the greatest first.
    /// Each is its index and its [gain](Self::spawn_gain). A lucky game lists only those that gave,
    /// and an unlucky one only those that took.
    pub fn decisive_spawns(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        let mut gains: Vec<_> = self.spawn_gains().filter(|it| it.1.abs() >= DECISIVE).collect();
        let luck = self.luck().map(Luck::of);
        gains.retain(|&(_, gain)| luck != Some(if gain > 0.0 { Luck::Bad } else { Luck::Good }));
        gains.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        gains.into_iter().take(MOST_DECISIVE)
    }

    /// Every fault with its index, the [costliest](Judgement::cost) first. There are as many as
    /// [`count`](Self::count) gives for the three verdicts.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        let faults = self.judgements.iter().enumerate().filter(|(_, it)| it.verdict.is_fault());
        let mut faults = Vec::from_iter(faults);
        faults.sort_by(|a, b| b.1.cost().total_cmp(&a.1.cost()));
        faults.into_iter()
    }

    /// The five costliest [mistakes](Self::mistakes), worst first. A run of faults that miss the same
    /// rescue is given once, by its worst move.
    pub fn key_mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        let indexes = self.mistakes.worst_first(&self.judgements);
        indexes.into_iter().map(|index| (index, &self.judgements[index]))
    }

    /// The mistakes to list, in the order of play: the [key mistakes](Self::key_mistakes), the
    /// [ending](Self::ending), and any others that are among the `costliest`.
    pub fn listed_mistakes(&self, costliest: usize) -> Vec<(usize, &Judgement)> {
        let others = self.mistakes().take(costliest);
        let mut listed = Vec::from_iter(self.key_mistakes().chain(self.ending()).chain(others));
        listed.sort_by_key(|&(index, _)| index);
        listed.dedup_by_key(|&mut (index, _)| index);
        listed
    }

    /// The first and the last index of the run of faults that `index` lies in.
    pub fn run_of(&self, index: usize) -> Option<RangeInclusive<usize>> {
        self.mistakes.run_of(index)
    }

    /// The [mistakes](Self::mistakes) by their first reason, the costliest first.
    pub fn habits(&self) -> Vec<Habit> {
        habits(self.mistakes().map(|(_, judgement)| judgement))
    }

    /// The lesson for the costliest habit. It is `None` if that has no lesson, and the mistakes
    /// themselves are then the thing to practise.
    pub fn practice(&self) -> Option<Topic> {
        Topic::for_habit(self.habits().first()?.reason)
    }

    /// Each solved 4x4 endgame that the game went through.
    pub fn endgames(&self) -> Vec<EndgameScore> {
        endgames(&self.judgements)
    }

    /// How many moves got this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.judgements.iter().filter(|judgement| judgement.verdict == verdict).count()
    }

    /// The least sure basis of any move; `None` before the first.
    pub fn basis(&self) -> Option<Basis> {
        self.judgements.iter().map(|judgement| judgement.advice.basis()).max()
    }

    /// Whether the last move ended the game.
    pub fn is_lost(&self) -> bool {
        self.judgements.last().is_some_and(|last| last.ended)
    }

    /// The fault by which a lost game ended, with its index; `None` if its last twenty moves had none.
    pub fn ending(&self) -> Option<(usize, &Judgement)> {
        self.ending.map(|index| (index, &self.judgements[index]))
    }
}
