//! Lines of text that are being written, and the ways to wrap and arrange them.

use std::{borrow::Cow, mem, ops::Range};

use game2048_core::Direction;
use game2048_session::{Message, Words, view::Action};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSeparator, core::Word};

use super::colours::Colours;

/// Each of its lines is at most `width` columns.
pub(super) struct Sheet<'a> {
    words: &'a Words,
    pub(super) colours: Colours,
    focused: Option<&'a Action>,
    pub(super) width: usize,
    pub(super) lines: Vec<Line<'static>>,
    /// The lines of the row that has the focus.
    pub(super) focus_lines: Option<Range<usize>>,
    /// The lines of an error that has just appeared.
    pub(super) error_lines: Option<Range<usize>>,
}

/// Chinese has no spaces, so lines break where Unicode allows.
fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let words = WordSeparator::Custom(|line| {
        let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
        Box::new(ends.scan(0, |start, end| Some(Word::from(&line[mem::replace(start, end)..end]))))
    });
    textwrap::wrap(text, Options::new(width).word_separator(words))
}

pub(super) fn arrow(direction: Direction) -> char {
    ['↑', '→', '↓', '←'][direction as usize]
}

pub(super) fn padded(mut line: Line<'static>, width: usize) -> Line<'static> {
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
        let (width, lines) = (usize::from(width).max(1), Vec::new());
        Self { words, colours, focused, width, lines, focus_lines: None, error_lines: None }
    }

    /// An empty sheet of another width.
    pub(super) fn of_width(&self, width: usize) -> Self {
        Self::new(self.words, self.colours, self.focused, width as u16)
    }

    /// A sheet for what stands `indent` columns in.
    pub(super) fn beside(&self, indent: usize) -> Self {
        self.of_width(self.width.saturating_sub(indent))
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    pub(super) fn with_arrow(&self, direction: Direction, message: &Message) -> String {
        format!("{} {}", arrow(direction), self.say(message))
    }

    pub(super) fn has_focus(&self, action: &Action) -> bool {
        self.focused.is_some_and(|focused| std::ptr::eq(focused, action))
    }

    pub(super) fn inked(&self, text: String) -> Span<'static> {
        text.fg(self.colours.accent_ink())
    }

    pub(super) fn wrapped(&mut self, text: &str, style: Style) {
        let lines = wrap(text, self.width).into_iter();
        self.lines.extend(lines.map(|line| Line::from(Span::styled(line.into_owned(), style))));
    }

    /// Text whose start has a style of its own.
    pub(super) fn led(&mut self, lead: &str, style: Style, rest: &str) {
        let (whole, mut lead_left) = (format!("{lead} {rest}"), lead.chars().count());
        for line in wrap(whole.trim_end(), self.width) {
            let (start, end) =
                line.split_at(line.char_indices().nth(lead_left).map_or(line.len(), |it| it.0));
            lead_left = lead_left.saturating_sub(line.chars().count() + 1);
            self.lines.push(Line::from(vec![
                Span::styled(start.to_owned(), style),
                end.to_owned().into(),
            ]));
        }
    }

    pub(super) fn text(&mut self, message: &Message, style: Style, band: Option<Style>) {
        let text = self.say(message);
        let Some(band) = band else { return self.wrapped(&text, style) };
        for line in wrap(&text, self.width.saturating_sub(2).max(1)) {
            let line = padded(Line::raw(format!(" {line}")), self.width);
            self.lines.push(line.style(band.patch(style)));
        }
    }

    /// `lead`, and then text that wraps clear of it.
    pub(super) fn hanging(&mut self, lead: Span<'static>, text: &Message, value: Option<&Message>) {
        let mut rest = self.beside(lead.width());
        let value = value.map(|value| format!("  {}", self.say(value)));
        rest.wrapped(&(self.say(text) + &value.unwrap_or_default()), Style::new());
        self.columns(vec![vec![lead.into()], rest.lines], 0);
    }

    /// Blocks of lines side by side.
    pub(super) fn columns(&mut self, blocks: Vec<Vec<Line<'static>>>, gap: usize) {
        let mut lines = vec![Line::default(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
        let mut left = 0;
        for block in blocks {
            let width = block.iter().map(Line::width).max().unwrap_or(0);
            for (line, part) in lines.iter_mut().zip(block) {
                *line = padded(mem::take(line), left);
                line.spans.extend(part.spans);
            }
            left += width + gap;
        }
        self.lines.extend(lines);
    }

    /// Pieces side by side, going on to another line where one does not fit. One that is too wide
    /// for any line is wrapped.
    pub(super) fn flow(&mut self, pieces: Vec<Vec<Span<'static>>>, gap: usize) {
        let mut line = Line::default();
        for piece in pieces {
            let width: usize = piece.iter().map(Span::width).sum();
            if !line.spans.is_empty() && line.width() + gap + width > self.width {
                self.lines.push(mem::take(&mut line));
            }
            if width > self.width {
                let style = piece.last().map(|span| span.style).unwrap_or_default();
                self.wrapped(&Line::from(piece).to_string(), style);
                continue;
            }
            if !line.spans.is_empty() {
                line.push_span(" ".repeat(gap));
            }
            line.spans.extend(piece);
        }
        self.lines.extend((!line.spans.is_empty()).then_some(line));
    }
}
