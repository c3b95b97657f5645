//! The marks of a game that was not played unaided.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Which kinds of help a game had. It displays as a list such as `undo, hint`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<&str>")]
pub struct Help(u8);

const NAMES: [&str; 4] = ["undo", "hint", "autoplay", "known_seed"];

impl Help {
    pub(crate) const UNDO: Self = Self(1);
    pub(crate) const HINT: Self = Self(2);
    pub(crate) const AUTOPLAY: Self = Self(4);
    pub(crate) const KNOWN_SEED: Self = Self(8);

    /// Whether there was no help.
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) fn insert(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES
            .into_iter()
            .zip(0..)
            .filter(move |(_, bit)| self.0 >> bit & 1 != 0)
            .map(|(name, _)| name)
    }

    /// An unknown name is no help: a later release may add one without raising a version.
    pub(crate) fn named(name: &str) -> Self {
        Self(
            NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name.trim()))
                .map_or(0, |bit| 1 << bit),
        )
    }
}

#[doc(hidden)]
impl From<Vec<String>> for Help {
    fn from(names: Vec<String>) -> Self {
        Self(names.iter().fold(0, |bits, name| bits | Self::named(name).0))
    }
}

#[doc(hidden)]
impl From<Help> for Vec<&'static str> {
    fn from(help: Help) -> Self {
        help.names().collect()
    }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from(*self).join(", ").replace('_', " "))
    }
}
