//! The name of a saved game, and of its files.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

/// The name of a saved game: eight hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub(super) u32);

impl GameId {
    /// Random, so that two stores seldom pick the same. The time will do where nothing is random.
    pub(super) fn fresh(now_ms: u64) -> Self {
        Self(SysRng.try_next_u32().unwrap_or(now_ms as u32))
    }

    /// The IDs that other lines of this game may have, if it has split.
    pub(super) fn neighbours(self) -> RangeInclusive<Self> {
        const REACH: u32 = 64;
        Self(self.0.saturating_sub(REACH))..=Self(self.0.saturating_add(REACH))
    }

    pub(super) fn journal(self) -> String {
        format!("games/{self}.journal")
    }

    pub(super) fn summary(self) -> String {
        format!("games/{self}.json")
    }

    pub(super) fn review(self) -> String {
        format!("games/{self}.review")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// Text that is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's ID is eight hexadecimal digits (`game2048 games` lists them)")]
#[non_exhaustive]
pub struct ParseGameIdError;

impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<Self, ParseGameIdError> {
        let id = u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 8);
        id.map(Self).ok_or(ParseGameIdError)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseGameIdError;

    fn try_from(text: String) -> Result<Self, ParseGameIdError> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
