//! A game that is being watched, with its review if one was asked for.

use game2048_coach::{Judgement, Level, Review};
use game2048_core::{Direction, Tile};
use game2048_record::Record;

use super::navigation::Step;
use crate::coaching::{Feedback, Hint, JudgedMove};
use crate::game::History;
use crate::modes::pacer::Pacer;
use crate::store::GameRef;

/// About the most mistakes, and the most endgames, that are listed on request.
pub(super) const LONGEST_LIST: usize = 100;

#[derive(Debug)]
pub(crate) struct Replay {
    pub(super) record: Record,
    pub(super) history: History,
    /// Each tile that was the largest for a time, after the number of moves that made it.
    pub(super) top_tiles: Vec<(usize, Tile)>,
    /// Of the last board, which a review comes to wherever the replay stands.
    pub(super) last_tile_sum: u64,
    /// The saved game that it is, if any.
    pub(super) saved: Option<GameRef>,
    pub(super) review: Option<Review>,
    /// Whether more of the review is on its way.
    pub(super) is_reviewing: bool,
    /// Whether the summary goes beyond the few mistakes that cost most.
    pub(super) shows_details: bool,
    pub(super) playback: Pacer,
    pub(super) hint: Hint,
    /// On the move that was played from the position on show.
    pub(super) feedback: Feedback,
}

/// The actions that only this mode has.
#[derive(Hash)]
pub(super) enum ReplayAction {
    Go(Step),
    Try,
    /// Goes to the next mistake and tries it, or after the last to the summary.
    TryNext,
    /// Adds it to the past games.
    Keep,
    ToggleDetails,
    /// Makes the review again.
    ReviewAt(Level),
}

impl Replay {
    pub(super) fn judged_moves(&self) -> usize {
        self.review.as_ref().map_or(0, |review| review.judgements().len())
    }

    pub(super) fn is_judged_to_the_end(&self) -> bool {
        self.judged_moves() == self.history.len()
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.history.cursor() == self.history.len()
    }

    /// Of the move that was played from the position on show.
    pub(super) fn judgement(&self) -> Option<&Judgement> {
        self.review.as_ref()?.judgements().get(self.history.cursor())
    }

    pub(super) fn played(&self) -> Option<Direction> {
        self.history.moves().get(self.history.cursor()).copied()
    }

    /// Takes the verdict on the position's move from the review.
    pub(super) fn look_up_feedback(&mut self) {
        self.feedback = Feedback::given(self.judgement().copied().map(JudgedMove::new));
    }

    /// The listed mistakes in the order of play, each with the number of moves made before it.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        let others = if self.shows_details { LONGEST_LIST } else { 0 };
        self.review.iter().flat_map(move |review| review.listed_mistakes(others))
    }

    /// Where the first listed mistake after the position on show is.
    pub(super) fn following_mistake(&self) -> Option<usize> {
        self.mistakes().map(|(index, _)| index).find(|&index| index > self.history.cursor())
    }

    /// Where the next mistake of the list is, and round again.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        self.following_mistake().or_else(|| self.mistakes().next().map(|(index, _)| index))
    }
}
