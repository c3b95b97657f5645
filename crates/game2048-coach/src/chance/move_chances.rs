//! The chance of each slide on one board.

use game2048_ai::Exact;
use game2048_core::{Board, Direction, Tile};

use super::basis::Basis;

/// Only a line that is played out to the milestone is certain.
pub(crate) const SUREST_ESTIMATE: f32 = 0.999;
/// Closer chances could be shown as the same percentage.
const LEAST_GAP: f32 = 0.01;
/// Two estimates that are closer than both of these are too often in the wrong order to judge by.
const CLEAR_GAP: f32 = 0.03;
const CLEAR_SHARE: f32 = 0.1;

/// What a chance is the chance of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Making this tile, which is the milestone.
    Milestone(Tile),
    /// Making a new one of this tile, while the tiles that large or larger stay in place. A slide
    /// that moves one has 0 in an endgame, and no chance given in a formation of the 4x4 table.
    NewTile(Tile),
    /// Surviving the next few hundred moves, as the engine estimates it.
    Survival,
    /// Surviving three more moves, under the safest play.
    NextMoves,
}

impl Aim {
    /// A name in lower case, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Milestone(_) => "milestone",
            Self::NewTile(_) => "new_tile",
            Self::Survival => "survival",
            Self::NextMoves => "next_moves",
        }
    }

    /// The tile to make, if there is one.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Milestone(tile) | Self::NewTile(tile) => Some(tile),
            Self::Survival | Self::NextMoves => None,
        }
    }
}

/// The chance of one aim after each slide, to four places.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveChances {
    /// What they are the chances of.
    pub aim: Aim,
    /// Where they come from.
    pub basis: Basis,
    /// In the order of `Direction::ALL`.
    pub(crate) slides: [Option<f32>; 4],
}

impl MoveChances {
    pub(crate) fn new(aim: Aim, basis: Basis, slides: [Option<f32>; 4]) -> Self {
        Self { aim, basis, slides: slides.map(|it| it.map(rounded)) }
    }

    /// A slide's chance, 0 to 1; `None` if it is not legal or has none.
    pub fn of(&self, direction: Direction) -> Option<f32> {
        self.slides[direction as usize]
    }

    /// The highest chance of any slide.
    pub fn highest(&self) -> f32 {
        self.slides.into_iter().flatten().fold(0.0, f32::max)
    }

    /// Whether `lower` can be told to be less than `higher`.
    pub(crate) fn is_clear_gap(&self, higher: f32, lower: f32) -> bool {
        let gap = higher - lower;
        gap >= LEAST_GAP
            && (self.basis == Basis::Exact || gap >= CLEAR_GAP.min(CLEAR_SHARE * higher))
    }
}

impl From<Exact> for MoveChances {
    fn from(exact: Exact) -> Self {
        let aim = if exact.is_floor() { Aim::NewTile } else { Aim::Milestone };
        Self::new(aim(exact.target()), Basis::Exact, Direction::ALL.map(|way| exact.chance(way)))
    }
}

/// The chances on one board, before a move is chosen and after each slide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chances {
    pub(crate) board: f32,
    pub(crate) slides: MoveChances,
}

/// For a player who takes the surest move.
impl From<MoveChances> for Chances {
    fn from(slides: MoveChances) -> Self {
        Self { board: slides.highest(), slides }
    }
}

/// Whether a slide merges smaller tiles into `tile`.
pub(crate) fn makes(board: &Board, direction: Direction, tile: Tile) -> bool {
    let half = tile.exponent() - 1;
    board.exponents().iter().filter(|&&exponent| exponent == half).count() > 1
        && board.motions(direction).any(|it| it.merged && it.tile.exponent() == half)
}

/// To four places. Only what is sure comes out as 0 or 1, but for the error of summing floats.
pub(crate) fn rounded(chance: f32) -> f32 {
    const STEPS: f32 = 10_000.0;
    match chance {
        ..=0.0 => 0.0,
        0.999_999.. => 1.0,
        _ => (chance * STEPS).round().clamp(1.0, STEPS - 1.0) / STEPS,
    }
}
