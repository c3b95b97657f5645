//! A reason, with all that a sentence about it needs.

use game2048_core::Tile;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::cells::Cells;

/// A kind of problem that a move can have. Each says what the [`Reason`]'s tile and cells are.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ReasonKind {
    /// The next tile can end the game. The cells are those around the last gap.
    EndsGame,
    /// The game can end within three more moves, however they are played. The cells are those
    /// around the gaps.
    DeadEnd,
    /// It pulls the largest tile from its corner.
    LeavesCorner,
    /// After some spawns, every move pulls the largest tile from its corner.
    ForcesOutOfCorner,
    /// It does not take the largest tile to a corner, as the best move does.
    MissesCorner,
    /// It passes up the merge of two of this tile, and makes none as large.
    MissesMerge,
    /// It does not put two of this tile side by side, as the best move does.
    MissesSetUp,
    /// It parts this tile from the next larger in the chain that runs down from the largest.
    BreaksChain,
    /// It leaves a gap in the row or column of the largest tile, where the best move has it full.
    UnlocksRow,
    /// It leaves this tile with a larger one, or a wall, on every side. The cells include those.
    BuriesTile,
    /// It leaves less room on a board that has little. The cells are those that the best move merges.
    Crowds,
}

impl ReasonKind {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// A name in lower case, such as `ends_game`, which never changes. `parse` reads it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A problem that a move has, and that the best move avoids or has less of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reason {
    /// Its kind.
    pub kind: ReasonKind,
    /// The tile that it is about. For a reason about the whole board, it is the largest.
    pub tile: Tile,
    /// How often the problem comes about, above 0 and up to 1.
    pub risk: f32,
    /// The tiles concerned, on the board before the move. [`Cells::after`] follows them through a slide.
    pub cells: Cells,
    /// About the value of the tiles at stake, which ranks a move's reasons.
    pub(super) weight: f32,
}

impl Reason {
    /// One that is sure, and weighs as much as its tile times `factor`.
    pub(super) fn new(kind: ReasonKind, tile: Tile, cells: Cells, factor: f32) -> Self {
        Self { kind, tile, risk: 1.0, cells, weight: factor * tile.value() as f32 }
    }

    /// The [name](ReasonKind::name) of its kind.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }
}
