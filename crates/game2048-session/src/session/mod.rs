//! The state behind a frontend: the game, what is shown over it, and the store.

mod commands;
mod games;
mod running;
mod view;

use std::{borrow::Cow, time::Duration};

use game2048_ai::Analysis;
use game2048_core::{Game, Rules, Size};

use crate::store::{SavedGame, Saver, State};
use crate::{
    Command, GameId, Record, Replay, Settings, Speed, Store, coach::Coach, history::History,
    timeline::Event,
};
pub use view::{Banner, Mode};

/// One player's sitting: it takes commands, saves as it goes, and says what to draw.
///
/// Every `now` is the time since 1970 (UTC); the session reads no clock. Dropping it finishes
/// saving.
#[derive(Debug)]
pub struct Session {
    current: SavedGame,
    /// The game that a new one took over from, which an undo brings back.
    previous: Option<GameId>,
    overlay: Overlay,
    animation: Animation,
    is_win_shown: bool,
    hint: Hint,
    /// While autoplay or a replay runs: when its next move is due.
    next_step: Option<Duration>,
    notice: Option<Notice>,
    settings: Settings,
    state: State,
    coach: Coach,
    saver: Saver,
}

/// What is shown in place of the current game.
#[derive(Debug)]
enum Overlay {
    None,
    Replay(Box<Replay>),
    Editor(Box<Game>),
}

#[derive(Debug)]
struct Animation {
    event: Event,
    start: Duration,
    speed: Speed,
}

/// The coach's advice on the position shown.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// None was asked for.
    Hidden,
    /// The coach is loading or thinking.
    Pending,
    /// Here it is.
    Ready(Analysis),
}

/// A message for the player. An error stays until it is dismissed; news goes with the next command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// One or two sentences.
    pub text: String,
    /// Whether something went wrong.
    pub is_error: bool,
}

impl Session {
    /// Resumes the game played last, or starts one if there is none or a size or a seed is given.
    ///
    /// This cannot fail: trouble with the store becomes a [`Notice`].
    pub fn open(store: Store, size: Option<Size>, seed: Option<u64>, now: Duration) -> Self {
        let ((state, state_error), settings) = (store.state(), store.settings());
        let last = state.last;
        let mut session = Self {
            current: SavedGame {
                history: History::new(Record::new(Rules::default(), 0)),
                started: 0,
                inherited: false,
            },
            previous: None,
            overlay: Overlay::None,
            animation: Animation { event: Event::Jumped, start: now, speed: Speed::Off },
            is_win_shown: false,
            hint: Hint::Hidden,
            next_step: None,
            notice: None,
            settings: settings.as_ref().copied().unwrap_or_default(),
            state,
            coach: Coach::default(),
            saver: Saver::new(store),
        };
        state_error.into_iter().chain(settings.err()).for_each(|error| session.report(error));
        let resumed = last
            .filter(|_| size.is_none() && seed.is_none())
            .is_some_and(|id| session.resume(id, now));
        if !resumed {
            session.new_game(size, seed, now);
        }
        session
    }

    /// Waits until all that was played has been saved, or has failed with a [warning](Self::warning).
    pub fn flush(&mut self) {
        drop(self.saver.store());
    }

    /// Gives the coach its weights file, or the reason why there is none.
    ///
    /// It is unpacked on first use. Until this is called, the coach waits on 4x4 boards.
    pub fn supply_weights(&mut self, weights: Result<Cow<'static, [u8]>, String>) {
        self.coach.supply(weights);
    }

    /// Shows an error until the player dismisses it.
    pub fn report(&mut self, error: impl ToString) {
        let (mut text, earlier) =
            (error.to_string(), self.notice.take().filter(|notice| notice.is_error));
        // The one before may not have been read yet, but a pile of them would bury the board.
        if let Some(earlier) = earlier
            .as_ref()
            .and_then(|notice| notice.text.lines().last())
            .filter(|&line| line != text)
        {
            text = format!("{earlier}\n{text}");
        }
        self.notice = Some(Notice { text, is_error: true });
    }

    /// Shows a piece of news until the next command, unless an error is showing.
    pub fn inform(&mut self, news: impl ToString) {
        if !self.notice.as_ref().is_some_and(|notice| notice.is_error) {
            self.notice = Some(Notice { text: news.to_string(), is_error: false });
        }
    }

    /// Carries out a command at once. An animation under way gives way to the command's own.
    pub fn apply(&mut self, command: Command, now: Duration) {
        let was_running = self.is_running();
        if !matches!(command, Command::Faster | Command::Slower | Command::Configure(_)) {
            self.next_step = None;
        }
        if command != Command::Dismiss {
            self.notice.take_if(|notice| !notice.is_error);
        }
        match command {
            Command::ToggleRunning if was_running => {}
            Command::Dismiss if was_running && self.mode() == Mode::Play => {}
            _ => self.carry_out(command, now),
        }
    }

    /// The history on show; `None` in the editor.
    fn shown(&self) -> Option<&History> {
        match &self.overlay {
            Overlay::None => Some(&self.current.history),
            Overlay::Replay(replay) => Some(&replay.history),
            Overlay::Editor(_) => None,
        }
    }

    fn animate(&mut self, event: Event, now: Duration) {
        let speed = if self.is_running() {
            self.settings.pace.limit(self.settings.speed)
        } else {
            self.settings.speed
        };
        self.animation = Animation { event, start: now, speed };
        if !matches!(event, Event::Blocked(_)) {
            let is_offered = self.mode() == Mode::Editor && !self.is_hint_help();
            self.hint = if is_offered { Hint::Pending } else { Hint::Hidden };
            self.is_win_shown = false;
        }
    }

    fn show(&mut self, overlay: Overlay, now: Duration) {
        self.overlay = overlay;
        self.next_step = None;
        self.animate(Event::Jumped, now);
    }
}
