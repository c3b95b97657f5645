//! Why the best move is best.

use game2048_core::Tile;

use super::cells::Cells;
use super::reasons::{Reason, ReasonKind};

/// Something that is true of the best move, and sets it apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    /// It makes this tile, which is the milestone.
    MakesMilestone(Tile),
    /// Another move would make this milestone, but the merge can wait and this leaves a safer board.
    Waits(Tile),
    /// No other move is legal.
    OnlyMove,
    /// It is free of this fault of another move, or has less of it. If the other move misses a
    /// merge, for example, the best move makes it.
    Avoids(Reason),
}

impl Merit {
    /// A name in lower case for what the move does, such as `keeps_corner`, which never changes.
    pub fn name(&self) -> &'static str {
        match self {
            Self::MakesMilestone(_) => "makes_milestone",
            Self::Waits(_) => "waits",
            Self::OnlyMove => "only_move",
            Self::Avoids(reason) => Self::avoiding(reason.kind),
        }
    }

    /// The name of the merit of avoiding one kind of fault.
    pub const fn avoiding(fault: ReasonKind) -> &'static str {
        use ReasonKind::*;
        match fault {
            EndsGame | DeadEnd => "safer",
            LeavesCorner => "keeps_corner",
            ForcesOutOfCorner => "guards_corner",
            MissesCorner => "takes_corner",
            BreaksChain => "keeps_chain",
            BuriesTile => "avoids_burying",
            MissesMerge => "merges",
            UnlocksRow => "locks_row",
            MissesSetUp => "sets_up",
            Crowds => "makes_room",
        }
    }

    /// The tiles concerned, on the board before the move.
    pub fn cells(&self) -> Cells {
        if let Self::Avoids(reason) = self { reason.cells } else { Cells::default() }
    }
}
