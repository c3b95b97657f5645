//! Watching and reviewing a game.

use std::time::Duration;

use game2048_core::Rules;
use game2048_record::{Help, Record};

use super::answers::Answer;
use super::{Overlay, Session};
use crate::store::{GameId, Which};
use crate::{command::Command, drills::Drills, kept_review::KeptReview, play::Arrival};
use crate::{replay::Replay, saved_game::SavedGame, timeline::Event};

/// How many reviews stay in memory. Those of saved games are in the store too.
const REMEMBERED: usize = 4;
/// How many of a game's worst mistakes become drills.
const DRILLS_A_GAME: usize = 3;

impl Session {
    pub(super) fn command_replay(&mut self, command: Command, now: Duration) {
        let Overlay::Replay(replay) = &mut self.overlay else { return };
        match command {
            Command::Undo => {
                if let Some(turn) = replay.history.last_turn() {
                    replay.history.seek(replay.history.cursor() - 1);
                    self.animate(Event::Undone(turn), now);
                }
            }
            Command::Redo => {
                if let Some(turn) = replay.history.redo() {
                    self.animate(Event::Played(turn), now);
                }
            }
            Command::Seek(moves) => {
                replay.history.seek(moves);
                self.animate(Event::Jumped, now);
            }
            Command::NextMistake => {
                if let Some(place) = replay.next_mistake() {
                    self.command_replay(Command::Seek(place), now);
                }
            }
            Command::ToggleRunning => {
                if replay.is_at_end() {
                    self.command_replay(Command::Seek(0), now);
                }
                self.next_step = Some(now + self.settings().pace.interval());
            }
            Command::ToggleReview => self.toggle_review(),
            _ => {}
        }
    }

    pub(super) fn replay_current(&mut self, now: Duration) {
        let replay =
            Replay::new(self.play.saved.history.record(), Some(Which::Played(self.play.ticket)));
        self.show(Overlay::Replay(Box::new(replay)), now);
    }

    pub(super) fn replay_saved(&mut self, id: GameId, is_reviewed: bool, now: Duration) {
        self.ask_and_wait(now, move |store| {
            let is_current = store.current() == Some(id);
            Answer::Replay { record: store.record(Some(id)), id, is_current, is_reviewed }
        });
    }

    pub(super) fn watch_saved(
        &mut self,
        record: Record,
        id: GameId,
        is_current: bool,
        is_reviewed: bool,
        now: Duration,
    ) {
        let is_unchanged = is_current && record.moves().len() == self.play.saved.history.cursor();
        let which = if is_unchanged { Which::Played(self.play.ticket) } else { Which::Listed(id) };
        self.watch(record, Some(which), now);
        if is_reviewed {
            self.command_replay(Command::Seek(usize::MAX), now);
            self.toggle_review();
        }
    }

    /// Shows the game from its first move.
    pub(super) fn watch(&mut self, record: Record, saved: Option<Which>, now: Duration) {
        let mut replay = Replay::new(record, saved);
        replay.history.seek(0);
        self.show(Overlay::Replay(Box::new(replay)), now);
    }

    pub(super) fn play_on_from_replay(&mut self, now: Duration) {
        let Overlay::Replay(replay) = &self.overlay else { return };
        let shown = &replay.history;
        let own = &self.play.saved.history;
        if shown.is_same_deal(own) && shown.game() == own.game() {
            self.show(Overlay::None, now);
        } else if shown.game().is_over() {
            // There is nothing to play.
        } else if let Some(which) = replay.saved.filter(|_| replay.is_at_end()) {
            self.ask_to_resume(which, Arrival::Picked, now);
        } else {
            let record = shown.record().with_help(Help::KNOWN_SEED);
            self.begin(SavedGame::inherited(&record, now.as_secs()), Arrival::Picked, now);
        }
    }

    fn toggle_review(&mut self) {
        let Overlay::Replay(replay) = &mut self.overlay else { return };
        let is_first_time = replay.review().is_none();
        replay.toggle_review();
        if !is_first_time {
            return;
        }
        let remembered = self.reviewed.iter().find(|earlier| earlier.is_of(replay.record()));
        if let Some(review) = remembered.and_then(Replay::review) {
            replay.adopt(review.clone());
        }
        match replay.saved {
            Some(_) if replay.is_judged_to_the_end() => self.keep_review(),
            Some(which) => {
                let record = replay.record().clone();
                self.keeper.ask(move |store| {
                    let review = store.kept_review(which).and_then(|kept| kept.restore(&record));
                    Answer::KeptReview(record, review)
                });
            }
            None => {}
        }
    }

    pub(super) fn remember_review(&mut self) {
        if let Overlay::Replay(replay) = &self.overlay
            && replay.judged() > 0
        {
            self.reviewed.retain(|earlier| !earlier.is_of(replay.record()));
            self.reviewed.truncate(REMEMBERED - 1);
            self.reviewed.push_front(Replay::clone(replay));
        }
    }

    /// Stores the finished review of a saved game, and makes drills of its worst mistakes.
    pub(super) fn keep_review(&mut self) {
        let Overlay::Replay(replay) = &self.overlay else { return };
        let Some((which, review)) = replay.saved.zip(replay.review()) else { return };
        let (review, record) = (review.clone(), replay.record().clone());
        let rules = record.rules();
        self.keeper.tell(move |store| store.keep_review(which, KeptReview::new(&review, &record)));
        // A drill keeps only its board.
        if rules == Rules::default().with_size(rules.size()) {
            let turns = replay.mistakes().filter_map(|(place, _)| replay.history.turn(place));
            self.add_drills(Drills::of(turns.take(DRILLS_A_GAME).map(|turn| turn.before())));
        }
    }
}
