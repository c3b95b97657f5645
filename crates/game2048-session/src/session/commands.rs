//! What each command does.

use std::time::Duration;

use game2048_core::{Direction, Game, Rules};

use super::{Hint, Overlay, Session};
use crate::store::{Change, Entries, GameSummary};
use crate::{Command, GameId, Help, Replay, Settings, timeline::Event};

impl Session {
    pub(super) fn carry_out(&mut self, command: Command, now: Duration) {
        match (command, &mut self.overlay) {
            (Command::Move(direction), Overlay::None) => self.play(direction, now),
            (Command::Undo, Overlay::None) => self.undo(now),
            (Command::Redo, Overlay::None) => {
                let history = &self.current.history;
                if let Some(&direction) = history.line().moves().get(history.cursor()) {
                    self.play(direction, now);
                }
            }
            (Command::Undo, Overlay::Replay(replay)) => {
                if let Some(turn) = replay.history.undo() {
                    self.animate(Event::Undone(turn), now);
                }
            }
            (Command::Redo, Overlay::Replay(_)) => self.step_replay(now),
            (Command::Seek(moves), Overlay::Replay(replay)) => {
                replay.history.seek(moves);
                self.animate(Event::Jumped, now);
            }
            (Command::NextMistake, Overlay::Replay(replay)) => {
                if let Some(place) = replay.next_mistake() {
                    self.carry_out(Command::Seek(place), now);
                }
            }
            (Command::ToggleReview, Overlay::Replay(replay)) => replay.toggle_review(),
            (Command::ToggleReview, Overlay::None) => {
                self.carry_out(Command::Replay, now);
                self.carry_out(Command::ToggleReview, now);
            }
            (Command::Replay, Overlay::None) => {
                let replay = Replay::new(self.current.history.up_to_cursor(), true);
                self.show(Overlay::Replay(Box::new(replay)), now);
            }
            (Command::ToggleRunning, Overlay::Replay(replay)) => {
                if replay.history.cursor() == replay.history.len() {
                    self.carry_out(Command::Seek(0), now);
                }
                self.next_step = Some(now + self.settings.pace.interval());
            }
            (Command::ToggleRunning, Overlay::None) if !self.current.history.game().is_over() => {
                self.next_step = Some(now)
            }
            (Command::Edit(board), _) => {
                self.show(
                    Overlay::Editor(Box::new(Game::from_board(Rules::default(), 0, board))),
                    now,
                );
            }
            (Command::Hint, _) => self.ask_for_hint(now),
            (Command::Dismiss, _) => self.dismiss(now),
            (Command::KeepGoing, _) => self.is_win_shown = false,
            (Command::BackToGame, _) => self.show(Overlay::None, now),
            (Command::NewGame { size, seed }, _) => self.new_game(size, seed, now),
            (Command::DailyChallenge, _) => self.daily_challenge(now),
            (Command::PlayFromHere, _) => self.play_from_here(now),
            (Command::ResumeGame(id), _) => _ = self.resume(id, now),
            (Command::ReplayGame(id), _) => self.replay_saved(id, now),
            (Command::DeleteGame(id), _) => self.delete(id, now),
            (Command::Faster, _) => {
                self.configure(Settings { pace: self.settings.pace.stepped(1), ..self.settings })
            }
            (Command::Slower, _) => {
                self.configure(Settings { pace: self.settings.pace.stepped(-1), ..self.settings })
            }
            (Command::Configure(settings), _) => self.configure(settings),
            _ => {}
        }
    }

    pub(super) fn play(&mut self, direction: Direction, now: Duration) {
        let history = &mut self.current.history;
        let (was_won, is_first) = (history.game().is_won(), history.len() == 0);
        let Some(turn) = history.play(direction) else {
            self.is_win_shown = false;
            return self.animate(Event::Blocked(direction), now);
        };
        if is_first {
            self.saver.send(Change::SeedUsed(self.game().seed()));
        }
        self.previous = None;
        self.animate(Event::Played(turn), now);
        self.is_win_shown = !was_won && self.game().is_won() && !self.is_running();
        self.save(now, |entries| entries.played(direction));
    }

    fn undo(&mut self, now: Duration) {
        if let Some(id) = self.previous.take() {
            self.resume(id, now);
        } else if let Some(turn) = self.current.history.undo() {
            self.mark(Help::UNDO, now);
            self.animate(Event::Undone(turn), now);
            let cursor = self.current.history.cursor();
            self.save(now, |entries| entries.sought(cursor));
        }
    }

    pub(super) fn step_replay(&mut self, now: Duration) {
        if let Overlay::Replay(replay) = &mut self.overlay
            && let Some(turn) = replay.history.redo()
        {
            self.animate(Event::Played(turn), now);
        }
    }

    /// Whether advice on the position shown would be help in the current game.
    pub(super) fn is_hint_help(&self) -> bool {
        let current = self.current.history.game();
        let is_current = match &self.overlay {
            Overlay::None => true,
            Overlay::Replay(replay) => replay.is_current,
            Overlay::Editor(game) => game.board() == current.board(),
        };
        is_current && !current.is_over()
    }

    fn ask_for_hint(&mut self, now: Duration) {
        if self.is_hint_help() {
            self.mark(Help::HINT, now);
        }
        if self.hint == Hint::Hidden {
            self.hint = Hint::Pending;
        }
    }

    fn dismiss(&mut self, now: Duration) {
        if self.notice.take().is_none() && !std::mem::take(&mut self.is_win_shown) {
            self.show(Overlay::None, now);
        }
    }

    fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.saver.send(Change::Configured(settings));
    }

    pub(super) fn mark(&mut self, help: Help, now: Duration) {
        if !self.current.history.line().help.contains(help) {
            self.current.history.mark(help);
            self.save(now, |entries| entries.marked(help));
        }
    }

    fn save(&mut self, now: Duration, enter: impl FnOnce(&mut Entries)) {
        // The store knows the ID, which changes if another running copy takes the file.
        let summary = GameSummary::new(GameId(0), &self.current, now.as_millis() as u64);
        let (size, score) = (summary.size, summary.own_score());
        self.saver.played(summary, enter);
        if score > self.state.best(size) {
            self.state.raise_best(size, score);
            self.saver.scored(size, score);
        }
    }
}
