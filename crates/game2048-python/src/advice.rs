//! What the coach says, as dictionaries of plain values. Their keys are the Python classes' fields.

use game2048_coach::{self as coach, Basis, Coach, Level, Reasons};
use game2048_core::{Board, Direction, Rules};
use pyo3::prelude::*;

/// Lists have an item for each action, and `None` for a blocked one. An unknown chance is NaN.
#[derive(IntoPyObject)]
pub(crate) struct Advice {
    level: &'static str,
    action: Option<u8>,
    merit: Option<&'static str>,
    surer: Option<String>,
    values: [Option<f32>; 4],
    scale: &'static str,
    milestone: u64,
    chances: [Option<f32>; 4],
    basis: &'static str,
    verdicts: [Option<&'static str>; 4],
    reasons: [Option<Vec<&'static str>>; 4],
}

impl Advice {
    pub(crate) fn on(
        coach: &mut Coach,
        board: &Board,
        rules: &Rules,
        level: Option<Level>,
    ) -> Self {
        let advice = coach.advise(board, rules, level.unwrap_or_else(|| Level::for_board(board)));
        let analysis = advice.analysis();
        let legal = board.legal_moves();
        Self {
            level: advice.level().name(),
            merit: advice.merit().map(|merit| merit.name()),
            surer: advice.surer().map(|way| way.to_string()),
            action: advice.best().map(|best| best as u8),
            values: Direction::ALL.map(|way| analysis.value(way)),
            scale: analysis.scale().name(),
            milestone: advice.milestone().value(),
            chances: Direction::ALL
                .map(|way| legal.contains(way).then(|| advice.chance(way).unwrap_or(f32::NAN))),
            basis: advice.basis().name(),
            verdicts: Direction::ALL.map(|way| advice.verdict(way).map(coach::Verdict::name)),
            reasons: Direction::ALL
                .map(|way| legal.contains(way).then(|| names(advice.reasons(way)))),
        }
    }
}

#[derive(IntoPyObject)]
pub(crate) struct Review {
    level: &'static str,
    accuracy: Option<f64>,
    luck: Option<f64>,
    basis: Option<&'static str>,
    judgements: Vec<Judged>,
    /// Indexes in `judgements`, the worst first.
    mistakes: Vec<usize>,
    turning_point: Option<usize>,
}

impl Review {
    pub(crate) fn of(review: &coach::Review) -> Self {
        Self {
            level: review.level().name(),
            accuracy: review.accuracy(),
            luck: review.luck(),
            basis: review.basis().map(Basis::name),
            judgements: (0..review.judgements().len())
                .map(|index| Judged::of(review, index))
                .collect(),
            mistakes: review.mistakes().map(|(index, _)| index).collect(),
            turning_point: review.turning_point().map(|point| point.index),
        }
    }
}

#[derive(IntoPyObject)]
struct Judged {
    played: String,
    best: String,
    verdict: &'static str,
    reasons: Vec<&'static str>,
    milestone: u64,
    chance_best: f32,
    chance_played: f32,
    spawn_gain: f32,
}

impl Judged {
    fn of(review: &coach::Review, index: usize) -> Self {
        let judgement = &review.judgements()[index];
        Self {
            played: judgement.played.to_string(),
            best: judgement.best.to_string(),
            verdict: judgement.verdict.name(),
            reasons: names(judgement.reasons),
            milestone: judgement.milestone.value(),
            chance_best: judgement.chance_best.unwrap_or(f32::NAN),
            chance_played: judgement.chance_played.unwrap_or(f32::NAN),
            spawn_gain: review.spawn_gain(index).unwrap_or(f32::NAN),
        }
    }
}

fn names(reasons: Reasons) -> Vec<&'static str> {
    reasons.iter().map(|reason| reason.name()).collect()
}
