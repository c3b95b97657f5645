//! Mistakes, gathered into runs and into habits.

use std::ops::RangeInclusive;

use crate::judgement::Judgement;
use crate::reason::ReasonKind;

/// Mistakes this close are one incident, whatever would have put them right.
const SAME_INCIDENT: usize = 1;
/// Mistakes this close are one if they had the same best move or the same reason.
const SAME_RESCUE: usize = 4;
/// As many as a person can act on.
const KEY_MISTAKES: usize = 5;

/// The mistakes of a game that have one reason.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// The first reason of each.
    pub reason: ReasonKind,
    /// How many there were.
    pub mistakes: usize,
    /// What they [cost](Judgement::cost) in all. Luck can give chance back, so it may pass 1.
    pub cost: f32,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    first: usize,
    last: usize,
    worst: usize,
}

/// The runs, in the order of the game.
#[derive(Clone, Debug, Default)]
pub(super) struct Mistakes(Vec<Run>);

impl Mistakes {
    /// Takes in the last of `judgements`.
    pub(super) fn add_last(&mut self, judgements: &[Judgement]) {
        let Some(new) = judgements.last().filter(|new| new.verdict.is_fault()) else { return };
        let index = judgements.len() - 1;
        match self.0.last_mut() {
            Some(run) if continues(&judgements[run.last], new, index - run.last) => {
                run.last = index;
                if new.cost() > judgements[run.worst].cost() {
                    run.worst = index;
                }
            }
            _ => self.0.push(Run { first: index, last: index, worst: index }),
        }
    }

    /// The worst move of each of the costliest runs.
    pub(super) fn worst_first(&self, judgements: &[Judgement]) -> Vec<usize> {
        let mut indexes: Vec<_> = self.0.iter().map(|run| run.worst).collect();
        indexes.sort_by(|&a, &b| judgements[b].cost().total_cmp(&judgements[a].cost()));
        indexes.truncate(KEY_MISTAKES);
        indexes
    }

    pub(super) fn run_of(&self, index: usize) -> Option<RangeInclusive<usize>> {
        let run = self.0.get(self.0.partition_point(|run| run.last < index))?;
        (run.first <= index).then_some(run.first..=run.last)
    }
}

fn first_reason(judgement: &Judgement) -> Option<ReasonKind> {
    judgement.reason.map(|reason| reason.kind)
}

fn continues(earlier: &Judgement, later: &Judgement, moves_apart: usize) -> bool {
    let same_reason = first_reason(later).is_some() && first_reason(later) == first_reason(earlier);
    let same_rescue = later.best == earlier.best || same_reason;
    moves_apart <= if same_rescue { SAME_RESCUE } else { SAME_INCIDENT }
}

pub(super) fn habits<'a>(mistakes: impl Iterator<Item = &'a Judgement>) -> Vec<Habit> {
    let none = |&reason| Habit { reason, mistakes: 0, cost: 0.0 };
    let mut habits: Vec<_> = ReasonKind::ALL.iter().map(none).collect();
    for mistake in mistakes {
        if let Some(habit) = habits.iter_mut().find(|it| Some(it.reason) == first_reason(mistake)) {
            habit.mistakes += 1;
            habit.cost += mistake.cost();
        }
    }
    habits.retain(|habit| habit.mistakes > 0);
    habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    habits
}
