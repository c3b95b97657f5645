//! The tables that there are, and what they cost.

use std::{str::FromStr, time::Duration};

use bytesize::ByteSize;
use game2048_core::Rules;

/// A table that can be built. Each is for the usual 10% of 4s.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[non_exhaustive]
pub enum TableKind {
    /// Every 3x3 game, solved.
    #[strum(serialize = "3x3")]
    ThreeByThree,
    /// Every 4x2 and 2x4 game, solved.
    #[strum(serialize = "4x2")]
    FourByTwo,
    /// The corner formations of a long 4x4 game, solved.
    #[strum(serialize = "4x4")]
    FourByFour,
}

/// About what it takes to build a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableCost {
    /// On two cores of 2 GHz.
    pub time: Duration,
    /// The size of its file.
    pub disk: ByteSize,
    /// The most memory while it is built.
    pub memory: ByteSize,
}

/// Text that names no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tables are 3x3, 4x2 and 4x4")]
#[non_exhaustive]
pub struct ParseTableKindError;

impl TableKind {
    /// Every kind.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The table that helps under `rules`, if one does.
    pub fn for_rules(rules: &Rules) -> Option<Self> {
        let kind = match (rules.size().width(), rules.size().height()) {
            (3, 3) => Self::ThreeByThree,
            (4, 2) | (2, 4) => Self::FourByTwo,
            (4, 4) => Self::FourByFour,
            _ => return None,
        };
        (rules.four_percent() == Rules::default().four_percent()).then_some(kind)
    }

    /// `3x3`, `4x2` or `4x4`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it solves every game on its board, and not only some formations.
    pub fn is_whole_game(self) -> bool {
        self != Self::FourByFour
    }

    /// The AI's mean score without it and with it, if that is a clear gain. `docs/odds.md` has the
    /// measurements.
    pub fn gain(self) -> Option<[u32; 2]> {
        match self {
            Self::ThreeByThree => Some([4300, 5500]),
            Self::FourByTwo => Some([2100, 2600]),
            Self::FourByFour => None,
        }
    }

    /// What its file calls it. A file that says `4x4` or `corners` has other formations.
    pub(super) fn contents(self) -> &'static str {
        if self.is_whole_game() { self.name() } else { "blocks" }
    }

    /// About what it takes to build.
    pub fn cost(self) -> TableCost {
        let cost = |seconds, disk: u64, memory: u64| TableCost {
            time: Duration::from_secs(seconds),
            disk: ByteSize::mib(disk),
            memory: ByteSize::mib(memory),
        };
        match self {
            Self::ThreeByThree => cost(50, 453, 620),
            Self::FourByTwo => cost(4, 50, 80),
            Self::FourByFour => cost(310, 5608, 730),
        }
    }
}

/// Reads a size as the core does, so `2x4` names the 4x2 table.
impl FromStr for TableKind {
    type Err = ParseTableKindError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = text.parse().map_err(|_| ParseTableKindError)?;
        Self::for_rules(&Rules::default().with_size(size)).ok_or(ParseTableKindError)
    }
}
