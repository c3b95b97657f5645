//! A move set beside the best one.

use game2048_core::{Board, Direction, Rules, Tile};

use super::shape::{corner, is_buried, neighbours};
use super::{Cells, Reason, ReasonKind};

/// It does not matter where the largest tile is, while it is below this.
const LEAST_CORNERED: u64 = 16;
/// A reason is too weak to give if it weighs less than this, or than this share of the largest tile.
const LEAST_WEIGHT: f32 = 16.0;
const LEAST_SHARE_OF_TOP: f32 = 1.0 / 16.0;
const MOST_REASONS: usize = 2;

/// A slide, and the board that it leaves.
pub(super) struct Choice {
    pub(super) direction: Direction,
    pub(super) after: Board,
}

impl Choice {
    fn new(board: &Board, direction: Direction) -> Option<Self> {
        Some(Self { direction, after: board.slide(direction)?.board() })
    }

    pub(super) fn empty(&self) -> usize {
        self.after.empty_cells().count()
    }

    pub(super) fn buried(&self) -> impl Iterator<Item = (usize, Tile)> {
        self.after.tiles().filter(|&(cell, _)| is_buried(&self.after, cell))
    }

    /// The largest tile and its cell, if it is in a corner and large enough to mind.
    pub(super) fn cornered(&self) -> Option<(usize, Tile)> {
        let cell = corner(&self.after)?;
        Some((cell, self.after.get(cell).filter(|tile| tile.value() >= LEAST_CORNERED)?))
    }
}

pub(crate) struct Contrast<'a> {
    pub(super) board: &'a Board,
    pub(super) top: Tile,
    pub(super) rules: &'a Rules,
    pub(super) played: Choice,
    pub(super) best: Choice,
    /// Of each slide, within three more moves.
    pub(super) risks: [f32; 4],
}

impl<'a> Contrast<'a> {
    pub(crate) fn new(
        board: &'a Board,
        [played, best]: [Direction; 2],
        rules: &'a Rules,
        risks: [f32; 4],
    ) -> Option<Self> {
        let (played, best) = (Choice::new(board, played)?, Choice::new(board, best)?);
        Some(Self { board, top: board.top_tile()?, rules, played, best, risks })
    }

    /// The reasons worth giving against a move that gave up `share_lost` of the chance, the
    /// weightiest first. With `only`, they are of that kind.
    pub(crate) fn reasons(&self, share_lost: f32, only: Option<ReasonKind>) -> Vec<Reason> {
        let least = LEAST_WEIGHT.max(LEAST_SHARE_OF_TOP * self.top.value() as f32);
        let mut reasons = Vec::from_iter(self.all_reasons(share_lost));
        reasons.retain(|it| it.weight >= least || it.kind == ReasonKind::Crowds);
        reasons.retain(|it| only.is_none_or(|kind| it.kind == kind));
        reasons.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        reasons.truncate(MOST_REASONS);
        reasons
    }

    pub(super) fn all_reasons(&self, share_lost: f32) -> impl Iterator<Item = Reason> {
        let found = [
            self.ends_game(share_lost),
            self.dead_end(share_lost),
            self.leaves_corner(),
            self.forces_out_of_corner(),
            self.misses_merge(),
            self.misses_set_up(),
            self.misses_corner(),
            self.breaks_chain(),
            self.unlocks_row(),
            self.buries_tile(),
            self.crowds(),
        ];
        found.into_iter().flatten()
    }

    /// The tiles that a choice brings to these cells.
    pub(super) fn sources(&self, choice: &Choice, cells: impl IntoIterator<Item = usize>) -> Cells {
        Cells::of(cells).before(self.board, choice.direction)
    }

    pub(super) fn around_the_gaps(&self) -> Cells {
        let gaps = self.played.after.empty_cells();
        self.sources(&self.played, gaps.flat_map(|gap| neighbours(self.board.size(), gap)))
    }
}
