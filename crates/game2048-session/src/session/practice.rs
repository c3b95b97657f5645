//! Drills, lessons, trying one's own moves in a review, and the judging of a game as it is played.

use std::time::Duration;

use game2048_core::{Board, Rules};
use game2048_record::Help;

use super::games::fresh_seed;
use super::{Overlay, Session};
use crate::finding::{Feedback, Finding};
use crate::intent::{PageName, PracticeIntent};
use crate::message::message;
use crate::trial::{Source, Trial};
use crate::{command::Command, drills::Drills, timeline::Event};

impl Session {
    pub(super) fn practise(&mut self, intent: PracticeIntent, now: Duration) {
        match intent {
            PracticeIntent::Try => self.try_from_review(now),
            PracticeIntent::Drill => self.next_drill(now),
            PracticeIntent::Lesson(topic) => {
                self.begin_trial(Source::Lesson(topic), Rules::default(), Board::default(), now);
            }
            PracticeIntent::Next => self.next_trial(now),
            PracticeIntent::Reveal => self.reveal(now),
            PracticeIntent::ToggleJudging => {
                self.play.is_judged = !self.play.is_judged;
                self.show(Overlay::None, now);
                if self.play.is_judged {
                    self.mark(Help::HINT, now);
                }
            }
        }
    }

    fn begin_trial(&mut self, source: Source, rules: Rules, board: Board, now: Duration) {
        let trial = Trial::new(source, rules, board, fresh_seed(now));
        self.show(Overlay::Trial(Box::new(trial)), now);
    }

    fn try_from_review(&mut self, now: Duration) {
        let game = self.game().clone();
        if let Overlay::Replay(replay) = self.show(Overlay::None, now) {
            self.begin_trial(Source::Review(replay), game.rules(), game.board(), now);
        }
    }

    /// Gives whether a review was what the puzzle on show came from.
    pub(super) fn return_to_review(&mut self, now: Duration) -> bool {
        let Overlay::Trial(trial) = &mut self.overlay else { return false };
        let Source::Review(replay) = std::mem::replace(&mut trial.source, Source::Drill) else {
            return false;
        };
        self.show(Overlay::Replay(replay), now);
        true
    }

    fn next_drill(&mut self, now: Duration) {
        let shown = self.trial().map(Trial::first_board);
        let due = self.drills.due(now.as_secs()).find(|&board| Some(board) != shown);
        if let Some(board) = due {
            return self.begin_trial(Source::Drill, Rules::default(), board, now);
        }
        self.show(Overlay::None, now);
        self.open_page(PageName::Practice);
        self.notices.set_news(Some(message!("news-drills-done")));
    }

    fn next_trial(&mut self, now: Duration) {
        match self.trial().map(|trial| &trial.source) {
            Some(Source::Drill) => self.next_drill(now),
            Some(&Source::Lesson(topic)) => self.practise(PracticeIntent::Lesson(topic), now),
            Some(Source::Review(replay)) => {
                let following = replay.following_mistake();
                self.return_to_review(now);
                // After the last mistake comes the end of the game, and with it the summary.
                self.command_replay(Command::Seek(following.unwrap_or(usize::MAX)), now);
                if following.is_some() {
                    self.try_from_review(now);
                }
            }
            None => {}
        }
    }

    pub(super) fn trial(&self) -> Option<&Trial> {
        match &self.overlay {
            Overlay::Trial(trial) => Some(trial),
            _ => None,
        }
    }

    pub(super) fn command_trial(&mut self, command: Command, now: Duration) {
        let Overlay::Trial(trial) = &mut self.overlay else { return };
        match command {
            Command::Move(direction) if trial.search.is_none() => match trial.play(direction) {
                Some((turn, feedback)) => {
                    self.animate(Event::Played(turn), now);
                    self.give_feedback(feedback, now);
                }
                None => self.animate(Event::Blocked(direction), now),
            },
            Command::Undo => {
                if let Some(turn) = trial.undo() {
                    self.animate(Event::Undone(turn), now);
                }
            }
            _ => {}
        }
    }

    /// Shows the better move: for the move just tried if that was a fault, and else for the next.
    fn reveal(&mut self, now: Duration) {
        let is_fault =
            matches!(self.counsel.feedback, Feedback::Given(finding) if finding.is_fault());
        let Overlay::Trial(trial) = &mut self.overlay else { return };
        trial.is_revealed = true;
        if !is_fault {
            self.note_answer(false, now);
            self.ask_for_hint(now);
        }
    }

    pub(super) fn give_feedback(&mut self, feedback: Feedback, now: Duration) {
        self.counsel.feedback = feedback;
        if let Feedback::Given(finding) = feedback {
            self.note_finding(&finding, now);
        }
    }

    fn note_finding(&mut self, finding: &Finding, now: Duration) {
        let Some(trial) = self.trial() else { return };
        let is_first_move = trial.first_board() == finding.board;
        if self.play.saved.game().board() == finding.board {
            self.mark(Help::HINT, now);
        }
        if is_first_move {
            self.note_answer(!finding.is_fault(), now);
        }
    }

    /// Only the first try at one of the player's own mistakes decides when it comes again.
    fn note_answer(&mut self, is_right: bool, now: Duration) {
        let Overlay::Trial(trial) = &mut self.overlay else { return };
        if !std::mem::replace(&mut trial.is_answered, true) {
            let board = trial.first_board();
            self.add_drills(self.drills.after_answer(board, is_right, now.as_secs()));
        }
    }

    pub(super) fn add_drills(&mut self, drills: Drills) {
        self.drills.adopt(&drills);
        self.keeper.tell(move |store| store.keep_drills(&drills));
    }
}
