//! The player's own games: playing, starting, resuming and deleting them.

use std::time::Duration;

use game2048_core::{Direction, Rules, Size};
use game2048_record::{Help, Record};
use rand::{TryRng, rngs::SysRng};

use super::answers::{Answer, Deal};
use super::{Overlay, Session, milliseconds};
use crate::calendar::{daily_seed, utc_date};
use crate::message::{Message, message};
use crate::notices::Cause;
use crate::saved_game::{Challenge, Entry, SavedGame};
use crate::store::{GameId, Resumed, StoreError, Which};
use crate::{command::Command, finding::Feedback, play::Arrival, timeline::Event};

/// Short enough to read out to a friend. The clock will do where the system has no randomness.
pub(super) fn fresh_seed(now: Duration) -> u64 {
    SysRng.try_next_u32().unwrap_or(now.as_micros() as u32).into()
}

impl Session {
    pub(super) fn command_game(&mut self, command: Command, now: Duration) {
        let history = &self.play.saved.history;
        match command {
            Command::Move(direction) => self.play_move(direction, now),
            Command::Undo => self.undo(now),
            Command::Redo => {
                if let Some(&direction) = history.moves().get(history.cursor()) {
                    self.play_move(direction, now);
                }
            }
            Command::Replay => self.replay_current(now),
            Command::ToggleReview => {
                self.replay_current(now);
                self.command_replay(command, now);
            }
            Command::ToggleRunning if !history.game().is_over() => self.next_step = Some(now),
            _ => {}
        }
    }

    pub(super) fn play_move(&mut self, direction: Direction, now: Duration) {
        let Some(turn) = self.play.play(direction, now) else {
            return self.animate(Event::Blocked(direction), now);
        };
        self.save(Entry::Moved(direction), now);
        self.animate(Event::Played(turn), now);
        if self.is_running() {
            self.play.hide_win();
        } else if self.play.is_judged {
            self.counsel.feedback = Feedback::Awaited(turn.before(), direction);
        }
    }

    fn undo(&mut self, now: Duration) {
        if let Some(ticket) = self.play.take_way_back() {
            self.ask_to_resume(Which::Played(ticket), Arrival::Returned, now);
        } else if let Some(turn) = self.play.saved.history.last_turn() {
            self.mark(Help::UNDO, now);
            self.enter(Entry::Sought(self.play.saved.history.cursor() - 1), now);
            self.play.hide_win();
            self.animate(Event::Undone(turn), now);
        }
    }

    pub(super) fn mark(&mut self, help: Help, now: Duration) {
        if !self.play.saved.history.help().contains(help) {
            self.enter(Entry::Helped(help), now);
        }
    }

    fn enter(&mut self, entry: Entry, now: Duration) {
        self.play.saved.enter(entry);
        self.save(entry, now);
    }

    fn save(&mut self, entry: Entry, now: Duration) {
        self.keeper.tell(move |store| store.enter(entry, milliseconds(now)));
        if let Some(own) = self.play.saved.own_outcome() {
            self.bests.raise(self.play.saved.game().rules().size(), own.score);
        }
    }

    /// Whether autoplay would stop a game from counting that the player has put work into.
    pub(super) fn has_best_at_stake(&self) -> bool {
        self.play.saved.is_own() && self.play.saved.history.len() > 0
    }

    pub(super) fn new_game(&mut self, size: Option<Size>, seed: Option<u64>, now: Duration) {
        let size = size.unwrap_or(self.play.saved.game().rules().size());
        let deal =
            Deal { size, seed: seed.unwrap_or_else(|| fresh_seed(now)), is_challenge: false };
        match seed {
            Some(seed) => {
                self.ask_and_wait(now, move |store| Answer::Deal(deal, store.knows_seed(seed)))
            }
            None => self.deal(deal, false, now),
        }
    }

    pub(super) fn daily_challenge(&mut self, now: Duration) {
        self.challenge(Size::CLASSIC, daily_seed(utc_date(now.as_secs())), now);
    }

    /// Goes to the player's attempt at this deal, or starts one.
    pub(super) fn challenge(&mut self, size: Size, seed: u64, now: Duration) {
        if self.play.saved.is_attempt_at(size, seed) {
            self.show(Overlay::None, now);
            return self.name_challenge(now);
        }
        let ticket = self.play.ticket.next();
        self.ask_and_wait(now, move |store| {
            let is_known = store.knows_seed(seed);
            match is_known.then(|| store.attempt_at(size, seed)).flatten() {
                Some(id) => {
                    Answer::Attempt(store.resume(Which::Listed(id), ticket, milliseconds(now)))
                }
                None => Answer::Deal(Deal { size, seed, is_challenge: true }, is_known),
            }
        });
    }

    /// Marks the game in play as a challenge, and says which.
    pub(super) fn name_challenge(&mut self, now: Duration) {
        if self.play.saved.challenge().is_none() {
            self.enter(Entry::Challenged, now);
        }
        let news = match self.play.saved.challenge() {
            _ if self.play.saved.history.len() > 0 => message!("news-attempt-so-far"),
            Some(Challenge::Daily(_)) => message!("news-daily"),
            _ => message!("news-challenge"),
        };
        let way_back = self.play.has_way_back().then(|| message!("news-way-back"));
        self.notices.set_news(Some(Message::sentences([news].into_iter().chain(way_back))));
    }

    pub(super) fn deal(&mut self, deal: Deal, is_seed_known: bool, now: Duration) {
        let help = if is_seed_known { Help::KNOWN_SEED } else { Help::default() };
        let record = Record::new(Rules::default().with_size(deal.size), deal.seed).with_help(help);
        // A second try at a challenge is still that challenge.
        let saved = &self.play.saved;
        let is_retry = saved.challenge().is_some() && saved.is_attempt_at(deal.size, deal.seed);
        self.begin(SavedGame::new(&record, now.as_secs()), Arrival::Swapped, now);
        if deal.is_challenge || is_retry {
            self.name_challenge(now);
        }
    }

    pub(super) fn play_from_here(&mut self, now: Duration) {
        match &self.overlay {
            Overlay::None | Overlay::Trial(_) => {}
            Overlay::Replay(_) => self.play_on_from_replay(now),
            Overlay::Editor if self.game().is_over() => {
                self.notices.set_news(Some(message!("hint-no-move")));
            }
            Overlay::Editor => {
                let record =
                    Record::from_board(Rules::default(), fresh_seed(now), self.game().board());
                self.begin(SavedGame::new(&record, now.as_secs()), Arrival::Swapped, now);
            }
        }
    }

    pub(super) fn begin(&mut self, game: SavedGame, arrival: Arrival, now: Duration) {
        let event = if game.history.len() == 0 { Event::Dealt } else { Event::Jumped };
        self.play.change_to(game.clone(), arrival);
        let ticket = self.play.ticket;
        self.keeper.tell(move |store| store.begin(ticket, game, milliseconds(now)));
        self.show(Overlay::None, now);
        self.animate(event, now);
        if self.play.has_way_back() {
            self.notices.set_news(Some(message!("news-new-game")));
        }
    }

    pub(super) fn resume(&mut self, id: GameId, now: Duration) {
        self.ask_to_resume(Which::Listed(id), Arrival::Picked, now);
    }

    pub(super) fn ask_to_resume(&mut self, which: Which, arrival: Arrival, now: Duration) {
        let ticket = self.play.ticket.next();
        self.ask_and_wait(now, move |store| {
            Answer::Resumed(store.resume(which, ticket, milliseconds(now)), arrival)
        });
    }

    /// Gives whether there is a game. If not, the current one stays and the cause is reported.
    pub(super) fn arrive(
        &mut self,
        resumed: Result<Resumed, StoreError>,
        arrival: Arrival,
        now: Duration,
    ) -> bool {
        let Ok(Resumed { game, damage }) = resumed.map_err(|error| self.report_problem(&error))
        else {
            return false;
        };
        if let Some(damage) = damage {
            let salvaged =
                message!("store-salvaged", damage = damage.message(), count = game.history.len());
            self.notices.report(Cause::File(damage.name().to_owned()), salvaged);
        }
        self.play.change_to(game, arrival);
        self.show(Overlay::None, now);
        true
    }

    pub(super) fn delete(&mut self, id: GameId, now: Duration) {
        let listed = self.listing.as_ref().and_then(|listing| listing.details.get(&id));
        let length = listed.map(|details| details.length);
        self.ask_and_wait(now, move |store| Answer::Deleted(store.delete(id, length)));
    }

    pub(super) fn note_deleted(&mut self, deleted: Result<bool, StoreError>, now: Duration) {
        match deleted {
            Ok(true) => {
                self.new_game(None, None, now);
                self.notices.forget_news();
            }
            Ok(false) => {}
            Err(error) => self.notices.report(Cause::Saving, error.message()),
        }
        self.play.forget_way_back();
        self.stop_asking_to_delete();
        self.follow_store();
    }
}
