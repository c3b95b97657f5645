//! Looking for a puzzle.

use std::task::Poll;

use game2048_core::{Board, Direction, Rules, Tile};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{draw, lesson};
use crate::advice::Advice;
use crate::coach::Coach;
use crate::topic::Topic;
use crate::verdict::Verdict;

/// A board that is all but lost teaches nothing.
const LEAST_CHANCE: f32 = 0.3;

/// A 4x4 board under the usual rules, turned any way, on which every move but one is a fault.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// What it is about.
    pub topic: Topic,
    /// The board.
    pub board: Board,
    /// The right move.
    pub answer: Direction,
    /// Each move's chance and verdict. In a lesson, the one reason against each wrong move is the
    /// lesson's, and so is the merit of the answer. An endgame has [exact chances](Advice::endgame).
    pub advice: Advice,
}

/// Looks for a puzzle in steps that fit in a frame. A seed gives the same puzzles within a release.
///
/// ```
/// # #[cfg(feature = "embedded-weights")] {
/// use game2048_coach::{Coach, PuzzleSearch, Topic};
///
/// let (mut search, mut coach) = (PuzzleSearch::new(Topic::Corner, 7), Coach::embedded());
/// let puzzle = loop {
///     if let Some(puzzle) = search.step(&mut coach) {
///         break puzzle;
///     }
/// };
/// assert_eq!(puzzle.advice.best(), Some(puzzle.answer));
/// # }
/// ```
#[derive(Debug)]
pub struct PuzzleSearch {
    topic: Topic,
    random: Xoshiro256PlusPlus,
    /// The endgame that is being solved.
    in_hand: Option<Board>,
}

impl PuzzleSearch {
    /// A search that has yet to take its first step.
    pub fn new(topic: Topic, seed: u64) -> Self {
        // One seed gives each topic other boards.
        let random = Xoshiro256PlusPlus::seed_from_u64(seed ^ (topic as u64) << 56);
        Self { topic, random, in_hand: None }
    }

    /// Works for a few milliseconds at most, and gives a puzzle if it has found one. Later steps
    /// find further puzzles.
    pub fn step(&mut self, coach: &mut Coach) -> Option<Puzzle> {
        let advice = match self.topic {
            Topic::Endgame => self.endgame(coach),
            topic => lesson::attempt(topic, coach, &mut self.random),
        }?;
        let answer = advice.best()?;
        let is_clear = advice.chances()?.of(answer) >= Some(LEAST_CHANCE)
            && advice
                .ranked()
                .skip(1)
                .all(|way| advice.verdict(way).is_some_and(Verdict::is_fault));
        is_clear.then_some(Puzzle { topic: self.topic, board: advice.board(), answer, advice })
    }

    /// Goes on with the endgame in hand, or else draws another.
    fn endgame(&mut self, coach: &mut Coach) -> Option<Advice> {
        let board = match self.in_hand.take() {
            Some(board) => board,
            None => draw::endgame(&mut self.random)?.transformed(draw::symmetry(&mut self.random)),
        };
        let target = Tile::from_exponent(draw::TARGET)?;
        let Poll::Ready(advice) = coach.advise_toward(&board, &Rules::default(), target) else {
            self.in_hand = Some(board);
            return None;
        };
        // There is nothing to think about if every other move plainly wrecks the chain.
        advice.filter(|it| it.ranked().nth(1).and_then(|way| it.chances()?.of(way)) > Some(0.0))
    }
}
