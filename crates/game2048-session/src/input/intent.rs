//! What an action of the view stands for.

use std::hash::{BuildHasher, Hash, Hasher};
use std::{any::Any, sync::Arc};

use derive_more::From;
use foldhash::quality::FixedState;
use game2048_ai::TableKind;
use game2048_coach::Topic;

use super::command::Command;
use crate::{profile::Choices, store::GameId};

/// The names of the two pages that the toolbar opens.
pub(crate) const MENU: &str = "menu";
pub(crate) const NEW_GAME: &str = "new-game";

/// What to hand back in [`Input::Press`](crate::Input::Press) when an action is pressed.
///
/// It stays the same for as long as the action means the same, so the focus can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer(u64);

#[derive(Clone, Debug, PartialEq, Hash, From)]
pub(crate) enum Intent {
    #[from]
    Command(Command),
    /// Opens the page of this name.
    Open(&'static str),
    /// Closes the page, or else what is shown in place of the game.
    Back,
    /// Ends the program, and asks first if some moves cannot be saved.
    Leave,
    SaveAndLeave,
    LeaveUnsaved,
    Choose(Choices),
    OpenEditor,
    OpenDrills,
    OpenLesson(Topic),
    #[from]
    Transfer(Transfer),
    BuildTable(TableKind),
    StopTable,
    /// One that only a single mode or page knows. Make it with [`Intent::own`].
    Own(Own),
}

/// Taking games in and out. Unless it names a game, it means what is on show.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Transfer {
    Copy,
    Paste,
    Open,
    Save,
    Export(GameId),
    ShareChallenge,
    ShareReplay,
    BackUp,
}

/// A value of a type that is private to one mode or page. No other can read it.
#[derive(Clone, Debug)]
pub(crate) struct Own {
    hash: u64,
    value: Arc<dyn Any + Send + Sync>,
}

impl Intent {
    pub(crate) fn own<T: Any + Hash + Send + Sync>(value: T) -> Self {
        let hash = FixedState::default().hash_one((value.type_id(), &value));
        Self::Own(Own { hash, value: Arc::new(value) })
    }

    /// As [`own`](Self::own), for an answer from the store. No action stands for it.
    pub(crate) fn reply<T: Any + Send + Sync>(value: T) -> Self {
        Self::Own(Own { hash: 0, value: Arc::new(value) })
    }

    /// What was given to [`own`](Self::own) or [`reply`](Self::reply), if it is a `T`.
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        match self {
            Self::Own(own) => own.value.downcast_ref(),
            _ => None,
        }
    }

    pub(crate) fn offer(&self) -> Offer {
        Offer(FixedState::default().hash_one(self))
    }
}

impl PartialEq for Own {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Hash for Own {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}
