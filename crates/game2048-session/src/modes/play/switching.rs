//! Changing to another game: a new one, a challenge, a saved one, or the one before.

use game2048_core::{Rules, Size};
use game2048_record::{Help, Record};

use super::state::{Earlier, Play, UndoStop};
use super::timing::Stopwatch;
use crate::context::Context;
use crate::effect::{Effect, Effects, GameRequest, StoreTask};
use crate::game::{Challenge, Change, Entry, Origin, SavedGame, fresh_seed};
use crate::i18n::{Message, message};
use crate::notices::Subject;
use crate::store::{GameHandle, GameRef, Store};

/// How the player came to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    /// By one key, which may have been a slip. An undo at its start goes back.
    Started,
    /// By picking a game that has moves. Undo is for those.
    Picked,
    /// By one key, to a challenge that has been begun. An undo before its next move goes back.
    Challenge,
    /// By another running copy, which has begun the challenge that was on show here.
    Elsewhere,
    /// By an undo at the start of the game after it.
    Returned,
}

/// The store's answers.
pub(super) enum Reply {
    /// The opening of a chosen seed, and whether it is a challenge.
    Seeded(Record, bool),
    Resumed(SavedGame, GameHandle, Arrival),
    CaughtUp(SavedGame, GameHandle),
    /// There is no game to resume at start-up.
    Nothing,
}

/// A game on a seed that the player has moved on before is marked as helped.
pub(super) fn seeded(size: Size, seed: u64, is_known: bool) -> Record {
    let help = if is_known { Help::KNOWN_SEED } else { Help::default() };
    Record::new(Rules::default().with_size(size), seed).with_help(help)
}

/// Makes a saved game the store's current one. If that fails, the answer is only the error.
pub(super) fn resume_in(
    store: &mut Store,
    game: GameRef,
    handle: GameHandle,
    arrival: Arrival,
) -> Effects {
    let (game, damage) = match store.resume(game, handle) {
        Ok(resumed) => resumed,
        Err(error) => return vec![Effect::from(&error), Effect::reply(Reply::Nothing)],
    };
    let salvaged = damage.map(|damage| {
        let count = game.history().len();
        let error = message!("store-salvaged", damage = damage.message(), count = count);
        Effect::Report(Subject::File(damage.name().to_owned()), error)
    });
    [Effect::reply(Reply::Resumed(game, handle, arrival))].into_iter().chain(salvaged).collect()
}

impl Play {
    pub(crate) fn serve(&mut self, request: GameRequest, context: &Context, effects: &mut Effects) {
        match request {
            GameRequest::Start(record, origin) => self.begin(&record, origin, context, effects),
            GameRequest::Resume(game) => self.resume(game, Arrival::Picked, effects),
            GameRequest::Challenge(size, seed) => self.challenge(size, seed, context, effects),
            GameRequest::Replace => self.replace(context, effects),
            GameRequest::CatchUp => self.catch_up(effects),
            GameRequest::SeedPlayed(seed) if seed != self.saved.game().seed() => {}
            GameRequest::SeedPlayed(seed) => self.yield_to_first_try(seed, context, effects),
        }
    }

    pub(super) fn new_game(
        &mut self,
        size: Option<Size>,
        seed: Option<u64>,
        context: &Context,
        effects: &mut Effects,
    ) {
        let size = size.unwrap_or(self.saved.size());
        let Some(seed) = seed else {
            let record = seeded(size, fresh_seed(context.now), false);
            return self.begin(&record, Origin::Own, context, effects);
        };
        // A second try at a challenge is still that challenge.
        let is_challenge = self.saved.challenge().is_some() && self.saved.is_attempt_at(size, seed);
        let look_up = move |store: &mut Store| {
            let record = seeded(size, seed, store.knows_seed(seed));
            vec![Effect::reply(Reply::Seeded(record, is_challenge))]
        };
        effects.push(StoreTask::new(look_up).holding_input().into());
    }

    /// Goes to the player's attempt at this seed, or starts one.
    pub(super) fn challenge(
        &mut self,
        size: Size,
        seed: u64,
        context: &Context,
        effects: &mut Effects,
    ) {
        if self.saved.is_attempt_at(size, seed) {
            effects.push(Effect::ShowGame);
            return self.name_challenge(context, effects);
        }
        let handle = self.handle.next();
        let look_up = move |store: &mut Store| {
            let is_known = store.knows_seed(seed);
            match is_known.then(|| store.attempt_at(size, seed)).flatten() {
                Some(id) => resume_in(store, GameRef::Listed(id), handle, Arrival::Challenge),
                None => vec![Effect::reply(Reply::Seeded(seeded(size, seed, is_known), true))],
            }
        };
        effects.push(StoreTask::new(look_up).holding_input().into());
    }

    /// A seed has one first try. If that was made elsewhere, a challenge that is not begun here goes
    /// to it, and any other game is marked.
    fn yield_to_first_try(&mut self, seed: u64, context: &Context, effects: &mut Effects) {
        self.mark(Help::KNOWN_SEED, context, effects);
        if self.saved.is_untouched() && self.saved.challenge().is_some() {
            let (size, handle) = (self.saved.size(), self.handle.next());
            let look_up = move |store: &mut Store| match store.attempt_at(size, seed) {
                Some(id) => resume_in(store, GameRef::Listed(id), handle, Arrival::Elsewhere),
                None => Vec::new(),
            };
            effects.push(StoreTask::new(look_up).holding_input().into());
        }
    }

    /// Marks the game in play as a challenge, and says which.
    fn name_challenge(&mut self, context: &Context, effects: &mut Effects) {
        if self.saved.challenge().is_none() {
            self.enter(Entry::Challenged, context, effects);
        }
        let news = match self.saved.challenge() {
            _ if self.saved.history().len() > 0 => message!("news-attempt-so-far"),
            Some(Challenge::Daily(_)) => message!("news-daily"),
            _ => message!("news-challenge"),
        };
        let way_back = self.has_way_back().then(|| message!("news-way-back"));
        effects.push(Effect::News(Message::sentences([news].into_iter().chain(way_back))));
    }

    fn begin(&mut self, record: &Record, origin: Origin, context: &Context, effects: &mut Effects) {
        let game = SavedGame::new(record, origin, context.now.as_secs());
        let is_new = record.moves().is_empty();
        let arrival = if is_new { Arrival::Started } else { Arrival::Picked };
        self.start(game, arrival, context, effects);
        effects.push(Effect::ShowGame);
        self.show_change(if is_new { Change::Started } else { Change::Jumped }, effects);
        effects.extend(self.has_way_back().then(|| Effect::News(message!("news-new-game"))));
    }

    /// Changes to a game that the store does not have yet.
    pub(super) fn start(
        &mut self,
        game: SavedGame,
        arrival: Arrival,
        context: &Context,
        effects: &mut Effects,
    ) {
        let (handle, now_ms) = (self.handle.next(), context.now_ms());
        self.change_to(game.clone(), handle, arrival);
        effects.push(Effect::tell(move |store| store.begin(handle, game, now_ms)));
    }

    pub(super) fn resume(&self, game: GameRef, arrival: Arrival, effects: &mut Effects) {
        let handle = self.handle.next();
        let task = StoreTask::new(move |store| resume_in(store, game, handle, arrival));
        effects.push(task.holding_input().into());
    }

    /// Puts a new game in the place of one that has been deleted, and leaves the page open.
    fn replace(&mut self, context: &Context, effects: &mut Effects) {
        let mut all = Vec::new();
        self.new_game(None, None, context, &mut all);
        self.earlier.clear();
        effects.extend(all.into_iter().filter(|effect| matches!(effect, Effect::Store(_))));
    }

    fn catch_up(&self, effects: &mut Effects) {
        let handle = self.handle;
        let load = move |store: &mut Store| {
            let reply = store.catch_up().map(|game| Reply::CaughtUp(game, handle));
            Vec::from_iter(reply.map(Effect::reply))
        };
        effects.push(StoreTask::new(load).holding_input().with_lock().into());
    }

    pub(super) fn take_reply(&mut self, reply: &Reply, context: &Context, effects: &mut Effects) {
        match *reply {
            Reply::Seeded(ref record, is_challenge) => {
                self.begin(record, Origin::Own, context, effects);
                if is_challenge {
                    self.name_challenge(context, effects);
                }
            }
            Reply::Resumed(ref game, handle, arrival) => {
                self.change_to(game.clone(), handle, arrival);
                effects.extend((arrival != Arrival::Elsewhere).then_some(Effect::ShowGame));
                self.show_change(Change::Jumped, effects);
                self.save_results(context, effects);
                match arrival {
                    Arrival::Challenge => {
                        self.is_just_resumed = true;
                        self.name_challenge(context, effects);
                    }
                    Arrival::Elsewhere => {
                        effects.push(Effect::MinorNews(message!("news-caught-up")))
                    }
                    Arrival::Returned => self.note_return(context, effects),
                    Arrival::Started | Arrival::Picked => {}
                }
            }
            Reply::CaughtUp(ref game, handle) if handle == self.handle => {
                let has_moved = game.game() != self.saved.game();
                // The other copy has timed what happened meanwhile.
                if game.history().duration_ms() != self.saved.history().duration_ms() || has_moved {
                    self.stopwatch = Stopwatch::default();
                }
                self.saved = game.clone();
                self.save_results(context, effects);
                if has_moved {
                    self.autoplay.stop();
                    self.win = None;
                    self.show_change(Change::Jumped, effects);
                    effects.push(Effect::MinorNews(message!("news-caught-up")));
                }
            }
            Reply::Nothing if self.handle == GameHandle::default() => {
                self.new_game(None, None, context, effects);
            }
            Reply::CaughtUp(..) | Reply::Nothing => {}
        }
    }

    /// Returns to the game that gave way to this one.
    pub(super) fn go_back(&mut self, context: &Context, effects: &mut Effects) {
        match self.earlier.pop() {
            Some(Earlier::Saved(handle)) => {
                self.resume(GameRef::Played(handle), Arrival::Returned, effects)
            }
            Some(Earlier::Untouched(game)) => {
                self.start(*game, Arrival::Returned, context, effects);
                self.show_change(Change::Jumped, effects);
                self.note_return(context, effects);
            }
            None => {}
        }
    }

    /// Says which game an undo has come back to.
    fn note_return(&mut self, context: &Context, effects: &mut Effects) {
        let moves = message!("moves", count = self.saved.history().cursor());
        let points = message!("points", count = self.saved.game().score());
        let news = message!("news-returned", moves = moves, points = points);
        effects.push(Effect::News(news.clone()));
        self.undo_stop = Some(UndoStop { pressed_at: context.now, news });
    }

    /// The game in play, as one to come back to.
    fn as_earlier(&self) -> Earlier {
        match self.saved.is_untouched() {
            true => Earlier::Untouched(Box::new(self.saved.clone())),
            false => Earlier::Saved(self.handle),
        }
    }

    fn change_to(&mut self, saved: SavedGame, handle: GameHandle, arrival: Arrival) {
        let mut earlier = std::mem::take(&mut self.earlier);
        match arrival {
            Arrival::Started | Arrival::Challenge if !self.saved.is_untouched() => {
                earlier.push(self.as_earlier());
            }
            // Without a way back, an undo would take a move out of the challenge.
            Arrival::Challenge if earlier.is_empty() => earlier.push(self.as_earlier()),
            Arrival::Picked => earlier.clear(),
            // The way back leads past a game that was never moved in.
            Arrival::Started | Arrival::Challenge | Arrival::Elsewhere | Arrival::Returned => {}
        }
        let is_placeholder = self.handle == GameHandle::default();
        let before_following = match (saved.is_followed(), self.saved.is_followed()) {
            (true, true) => self.before_following.take(),
            (true, false) if !is_placeholder => Some(self.as_earlier()),
            _ => None,
        };
        *self = Self { saved, handle, earlier, before_following, ..Self::default() };
    }
}
