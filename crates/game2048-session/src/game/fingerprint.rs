//! Comparing lines of play by their rules, opening and moves, and not by their times or marks.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use game2048_core::{Game, Turn};

/// A hash of a game's rules, opening and moves up to some position. It is never stored.
///
/// One line of play continues another if its fingerprints hold the other's last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of_opening(game: &Game) -> Self {
        Self::of((game.rules(), game.seed(), game.board(), game.score(), game.spawn_number()))
    }

    /// The spawn counts too, since a game from another program does not take it from the seed.
    pub(crate) fn after(self, turn: &Turn) -> Self {
        Self::of((self.0, turn.direction(), turn.spawn()))
    }

    fn of(parts: impl Hash) -> Self {
        Self(FixedState::default().hash_one(parts))
    }
}
