//! What the screen says. Each file here writes one part of the [`View`].

mod editor;
mod findings;
mod hint;
mod menu;
mod pages;
mod play;
mod review;
mod tables;
mod toolbar;
mod trial;

use std::time::Duration;

use super::{Overlay, Session};
use crate::message::{Message, message};
use crate::view::{Action, BoardView, Card, Figure, Icon, Row, Tone, View};
use crate::{command::Command, keys::Key, play::Banner, speech, trial::Source};

/// An answer from the store that takes longer than this is worth a word.
const PATIENCE: Duration = Duration::from_millis(500);

fn figure(caption: Message, value: impl Into<crate::message::Argument>) -> Figure {
    Figure { caption, value: Message::of(value) }
}

impl Session {
    /// All that the screen says at this moment.
    pub fn view(&self, now: Duration) -> View {
        let page = self.page.as_ref().map(|open| self.page_view(open, now));
        let mut cards = if page.is_none() { self.notice_cards(now) } else { Vec::new() };
        cards.extend(self.mode_cards(now));
        cards.extend(self.table_card());
        let moves = message!("moves", count = self.moves());
        let mut view = View {
            words: self.preferences.words().clone(),
            theme: self.settings().theme,
            title: self.title(),
            subtitle: Message::facts([Message::of(self.game().rules().size()), moves]),
            scores: self.scores(),
            board: self.board_view(now),
            toolbar: self.toolbar(),
            shortcuts: self.shortcuts(),
            announcement: self.spoken(page.as_ref().map(|page| &page.title), &cards),
            can_go_back: page.is_some() || !matches!(self.overlay, Overlay::None),
            has_replay: self.has_replay(),
            game: self.keeper.current(),
            unlisted: self.unlisted(),
            cards,
            page,
        };
        let is_mac = self.host().is_mac;
        for action in view.actions_mut() {
            action.key_name = action.keys.first().map(|key| key.name(is_mac));
        }
        view
    }

    fn has_replay(&self) -> bool {
        self.replay().is_some()
            || self.trial().is_some_and(|trial| matches!(trial.source, Source::Review(_)))
    }

    fn title(&self) -> Message {
        match &self.overlay {
            Overlay::None => Message::of("2048"),
            Overlay::Replay(replay) if replay.review().is_some() => message!("title-review"),
            Overlay::Replay(_) => message!("title-replay"),
            Overlay::Editor => message!("title-editor"),
            Overlay::Trial(_) => message!("title-practice"),
        }
    }

    /// A position with no history has no score.
    fn scores(&self) -> Vec<Figure> {
        let score = figure(message!("score"), self.game().score());
        let review = self.replay().and_then(|replay| replay.review());
        match review {
            _ if self.shown().is_none() => Vec::new(),
            Some(review) => vec![score, figure(message!("accuracy"), review::accuracy(review))],
            None => vec![score, figure(message!("best"), self.best_score())],
        }
    }

    fn board_view(&self, now: Duration) -> BoardView {
        let tiles = self.game().board();
        // In a review the board is that before the move, and elsewhere that after it.
        let marked = self
            .finding()
            .map(|finding| finding.marked(Some(finding.played).filter(|_| finding.board != tiles)));
        BoardView {
            tiles,
            scene: self.scene(now),
            selected: matches!(self.overlay, Overlay::Editor).then(|| self.editor.cell()),
            marked: marked.unwrap_or_default(),
            suggestion: self.suggestion(),
            edge: match self.banner() {
                Some(Banner::Over) => Tone::Bad,
                Some(_) => Tone::Good,
                None => Tone::Plain,
            },
            takes_swipes: self.takes_moves() && self.page.is_none(),
            is_running: self.is_running(),
        }
    }

    fn mode_cards(&self, now: Duration) -> Vec<Card> {
        match &self.overlay {
            Overlay::None => self.play_cards(),
            Overlay::Replay(replay) => self.replay_cards(replay),
            Overlay::Editor => self.editor_cards(),
            Overlay::Trial(trial) => self.trial_cards(trial, now),
        }
    }

    /// Warnings, errors and news. They go at the top of a page too, so that they are in view.
    fn notice_cards(&self, now: Duration) -> Vec<Card> {
        let mut cards = Vec::new();
        let is_nearly_full = self.host().is_storage_nearly_full;
        let warning =
            self.save_warning().or_else(|| is_nearly_full.then(|| message!("store-nearly-full")));
        cards.extend(warning.map(|warning| Card::new(Tone::Bad, [Row::Text(warning)])));
        let mut errors: Vec<_> = self.notices.errors().cloned().map(Row::Text).collect();
        if !errors.is_empty() {
            let mut dismiss = Action::new(message!("dismiss"), Command::Dismiss).icon(Icon::Close);
            // On a page, Escape is the way out.
            dismiss.keys.extend(self.page.is_none().then_some(Key::Escape));
            errors.push(Row::Actions(vec![dismiss]));
            cards.push(Card::new(Tone::Bad, errors));
        }
        let is_slow = self.inbox.waiting_since.is_some_and(|since| now.abs_diff(since) > PATIENCE);
        let news =
            if is_slow { Some(message!("store-waiting")) } else { self.notices.news().cloned() };
        cards.extend(news.map(|news| Card::new(Tone::Raised, [Row::Text(news)])));
        cards
    }

    /// What has just happened, and what the cards say that a sighted player would notice.
    fn spoken(&self, page: Option<&Message>, cards: &[Card]) -> Message {
        let mut sentences = Vec::new();
        if let Some(title) = page {
            sentences.push(message!("spoken-sentence", text = title.clone()));
        } else if self.is_running() {
            sentences.push(message!("spoken-running"));
        } else {
            if matches!(self.overlay, Overlay::Editor) {
                let cell = speech::cell(&self.game().board(), self.editor.cell());
                sentences.push(message!("spoken-sentence", text = cell));
            }
            sentences.extend(speech::event(&self.animation.event));
            if self.shown().is_some() {
                sentences.push(message!("spoken-score", score = self.game().score()));
            }
            let titles = cards.iter().flat_map(|card| &card.rows).filter_map(|row| match row {
                Row::Title(title) => Some(title.clone()),
                _ => None,
            });
            sentences.extend(titles);
            sentences.extend(self.finding().iter().flat_map(findings::spoken));
            let advised =
                self.suggestion().map(|direction| message!("hint-best", direction = direction));
            sentences.extend(advised.map(|advice| message!("spoken-sentence", text = advice)));
        }
        sentences.extend(self.notices.errors().chain(self.notices.news()).cloned());
        sentences.extend(self.save_warning());
        sentences.extend(self.host().is_storage_nearly_full.then(|| message!("store-nearly-full")));
        Message::sentences(sentences)
    }
}
