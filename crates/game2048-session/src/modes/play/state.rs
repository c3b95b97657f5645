//! The game in play, and the way back to those before it.

use std::time::Duration;

use game2048_core::Size;
use game2048_record::Help;

use super::timing::Stopwatch;
use crate::coaching::{Feedback, Hint};
use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::game::{Change, Entry, SavedGame};
use crate::i18n::Message;
use crate::modes::pacer::Pacer;
use crate::profile::{Profile, Results};
use crate::store::GameHandle;

/// How long a win stays in view when the player plays straight on.
const TIME_TO_READ: Duration = Duration::from_secs(3);

/// The default is a placeholder until the first game has been resumed or begun.
#[derive(Debug, Default)]
pub(crate) struct Play {
    pub(super) saved: SavedGame,
    pub(super) handle: GameHandle,
    /// The games that gave way to this one at the press of a key, latest last.
    pub(super) earlier: Vec<Earlier>,
    /// Whether one key brought this game back with its moves, and none has been made since.
    pub(super) is_just_resumed: bool,
    /// While this game is a followed one: the game that was being played before.
    pub(super) before_following: Option<Earlier>,
    pub(super) undo_stop: Option<UndoStop>,
    pub(super) win: Option<Win>,
    /// Once this game has passed the best score: what that was, or 0 if there was none.
    pub(super) passed_best: Option<u64>,
    pub(super) stopwatch: Stopwatch,
    pub(super) autoplay: Pacer,
    pub(super) hint: Hint,
    pub(super) feedback: Feedback,
}

#[derive(Debug)]
pub(super) enum Earlier {
    Saved(GameHandle),
    /// The store does not keep a game that was never moved in.
    Untouched(Box<SavedGame>),
}

/// A run of undos stops on either side of the step between two games.
#[derive(Debug)]
pub(super) struct UndoStop {
    /// When Undo was last pressed.
    pub(super) pressed_at: Duration,
    /// Says why the run goes no further.
    pub(super) news: Message,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Win {
    pub(super) since: Duration,
    /// The moves that it took.
    pub(super) moves: usize,
    pub(super) is_played_past: bool,
}

/// The actions that only this mode has.
#[derive(Hash)]
pub(super) enum PlayAction {
    /// Starts autoplay, and asks first if that would cost the player something.
    Autoplay,
    KeepGoing,
}

impl Play {
    pub(crate) fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// The size and the seed, while they are all that there is to the game.
    pub(crate) fn untouched_opening(&self) -> Option<(Size, u64)> {
        let is_plain = self.saved.is_untouched() && !self.saved.is_custom();
        is_plain.then(|| (self.saved.size(), self.saved.game().seed()))
    }

    /// Whether an undo would bring the game before back.
    pub(super) fn has_way_back(&self) -> bool {
        !self.earlier.is_empty() && (self.is_just_resumed || self.saved.history().cursor() == 0)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.saved.history().cursor() > 0 || self.has_way_back()
    }

    /// Whether the score on show is the player's best on this size.
    pub(super) fn is_best(&self, context: &Context) -> bool {
        let score = self.saved.game().score();
        let counts = self.saved.own_result().is_some_and(|own| own.score >= score);
        counts && score > 0 && score >= context.profile.results.best(self.saved.size())
    }

    /// How soon the win will have been in view for long enough.
    pub(super) fn win_time_left(&self, now: Duration) -> Option<Duration> {
        let win = self.win.filter(|win| win.is_played_past)?;
        Some(TIME_TO_READ.saturating_sub(now.abs_diff(win.since)))
    }

    pub(super) fn mark(&mut self, help: Help, context: &Context, effects: &mut Effects) {
        if !self.saved.history().help().contains(help) {
            self.enter(Entry::Helped(help), context, effects);
        }
    }

    pub(in crate::modes) fn enter(
        &mut self,
        entry: Entry,
        context: &Context,
        effects: &mut Effects,
    ) {
        self.saved.enter(entry);
        self.save(entry, context, effects);
    }

    /// Tells the store of an entry that the game here has taken.
    pub(super) fn save(&self, entry: Entry, context: &Context, effects: &mut Effects) {
        let now_ms = context.now_ms();
        effects.push(Effect::tell(move |store| store.enter(entry, now_ms)));
        self.save_results(context, effects);
    }

    pub(super) fn save_results(&self, context: &Context, effects: &mut Effects) {
        let results = Results::of(&self.saved);
        if !context.profile.results.covers(&results) {
            effects.push(Effect::Save(Profile { results, ..Profile::default() }));
        }
    }

    /// Forgets what was said of the last position, and shows the change.
    pub(super) fn show_change(&mut self, change: Change, effects: &mut Effects) {
        (self.hint, self.feedback, self.undo_stop, self.is_just_resumed) = Default::default();
        effects.push(Effect::Animate(change));
    }
}
