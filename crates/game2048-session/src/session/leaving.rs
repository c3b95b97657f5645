//! Leaving while moves cannot be saved: the player is asked, and they can be written elsewhere.

use std::time::Duration;

use super::Session;
use crate::calendar::utc_date;
use crate::effect::Effect;
use crate::host::{Request, SavedKind};
use crate::i18n::message;
use crate::input::{Binding, Intent};
use crate::view::{Action, Card, Page, Row};

/// What the player has chosen to do with the unsaved moves. Any further action undoes the choice.
#[derive(Debug, Default, PartialEq)]
pub(super) enum Leaving {
    #[default]
    Undecided,
    /// The frontend has been asked to write them to a file.
    Saving,
    SavedAs(String),
    WithoutThem,
}

fn question() -> Effect {
    let save = Action::new(message!("leave-save"), Intent::SaveAndLeave).on(Binding::Confirm);
    let stay = Action::new(message!("leave-decline"), Intent::Back);
    let leave = Action::new(message!("leave-confirm"), Intent::LeaveUnsaved);
    let page =
        Page::new(message!("leave-ask"), [Card::raised([Row::Text(message!("leave-cost"))])]);
    Effect::Ask(Box::new(Page {
        footer: vec![save.prominent(true).focused(), stay, leave],
        ..page
    }))
}

fn file_name(now: Duration) -> String {
    format!("2048-unsaved-{}.json", utc_date(now.as_secs()))
}

impl Session {
    /// Saves, and gives whether the program may end now. If moves would be lost, it asks the player
    /// instead, and [`Request::Leave`] follows if they still want to go.
    pub fn may_leave(&mut self) -> bool {
        let is_decided = matches!(self.leaving, Leaving::SavedAs(_) | Leaving::WithoutThem);
        let may_leave = is_decided || self.unsaved_games().is_none();
        self.carry_out((!may_leave).then(question));
        may_leave
    }

    /// Saves, and gives the games that still have unsaved moves as a backup, if there are any.
    pub fn unsaved_games(&mut self) -> Option<String> {
        self.flush();
        self.store.unsaved_games()
    }

    /// Saves for the last time. Unsaved moves that the player has not been asked about, as after a
    /// signal, go to a file in the first of `folders` that takes it.
    ///
    /// # Errors
    /// What to tell the player if saving failed: why, and where the moves are. If no folder took
    /// them, the text ends with them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn close(&mut self, folders: &[std::path::PathBuf]) -> Result<(), String> {
        let unsaved = self.unsaved_games();
        let Some(warning) = self.warning() else { return Ok(()) };
        let saved_as = |file: &str| self.shared.words.say(&message!("leave-saved", file = file));
        let save = |folder: &std::path::Path, text: &str| {
            let path = folder.join(file_name(self.shared.now));
            game2048_files::save_numbered(&path, text.as_bytes()).ok()
        };
        let whereabouts = match (&self.leaving, unsaved) {
            (Leaving::WithoutThem, _) | (_, None) => return Err(warning),
            (Leaving::SavedAs(file), _) => saved_as(file),
            (_, Some(text)) => match folders.iter().find_map(|folder| save(folder, &text)) {
                Some(file) => saved_as(&file.to_string_lossy()),
                None => format!("{}\n{text}", self.shared.words.say(&message!("leave-printed"))),
            },
        };
        Err(format!("{warning}\n{whereabouts}"))
    }

    pub(super) fn save_and_leave(&mut self) {
        let (name, kind) = (file_name(self.shared.now), SavedKind::Backup);
        let save = self.unsaved_games().map(|text| Request::SaveFile { name, text, kind });
        self.requests.push_back(save.unwrap_or(Request::Leave));
        self.leaving = Leaving::Saving;
    }
}
