//! The kinds of puzzle.

use crate::level::Level;
use crate::reason::ReasonKind;

/// What a puzzle is about.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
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
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The level that its puzzles are judged at.
    pub const fn level(self) -> Level {
        if matches!(self, Self::Endgame) { Level::Expert } else { Level::Casual }
    }

    /// The lesson that helps with a habit, if there is one.
    pub const fn for_habit(habit: ReasonKind) -> Option<Self> {
        use ReasonKind::*;
        match habit {
            LeavesCorner | MissesCorner => Some(Self::Corner),
            BreaksChain | BuriesTile => Some(Self::Chain),
            UnlocksRow | ForcesOutOfCorner => Some(Self::LockedRow),
            _ => None,
        }
    }
}
