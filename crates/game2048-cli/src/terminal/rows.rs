//! The view's cards as lines of text.

use std::ops::Range;

use game2048_core::{Board, Tile};
use game2048_session::view::{Action, Card, Icon, Item, Miniature, Row, Timeline, Tone};
use game2048_session::{Message, Words, wording};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::colours::Colours;
use crate::output::{bar, level};

const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
/// The columns of a cell of a small board.
const CELL: usize = 5;
/// From this many columns, a pair of buttons shares the whole line.
const WIDE: usize = 60;
/// The columns of a key's name in the list of keys.
const KEY_NAME: usize = 13;

/// Lines that are being written, each at most `width` columns.
pub(super) struct Sheet<'a> {
    words: &'a Words,
    colours: Colours,
    focused: Option<&'a Action>,
    width: usize,
    pub(super) lines: Vec<Line<'static>>,
    /// The lines of the row that has the focus.
    pub(super) focus_lines: Option<Range<usize>>,
}

fn padded(mut line: Line<'static>, width: usize) -> Line<'static> {
    let room = width.saturating_sub(line.width());
    line.push_span(" ".repeat(room));
    line
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        words: &'a Words,
        colours: Colours,
        focused: Option<&'a Action>,
        width: u16,
    ) -> Self {
        let width = usize::from(width).max(1);
        Self { words, colours, focused, width, lines: Vec::new(), focus_lines: None }
    }

    /// A sheet for what stands `indent` columns in.
    fn beside(&self, indent: usize) -> Self {
        Self::new(self.words, self.colours, self.focused, self.width.saturating_sub(indent) as u16)
    }

    pub(super) fn cards(&mut self, cards: &[Card], is_roomy: bool) {
        for card in cards.iter().filter(|card| !card.rows.is_empty()) {
            if is_roomy && !self.lines.is_empty() {
                self.lines.push(Line::default());
            }
            for row in &card.rows {
                let first = self.lines.len();
                self.row(row, card.tone);
                if row.actions().iter().any(|action| self.has_focus(action)) {
                    self.focus_lines = Some(first..self.lines.len());
                }
            }
        }
    }

    fn has_focus(&self, action: &Action) -> bool {
        self.focused.is_some_and(|focused| std::ptr::eq(focused, action))
    }

    fn row(&mut self, row: &Row, tone: Tone) {
        let band = self.colours.of_tone(tone).map(|fill| self.colours.band(fill));
        match row {
            Row::Title(text) | Row::Heading(text) => self.text(text, Style::new().bold(), band),
            Row::Text(text) => self.text(text, Style::new(), band),
            Row::Note(text) => self.text(text, Style::new().dim(), None),
            Row::Figures(figures) => {
                let figures = figures.iter().map(|figure| {
                    vec![
                        Span::raw(self.words.say(&figure.caption) + " "),
                        self.words.say(&figure.value).bold(),
                    ]
                });
                self.flow(figures.collect(), 3);
            }
            Row::Actions(actions) => self.actions(actions),
            Row::Choice(name, options) => {
                self.text(name, Style::new().bold(), None);
                self.actions(options);
            }
            Row::Field(name, text, placeholder) => {
                self.lines.push(Line::from(vec![
                    (self.words.say(name) + " ").bold(),
                    Span::raw(format!("{text}▏")),
                ]));
                if text.is_empty() {
                    self.text(placeholder, Style::new().dim(), None);
                }
            }
            Row::Progress(share) => {
                self.lines.push(self.inked(bar((*share).into(), self.width)).into())
            }
            Row::Timeline(timeline) => self.timeline(timeline),
            Row::Bars(caption, bars) => {
                self.text(caption, Style::new().dim(), None);
                let shown = bars[bars.len().saturating_sub(self.width)..].iter().map(|bar| {
                    let mark = level(bar.height.into()).to_string();
                    if bar.is_faint { mark.dim() } else { self.inked(mark) }
                });
                self.lines.push(shown.collect());
            }
            Row::Share(name, share, value) => {
                let bar = self.inked(format!("{:<11}", bar((*share).into(), 10)));
                self.hanging(bar, name, Some(value));
            }
            Row::Tiles(tiles) => {
                let tiles = tiles.iter().map(|(tile, caption)| {
                    vec![
                        self.tile(Some(*tile), 7),
                        Span::raw(format!(" {}", self.words.say(caption))),
                    ]
                });
                self.flow(tiles.collect(), 2);
            }
            Row::Boards(boards) => self.boards(boards),
            Row::Item(item) => self.item(item),
            Row::Key(key, meaning) => {
                let name = padded(Line::raw(self.words.say(key)), KEY_NAME).to_string();
                self.hanging(name.bold(), meaning, None);
            }
            _ => {}
        }
    }

    fn inked(&self, text: String) -> Span<'static> {
        text.fg(self.colours.accent_ink())
    }

    fn wrapped(&mut self, text: &str, style: Style) {
        let lines = textwrap::wrap(text, self.width).into_iter();
        self.lines.extend(lines.map(|line| Line::from(Span::styled(line.into_owned(), style))));
    }

    fn text(&mut self, message: &Message, style: Style, band: Option<Style>) {
        let text = self.words.say(message);
        let Some(band) = band else { return self.wrapped(&text, style) };
        for line in textwrap::wrap(&text, self.width.saturating_sub(2).max(1)) {
            self.lines
                .push(padded(Line::raw(format!(" {line}")), self.width).style(band.patch(style)));
        }
    }

    /// `lead`, and then text that wraps clear of it.
    fn hanging(&mut self, lead: Span<'static>, text: &Message, value: Option<&Message>) {
        let mut rest = self.beside(lead.width());
        let value = value.map(|value| format!("  {}", self.words.say(value)));
        rest.wrapped(&(self.words.say(text) + &value.unwrap_or_default()), Style::new());
        self.columns(vec![vec![lead.into()], rest.lines], 0);
    }

    /// Blocks of lines side by side.
    fn columns(&mut self, blocks: Vec<Vec<Line<'static>>>, gap: usize) {
        let mut lines = vec![Line::default(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
        let mut left = 0;
        for block in blocks {
            let width = block.iter().map(Line::width).max().unwrap_or(0);
            for (line, part) in lines.iter_mut().zip(block) {
                *line = padded(std::mem::take(line), left);
                line.spans.extend(part.spans);
            }
            left += width + gap;
        }
        self.lines.extend(lines);
    }

    /// Pieces side by side, going on to another line where one does not fit.
    fn flow(&mut self, pieces: Vec<Vec<Span<'static>>>, gap: usize) {
        let mut line = Line::default();
        for piece in pieces {
            let width: usize = piece.iter().map(Span::width).sum();
            if !line.spans.is_empty() && line.width() + gap + width > self.width {
                self.lines.push(std::mem::take(&mut line));
            }
            if !line.spans.is_empty() {
                line.push_span(" ".repeat(gap));
            }
            line.spans.extend(piece);
        }
        self.lines.extend((!line.spans.is_empty()).then_some(line));
    }

    pub(super) fn actions(&mut self, actions: &[Action]) {
        match actions {
            [action] if let Some(detail) = &action.detail => {
                self.flow(vec![self.button(action, false)], 0);
                let mut rest = self.beside(1);
                rest.text(detail, Style::new().dim(), None);
                self.columns(vec![vec![" ".into()], rest.lines], 0);
            }
            _ => {
                let buttons = actions.iter().map(|action| self.button(action, true)).collect();
                self.flow(self.lined_up(buttons), 1);
            }
        }
    }

    /// Pads buttons into two columns: a wide page's pairs, and four that overflow a line.
    fn lined_up(&self, buttons: Vec<Vec<Span<'static>>>) -> Vec<Vec<Span<'static>>> {
        let width = |button: &Vec<Span<'_>>| button.iter().map(Span::width).sum::<usize>();
        let overflows =
            buttons.iter().map(|button| width(button) + 1).sum::<usize>() > self.width + 1;
        let column = self.width.saturating_sub(1) / 2;
        let is_grid = buttons.len() == 2 && self.width >= WIDE || buttons.len() == 4 && overflows;
        if !is_grid || buttons.iter().any(|button| width(button) > column) {
            return buttons;
        }
        let widened = |mut button: Vec<Span<'static>>| {
            let style = button.last().map(|span| span.style).unwrap_or_default();
            button.push(Span::styled(" ".repeat(column - width(&button)), style));
            button
        };
        buttons.into_iter().map(widened).collect()
    }

    fn button(&self, action: &Action, has_detail: bool) -> Vec<Span<'static>> {
        let say = |message: &Message| self.words.say(message);
        let has_focus = self.has_focus(action);
        let detail = action.detail.as_ref().filter(|_| has_detail);
        let (mut style, text) = match (action.icon, detail) {
            (Some(Icon::Tile(tile)), _) => {
                let tile = self.tile(tile, 4);
                (tile.style, tile.content.into_owned())
            }
            (Some(Icon::Arrow(direction)), Some(detail)) => (
                self.colours.control(action),
                format!("{} {}", ARROWS[direction as usize], say(detail)),
            ),
            _ => (self.colours.control(action), say(&action.label)),
        };
        if has_focus {
            style = style.underlined().bold();
        }
        // The pointer shows the focus where there is no colour too.
        let lead = Span::styled(if has_focus { "▸" } else { " " }, style);
        let key = action.key_name.as_ref().map(|key| Span::styled(say(key) + " ", style.bold()));
        let end = if matches!(action.icon, Some(Icon::Tile(_))) { "" } else { " " };
        [lead].into_iter().chain(key).chain([Span::styled(text + end, style)]).collect()
    }

    fn tile(&self, tile: Option<Tile>, width: usize) -> Span<'static> {
        let text =
            tile.map_or_else(|| "·".to_owned(), |tile| wording::tile(tile, width.clamp(4, 6)));
        Span::styled(format!("{text:^width$}"), self.colours.tile(tile))
    }

    fn board(&self, board: &Board, marked: &[usize], cell_width: usize) -> Vec<Line<'static>> {
        let width = board.size().width();
        let cell = |cell: usize| {
            let tile = self.tile(board.get(cell), cell_width);
            if marked.contains(&cell) { tile.underlined().bold() } else { tile }
        };
        (0..board.size().height())
            .map(|row| (row * width..(row + 1) * width).map(cell).collect())
            .collect()
    }

    fn boards(&mut self, boards: &[Miniature]) {
        let side = boards.first().map_or(1, |miniature| miniature.board.size().width());
        let cell = if 2 * side * CELL + 2 <= self.width { CELL } else { CELL - 1 };
        for together in boards.chunks(((self.width + 2) / (side * cell + 2)).max(1)) {
            let blocks =
                together.iter().map(|Miniature { board, marked, direction, caption, .. }| {
                    let mut block =
                        Self::new(self.words, self.colours, None, (side * cell).max(16) as u16);
                    block.wrapped(
                        &format!("{} {}", ARROWS[*direction as usize], self.words.say(caption)),
                        Style::new(),
                    );
                    (block.lines, self.board(board, marked, cell))
                });
            let (captions, boards): (Vec<_>, Vec<_>) = blocks.unzip();
            let widened = |lines: Vec<Line<'static>>| {
                lines.into_iter().map(|line| padded(line, (side * cell).max(16))).collect()
            };
            self.columns(captions.into_iter().map(widened).collect(), 2);
            self.columns(boards.into_iter().map(widened).collect(), 2);
        }
    }

    fn item(&mut self, item: &Item) {
        let board = item.board.filter(|board| board.size().width() * CELL + 40 <= self.width);
        let picture = board.map(|board| self.board(&board, &[], CELL));
        let mut rest = self.beside(board.map_or(0, |board| board.size().width() * CELL + 2));
        rest.text(&item.title, Style::new().bold(), None);
        item.lines.iter().for_each(|line| rest.text(line, Style::new().dim(), None));
        // Its keys are only for the item in focus.
        if item.actions.iter().any(|action| self.has_focus(action)) {
            rest.actions(&item.actions);
        }
        self.columns(picture.into_iter().chain([rest.lines]).collect(), 2);
    }

    fn timeline(&mut self, timeline: &Timeline) {
        self.text(&timeline.caption, Style::new().dim(), None);
        let column_of = |moves: usize| (self.width - 1) * moves / timeline.length.max(1);
        if let Some(points) = &timeline.graph {
            let marks = (0..self.width).map_while(|column| {
                let mistake = timeline.marks.iter().find(|mark| column_of(mark.0) == column);
                let point = points.iter().find(|point| column_of(point.0) >= column)?;
                let mark = level(mistake.unwrap_or(point).1.into()).to_string();
                Some(if mistake.is_some() {
                    mark.fg(self.colours.alert_ink())
                } else {
                    self.inked(mark)
                })
            });
            self.lines.push(marks.collect());
        }
        let knob = column_of(timeline.position);
        self.lines.push(Line::from(vec![
            self.inked("━".repeat(knob) + "●"),
            "─".repeat(self.width - 1 - knob).dim(),
        ]));
    }
}
