//! What each piece of a frontend's input means at this moment.

use super::{Session, leaving::Leaving};
use crate::context::ModeKind;
use crate::effect::{Effect, Effects};
use crate::host::Request;
use crate::i18n::{Message, message};
use crate::input::{Command, Input, Intent, Key};
use crate::{notices::Subject, transfer};

impl Session {
    /// The key for a typed character. That is [`Key::from_letter`], except on the board of a
    /// followed game, where every letter can name a cell and a capital means a 4.
    pub fn key_for(&self, letter: char) -> Key {
        let is_following = self.screens.mode().shown().kind == ModeKind::Follow;
        match is_following && !self.screens.has_page() {
            true => Key::as_typed(letter),
            false => Key::from_letter(letter),
        }
    }

    /// A key or a press can only do what the view has on offer.
    pub(super) fn interpret(&mut self, input: Input) -> Effects {
        let is_on_board = !self.screens.has_page();
        if let Some(intent) = self.screens.mode().intent_for(&input).filter(|_| is_on_board) {
            return vec![Effect::Perform(intent)];
        }
        let now = self.shared.now;
        let takes_moves = is_on_board && self.screens.mode().shown().kind.takes_moves();
        let report = |error| vec![Effect::Report(Subject::Opening, error)];
        let intent = match input {
            // A held key must not answer the question that it has just raised.
            Input::KeyRepeat(_) if !is_on_board => None,
            Input::Key(key) | Input::KeyRepeat(key) => {
                let key = if let Key::Char(letter) = key {
                    Key::Char(letter.to_ascii_lowercase())
                } else {
                    key
                };
                let intent = self.view(now).bound_to(key).map(|action| action.intent.clone());
                if intent.is_none() {
                    self.screens.mode_mut().stop_running();
                }
                intent
            }
            Input::PressAgain(offer) if self.last_pressed != Some(offer) => None,
            Input::Press(offer) | Input::PressAgain(offer) => {
                self.last_pressed = Some(offer);
                let view = self.view(now);
                let action = view.actions().find(|it| it.offer == offer && it.is_enabled);
                action.map(|action| action.intent.clone())
            }
            Input::Swipe(direction) => takes_moves.then(|| Command::Move(direction).into()),
            Input::Seek(moves) => is_on_board.then(|| Command::Seek(moves).into()),
            Input::Tap(_) if !is_on_board => None,
            Input::Tap(cell) => {
                self.screens.mode_mut().stop_running();
                self.screens.mode_mut().tap(cell);
                None
            }
            Input::Back => Some(Intent::Back),
            Input::Text(text) => {
                self.screens.type_text(&text);
                None
            }
            Input::Paste(text) if self.screens.type_text(text.trim()) => None,
            Input::Paste(text) => return transfer::open(message!("source-paste"), text.into()),
            Input::Link(text) if !game2048_record::is_link(&text) => None,
            Input::Link(text) => return transfer::open(message!("source-link"), text.into()),
            Input::File(name, Ok(bytes)) => return transfer::open(Message::of(name), bytes),
            Input::File(name, Err(cause)) => {
                return vec![transfer::failure(Subject::Opening, name, Message::of(cause))];
            }
            Input::Saved(name, Ok(())) if self.leaving == Leaving::Saving => {
                self.leaving = Leaving::SavedAs(name);
                return vec![Effect::Request(Request::Leave)];
            }
            Input::Saved(name, outcome) => return transfer::saved(name, outcome),
            Input::NoFileDialog => return report(message!("no-file-dialog")),
            Input::NoClipboard => return report(message!("no-clipboard")),
            Input::StoreChanged => return vec![Effect::Refresh],
        };
        Vec::from_iter(intent.map(Effect::Perform))
    }
}
