//! A frontend in miniature: it sends input, and reads the view as text.

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use game2048_core::Direction;
use game2048_record::{Help, Record};
use game2048_session::view::{Action, Card, Row, Tone};
use game2048_session::{GameId, Input, Key, Listing, Request, Session, Storage, Store};

use crate::NOW;

/// Far longer than any step takes, so that one which never ends fails its test.
const DEADLINE: Duration = Duration::from_secs(120);

/// A session, and a way to look into its store from outside.
pub(crate) struct App {
    session: Session,
    store: Box<dyn Fn() -> Store>,
}

impl Deref for App {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for App {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// Fails if `is_done` has not come true within a generous time.
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < DEADLINE, "gave up waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl App {
    pub(crate) fn new(
        storage: impl Storage + Clone + 'static,
        open: impl FnOnce(Store) -> Session,
    ) -> Self {
        Self {
            session: open(Store::new(storage.clone())),
            store: Box::new(move || Store::new(storage.clone())),
        }
    }

    /// The store, once all that was played has been saved.
    pub(crate) fn store(&mut self) -> Store {
        self.flush();
        (self.store)()
    }

    pub(crate) fn games(&mut self) -> Listing {
        self.store().games()
    }

    pub(crate) fn saved_record(&mut self, id: GameId) -> Record {
        self.store().record(Some(id)).unwrap()
    }

    pub(crate) fn id(&mut self) -> GameId {
        self.flush();
        self.view(NOW).game.unwrap().to_string()[..8].parse().unwrap()
    }

    pub(crate) fn help(&self) -> Help {
        self.record().help()
    }

    pub(crate) fn title(&self) -> String {
        let view = self.view(NOW);
        view.page.map_or(view.title, |page| page.title).to_string()
    }

    pub(crate) fn best_score(&self) -> u64 {
        self.view(NOW).scores[1].value.to_string().replace(',', "").parse().unwrap()
    }

    pub(crate) fn can(&self, label: &str) -> bool {
        self.offered(label).iter().any(|action| action.is_enabled)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.view(NOW).board.is_running
    }

    pub(crate) fn suggestion(&self) -> Option<Direction> {
        self.view(NOW).board.suggestion
    }

    pub(crate) fn announcement(&self) -> String {
        self.view(NOW).announcement.to_string()
    }

    pub(crate) fn banner(&self) -> Option<String> {
        let card = self.view(NOW).cards.into_iter().find(Card::is_banner)?;
        Some(card.rows[0].texts().last()?.to_string())
    }

    /// The errors on show, in English.
    pub(crate) fn error(&self) -> Option<String> {
        let view = self.view(NOW);
        let cards = view.page.map_or(view.cards, |page| page.cards).into_iter();
        let mut errors =
            cards.filter(|card| card.tone == Tone::Bad && matches!(card.rows[0], Row::Text(_)));
        let text = |row| if let Row::Text(text) = row { Some(text.to_string()) } else { None };
        Some(errors.next()?.rows.into_iter().filter_map(text).collect())
    }

    /// Lets the store and the coach finish.
    pub(crate) fn settle(&mut self, now: Duration) {
        let start = Instant::now();
        for _ in 0..3 {
            self.flush();
            self.tick(now, || start.elapsed() < DEADLINE);
        }
        assert!(start.elapsed() < DEADLINE, "the coach never finished");
        self.flush();
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.handle(input, NOW);
        self.settle(NOW);
    }

    /// `⏎` is Enter, `⎋` Escape, `⌫` Delete and `⇥` End.
    pub(crate) fn keys(&mut self, keys: &str) {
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

    pub(crate) fn offered(&self, label: &str) -> Vec<Action> {
        let view = self.view(NOW);
        view.actions().filter(|action| view.words.say(&action.label) == label).cloned().collect()
    }

    pub(crate) fn click(&mut self, label: &str) {
        let offered = self.offered(label);
        assert!(
            offered.iter().all(|action| action.offer == offered[0].offer),
            "{label} is ambiguous"
        );
        self.click_first(label);
    }

    pub(crate) fn click_first(&mut self, label: &str) {
        let action = self.offered(label).into_iter().find(|action| action.is_enabled);
        let action =
            action.unwrap_or_else(|| panic!("{label} is not on offer in:\n{}", self.text()));
        self.send(Input::Press(action.offer));
    }

    /// The words of the page, or else of the subtitle and the cards.
    pub(crate) fn text(&self) -> String {
        self.text_at(NOW)
    }

    pub(crate) fn text_at(&self, now: Duration) -> String {
        let view = self.view(now);
        let cards = view.page.as_ref().map_or(&view.cards, |page| &page.cards);
        let mut messages = Vec::from_iter(view.page.is_none().then_some(&view.subtitle));
        for row in cards.iter().flat_map(|card| &card.rows) {
            messages.extend(row.texts());
            messages.extend(
                row.actions()
                    .iter()
                    .flat_map(|action| [&action.label].into_iter().chain(&action.detail)),
            );
        }
        messages.into_iter().map(|message| view.words.say(message)).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn saved_file(&mut self) -> String {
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
