//! The saved game that is always there, under any other mode or page: played here, or followed.

use std::mem;

use super::{Follow, Mode, Play};

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a session has only one")]
pub(crate) enum InPlay {
    Played(Play),
    Followed(Follow),
}

impl Default for InPlay {
    fn default() -> Self {
        Self::Played(Play::default())
    }
}

impl InPlay {
    pub(crate) fn mode(&self) -> &dyn Mode {
        match self {
            Self::Played(play) => play,
            Self::Followed(follow) => follow,
        }
    }

    pub(crate) fn mode_mut(&mut self) -> &mut dyn Mode {
        match self {
            Self::Played(play) => play,
            Self::Followed(follow) => follow,
        }
    }

    /// What keeps the game, in either mode.
    pub(crate) fn play(&self) -> &Play {
        match self {
            Self::Played(play) | Self::Followed(Follow { play, .. }) => play,
        }
    }

    pub(crate) fn play_mut(&mut self) -> &mut Play {
        match self {
            Self::Played(play) | Self::Followed(Follow { play, .. }) => play,
        }
    }

    /// Takes the mode that suits the game, which may have become another.
    pub(crate) fn suit_game(&mut self) {
        match (self.play().saved().is_followed(), &mut *self) {
            (true, Self::Played(play)) => *self = Self::Followed(Follow::new(mem::take(play))),
            (true, Self::Followed(follow)) => follow.keep_up(),
            (false, Self::Followed(follow)) => *self = Self::Played(mem::take(&mut follow.play)),
            (false, Self::Played(_)) => {}
        }
    }
}
