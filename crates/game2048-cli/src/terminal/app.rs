//! Turns the terminal's events into input, and does what the session asks for.

use std::{env, io, path::Path, path::PathBuf, time::Duration};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use game2048_core::Direction;
use game2048_files::save_numbered;
use game2048_session::view::Row;
use game2048_session::{Input, Key, Message, Request, SavedKind, Session, View};
use ratatui::Frame;

use super::{colours::Colours, colours::Depth, focus::Focus, screen};

/// The lines that Page Up and Page Down scroll by.
const PAGE: isize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Left,
    Interrupted,
}

pub(super) struct App {
    pub(super) session: Session,
    pub(super) depth: Depth,
    pub(super) ending: Option<Ending>,
    /// Where files are saved. If it is empty, that is the current folder.
    pub(super) folder: PathBuf,
    focus: Focus,
}

fn translate(event: KeyEvent, session: &Session) -> Key {
    let held = event.modifiers.difference(KeyModifiers::SHIFT);
    match event.code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Key::Shortcut(letter),
        _ if !held.is_empty() => Key::Other,
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Delete | KeyCode::Backspace => Key::Delete,
        KeyCode::Char(letter) => session.key_for(letter),
        _ => Key::Other,
    }
}

/// What the page's field would hold after this key, if there is a field and the key is for it.
fn typed_into_field(view: &View, key: Key) -> Option<String> {
    let mut rows = view.page.iter().flat_map(|page| &page.cards).flat_map(|card| &card.rows);
    let mut text = rows.find_map(|row| match row {
        Row::Field(_, text, _) => Some(text.clone()),
        _ => None,
    })?;
    match key {
        Key::Char(digit @ '0'..='9') => text.push(digit),
        Key::Delete => _ = text.pop(),
        _ => return None,
    }
    Some(text)
}

impl App {
    pub(super) fn new(session: Session, depth: Depth) -> Self {
        Self { session, depth, ending: None, folder: PathBuf::new(), focus: Focus::default() }
    }

    pub(super) fn handle(&mut self, event: Event, now: Duration) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key, now),
            Event::Paste(text) => {
                // A second paste may fail in the same words as the first.
                self.focus.forget_errors();
                self.session.handle(Input::Paste(text), now);
            }
            Event::FocusGained => _ = self.session.handle(Input::StoreChanged, now),
            _ => {}
        }
        self.serve_requests(now);
    }

    fn press(&mut self, event: KeyEvent, now: Duration) {
        let key = translate(event, &self.session);
        if key == Key::Shortcut('c') {
            self.ending = Some(Ending::Interrupted);
            return;
        }
        let view = self.session.view(now);
        self.focus.follow(&view);
        let offer = self.focus.offer_for(key, &view);
        let input = match (offer, typed_into_field(&view, key)) {
            (Some(offer), _) => Input::Press(offer),
            (_, Some(text)) => Input::Text(text),
            _ if event.kind == KeyEventKind::Repeat => Input::KeyRepeat(key),
            _ => Input::Key(key),
        };
        // On a setting's options the arrows are the setting's, even beside the board.
        let is_along = matches!(key, Key::Arrow(Direction::Left | Direction::Right));
        let is_taken =
            !(is_along && self.focus.is_on_choice(&view)) && self.session.handle(input, now);
        match (event.code, key) {
            _ if is_taken && view.page.is_none() && offer.is_none() => self.focus.leave(),
            _ if is_taken => {}
            (KeyCode::Tab, _) => self.focus.tab(&view, true),
            (KeyCode::BackTab, _) => self.focus.tab(&view, false),
            (KeyCode::PageDown, _) | (_, Key::Char(' ')) => self.focus.scroll_by(PAGE),
            (KeyCode::PageUp, _) => self.focus.scroll_by(-PAGE),
            (_, Key::Home) => self.focus.step_rows(&view, isize::MIN),
            (_, Key::End) => self.focus.step_rows(&view, isize::MAX),
            (_, Key::Arrow(Direction::Up)) => self.focus.step_rows(&view, -1),
            (_, Key::Arrow(Direction::Down)) => self.focus.step_rows(&view, 1),
            (_, Key::Arrow(direction)) => {
                if let Some(option) = self.focus.step_along(&view, direction == Direction::Right) {
                    self.session.handle(Input::Press(option), now);
                }
            }
            _ => {}
        }
    }

    pub(super) fn serve_requests(&mut self, now: Duration) {
        while let Some(request) = self.session.next_request() {
            match request {
                Request::Leave => self.ending = Some(Ending::Left),
                // A terminal does not say whether it has a clipboard.
                Request::Copy(text) => {
                    _ = crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
                }
                // With no dialog in which to confirm it, nothing is ever replaced.
                Request::SaveFile { name, text, kind } => {
                    let save = |folder: &Path| save_numbered(&folder.join(&name), text.as_bytes());
                    // A backup may hold moves that a full disk has kept out of the store.
                    let saved = save(&self.folder).or_else(|error| match kind {
                        SavedKind::Backup => save(&env::temp_dir()).map_err(|_| error),
                        _ => Err(error),
                    });
                    let outcome = match saved {
                        Ok(path) => Input::Saved(path.display().to_string(), Ok(())),
                        Err(error) => Input::Saved(name, Err(Message::of(error.to_string()))),
                    };
                    self.session.handle(outcome, now);
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>, now: Duration) {
        let view = self.session.view(now);
        self.focus.follow(&view);
        screen::draw(frame, &view, &mut self.focus, Colours::new(view.theme, self.depth));
    }
}
