//! What is stored of a review beside its game. The judgements are made again when it is opened.

use std::collections::BTreeMap;

use game2048_coach::Review;
use game2048_core::Direction;
use game2048_record::Record;
use serde::{Deserialize, Serialize};

use super::files::Document;
use crate::game::History;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptReview {
    /// Of the moves that were reviewed.
    checksum: u32,
    #[serde(flatten)]
    pub(crate) grade: Grade,
}

impl Document for KeptReview {
    const VERSION: u64 = 3;
}

/// What lists and statistics show of a review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub(crate) accuracy: Option<f64>,
    /// How many mistakes had each reason, by its name.
    pub(crate) mistakes: BTreeMap<String, usize>,
    /// What those mistakes cost in all. Version 1 has none.
    #[serde(default)]
    pub(crate) costs: BTreeMap<String, f32>,
    /// The version of the coach that gave it, which sets the accuracy's scale. Version 1 has none.
    pub(crate) coach: Option<u8>,
}

impl Grade {
    /// Whether today's coach gave it. Those of other coaches are on other scales.
    pub(crate) fn is_current(&self) -> bool {
        self.coach == Some(Review::COACH_VERSION)
    }
}

fn checksum(moves: &[Direction]) -> u32 {
    crc32fast::hash(&moves.iter().map(|&direction| direction as u8).collect::<Vec<_>>())
}

impl KeptReview {
    pub(crate) fn new(review: &Review, record: &Record) -> Self {
        let (accuracy, coach) = (review.accuracy(), Some(Review::COACH_VERSION));
        let mut grade = Grade { accuracy, coach, ..Grade::default() };
        for habit in review.habits() {
            grade.mistakes.insert(habit.reason.name().to_owned(), habit.mistakes);
            grade.costs.insert(habit.reason.name().to_owned(), habit.cost);
        }
        Self { checksum: checksum(record.moves()), grade }
    }

    /// Whether the game has been neither played on nor undone since.
    pub(crate) fn is_of_all(&self, history: &History) -> bool {
        self.checksum == checksum(&history.moves()[..history.cursor()])
    }
}
