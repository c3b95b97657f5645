//! The whole screen: the board, what stands around it, and the page over it.

use game2048_core::{Board, Direction, Tile};

use super::action::{Action, Icon};
use super::card::{Card, Tone};
use super::row::{Figure, Row};
use super::{bookmark::Bookmark, speech, timeline::Timeline};
use crate::game::Scene;
use crate::i18n::{Message, Words, message};
use crate::input::{Binding, Intent, Key};
use crate::profile::Theme;

/// One moment of a [`Session`](crate::Session).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// Puts the messages into the player's language.
    pub words: Words,
    /// The colours.
    pub theme: Theme,
    /// What the board is showing, in a word.
    pub title: Message,
    /// Its size and its moves.
    pub subtitle: Message,
    /// The figures over the board. Points float up from the first.
    pub scores: Vec<Figure>,
    /// The board.
    pub board: BoardView,
    /// In a replay, the whole game. It is always in sight.
    pub timeline: Option<Timeline>,
    /// The actions that are always in sight.
    pub toolbar: Vec<Action>,
    /// What goes beside or under the board, in the order of their [places](super::Place).
    pub cards: Vec<Card>,
    /// Actions for any room that is left. The menu has them too.
    pub shortcuts: Vec<Action>,
    /// A page over everything else. While there is one, only its own actions are on offer.
    pub page: Option<Page>,
    /// What has just happened, for a screen reader.
    pub announcement: Message,
    /// Whether [`Input::Back`](crate::Input::Back) would close something.
    pub can_go_back: bool,
    /// Whether a replay is open, so that a page should keep the link that led to it.
    pub has_replay: bool,
    /// The player's game, for [`Session::reopen`](crate::Session::reopen).
    pub game: Option<Bookmark>,
    /// Actions that only a key reaches.
    pub(crate) unlisted: Vec<Action>,
}

/// The board, and what is marked on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardView {
    /// The tiles, as they are once nothing moves.
    pub tiles: Board,
    /// The tiles as they are to be drawn now.
    pub scene: Scene,
    /// The cell being edited.
    pub selected: Option<usize>,
    /// The cells that the coach's reason is about.
    pub marked: Vec<usize>,
    /// The move that the coach would play.
    pub suggestion: Option<Direction>,
    /// The move that was played from this position, in the colour of its verdict.
    pub played: Option<(Direction, Tone)>,
    /// Empty cells that the player is asked to choose among, each with its key.
    pub letters: Vec<(usize, String)>,
    /// Whether a swipe would be a move, wherever it starts.
    pub takes_swipes: bool,
    /// Whether it is moving by itself, too fast to be read out.
    pub is_running: bool,
}

/// A page over the game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// Differs for each page, and for each numbered page of a list. A new one starts at the top.
    pub id: PageId,
    /// Whether the player has come back to it, so that its scrolling and focus should too.
    pub is_return: bool,
    /// Its name.
    pub title: Message,
    /// Its contents, which may need scrolling.
    pub cards: Vec<Card>,
    /// Whether its cards may stand in two columns, where there is room.
    pub has_columns: bool,
    /// Actions that stay in sight.
    pub footer: Vec<Action>,
    /// The way out.
    pub close: Action,
}

/// Tells a page from others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PageId {
    pub(crate) name: &'static str,
    pub(crate) number: usize,
}

impl Page {
    pub(crate) fn new(title: Message, cards: impl IntoIterator<Item = Card>) -> Self {
        Self {
            id: PageId::default(),
            is_return: false,
            title,
            cards: cards.into_iter().collect(),
            has_columns: false,
            footer: Vec::new(),
            close: Action::new(message!("close"), Intent::Back).icon(Icon::Close).on(Binding::Back),
        }
    }
}

/// A tile's value in full if that fits in `room` characters, or else as `128K`, `2M` and so on.
pub fn tile_label(tile: Tile, room: usize) -> String {
    let full = tile.to_string();
    let exponent = usize::from(tile.exponent());
    if full.len() <= room || exponent < 10 {
        return full;
    }
    format!("{}{}", 1 << (exponent % 10), ["", "K", "M", "G", "T", "P"][exponent / 10])
}

impl BoardView {
    /// One cell, for a screen reader.
    pub fn describe_cell(&self, cell: usize) -> Message {
        speech::cell(&self.tiles, cell)
    }

    /// The whole board, for a screen reader.
    pub fn describe(&self) -> Message {
        speech::board(&self.tiles)
    }
}

impl View {
    /// Every action that a key or a press can reach now, disabled ones too.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let (cards, bars) = match &self.page {
            Some(page) => (&page.cards, [&page.footer[..], std::slice::from_ref(&page.close)]),
            None => (&self.cards, [&self.toolbar[..], &self.shortcuts[..]]),
        };
        let in_rows = cards.iter().flat_map(|card| &card.rows).flat_map(Row::actions);
        in_rows.chain(bars.into_iter().flatten()).chain(&self.unlisted)
    }

    /// The cards of the page, or with no page those around the board.
    pub fn front_cards(&self) -> &[Card] {
        self.page.as_ref().map_or(&self.cards, |page| &page.cards)
    }

    /// The rows of [those cards](Self::front_cards) that tell of an error.
    pub fn errors(&self) -> impl Iterator<Item = &Row> {
        self.front_cards().iter().flat_map(|card| {
            card.rows.iter().filter(|row| card.tone == Tone::Bad || matches!(row, Row::Problem(_)))
        })
    }

    /// The action that a key reaches. The keys of a list's items are the frontend's to act on.
    pub(crate) fn bound_to(&self, key: Key) -> Option<&Action> {
        let rows = self.front_cards().iter().flat_map(|card| &card.rows);
        let in_items = rows.filter(|row| matches!(row, Row::Item(_))).flat_map(Row::actions);
        let is_in_item = |action: &Action| in_items.clone().any(|it| it.offer == action.offer);
        self.actions()
            .find(|action| action.is_enabled && action.keys.contains(&key) && !is_in_item(action))
    }

    pub(crate) fn actions_mut(&mut self) -> impl Iterator<Item = &mut Action> {
        let (page_cards, footer, close) = match &mut self.page {
            Some(page) => (&mut page.cards[..], &mut page.footer[..], Some(&mut page.close)),
            None => (&mut [][..], &mut [][..], None),
        };
        let rows = self.cards.iter_mut().chain(page_cards).flat_map(|card| &mut card.rows);
        let bars = self.toolbar.iter_mut().chain(&mut self.shortcuts).chain(footer).chain(close);
        rows.flat_map(Row::actions_mut).chain(bars)
    }
}
