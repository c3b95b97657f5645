//! The state behind a frontend. Each file here gives `Session` one of its jobs.

mod answers;
mod coaching;
mod commands;
mod files;
mod games;
mod handling;
mod pages;
mod practice;
mod reading;
mod replays;
mod running;
mod screen;

use std::{collections::VecDeque, panic::AssertUnwindSafe, time::Duration};

use game2048_core::{Game, Rules, Size};
use game2048_record::Record;

use crate::notices::{Cause, Notices};
use crate::store::{Bests, GameId, Keeper, Listing, Store, StoreError, Ticket, Which};
use crate::{coach::Coach, drills::Drills, editor::Editor, history::History, host::Host};
use crate::{host::Request, play::Play, preferences::Preferences, replay::Replay};
use crate::{
    saved_game::SavedGame, settings::Speed, tables::Library, timeline::Event, trial::Trial,
};
pub use coaching::Hint;
pub use handling::Panel;
pub use reading::Mode;

/// One player's sitting: it takes input, saves as it goes, and says what the screen shows.
///
/// A frontend needs five calls: [`handle`](Self::handle), [`tick`](Self::tick),
/// [`view`](Self::view), [`next_request`](Self::next_request) and
/// [`next_frame`](Self::next_frame). None of them waits for the storage. The other methods are for
/// programs that drive a game themselves.
///
/// Every `now` is the time since 1970 (UTC); the session reads no clock. Dropping it finishes
/// saving.
#[derive(Debug)]
pub struct Session {
    play: Play,
    overlay: Overlay,
    /// It outlives its time on show, so that a position is never lost.
    editor: Editor,
    page: Option<pages::OpenPage>,
    animation: Animation,
    /// While autoplay or a replay runs: when its next move is due.
    next_step: Option<Duration>,
    coach: Coach,
    library: Library,
    counsel: coaching::Counsel,
    /// The replays that were reviewed last, so that coming back to one costs nothing.
    reviewed: VecDeque<Replay>,
    notices: Notices,
    preferences: Preferences,
    bests: Bests,
    drills: Drills,
    /// What the store last listed. The I/O errors in it are only ever shown.
    listing: AssertUnwindSafe<Option<Listing>>,
    keeper: Keeper<answers::Answer>,
    inbox: handling::Inbox,
    requests: VecDeque<Request>,
}

/// What is shown in place of the game in play.
#[derive(Debug)]
enum Overlay {
    None,
    Replay(Box<Replay>),
    Editor,
    Trial(Box<Trial>),
}

#[derive(Debug)]
struct Animation {
    event: Event,
    start: Duration,
    speed: Speed,
}

impl Session {
    /// Resumes the game played last, or starts one if there is none or a size or a seed is given.
    ///
    /// This cannot fail: trouble with the store becomes a [`Notice`](crate::Notice).
    pub fn open(store: Store, size: Option<Size>, seed: Option<u64>, now: Duration) -> Self {
        let last = (size.is_none() && seed.is_none()).then(|| store.last()).flatten();
        Self::start(store, last, size, seed, now)
    }

    /// As [`open`](Self::open), but with this game if it is still there: the one that a reloaded
    /// page was playing.
    pub fn reopen(store: Store, game: Option<GameId>, now: Duration) -> Self {
        let game = game.filter(|&id| store.has(id)).or_else(|| store.last());
        Self::start(store, game, None, None, now)
    }

    fn start(
        mut store: Store,
        resumed: Option<GameId>,
        size: Option<Size>,
        seed: Option<u64>,
        now: Duration,
    ) -> Self {
        let mut problems = Vec::new();
        let bests = store.bests(&mut problems);
        let choices = store.choices(&mut problems);
        let position = store.position(&mut problems);
        let first = Ticket::default().next();
        let resumed = resumed.map(|id| store.resume(Which::Listed(id), first, milliseconds(now)));
        let no_game = SavedGame::new(&Record::new(Rules::default(), 0), 0);
        let mut session = Self {
            play: Play::new(no_game, Ticket::default()),
            overlay: Overlay::None,
            editor: Editor::new(position.unwrap_or_default(), position.is_some()),
            page: None,
            animation: Animation { event: Event::Jumped, start: now, speed: Speed::Off },
            next_step: None,
            coach: Coach::default(),
            library: Library::default(),
            counsel: coaching::Counsel::default(),
            reviewed: VecDeque::new(),
            notices: Notices::default(),
            preferences: Preferences::new(choices),
            bests,
            drills: Drills::default(),
            listing: AssertUnwindSafe(None),
            keeper: Keeper::new(store),
            inbox: handling::Inbox::default(),
            requests: VecDeque::new(),
        };
        problems.iter().for_each(|problem| session.report_problem(problem));
        if !resumed
            .is_some_and(|resumed| session.arrive(resumed, crate::play::Arrival::Picked, now))
        {
            session.new_game(size, seed, now);
            session.wait_for_store(now);
        }
        session
    }

    /// Says what the session is running in, at the start and whenever that changes.
    pub fn set_host(&mut self, host: Host) {
        if self.library.move_to(host.tables.clone()) {
            self.coach.use_tables(self.library.tables());
        }
        self.preferences.set_host(host);
    }

    /// The next thing that the frontend should do for the session.
    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// Waits until all that was played has been saved, or has failed with a [warning](Self::warning).
    pub fn flush(&mut self) {
        // Input that was held for the store's answer has been played too.
        self.wait_for_store(self.inbox.latest);
        drop(self.keeper.store());
    }

    fn host(&self) -> &Host {
        self.preferences.host()
    }

    fn report_problem(&mut self, problem: &StoreError) {
        self.notices.report(Cause::File(problem.name().to_owned()), problem.message());
    }

    /// The game on show: the player's, the replay's, the editor's or the puzzle's.
    pub fn game(&self) -> &Game {
        match &self.overlay {
            Overlay::None => self.play.saved.game(),
            Overlay::Replay(replay) => replay.history.game(),
            Overlay::Editor => self.editor.game(),
            Overlay::Trial(trial) => &trial.game,
        }
    }

    /// The history on show; `None` for a position that has none.
    fn shown(&self) -> Option<&History> {
        match &self.overlay {
            Overlay::None => Some(&self.play.saved.history),
            Overlay::Replay(replay) => Some(&replay.history),
            Overlay::Editor | Overlay::Trial(_) => None,
        }
    }

    fn animate(&mut self, event: Event, now: Duration) {
        let settings = self.settings();
        let speed =
            if self.is_running() { settings.pace.limit(settings.speed) } else { settings.speed };
        self.animation = Animation { event, start: now, speed };
        if !matches!(event, Event::Blocked(_)) {
            self.forget_counsel();
        }
    }

    /// Gives what was on show before.
    fn show(&mut self, overlay: Overlay, now: Duration) -> Overlay {
        self.remember_review();
        let before = std::mem::replace(&mut self.overlay, overlay);
        self.next_step = None;
        self.animate(Event::Jumped, now);
        before
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.wait_for_store(self.inbox.latest);
    }
}

fn milliseconds(now: Duration) -> u64 {
    now.as_millis() as u64
}
