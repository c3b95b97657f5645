//! Endgames that are solved on the spot.

use game2048_core::{Board, Rules};
use rand::Rng;

use super::draw;
use crate::advice::Advice;
use crate::coach::Coach;
use crate::topic::Topic;

#[derive(Debug)]
pub(super) struct EndgameSearch {
    in_hand: Option<Board>,
}

impl EndgameSearch {
    pub(super) fn new() -> Self {
        Self { in_hand: None }
    }

    /// Goes on with the endgame in hand, or else draws another.
    pub(super) fn step(&mut self, coach: &mut Coach, random: &mut impl Rng) -> Option<Advice> {
        let (board, rules) =
            (self.in_hand.take().or_else(|| draw::endgame(random))?, Rules::default());
        if !coach.prepare(&board, &rules) {
            self.in_hand = Some(board);
            return None;
        }
        let analysis = coach.engine_mut().analyse(&board, &rules);
        let advice = coach.advise_from(&analysis, &board, &rules, Topic::Endgame.level());
        // There is nothing to think about if every other move plainly wrecks the chain.
        (advice.endgame()?.of(advice.ranked().nth(1)?) > Some(0.0)).then_some(advice)
    }
}
