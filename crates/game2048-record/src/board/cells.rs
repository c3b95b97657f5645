//! The ways in which a cell is spelt.

use game2048_core::{Board, Tile};

/// The largest tile of a 4x4 game is 2^17.
pub(super) const LARGEST_USUAL_EXPONENT: u8 = 17;

/// What programs and people write for an empty cell, besides what the core reads.
const EMPTY_WORDS: [&str; 6] = ["none", "null", "nil", "nan", "empty", "blank"];

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;/|[]\"".contains(c)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The text with some of its words replaced, and all that is between them kept.
fn replace_words(text: &str, replacement: impl Fn(&str) -> Option<u64>) -> String {
    let replace = |piece: &str| {
        let word = piece.trim_end_matches(is_separator);
        match replacement(word) {
            Some(value) => format!("{value}{}", &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    text.split_inclusive(is_separator).map(replace).collect()
}

/// Drops markup and invisible marks, and puts ASCII for its look-alikes.
pub(super) fn plain_characters(text: &str) -> String {
    let plain = |c| match c {
        '`' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' => None,
        '\r' => Some('\n'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => Some('|'),
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '⬜' | '⬛' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '\'' | '‘' | '’' | '“' | '”' => Some('"'),
        // Full-width forms, as typed on a Chinese or Japanese keyboard.
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ => Some(c),
    };
    let text = text.replace("\r\n", "\n").replace("**", "");
    without_thousands_marks(text).chars().filter_map(plain).collect()
}

/// `2,048` can only be one cell: no tile ends in three digits that are a tile themselves.
fn without_thousands_marks(mut text: String) -> String {
    for exponent in 10..20 {
        let value = 1_u32 << exponent;
        for mark in [',', '\'', '’', ' ', '\u{a0}', '\u{202f}'] {
            let grouped = format!("{}{mark}{:03}", value / 1000, value % 1000);
            text = text.replace(&grouped, &value.to_string());
        }
    }
    text
}

/// Writes as a plain number each cell that the core would not read.
pub(super) fn respell(text: &str) -> String {
    let text = replace_words(text, other_spelling);
    // Beside zeros, a quoted blank is a spreadsheet's margin like any other.
    if words(&text).any(|word| word == "0") { text.replace("\"\"", "") } else { text }
}

fn other_spelling(word: &str) -> Option<u64> {
    if EMPTY_WORDS.iter().any(|empty| empty.eq_ignore_ascii_case(word)) {
        return Some(0);
    }
    in_thousands(word).or_else(|| as_float(word))
}

/// `2k`, and either of `64k` and `65k`.
fn in_thousands(word: &str) -> Option<u64> {
    let thousands: u64 = word.strip_suffix(['k', 'K'])?.parse().ok()?;
    let mut values = (10..=20).map(|exponent| 1 << exponent);
    values.find(|value| value / 1024 == thousands || value / 1000 == thousands)
}

/// `2048.`, `2.048e+03` and `8E+00`; also `2.048`, where the point marks thousands.
fn as_float(word: &str) -> Option<u64> {
    let (_, decimals) = word.split_once('.').or_else(|| word.split_once('+'))?;
    let number: f64 = word.parse().ok()?;
    if number.fract() == 0.0 && (0.0..=Tile::MAX.value() as f64).contains(&number) {
        return Some(number as u64);
    }
    let tile: Tile = word.replace('.', "").parse().ok()?;
    Some(tile.value()).filter(|&value| decimals.len() == 3 && value > 1000)
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit()) || other_spelling(word).is_some()
}

/// Whether the word is a tile or an empty cell.
pub(super) fn is_cell(word: &str) -> bool {
    let value = other_spelling(word).or_else(|| word.parse().ok());
    matches!(word, "." | "-" | "_") || value.is_some_and(|n| n == 0 || Tile::new(n).is_ok())
}

/// The board that the text means if its numbers are exponents, where that is likelier than a slip.
pub(super) fn as_exponents(text: &str) -> Option<Board> {
    let numbers: Vec<u64> = words(text).filter_map(|word| word.parse().ok()).collect();
    let are_small = numbers.iter().all(|&number| number <= LARGEST_USUAL_EXPONENT.into());
    let strays = words(text).filter(|word| !is_cell(word)).count();
    if !are_small || (strays < 2 && !numbers.contains(&1)) {
        return None;
    }
    let face_value = |word: &str| Some(Tile::from_exponent(word.parse().ok()?)?.value());
    replace_words(text, face_value).parse().ok()
}

/// Whether two cells stand side by side, as they do in a row and seldom in a sentence.
pub(super) fn has_two_in_a_row(line: &str) -> bool {
    let is_cells = |pair: (&str, &str)| is_cell(pair.0) && is_cell(pair.1);
    words(line).zip(words(line).skip(1)).any(is_cells)
}
