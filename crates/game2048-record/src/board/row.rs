//! A line as its cells and the decoration around them.

use super::cells::{is_sound, value};

/// A label that ends in one of these, or before a tab, may stand before the first row alone.
const BOARD_NAMES: [&str; 4] = ["board", "state", "grid", "obs"];

#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    separator: Option<&'a str>,
    /// Each number or mark as it is spelt. A blank between two separators is an empty text.
    pub(super) cells: Vec<&'a str>,
    /// Each other word or symbol, with the number of cells before it.
    pub(super) words: Vec<(usize, &'a str)>,
    /// How many blank lines stand between it and the line before, and whether a rule does.
    pub(super) gap: usize,
    pub(super) follows_rule: bool,
}

impl<'a> Row<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let is_wiki = text.contains(" || ") || !text.replace("||", "").contains('|');
        let bar = if is_wiki && text.contains(char::is_numeric) { "||" } else { "|" };
        let separator = [bar, ";", ",", "\t"].into_iter().find(|mark| text.contains(mark));
        let mut row = Self { text, separator, ..Self::default() };
        let mut has_blanks = separator.is_some();
        for field in text.split(separator.unwrap_or("\n")) {
            let (cells, words) = (row.cells.len(), row.words.len());
            for word in tokens(field) {
                // Between bars, long dashes could be a rule as well as an empty cell.
                match value(word).filter(|_| !word.starts_with("--") || separator != Some(bar)) {
                    Some(_) => row.cells.push(word),
                    None => row.words.push((row.cells.len(), word)),
                }
            }
            has_blanks &= row.cells.len() <= cells + 1;
            row.cells.extend(((cells, words) == (row.cells.len(), row.words.len())).then_some(""));
        }
        row.cells.retain(|cell| has_blanks || !cell.is_empty());
        row
    }

    /// How many of its cells are tiles, or are written as empty.
    pub(super) fn sound(&self) -> usize {
        self.cells.iter().filter(|cell| is_sound(cell)).count()
    }

    pub(super) fn written(&self) -> Vec<&'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty()).collect()
    }

    pub(super) fn as_typed(&self, shows_word: bool) -> Vec<&'a str> {
        let mut cells = if self.text.contains('|') { self.written() } else { self.cells.clone() };
        if let Some(&(at, word)) = self.words.first().filter(|_| shows_word) {
            cells.insert(at.min(cells.len()), word);
        }
        cells
    }

    /// Whether its words are no more than a label, such as `Row 1:`, or a comment's mark.
    pub(super) fn is_bare(&self) -> bool {
        self.words.last().is_none_or(|&(at, word)| at == 0 && word.ends_with([':', '=', '#']))
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        let has_blanks = self.cells.contains(&"") || other.cells.contains(&"");
        let is_cut_alike = self.separator == other.separator || !has_blanks;
        is_cut_alike
            && self.cells.len() == other.cells.len()
            && self.decoration() == other.decoration()
    }

    /// The place and the length of each word, less any digits.
    pub(super) fn decoration(&self) -> Vec<(usize, usize)> {
        let length = |word: &str| word.matches(|c: char| !c.is_numeric()).count();
        self.words.iter().map(|&(at, word)| (at, length(word))).collect()
    }
}

/// Words and single symbols, less separators, brackets, quotes and calls such as `np.int64(`.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "._-+*>".contains(c));
        let length = text.len() - rest.strip_prefix(':').unwrap_or(rest).len();
        let (token, rest) = text.split_at(length.max(first.len_utf8()));
        let argument = rest.strip_prefix('(').filter(|_| first.is_alphabetic());
        let is_call = argument.is_some_and(|it| it.starts_with(|c| "0123456789[\"'".contains(c)));
        let is_silent = first.is_whitespace() || ",;|[]()`'\"‘’“”".contains(first) || is_call;
        tokens.extend((!is_silent).then_some(token));
        text = rest;
    }
    tokens
}

/// The lines of the text that are neither blank nor a table's rules.
pub(super) fn rows(text: &str) -> Vec<Row<'_>> {
    let (mut rows, mut gap, mut follows_rule) = (Vec::new(), 0, false);
    for line in text.lines() {
        let (label, rest) = line.split_once([':', '=']).unwrap_or(("", line));
        let names_board = BOARD_NAMES.iter().any(|it| label.trim().to_lowercase().ends_with(it));
        let is_word = label.starts_with(char::is_alphabetic) && !label.contains(char::is_numeric);
        let is_name = is_word && (names_board || rest.starts_with('\t'));
        let row = Row::new(if is_name { rest.trim_start() } else { line });
        if is_rule(row.text.trim(), rows.last()) {
            follows_rule = true;
        } else if row.cells.is_empty() && row.words.is_empty() {
            gap += 1;
        } else {
            rows.push(Row { gap, follows_rule, ..row });
            (gap, follows_rule) = (0, false);
        }
    }
    rows
}

/// `+--+--+`, `├──┼──┤`, `------` or Markdown's `|:-|:-|`. Single dashes may be empty cells.
fn is_rule(line: &str, above: Option<&Row<'_>>) -> bool {
    let is_drawn = |c: char| ('─'..='╿').contains(&c) || "+=:".contains(c);
    let is_tighter = |row: &Row<'_>| row.text.trim().contains(' ') && !line.contains(' ');
    let is_heading = |row: &Row<'_>| is_tighter(row) || row.sound() == 0 && !row.words.is_empty();
    let underlines = above.is_some_and(|row| row.text.contains('|') && is_heading(row));
    let is_long = match line.contains('|') {
        true => line.contains("--") || underlines && line.contains('-'),
        false => line.len() > 1 && !line.contains([' ', '\t']),
    };
    line.chars().all(|c| is_drawn(c) || "-_| ".contains(c)) && (is_long || line.contains(is_drawn))
}
