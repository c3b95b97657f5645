//! What a mode or a page wants done. The session's router does it.

use std::any::Any;

use derive_more::From;
use game2048_coach::Level;
use game2048_core::{Direction, Game, Size};
use game2048_record::Record;

use crate::game::{Change, Origin};
use crate::i18n::{Message, message};
use crate::input::{Input, Intent};
use crate::profile::Profile;
use crate::store::{GameRef, Listing, Store, StoreError, StoreEvent};
use crate::view::{Action, Card, Page, Row};
use crate::{host::Request, notices::Subject};

pub(crate) type Effects = Vec<Effect>;

#[derive(From)]
pub(crate) enum Effect {
    /// As if the player had asked for it.
    Perform(Intent),
    /// As if the frontend had passed it on. It waits for any task that holds input.
    Input(Input),
    /// Gives an [own intent](Intent::own) to the mode or the page that it belongs to.
    Deliver(Intent),

    /// Closes the page, or else the mode on show.
    Close,
    /// Closes all that is shown over the player's game or in its place.
    ShowGame,
    #[from]
    Game(GameRequest),
    Watch(Box<Watch>),
    Try(Box<Mistake>),
    /// Opens a page that closes on any choice.
    Ask(Box<Page>),
    Animate(Change),
    /// The move that has just been animated passed the best score.
    CelebrateBest,

    News(Message),
    /// News that gives way to any that is on show.
    MinorNews(Message),
    Report(Subject, Message),
    Resolve(Subject),
    Request(Request),

    /// Merges a change into the profile, here and in the store.
    Save(Profile),
    #[from]
    Store(StoreTask),
    /// Reads again what other copies, a restore or a deletion may have changed.
    Refresh,
    Refreshed(Box<Refreshed>),
}

/// What others can ask of the mode that has the player's game.
pub(crate) enum GameRequest {
    Start(Box<Record>, Origin),
    Resume(GameRef),
    /// Goes to the player's attempt at this seed, or starts one.
    Challenge(Size, u64),
    /// The game in play has been deleted.
    Replace,
    CatchUp,
    /// Another game has been begun on this seed, which the game in play was a first try at.
    SeedPlayed(u64),
}

/// A game to open as a replay.
pub(crate) struct Watch {
    pub(crate) record: Record,
    /// The saved game that it is, if any.
    pub(crate) saved: Option<GameRef>,
    pub(crate) start: WatchFrom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WatchFrom {
    FirstMove,
    End,
    /// From the end, with a review.
    Review,
}

/// A position of a review in which to try other moves.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) game: Game,
    /// That of the review.
    pub(crate) level: Level,
    /// Of the move that was played there, from 1.
    pub(crate) number: usize,
    pub(crate) played: Direction,
    /// What goes on to the review's next mistake.
    pub(crate) next: Intent,
}

/// What the store held when it was last read.
pub(crate) struct Refreshed {
    pub(crate) profile: Profile,
    /// How many changes this copy had made to the profile when it asked.
    pub(crate) changes: u64,
    pub(crate) listing: Option<Listing>,
}

/// Work for the store, away from the frames. The effects that it gives are carried out afterwards.
pub(crate) struct StoreTask {
    /// Set where the answer may change the game on show. Input is played after the answer has come.
    pub(crate) holds_input: bool,
    pub(crate) lock: LockUse,
    pub(crate) work: Box<dyn FnOnce(&mut Store) -> Effects + Send>,
}

/// Whether a task writes to the storage itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LockUse {
    None,
    Throughout,
    /// It writes much, and takes the lock for each part. A browser cannot wait for the lock in the
    /// middle of a task, so there it is held throughout.
    InParts,
}

impl StoreTask {
    pub(crate) fn new(work: impl FnOnce(&mut Store) -> Effects + Send + 'static) -> Self {
        Self { holds_input: false, lock: LockUse::None, work: Box::new(work) }
    }

    pub(crate) fn holding_input(self) -> Self {
        Self { holds_input: true, ..self }
    }

    pub(crate) fn with_lock(self) -> Self {
        Self { lock: LockUse::Throughout, ..self }
    }

    pub(crate) fn with_lock_in_parts(self) -> Self {
        Self { lock: LockUse::InParts, ..self }
    }
}

impl Effect {
    /// Tells the store something that has no answer.
    pub(crate) fn tell(change: impl FnOnce(&mut Store) + Send + 'static) -> Self {
        Self::Store(StoreTask::new(|store| {
            change(store);
            Vec::new()
        }))
    }

    /// An answer from the store, for the mode that knows its type.
    pub(crate) fn reply(value: impl Any + Send + Sync) -> Self {
        Self::Deliver(Intent::reply(value))
    }

    /// Asks before something is lost.
    pub(crate) fn ask(title: Message, text: Message, answers: [Action; 2]) -> Self {
        let page = Page::new(title, [Card::raised([Row::Text(text)])]);
        Self::Ask(Box::new(Page { footer: answers.into(), ..page }))
    }

    pub(crate) fn watch(record: Record, saved: Option<GameRef>, start: WatchFrom) -> Self {
        Self::Watch(Box::new(Watch { record, saved, start }))
    }
}

impl From<&StoreError> for Effect {
    fn from(error: &StoreError) -> Self {
        Self::Report(Subject::File(error.name().to_owned()), error.message())
    }
}

impl From<StoreEvent> for Effect {
    fn from(event: StoreEvent) -> Self {
        match event {
            StoreEvent::FellBehind => GameRequest::CatchUp.into(),
            StoreEvent::SeedPlayed(seed) => GameRequest::SeedPlayed(seed).into(),
            StoreEvent::Split => Self::Report(Subject::Split, message!("store-split")),
        }
    }
}
