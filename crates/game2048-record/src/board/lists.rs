//! Boards as programs print them: nested lists and flat ones.

use game2048_core::Size;

use super::cells;
use crate::problem::Problem;

/// The list in the text, without the code around it. One that is cut short runs to the end.
pub(super) fn find(text: &str) -> Result<Option<String>, Problem> {
    let text = with_square_brackets(text);
    let Some(start) = start(&text) else {
        return Ok(None);
    };
    let (list, after) = text[start..].split_at(length(&text[start..]));
    let before = &text[..start];
    if self::start(after).is_some() && is_nested(list) {
        return Err(Problem::many_boards());
    }
    // With cells outside it, the list is only a part of the board.
    let is_whole = !has_row(before) && !has_row(after);
    Ok(is_whole.then(|| list.to_owned()))
}

/// Tuples, C's braces and Rust's `vec![…]` are lists too.
fn with_square_brackets(text: &str) -> String {
    let text = text.replace("vec!", "");
    let squeezed: String = text.split_whitespace().collect();
    if squeezed.contains("{{") {
        text.replace('{', "[").replace('}', "]")
    } else if squeezed.contains("((") && !text.contains('[') {
        text.replace('(', "[").replace(')', "]")
    } else {
        text
    }
}

/// Where the first list of cells opens. A prompt's `Out[3]:` or a type's `[4][4]` is not one.
fn start(text: &str) -> Option<usize> {
    let mut place = 0;
    for piece in text.split_inclusive(']') {
        let innermost = piece.rfind('[').map(|bracket| &piece[bracket..]);
        if innermost.is_some_and(|list| cells::words(list).take(2).filter(is_entry).count() == 2) {
            return piece.find('[').map(|bracket| place + bracket);
        }
        place += piece.len();
    }
    None
}

fn is_entry(word: &&str) -> bool {
    cells::is_number(word) || cells::is_cell(word)
}

/// How far the list that opens `text` reaches.
fn length(text: &str) -> usize {
    let mut depth = 0;
    for (place, bracket) in text.match_indices(['[', ']']) {
        depth += if bracket == "[" { 1 } else { -1 };
        if depth == 0 {
            return place + 1;
        }
    }
    text.len()
}

fn is_nested(list: &str) -> bool {
    list.matches('[').count() > 1
}

fn has_row(text: &str) -> bool {
    text.lines().any(|line| {
        // `int board[4][4] =` and `shape=(4, 4)` are code.
        !line.contains('=') && cells::has_two_in_a_row(line)
    })
}

/// Cuts a single row of 9, 16, 25… cells into a square. Four cells are likelier to be just a row.
pub(super) fn fold_square(text: String) -> String {
    let inside = text.trim().strip_prefix('[').and_then(|list| list.strip_suffix(']'));
    let is_one_row = match inside {
        Some(list) => !list.contains(['[', ']']),
        None => !text.trim().contains(['\n', '/', ';', '[', ']']),
    };
    let row = inside.unwrap_or(&text).trim().trim_end_matches(',');
    let has_blanks = row.split(',').any(|field| field.trim().is_empty())
        || row.contains("\t\t")
        || row.contains("\"\"");
    let words: Vec<_> = cells::words(row).collect();
    let side = words.len().isqrt();
    let is_square = side * side == words.len() && (3..=Size::MAX_SIDE).contains(&side);
    if !is_one_row || has_blanks || !is_square {
        return text;
    }
    let rows: Vec<_> = words.chunks(side).map(|row| row.join(" ")).collect();
    rows.join("/")
}
