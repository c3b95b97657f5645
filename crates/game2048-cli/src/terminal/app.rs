//! Turns the terminal's events into input, and does what the session asks for.

use std::io::{self, Write};
use std::{fs::File, time::Duration};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use game2048_core::Direction;
use game2048_session::view::Row;
use game2048_session::{Input, Key, Request, Session, View};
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
    focus: Focus,
}

fn translate(event: KeyEvent) -> Key {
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
        KeyCode::Char(letter) => Key::from_letter(letter),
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
        Self { session, depth, ending: None, focus: Focus::default() }
    }

    pub(super) fn handle(&mut self, event: Event, now: Duration) {
        match event {
            Event::Key(key) => self.press(key, now),
            Event::Paste(text) => _ = self.session.handle(Input::Paste(text), now),
            Event::FocusGained => _ = self.session.handle(Input::StoreChanged, now),
            _ => {}
        }
        self.serve_requests(now);
    }

    fn press(&mut self, event: KeyEvent, now: Duration) {
        let key = translate(event);
        if key == Key::Shortcut('c') {
            self.ending = Some(Ending::Interrupted);
            return;
        }
        let view = self.session.view(now);
        self.focus.follow(&view);
        let own_input = self.focus.offer_for(key, &view).map(Input::Press);
        let input = own_input.or_else(|| typed_into_field(&view, key).map(Input::Text));
        let is_taken = self.session.handle(input.unwrap_or(Input::Key(key)), now);
        match (event.code, key) {
            _ if is_taken && view.page.is_none() => self.focus = Focus::default(),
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
                Request::SaveFile { name, text } => {
                    let saved = File::create_new(&name)
                        .and_then(|mut file| file.write_all(text.as_bytes()));
                    self.session
                        .handle(Input::Saved(name, saved.map_err(|error| error.to_string())), now);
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
