//! Starting, resuming, opening and deleting games.

use std::time::Duration;

use game2048_core::{Board, Rules, Size};
use rand::{TryRng, rngs::SysRng};

use super::{Overlay, Session};
use crate::store::{Change, GameSummary, OpenGame, SavedGame, utc_date};
use crate::{Command, GameId, Help, Listing, Record, RecordError, Replay, StoreError};
use crate::{history::History, link, timeline::Event};

/// Short enough to read out to a friend. The clock will do where the system has no randomness.
fn fresh_number(now: Duration) -> u32 {
    SysRng.try_next_u32().unwrap_or(now.as_micros() as u32)
}

impl Session {
    /// The saved games, this one among them.
    pub fn games(&mut self) -> Listing {
        let listing = self.saver.store().games();
        listing.bests.iter().for_each(|(&size, &score)| self.state.raise_best(size, score));
        listing
    }

    /// The record of a saved game.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn saved_record(&self, id: GameId) -> Result<Record, StoreError> {
        self.saver.store().record(Some(id))
    }

    /// Shows what was read from `source` as a replay, or reports why not. The game stays as it is.
    pub fn open_record(
        &mut self,
        source: &str,
        record: Result<Record, RecordError>,
        now: Duration,
    ) {
        match record {
            Ok(record) => {
                self.notice = None;
                self.watch(History::new(record), false, now);
            }
            Err(error) => self.report(format_args!("{source}: {error}")),
        }
    }

    /// Opens pasted text or a link: a challenge as a new game, or a record as a replay.
    pub fn open_text(&mut self, source: &str, text: &str, now: Duration) {
        match link::challenge(text) {
            Some(Ok((size, seed))) => {
                self.apply(Command::NewGame { size: Some(size), seed: Some(seed) }, now)
            }
            Some(Err(cause)) => self.report(format_args!("{source}: {cause}")),
            None => self.open_record(source, Record::from_bytes(text.as_bytes()), now),
        }
    }

    fn watch(&mut self, mut history: History, is_current: bool, now: Duration) {
        history.seek(0);
        self.show(Overlay::Replay(Box::new(Replay::new(history, is_current))), now);
    }

    pub(super) fn new_game(&mut self, size: Option<Size>, seed: Option<u64>, now: Duration) {
        let rules =
            Rules::default().with_size(size.unwrap_or(self.current.history.game().rules().size()));
        let mut record = Record::new(rules, seed.unwrap_or_else(|| fresh_number(now).into()));
        if seed.is_some_and(|seed| self.saver.store().knows_seed(seed)) {
            record.help.insert(Help::KNOWN_SEED);
        }
        self.begin(History::new(record), false, now);
    }

    pub(super) fn daily_challenge(&mut self, now: Duration) {
        let date = utc_date(now.as_secs());
        let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        let (game, line) = (self.current.history.game(), self.current.history.line());
        let is_daily = game.seed() == seed && game.rules() == Rules::default() && line.is_plain();
        if is_daily && !game.is_over() {
            self.show(Overlay::None, now);
            return self.inform(format_args!("This is the daily challenge for {date}."));
        }
        self.new_game(Some(Size::CLASSIC), Some(seed), now);
        let kept = if self.previous.is_some() { " Undo brings your last game back." } else { "" };
        self.inform(format_args!(
            "The daily challenge for {date}: everyone gets the same tiles.{kept}"
        ));
    }

    pub(super) fn play_from_here(&mut self, now: Duration) {
        match &self.overlay {
            Overlay::None => {}
            Overlay::Editor(game) => self.play_from_board(game.board(), now),
            Overlay::Replay(replay)
                if replay.is_current
                    && replay.history.cursor() == self.current.history.cursor() =>
            {
                self.show(Overlay::None, now);
            }
            Overlay::Replay(replay) => {
                let mut history = replay.history.up_to_cursor();
                history.mark(Help::KNOWN_SEED);
                self.begin(history, true, now);
                self.animate(Event::Jumped, now);
            }
        }
    }

    fn play_from_board(&mut self, board: Board, now: Duration) {
        if board.legal_moves().is_empty() {
            return self.inform("This board has no legal move to play.");
        }
        let record = Record::from_board(Rules::default(), fresh_number(now).into(), board);
        self.begin(History::new(record), false, now);
    }

    fn begin(&mut self, history: History, inherited: bool, now: Duration) {
        if self.current.history.len() > 0 {
            self.previous = self.saver.store().current();
        }
        if inherited {
            // Undo is for the moves that came with it.
            self.previous = None;
        } else if self.previous.is_some() {
            self.inform("New game. Undo brings the old one back; it is in Past games too.");
        }
        self.adopt(SavedGame { history, started: now.as_secs(), inherited }, now);
        self.animate(Event::Dealt, now);
    }

    /// Makes `game` the current one, under a new ID.
    fn adopt(&mut self, game: SavedGame, now: Duration) {
        self.current = game;
        let summary =
            GameSummary::new(GameId(fresh_number(now)), &self.current, now.as_millis() as u64);
        self.saver.send(Change::Opened(OpenGame::new(&self.current, summary)));
        self.show(Overlay::None, now);
    }

    /// Gives whether it worked. If not, the current game stays and the cause is reported.
    pub(super) fn resume(&mut self, id: GameId, now: Duration) -> bool {
        let loaded = self.saver.store().load(id);
        let (game, open) = match loaded {
            Ok(loaded) => loaded,
            Err(error) => return self.recover(id, &error, now),
        };
        (self.current, self.previous) = (game, None);
        self.saver.send(Change::Opened(open.played_at(now.as_millis() as u64)));
        self.show(Overlay::None, now);
        true
    }

    /// Reports a game that cannot be loaded. Gives whether a sound part of it was resumed.
    fn recover(&mut self, id: GameId, error: &StoreError, now: Duration) -> bool {
        let salvaged = self.saver.store().salvage(id);
        let Some(game) = salvaged else {
            self.report(error);
            return false;
        };
        self.report(format_args!("{error}. Play goes on in a copy of the moves before that."));
        self.previous = None;
        self.adopt(game, now);
        true
    }

    pub(super) fn replay_saved(&mut self, id: GameId, now: Duration) {
        let is_current = self.saver.store().current() == Some(id);
        match self.saved_record(id) {
            Ok(record) => self.watch(History::new(record), is_current, now),
            Err(error) => self.report(error),
        }
    }

    pub(super) fn delete(&mut self, id: GameId, now: Duration) {
        if self.saver.store().current() == Some(id) {
            self.new_game(None, None, now);
            self.notice.take_if(|notice| !notice.is_error);
        }
        self.previous.take_if(|previous| *previous == id);
        let deleted = self.saver.store().delete(id);
        if let Err(error) = deleted {
            self.report(error);
        }
    }
}
