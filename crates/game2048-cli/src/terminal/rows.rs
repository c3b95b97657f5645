//! The view's cards as lines of text.

use game2048_files::printable;
use game2048_session::Message;
use game2048_session::view::{Action, Card, Figure, Icon, Item, Place, Row, Split, Tone};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::sheet::{Sheet, padded};
use super::small_boards::CELL;
use crate::output::bar;

/// The columns of a key's name in the list of keys.
const KEY_NAME: usize = 13;
/// With this many rows or more, cards are set apart.
const ROOMY: usize = 12;

fn has_tiles(row: &Row) -> bool {
    matches!(row.actions(), [Action { icon: Some(Icon::Tile(_)), .. }, ..])
}

impl Sheet<'_> {
    /// Spare cards are written only as far as they fit in `rows`.
    pub(super) fn cards<'a>(
        &mut self,
        cards: impl IntoIterator<Item = &'a Card>,
        new_error: Option<&Row>,
        rows: usize,
    ) {
        for card in cards.into_iter().filter(|card| !card.rows.is_empty()) {
            let start = self.lines.len();
            if rows >= ROOMY && start > 0 {
                self.lines.push(Line::default());
            }
            for (index, row) in card.rows.iter().enumerate() {
                let follows_picture =
                    index > 0 && matches!(card.rows[index - 1], Row::Boards(_) | Row::Title(_));
                if follows_picture && rows >= ROOMY {
                    self.lines.push(Line::default());
                }
                let first = self.lines.len();
                if !has_tiles(row) {
                    self.row(row, card.tone, rows.saturating_sub(first));
                } else if index == 0 || !has_tiles(&card.rows[index - 1]) {
                    // Rows of tiles run on, so that they wrap as one.
                    self.tile_keys(card.rows[index..].iter().take_while(|row| has_tiles(row)));
                }
                if new_error.is_some_and(|error| std::ptr::eq(error, row)) {
                    self.error_lines = Some(first..self.lines.len());
                }
                if row.actions().iter().any(|action| self.has_focus(action)) {
                    self.focus_lines = Some(first..self.lines.len());
                }
            }
            if card.place == Place::Spare && self.lines.len() > rows {
                self.lines.truncate(start);
            }
        }
    }

    /// `room` is the lines that are left in view.
    fn row(&mut self, row: &Row, tone: Tone, room: usize) {
        let patch = self.colours.patch(tone);
        let error = (tone == Tone::Bad).then_some(patch);
        match row {
            Row::Title(text) => {
                let is_news = self.colours.palette.tone(tone).is_some();
                self.text(text, Style::new().bold(), is_news.then_some(patch));
            }
            Row::Heading(text) => self.text(text, Style::new().bold(), error),
            Row::Lead(lead, rest) => {
                let rest = rest.as_ref().map(|rest| self.say(rest)).unwrap_or_default();
                self.led(&self.say(lead), Style::new().bold(), &rest);
            }
            Row::Badged(badge, text) => {
                let word = format!(" {} ", self.say(&badge.text));
                let mut rest = self.beside(Span::raw(&word).width() + 1);
                rest.text(text, Style::new().bold(), None);
                let word = Span::styled(word, self.colours.patch(badge.tone).bold());
                self.columns(vec![vec![word.into()], rest.lines], 1);
            }
            Row::Text(text) => self.text(text, Style::new(), error),
            Row::Note(text) => self.text(text, Style::new().dim(), None),
            Row::Problem(text) => self.text(text, self.colours.ink(Tone::Bad), error),
            Row::Entry(tone, number, action) => self.entry(*tone, number, action),
            Row::Moves(bars) => self.moves(bars),
            Row::Clock(time, splits) => {
                self.clock(time, &splits[splits.len().saturating_sub(room.saturating_sub(1))..]);
            }
            Row::Figures(figures) => {
                let figures = figures.iter().map(|figure| {
                    vec![Span::raw(self.say(&figure.caption) + " "), self.say(&figure.value).bold()]
                });
                self.flow(figures.collect(), 3);
            }
            Row::Actions(actions) | Row::Links(actions) => self.actions(actions),
            Row::Choice(name, options) => {
                self.text(name, Style::new().bold(), None);
                self.actions(options);
            }
            Row::Field(name, text, placeholder) => {
                let typed = Span::raw(printable(text) + "▏");
                self.lines.push(Line::from(vec![(self.say(name) + " ").bold(), typed]));
                if text.is_empty() {
                    self.text(placeholder, Style::new().dim(), None);
                }
            }
            Row::Progress(share) => {
                self.lines.push(self.inked(bar((*share).into(), self.width)).into())
            }
            Row::Bars(caption, bars) => {
                self.text(caption, Style::new().dim(), None);
                self.bars(bars);
            }
            Row::Share(name, share, value) => {
                let bar = self.inked(format!("{:<11}", bar((*share).into(), 10)));
                self.hanging(bar, name, Some(value));
            }
            Row::Tiles(tiles) => {
                let tiles = tiles.iter().map(|(tile, caption)| {
                    vec![self.tile(Some(*tile), 7), Span::raw(format!(" {}", self.say(caption)))]
                });
                self.flow(tiles.collect(), 2);
            }
            Row::Boards(boards) => self.boards(boards, room),
            Row::Item(item) => self.item(item),
            Row::Key(key, meaning) => {
                let name = padded(Line::raw(self.say(key)), KEY_NAME).to_string();
                self.hanging(name.bold(), meaning, None);
            }
            _ => {}
        }
    }

    fn entry(&mut self, tone: Tone, number: &Message, action: &Action) {
        let pointer = Span::raw(if self.has_focus(action) { "▸" } else { " " });
        let dot = Span::styled("● ", self.colours.ink(tone));
        let lead = Line::from(vec![pointer, dot, format!("{:>3}", self.say(number)).bold()]);
        let mut rest = self.beside(lead.width() + 1);
        let style = if action.is_prominent { Style::new().reversed() } else { Style::new() };
        rest.text(&action.label, style, None);
        self.columns(vec![vec![lead], rest.lines], 1);
    }

    fn clock(&mut self, time: &Figure, splits: &[Split]) {
        let width = self.width.min(30);
        let justified = |left: Span<'static>, right: Vec<Span<'static>>| {
            let taken: usize = right.iter().map(Span::width).sum();
            let mut line = padded(left.into(), width.saturating_sub(taken));
            line.spans.extend(right);
            line
        };
        let value = vec![self.say(&time.value).bold()];
        self.lines.push(justified(self.say(&time.caption).dim(), value));
        for split in splits {
            let difference = split.difference.iter().map(|difference| {
                Span::styled(self.say(&difference.text), self.colours.ink(difference.tone))
            });
            let time = format!("{:>8}", self.say(&split.time));
            let time = if split.is_made { time.bold() } else { time.dim() };
            let line =
                justified(self.tile(Some(split.tile), 6), difference.chain([time]).collect());
            self.lines.push(line);
        }
    }

    fn item(&mut self, item: &Item) {
        let board = item.board.filter(|board| board.size().width() * CELL + 40 <= self.width);
        let picture = board.map(|board| self.board(&board, &[], CELL, false));
        let mut rest = self.beside(board.map_or(0, |board| board.size().width() * CELL + 3));
        rest.text(&item.title, Style::new().bold(), None);
        item.lines.iter().for_each(|line| rest.text(line, Style::new().dim(), None));
        // Its keys are only for the item in focus.
        if item.actions.iter().any(|action| self.has_focus(action)) {
            rest.actions(&item.actions);
        }
        self.columns(picture.into_iter().chain([rest.lines]).collect(), 2);
    }
}
