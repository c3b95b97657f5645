//! What each intent does, by handing it to the job that it belongs to.

use std::time::Duration;

use game2048_core::Board;

use super::{Overlay, Session};
use crate::intent::{Intent, PageName};
use crate::settings::{Choices, Settings};
use crate::{command::Command, editor::Editor, host::Request, timeline::Event};

impl Session {
    pub(super) fn perform(&mut self, intent: Intent, now: Duration) {
        use Command::{Configure, DeleteGame, Dismiss, Faster, Slower, ToggleRunning};
        let was_running = self.is_running();
        if !matches!(intent, Intent::Command(Faster | Slower | Configure(_))) {
            self.next_step = None;
        }
        if intent != Intent::Command(Dismiss) {
            self.notices.forget_news();
        }
        let stays_on_page = matches!(
            intent,
            Intent::Command(Configure(_) | DeleteGame(_) | Dismiss)
                | Intent::Language(_)
                | Intent::BuildTable(_)
                | Intent::StopTable
                | Intent::Page(_)
                | Intent::Back
        );
        if !stays_on_page {
            self.page = None;
        }
        match intent {
            Intent::Command(ToggleRunning) | Intent::Autoplay if was_running => {}
            Intent::Command(Dismiss) if was_running && matches!(self.overlay, Overlay::None) => {}
            Intent::Command(command) => self.carry_out(command, now),
            Intent::Autoplay if self.has_best_at_stake() => {
                self.open_page(PageName::ConfirmAutoplay)
            }
            Intent::Autoplay => self.carry_out(ToggleRunning, now),
            Intent::Open(name) => self.open_page(name),
            Intent::Back if self.page.is_some() => self.page = None,
            Intent::Back => self.close_overlay(now),
            Intent::Leave => self.requests.push_back(Request::Leave),
            Intent::PlayOn(direction) => {
                self.play_from_here(now);
                self.handle(crate::input::Input::Swipe(direction), now);
            }
            Intent::OpenEditor => self.open_editor(now),
            Intent::SelectCell(cell) => self.editor.select(cell),
            Intent::Language(tag) => {
                self.choose(Choices { language: Some(tag.to_owned()), ..Choices::default() });
            }
            Intent::BuildTable(kind) => self.build_table(kind),
            Intent::StopTable => self.library.stop(),
            Intent::Page(intent) => self.work_page(intent, now),
            Intent::File(intent) => self.work_files(intent, now),
            Intent::Practice(intent) => self.practise(intent, now),
        }
    }

    fn carry_out(&mut self, command: Command, now: Duration) {
        match command {
            Command::Hint => self.ask_for_hint(now),
            Command::Dismiss => self.dismiss(now),
            Command::KeepGoing => _ = self.play.hide_win(),
            Command::BackToGame => _ = self.show(Overlay::None, now),
            Command::Edit(board) => self.edit(board, now),
            Command::NewGame { size, seed } => self.new_game(size, seed, now),
            Command::DailyChallenge => self.daily_challenge(now),
            Command::PlayFromHere => self.play_from_here(now),
            Command::ResumeGame(id) => self.resume(id, now),
            Command::ReplayGame(id) => self.replay_saved(id, false, now),
            Command::DeleteGame(id) => self.delete(id, now),
            Command::Faster => self.step_pace(1),
            Command::Slower => self.step_pace(-1),
            Command::Configure(settings) => {
                self.choose(Choices::between(self.settings(), settings))
            }
            _ => match self.overlay {
                Overlay::None => self.command_game(command, now),
                Overlay::Replay(_) => self.command_replay(command, now),
                Overlay::Editor => self.command_editor(command, now),
                Overlay::Trial(_) => self.command_trial(command, now),
            },
        }
    }

    fn dismiss(&mut self, now: Duration) {
        if !self.notices.dismiss() && self.page.is_none() && !self.play.hide_win() {
            self.close_overlay(now);
        }
    }

    fn close_overlay(&mut self, now: Duration) {
        if !matches!(self.overlay, Overlay::None) && !self.return_to_review(now) {
            self.show(Overlay::None, now);
        }
    }

    fn step_pace(&mut self, by: isize) {
        let settings = self.settings();
        let stepped = Settings { pace: settings.pace.stepped(by), ..settings };
        self.choose(Choices::between(settings, stepped));
    }

    fn choose(&mut self, choices: Choices) {
        self.preferences.choose(&choices);
        self.keeper.tell(move |store| store.keep_choices(&choices));
    }

    /// Shows the player's own position if there is one, and else the board on show.
    fn open_editor(&mut self, now: Duration) {
        let board = self.game().board();
        if !self.editor.is_worked_on {
            self.editor = Editor::new(board, false);
        } else if !matches!(self.overlay, Overlay::None) {
            self.editor.edit(board);
        }
        self.show(Overlay::Editor, now);
    }

    pub(super) fn edit(&mut self, board: Board, now: Duration) {
        if !self.editor.is_worked_on && !matches!(self.overlay, Overlay::Editor) {
            self.editor = Editor::new(board, true);
        }
        self.editor.edit(board);
        self.show(Overlay::Editor, now);
        self.keep_position();
    }

    fn command_editor(&mut self, command: Command, now: Duration) {
        match command {
            Command::Undo => self.editor.undo(),
            Command::Redo => self.editor.redo(),
            _ => return,
        }
        self.animate(Event::Jumped, now);
        self.keep_position();
    }

    fn keep_position(&mut self) {
        self.editor.is_worked_on = true;
        let board = self.editor.game().board();
        self.keeper.tell(move |store| store.keep_position(board));
    }
}
