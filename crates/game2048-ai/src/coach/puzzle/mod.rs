//! Generated boards with one right answer.

mod boards;

use game2048_core::{Board, Direction, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::reason::explain;
use super::{Advice, ReasonKind, Reasons};
use crate::Ai;

/// Most drawn boards fail on their shape alone, which takes microseconds to see.
const DRAWS_A_STEP: usize = 30;
/// Every other move gives up this much, which is twice what makes a fault.
const CLEAR_LEAD: f32 = 0.04;
/// A board that is all but lost teaches nothing.
const LEAST_CHANCE: f32 = 0.4;

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// Keep the largest tile in its corner.
    Corner,
    /// Keep the large tiles side by side, in falling order.
    Chain,
    /// Keep the largest tile's row full, so that it cannot slide.
    LockedRow,
    /// A solved endgame, with exact chances.
    Endgame,
}

impl Topic {
    /// Every topic, in the order to learn them.
    pub const ALL: [Self; 4] = [Self::Corner, Self::Chain, Self::LockedRow, Self::Endgame];

    /// A name in lower case, which never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::LockedRow => "locked_row",
            Self::Endgame => "endgame",
        }
    }

    /// The topic with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name() == name)
    }

    /// Whether a move with these reasons against it shows what the lesson warns of.
    fn is_shown_by(self, reasons: Reasons) -> bool {
        let has = |kind| reasons.iter().any(|reason| reason.kind() == kind);
        match self {
            Self::Corner => has(ReasonKind::LeavesCorner) || has(ReasonKind::ForcesOutOfCorner),
            Self::Chain => has(ReasonKind::BreaksChain) && !has(ReasonKind::LeavesCorner),
            Self::LockedRow => has(ReasonKind::UnlocksRow),
            Self::Endgame => true,
        }
    }
}

/// A 4x4 board under the usual rules, on which every move but one is a fault.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// What it is about.
    pub topic: Topic,
    /// The board.
    pub board: Board,
    /// The right move.
    pub answer: Direction,
    /// Each move's chance, verdict and reasons. In a lesson, every wrong move has a reason.
    pub advice: Advice,
}

/// Looks for a puzzle in steps that fit in a frame. A seed gives the same puzzles for as long as
/// the [coach's version](super::Review::COACH_VERSION) and the AI stay the same.
///
/// ```
/// # #[cfg(feature = "embedded-weights")] {
/// use game2048_ai::{Ai, coach::{PuzzleSearch, Topic}};
///
/// let (mut search, mut ai) = (PuzzleSearch::new(Topic::Corner, 7), Ai::embedded());
/// let puzzle = loop {
///     if let Some(puzzle) = search.step(&mut ai) {
///         break puzzle;
///     }
/// };
/// assert_eq!(puzzle.advice.best(), Some(puzzle.answer));
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleSearch {
    topic: Topic,
    dice: Xoshiro256PlusPlus,
}

impl PuzzleSearch {
    /// A search that has yet to take its first step.
    pub fn new(topic: Topic, seed: u64) -> Self {
        Self { topic, dice: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Tries a board, and gives it if it makes a puzzle. Later steps find further puzzles.
    pub fn step(&mut self, ai: &mut Ai) -> Option<Puzzle> {
        let (topic, rules) = (self.topic, Rules::default());
        let mut drawn = (0..DRAWS_A_STEP).filter_map(|_| boards::lesson(&mut self.dice));
        let (board, answer) = drawn.find_map(|board| {
            let answer = ai.analyse_with(crate::Effort::Depth(1), &board, &rules).best()?;
            teaches(topic, &board, answer).then_some((board, answer))
        })?;
        let chances = ai.chances(&board, &rules);
        if !is_clear(answer, |direction| chances.of(direction)) {
            return None;
        }
        let advice = ai.advise(&board, &rules);
        let is_agreed = is_clear(answer, |direction| advice.chance(direction));
        is_agreed.then_some(Puzzle { topic, board, answer, advice })
    }
}

/// Whether there are two wrong moves or more, each with a reason, and one of them the lesson's.
fn teaches(topic: Topic, board: &Board, answer: Direction) -> bool {
    let wrong = board.legal_moves().into_iter().filter(|&direction| direction != answer);
    let reasons: Vec<_> = wrong.map(|way| explain(board, way, answer, &Rules::default())).collect();
    reasons.len() >= 2
        && reasons.iter().all(|reasons| !reasons.is_empty())
        && reasons.iter().any(|&reasons| topic.is_shown_by(reasons))
}

fn is_clear(answer: Direction, chance: impl Fn(Direction) -> Option<f32>) -> bool {
    let best = chance(answer).unwrap_or(0.0);
    let mut others = Direction::ALL.into_iter().filter(|&way| way != answer).filter_map(&chance);
    best >= LEAST_CHANCE && others.all(|other| best - other >= CLEAR_LEAD)
}
