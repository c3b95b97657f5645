//! A game that is being watched or reviewed.

use game2048_ai::{Ai, Review};
use game2048_core::Game;

use crate::{Record, history::History};

/// A game that is being watched, with its review if one was asked for.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) history: History,
    /// Whether it is the player's current game, so that a hint here is help there.
    pub(crate) is_current: bool,
    /// The review, and the game as far as it has got.
    review: Option<(Review, Game)>,
    is_reviewing: bool,
}

impl Replay {
    pub(crate) fn new(history: History, is_current: bool) -> Self {
        Self { history, is_current, review: None, is_reviewing: false }
    }

    /// The whole game.
    pub fn record(&self) -> &Record {
        self.history.line()
    }

    /// The review so far.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|(review, _)| review)
    }

    /// Whether more of the review is on its way.
    pub fn is_reviewing(&self) -> bool {
        self.is_reviewing
    }

    pub(crate) fn toggle_review(&mut self) {
        let (review, _) = self
            .review
            .get_or_insert_with(|| (Review::default(), self.history.line().opening.clone()));
        self.is_reviewing = !self.is_reviewing && review.judgements().len() < self.history.len();
    }

    pub(crate) fn judge_next(&mut self, ai: &mut Ai) {
        let (record, Some((review, game))) = (self.history.line(), &mut self.review) else {
            return;
        };
        let turn = record
            .moves
            .get(review.judgements().len())
            .and_then(|&way| record.play(game, way).ok());
        if let Some(turn) = turn {
            review.push(ai.judge(&turn, &record.rules()));
        }
        self.is_reviewing = turn.is_some() && review.judgements().len() < record.moves.len();
    }

    /// Where the next mistake is, in order of gravity and round again.
    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let places =
            || self.review().into_iter().flat_map(Review::mistakes).map(|(place, _)| place);
        places()
            .skip_while(|&place| place != self.history.cursor())
            .nth(1)
            .or_else(|| places().next())
    }
}
