//! The rows of a log, from a table with a board in each.

use csv::{ReaderBuilder, StringRecord};

use super::row::{ACTION_NAMES, BOARD_NAMES, Cells, Row, number, rank};
use crate::problem::Problem;

/// A row with fewer cells is a row of one board.
const LEAST_CELLS: usize = 9;
/// More than the largest board's cells and any columns beside them.
const MOST_COLUMNS: usize = 256;
/// How far into the text the headings or the first board may be.
const LONGEST_PREAMBLE: usize = 64 << 10;
/// No row of a log is longer, and parsing one that is would take many times its size in memory.
const LONGEST_LINE: usize = 1 << 20;

pub(super) struct Table<'a> {
    text: &'a str,
    separator: u8,
    /// The number of the first line that is neither a title nor the headings.
    first_line: usize,
    headings: Vec<String>,
    columns: Columns,
}

impl<'a> Table<'a> {
    /// `None` if the text is no such table.
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let start = &text[..text.floor_char_boundary(LONGEST_PREAMBLE)];
        let tables = b"\t;, ".iter().filter_map(|&separator| {
            let mut lines = Lines::new(start, separator);
            let (first_line, headings, columns) = loop {
                let (line, fields) = lines.next()?;
                if let Some(columns) = Columns::headed(&fields) {
                    break (line + 1, fields.into_iter().map(String::from).collect(), columns);
                } else if let Some(columns) = Columns::bare(&fields) {
                    break (line, Vec::new(), columns);
                }
            };
            // A title may have a word such as "board", and one line of cells is a board.
            let (_, next) = lines.next()?;
            let is_board = |&column: &usize| {
                next.get(column).is_some_and(|text| Cells::Text(text).is_likely())
            };
            (columns.board.len() > 1 || columns.board.iter().all(is_board)).then_some(Self {
                text,
                separator,
                first_line,
                headings,
                columns,
            })
        });
        let table = tables.min_by_key(|table| table.first_line)?;
        text.split(['\n', '\r']).all(|line| line.len() <= LONGEST_LINE).then_some(table)
    }

    pub(super) fn visit(
        &self,
        visit: &mut dyn FnMut(Row<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let Columns { board, action } = &self.columns;
        let mut lines = Lines::new(self.text, self.separator);
        while let Some((number, fields)) = lines.next() {
            // Files that were joined end to end repeat their headings.
            if number < self.first_line || fields == self.headings {
                continue;
            }
            let cells: Option<Vec<_>> =
                board.iter().map(|&it| Some((it + 1, *fields.get(it)?))).collect();
            let ragged = || Problem::ragged_row(number, fields.len(), fields.len(), board.len());
            let cells = match cells.ok_or_else(ragged)? {
                cells if cells.len() == 1 => Cells::Text(cells[0].1),
                cells => Cells::Listed { width: cells.len().isqrt(), cells },
            };
            let action = action.and_then(|column| fields.get(column).copied());
            visit(Row { number, cells, action })?;
        }
        Ok(())
    }
}

/// The lines that are not blank, as fields.
struct Lines<'a> {
    text: &'a str,
    reader: csv::Reader<&'a [u8]>,
    record: StringRecord,
    has_spaces_between: bool,
    /// Where the last line ended, and its number.
    end: (usize, usize),
}

impl<'a> Lines<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Self {
            text,
            reader,
            record: StringRecord::new(),
            has_spaces_between: separator == b' ',
            end: (0, 1),
        }
    }

    fn next(&mut self) -> Option<(usize, Vec<&str>)> {
        loop {
            self.reader.read_record(&mut self.record).ok().filter(|&is_read| is_read)?;
            if self.record.iter().any(|field| !field.trim().is_empty()) {
                break;
            }
        }
        // The reader's own count is of `\n` alone, and stops before the blank lines that it skips.
        let (start, line) = self.end;
        let passed = self
            .text
            .get(start..self.reader.position().byte() as usize)?
            .trim_end_matches(['\r', '\n']);
        self.end = (
            start + passed.len(),
            line + passed.matches('\n').count().max(passed.matches('\r').count()),
        );
        // NumPy writes its headings as a comment.
        let fields = self
            .record
            .iter()
            .map(|field| field.trim().trim_start_matches(['#', ' ']).trim_matches('"'));
        let fields = fields.filter(|field| !(self.has_spaces_between && field.is_empty()));
        Some((self.end.1, fields.take(MOST_COLUMNS).collect()))
    }
}

fn column(headings: &[&str], names: &[&str]) -> Option<usize> {
    let ranked =
        headings.iter().enumerate().filter_map(|(column, it)| Some((rank(it, names)?, column)));
    ranked.min().map(|(_, column)| column)
}

struct Columns {
    /// A column for each cell of a square board, or one column of board text.
    board: Vec<usize>,
    action: Option<usize>,
}

impl Columns {
    fn of_cells(board: Vec<usize>, action: Option<usize>) -> Option<Self> {
        let is_square = board.len().isqrt().pow(2) == board.len();
        (is_square && (LEAST_CELLS..=64).contains(&board.len())).then_some(Self { board, action })
    }

    /// The cells, and perhaps the action after them. A line that is nearly such a row counts as one,
    /// so that its slip is reported.
    fn bare(fields: &[&str]) -> Option<Self> {
        let numbers = fields.iter().filter(|field| number(field).is_some()).count();
        let is_short = |field: &&str| field.len() < 4 || number(field).is_some();
        let is_row = 2 * numbers > LEAST_CELLS || numbers > 0 && fields.iter().all(is_short);
        // A row that has lost a separator is still nearest to its own size.
        let cells = (fields.len() + 1).isqrt().pow(2);
        let is_near =
            fields.len() <= cells + 2 || fields[cells + 1..].iter().all(|field| field.is_empty());
        Self::of_cells((0..cells).collect(), Some(cells))
            .filter(|_| is_row && is_near && fields.len() >= LEAST_CELLS)
    }

    /// The cells are the first columns whose headings differ only in their numbers, in the order of those.
    fn headed(headings: &[&str]) -> Option<Self> {
        let action = column(headings, &ACTION_NAMES);
        let stem = |heading: &&str| (heading.is_empty(), heading.replace(char::is_numeric, ""));
        let stems = Vec::from_iter(headings.iter().map(stem));
        let numbers = |column: usize| {
            Vec::from_iter(headings[column].split(|c: char| !c.is_numeric()).filter_map(number))
        };
        let mut firsts = (0..stems.len()).filter(|&first| !stems[..first].contains(&stems[first]));
        let cells = firsts.find_map(|first| {
            let mut alike =
                Vec::from_iter((first..stems.len()).filter(|&other| stems[other] == stems[first]));
            alike.sort_by_cached_key(|&column| numbers(column));
            // Bare numbers are headings only if they count, as a data frame's do.
            let counts = (0..).zip(&alike).all(|(place, &it)| number(headings[it]) == Some(place));
            let are_words =
                headings[first].contains(char::is_alphabetic) && number(headings[first]).is_none();
            Self::of_cells(alike, action).filter(|_| counts || are_words)
        });
        let text = column(headings, &BOARD_NAMES);
        cells.or(text.map(|column| Self { board: vec![column], action }))
    }
}
