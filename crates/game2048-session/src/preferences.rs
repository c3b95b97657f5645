//! The settings in force: the player's choices, and the system's where the player has made none.

use crate::settings::{Choices, SYSTEM_LANGUAGE, Settings, Speed};
use crate::{host::Host, words::Words};

#[derive(Debug)]
pub(crate) struct Preferences {
    choices: Choices,
    host: Host,
    words: Words,
    /// Counts the player's changes, so that a reading of the store from before one is not taken.
    revision: u64,
}

impl Preferences {
    pub(crate) fn new(choices: Choices) -> Self {
        let words = Words::english().clone();
        let mut preferences = Self { choices, host: Host::default(), words, revision: 0 };
        preferences.pick_words();
        preferences
    }

    pub(crate) fn settings(&self) -> Settings {
        let usual_speed = if self.host.reduces_motion { Speed::Off } else { Speed::default() };
        Settings {
            theme: self.choices.theme.unwrap_or_default(),
            speed: self.choices.speed.unwrap_or(usual_speed),
            pace: self.choices.pace.unwrap_or_default(),
        }
    }

    /// The chosen catalogue's tag, or `SYSTEM_LANGUAGE`.
    pub(crate) fn language(&self) -> &'static str {
        let mut tags = Words::languages().map(|(tag, _)| tag);
        tags.find(|&tag| Some(tag) == self.choices.language.as_deref()).unwrap_or(SYSTEM_LANGUAGE)
    }

    pub(crate) fn host(&self) -> &Host {
        &self.host
    }

    pub(crate) fn words(&self) -> &Words {
        &self.words
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn set_host(&mut self, host: Host) {
        let has_other_locales = host.locales != self.host.locales;
        self.host = host;
        if has_other_locales {
            self.pick_words();
        }
    }

    pub(crate) fn choose(&mut self, choices: &Choices) {
        self.follow(choices, self.revision);
        self.revision += 1;
    }

    /// Takes over what the store held at `revision`.
    pub(crate) fn follow(&mut self, stored: &Choices, revision: u64) {
        let language = self.language();
        if revision == self.revision {
            self.choices.adopt(stored);
        }
        if language != self.language() {
            self.pick_words();
        }
    }

    fn pick_words(&mut self) {
        let chosen = Some(self.language()).filter(|&tag| tag != SYSTEM_LANGUAGE);
        let of_system = self.host.locales.iter().map(String::as_str);
        self.words = Words::for_locales(chosen.into_iter().chain(of_system));
    }
}
