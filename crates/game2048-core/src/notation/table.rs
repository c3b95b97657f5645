//! Splits a board's text into rows and cells.

use core::{iter, ops::Range};

use super::cell::is_spelt_empty;
use super::error::{BoardFault, ParseBoardError};
use crate::Size;

const ROW_ENDS: [char; 4] = ['/', ';', '\n', '\r'];

/// Text, and what splits it into rows and cells.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    text: &'a str,
    /// Whether rows are lists in brackets.
    is_nested: bool,
    /// Nothing between two of these is a blank cell. Spaces split cells too.
    separator: &'static str,
    /// Whether every row has a bar at each end, which only closes it.
    is_framed: bool,
}

impl<'a> Table<'a> {
    /// Refuses text that would otherwise be read as some other board than it may mean.
    pub(super) fn new(text: &'a str) -> Result<Self, ParseBoardError> {
        let is_nested = text.trim_start().starts_with('[');
        let mut table = Self { text, is_nested, separator: ",", is_framed: false };
        table.separator = table.find_separator();
        if table.separator.starts_with('|') {
            table.is_framed = table.find_frame()?;
        }
        table.check_brackets()?;
        table.check_dashes()?;
        Ok(table)
    }

    pub(super) fn rows(self) -> impl Iterator<Item = &'a str> {
        let ends_row = move |c| match self.is_nested {
            true => c == ']',
            false => ROW_ENDS.contains(&c) && !self.separator.contains(c),
        };
        let is_between_lists = |c: char| c == '[' || c == ',' || c.is_whitespace();
        self.text
            .split(ends_row)
            .map(move |row| match self.is_nested {
                // A list may end with a comma.
                true => without_last_comma(row.trim_start_matches(is_between_lists)),
                false => row,
            })
            .filter(move |row| row.contains(self.separator) || words(row).next().is_some())
    }

    pub(super) fn cells(self, row: &'a str) -> impl Iterator<Item = &'a str> {
        let inside = row.trim().strip_prefix(self.separator).filter(|_| self.is_framed);
        let inside = inside.and_then(|row| row.strip_suffix(self.separator));
        inside.unwrap_or(row).split(self.separator).flat_map(|field| {
            let mut words = words(field);
            iter::once(words.next().unwrap_or_default()).chain(words)
        })
    }

    /// The rows and the columns that hold the board.
    ///
    /// Where every empty cell is spelt out, the blanks around them are a spreadsheet's margins.
    pub(super) fn extent(self) -> (Range<usize>, Range<usize>) {
        let written = || self.places().filter(|(_, _, cell)| !cell.is_empty());
        let rows = span(written().map(|(row, _, _)| row));
        let columns = span(written().map(|(_, column, _)| column));
        let has_blank_inside = self.places().any(|(row, column, cell)| {
            cell.is_empty() && rows.contains(&row) && columns.contains(&column)
        });
        let is_board = rows.len().min(columns.len()) >= Size::MIN_SIDE;
        if is_board && self.spells_empty_cells() && !has_blank_inside {
            (rows, columns)
        } else {
            (0..usize::MAX, 0..usize::MAX)
        }
    }

    /// Each cell with its row and its column, from 0.
    fn places(self) -> impl Iterator<Item = (usize, usize, &'a str)> {
        self.rows().enumerate().flat_map(move |(row, text)| {
            self.cells(text).enumerate().map(move |(column, cell)| (row, column, cell))
        })
    }

    fn spells_empty_cells(self) -> bool {
        self.places().any(|(_, _, cell)| is_spelt_empty(cell))
    }

    fn find_separator(self) -> &'static str {
        let text = self.text.trim();
        // Where a field would hold two cells, a tab is indentation and a semicolon ends a row.
        let splits_cells = |separator: char| {
            let mut fields = text.split(|c| c == separator || ROW_ENDS.contains(&c));
            self.text.contains(separator) && fields.all(|field| words(field).nth(1).is_none())
        };
        let doubles_bars = text.starts_with("||") && !text.split("||").any(|s| s.contains('|'));
        let bar = if doubles_bars { "||" } else { "|" };
        if text.contains(',') {
            ","
        } else if splits_cells('|') && self.may_leave_blanks(bar) {
            bar
        } else if !splits_cells('|') && splits_cells('\t') {
            "\t"
        } else if splits_cells(';') && text.contains(['\n', '\r']) {
            ";"
        } else {
            ","
        }
    }

    /// Whether bars mark off blank cells. If not, they are mere spaces, wherever they stand.
    fn may_leave_blanks(self, bar: &str) -> bool {
        if self.spells_empty_cells() {
            return self.rows().any(|row| has_space_between(row, bar));
        }
        // A wiki puts `||` between all its cells.
        let is_wiki_row = |row: &str| {
            let gaps = row.trim().trim_matches('|').matches("||").count();
            gaps > 1 && words(row).count() == gaps + 1
        };
        !(self.text.contains("||") && self.rows().all(is_wiki_row))
    }

    /// A bar at only one end of every row could close it, or could mark off a blank column.
    fn find_frame(self) -> Result<bool, ParseBoardError> {
        let all_open = self.rows().all(|row| row.trim().starts_with(self.separator));
        let all_close = self.rows().all(|row| row.trim().ends_with(self.separator));
        if all_open == all_close {
            return Ok(all_open);
        }
        let column = if all_open { 1 } else { self.width() };
        Err(ParseBoardError::new(1, column, BoardFault::Border))
    }

    fn width(self) -> usize {
        self.rows().next().map_or(0, |row| self.cells(row).count())
    }

    fn check_brackets(self) -> Result<(), ParseBoardError> {
        let is_closed = self.text.matches('[').count() == self.text.matches(']').count();
        // After the first row, two brackets open a second board.
        let mut later_rows = self.text.split(']').skip(1);
        if self.is_nested && (!is_closed || later_rows.any(|row| row.matches('[').count() > 1)) {
            return Err(ParseBoardError::new(self.rows().count().max(1), 1, BoardFault::Brackets));
        }
        Ok(())
    }

    /// Dashes between bars in the second row are also how Markdown underlines a table's heading.
    fn check_dashes(self) -> Result<(), ParseBoardError> {
        let is_dashes = |row: &str| {
            row.contains('|')
                && self.width() > 1
                && words(row).eq(iter::repeat_n("-", self.width()))
        };
        if !self.rows().nth(1).is_some_and(is_dashes) {
            return Ok(());
        }
        let dashes_are_cells = self.places().any(|(row, _, cell)| row != 1 && cell == "-");
        let is_square_without = self.rows().count() == self.width() + 1;
        if dashes_are_cells && !is_square_without {
            return Ok(());
        }
        Err(ParseBoardError::new(2, 1, BoardFault::Border))
    }
}

/// Whether two of the row's bars have spaces, and only spaces, between them.
fn has_space_between(row: &str, bar: &str) -> bool {
    row.trim().split(bar).any(|field| !field.is_empty() && field.trim().is_empty())
}

fn without_last_comma(list: &str) -> &str {
    list.trim_end().strip_suffix(',').unwrap_or(list)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == '|' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// The shortest range that holds all the numbers.
fn span(numbers: impl Iterator<Item = usize>) -> Range<usize> {
    let ranges = numbers.map(|number| number..number + 1);
    ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}
