//! The menu's entries. Their keys work without opening it.

use crate::intent::{FileIntent, Intent, PageName};
use crate::message::message;
use crate::session::{Mode, Session};
use crate::view::Action;
use crate::{command::Command, host::HostKind, keys::Key};

impl Session {
    pub(super) fn menu_entries(&self) -> Vec<Action> {
        let replay = Action::new(message!("replay-game"), Command::Replay).letter('b');
        let editor = Action::new(message!("position-editor"), Intent::OpenEditor).letter('e');
        let mut entries = vec![
            Action::new(message!("new-game-more"), PageName::NewGame),
            self.daily_entry(),
            self.review_entry(),
            replay.enabled(self.has_moves_in_play()),
            self.practice_entry(),
            editor.enabled(self.mode() != Mode::Editor),
            self.games_entry(),
            self.statistics_entry(),
            Action::new(message!("copy"), FileIntent::Copy),
            Action::new(message!("save-file"), FileIntent::Save).key(Key::Shortcut('s')),
        ];
        if self.host().kind != HostKind::Terminal {
            entries.push(Action::new(message!("paste"), FileIntent::Paste));
            entries
                .push(Action::new(message!("open-file"), FileIntent::Open).key(Key::Shortcut('o')));
        }
        if self.host().address.is_some() {
            let is_plain = self.shown().is_some_and(|history| history.start().is_plain());
            entries.push(
                Action::new(message!("share-challenge"), FileIntent::ShareChallenge)
                    .enabled(is_plain),
            );
            entries.push(Action::new(message!("share-replay"), FileIntent::ShareReplay));
        }
        entries.push(Action::new(message!("settings"), PageName::Settings).letter('o'));
        entries.push(self.help_entry());
        entries
    }

    fn has_moves_in_play(&self) -> bool {
        self.mode() == Mode::Play && self.moves() > 0
    }

    pub(super) fn review_entry(&self) -> Action {
        Action::new(message!("review-game"), Command::ToggleReview)
            .letter('v')
            .enabled(self.has_moves_in_play())
    }

    pub(super) fn practice_entry(&self) -> Action {
        Action::new(message!("title-practice"), PageName::Practice).letter('f')
    }

    pub(super) fn daily_entry(&self) -> Action {
        Action::new(message!("daily-challenge"), Command::DailyChallenge).letter('c')
    }

    pub(super) fn games_entry(&self) -> Action {
        Action::new(message!("past-games"), PageName::Games).letter('g')
    }

    pub(super) fn statistics_entry(&self) -> Action {
        Action::new(message!("statistics"), PageName::Statistics).letter('i')
    }

    pub(super) fn help_entry(&self) -> Action {
        Action::new(message!("keys"), PageName::Help).letter('?')
    }
}
