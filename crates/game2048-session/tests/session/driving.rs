//! A frontend in miniature: it sends input, and reads the view as text.

use std::time::Duration;

use game2048_session::view::{Action, Row};
use game2048_session::{Input, Key, Request, Session};

use crate::NOW;

pub(crate) trait Driving {
    /// Lets the store and the coach finish.
    fn settle(&mut self, now: Duration);
    fn send(&mut self, input: Input);
    /// `⏎` is Enter, `⎋` Escape and `⌫` Delete.
    fn keys(&mut self, keys: &str);
    fn offered(&self, label: &str) -> Vec<Action>;
    fn click(&mut self, label: &str);
    fn click_first(&mut self, label: &str);
    /// The words of the page, or else of the cards.
    fn text(&self) -> String;
    fn text_at(&self, now: Duration) -> String;
    fn saved_file(&mut self) -> String;
}

impl Driving for Session {
    fn settle(&mut self, now: Duration) {
        for _ in 0..3 {
            self.flush();
            self.tick(now, || true);
        }
        self.flush();
    }

    fn send(&mut self, input: Input) {
        self.handle(input, NOW);
        self.settle(NOW);
    }

    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '⏎' => Key::Enter,
                '⎋' => Key::Escape,
                '⌫' => Key::Delete,
                '⇥' => Key::End,
                letter => Key::from_letter(letter),
            }));
        }
    }

    fn offered(&self, label: &str) -> Vec<Action> {
        let view = self.view(NOW);
        view.actions().filter(|action| view.words.say(&action.label) == label).cloned().collect()
    }

    fn click(&mut self, label: &str) {
        let offered = self.offered(label);
        assert!(
            offered.iter().all(|action| action.offer == offered[0].offer),
            "{label} is ambiguous"
        );
        self.click_first(label);
    }

    fn click_first(&mut self, label: &str) {
        let action = self.offered(label).into_iter().find(|action| action.is_enabled);
        let action =
            action.unwrap_or_else(|| panic!("{label} is not on offer in:\n{}", self.text()));
        self.send(Input::Press(action.offer));
    }

    fn text(&self) -> String {
        self.text_at(NOW)
    }

    fn text_at(&self, now: Duration) -> String {
        let view = self.view(now);
        let cards = view.page.as_ref().map_or(&view.cards, |page| &page.cards);
        let mut messages = Vec::new();
        for row in cards.iter().flat_map(|card| &card.rows) {
            match row {
                Row::Title(text) | Row::Heading(text) | Row::Text(text) | Row::Note(text) => {
                    messages.push(text)
                }
                Row::Choice(name, _) | Row::Field(name, ..) | Row::Bars(name, _) => {
                    messages.push(name)
                }
                Row::Share(name, _, value) | Row::Key(name, value) => {
                    messages.extend([name, value])
                }
                Row::Figures(all) => {
                    messages.extend(all.iter().flat_map(|one| [&one.caption, &one.value]))
                }
                Row::Timeline(timeline) => messages.push(&timeline.caption),
                Row::Boards(boards) => messages.extend(boards.iter().map(|board| &board.caption)),
                Row::Item(item) => messages.extend([&item.title].into_iter().chain(&item.lines)),
                _ => {}
            }
            messages.extend(
                row.actions()
                    .iter()
                    .flat_map(|action| [&action.label].into_iter().chain(&action.detail)),
            );
        }
        messages.into_iter().map(|message| view.words.say(message)).collect::<Vec<_>>().join("\n")
    }

    fn saved_file(&mut self) -> String {
        match self.next_request() {
            Some(Request::SaveFile { text, .. }) => text,
            other => panic!("{other:?}"),
        }
    }
}

/// Fails unless the session's text has each of these.
macro_rules! shows {
    ($session:expr, $($part:expr),+) => {{
        let text = $session.text();
        $(assert!(text.contains(&*$part), "no {:?} in:\n{text}", $part);)+
    }};
}
pub(crate) use shows;
