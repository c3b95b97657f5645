//! Errors, which stay while their cause does, and news, which goes with the next command.

use crate::{message::Message, words::Words};

/// More errors than this would bury the board.
const MOST_ERRORS: usize = 2;

/// A message for the player. An error stays until it is dismissed; news goes with the next command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// One or two sentences, in English.
    pub text: String,
    /// Whether something went wrong.
    pub is_error: bool,
}

/// What an error is about. It goes when that is put right, or goes wrong in another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// What was pasted, dropped or picked.
    Opening,
    Saving,
    Weights,
    Table,
    /// The store's file of this name.
    File(String),
    /// Something that only its text tells from others.
    Other(String),
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    errors: Vec<(Cause, Message)>,
    news: Option<Message>,
    in_english: Option<Notice>,
}

impl Notices {
    pub(crate) fn report(&mut self, cause: Cause, error: Message) {
        self.errors.retain(|(other, _)| *other != cause);
        self.errors.push((cause, error));
        self.errors.drain(..self.errors.len().saturating_sub(MOST_ERRORS));
        self.set_news(None);
    }

    /// Takes away the errors whose cause `is_gone`.
    pub(crate) fn resolve(&mut self, is_gone: impl Fn(&Cause) -> bool) {
        self.errors.retain(|(cause, _)| !is_gone(cause));
        self.reword();
    }

    pub(crate) fn set_news(&mut self, news: Option<Message>) {
        self.news = news;
        self.reword();
    }

    pub(crate) fn forget_news(&mut self) {
        if self.news.is_some() {
            self.set_news(None);
        }
    }

    /// Gives whether there was anything to put away.
    pub(crate) fn dismiss(&mut self) -> bool {
        std::mem::take(self).in_english.is_some()
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = &Message> {
        self.errors.iter().map(|(_, error)| error)
    }

    pub(crate) fn news(&self) -> Option<&Message> {
        self.news.as_ref()
    }

    pub(crate) fn in_english(&self) -> Option<&Notice> {
        self.in_english.as_ref()
    }

    fn reword(&mut self) {
        let is_error = !self.errors.is_empty();
        let shown = self.errors().chain(self.news().filter(|_| !is_error));
        let lines: Vec<_> = shown.map(|message| Words::english().say(message)).collect();
        self.in_english = (!lines.is_empty()).then(|| Notice { text: lines.join("\n"), is_error });
    }
}
