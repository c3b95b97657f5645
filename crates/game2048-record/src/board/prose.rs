//! The words around a board: titles, labels and headings.

use std::collections::BTreeSet;

use game2048_core::{Board, Size};

use super::{cells, drawing, position};

/// Whether this is a word of some language, and not a cell or a slip such as `O` for `0`.
pub(super) fn is_word(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic());
    let is_long = letters.map(char::len_utf8).sum::<usize>() >= 3;
    is_long && !cells::is_number(word)
}

/// A line without a reply's `>` or a label such as `Row 1:`.
pub(super) fn unquoted(line: &str) -> &str {
    let quoted = line.trim_start().strip_prefix('>');
    let line = quoted.map_or(line, |line| line.trim_start_matches(['>', ' ']));
    let is_row = |text: &str| cells::has_two_in_a_row(text) && !cells::words(text).any(is_word);
    let is_label =
        |text: &str| text.contains(char::is_alphabetic) && !cells::has_two_in_a_row(text);
    match line.rsplit_once([':', '=']) {
        Some((label, row)) if is_label(label) && is_row(row) => row,
        _ => line,
    }
}

/// Drops the sentences above the board and below it.
pub(super) fn without_titles(mut lines: Vec<&str>) -> Vec<&str> {
    let is_outside = |line: &&&str| line.trim_matches(' ').is_empty() || is_title(line);
    let above = lines.iter().take_while(is_outside).count();
    let below = lines.iter().rev().take_while(is_outside).count();
    if above == lines.len() {
        return lines;
    }
    lines.truncate(lines.len() - below);
    // A Markdown table's heading takes its rule with it.
    let is_heading = lines[..above].last().is_some_and(|title| title.contains('|'));
    let has_rule = is_heading && drawing::is_dashes_and_bars(lines[above]);
    lines.split_off(above + usize::from(has_rule))
}

fn is_title(line: &str) -> bool {
    let opens_as_row = cells::words(line).next().is_some_and(cells::is_cell)
        && cells::words(line).filter(|word| cells::is_cell(word)).count() > 1;
    let has_words = cells::words(line).any(is_word) || line.parse::<Size>().is_ok();
    // Sixteen letters and digits are a board too.
    let is_board = line.parse::<Board>().is_ok() || position::read(line.trim()).is_some();
    let may_be_row = opens_as_row || cells::has_two_in_a_row(line) || repeats_one_word(line);
    has_words && !may_be_row && !is_board
}

/// One word again and again is somebody's name for an empty cell.
fn repeats_one_word(line: &str) -> bool {
    let words: Vec<_> = cells::words(line).filter(|word| !cells::is_cell(word)).collect();
    words.len() > 1 && words.iter().all(|word| *word == words[0])
}

/// Drops a line that names the columns, and with it the numbers that count the rows.
pub(super) fn without_headings(lines: Vec<&str>) -> Vec<String> {
    let owned = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
    let Some((first, rows)) = lines.split_first() else {
        return Vec::new();
    };
    let names: Vec<_> = cells::words(first).collect();
    let are_letters = names.len() >= Size::MIN_SIDE
        && names.iter().all(|name| name.starts_with(char::is_alphabetic) && !cells::is_cell(name))
        && BTreeSet::from_iter(&names).len() == names.len();
    let is_numbered = rows.iter().all(|row| cells::words(row).count() == names.len() + 1)
        && counts_up(rows.iter().filter_map(|row| cells::words(row).next()));
    if is_numbered && (are_letters || counts_up(names.iter().copied())) {
        rows.iter().map(|row| without_first_cell(row)).collect()
    } else if are_letters && !rows.is_empty() {
        owned(rows)
    } else {
        owned(&lines)
    }
}

/// Whether the words are 0, 1, 2… or 1, 2, 3…
fn counts_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<Option<usize>> = words.map(|word| word.parse().ok()).collect();
    let counts_from = |first| numbers.iter().zip(first..).all(|(number, n)| *number == Some(n));
    numbers.len() >= Size::MIN_SIDE && (counts_from(0) || counts_from(1))
}

fn without_first_cell(row: &str) -> String {
    let words: Vec<_> = cells::words(row).skip(1).collect();
    words.join(" ")
}
