//! The ways in which a cell is spelt.

use game2048_core::Tile;

/// What programs and people write for an empty cell, besides 0, dots, dashes and underscores.
const EMPTY_WORDS: [&str; 6] = ["none", "null", "nil", "nan", "empty", "blank"];

/// The number that a word stands for, whether or not it is a tile. An empty or blank cell is 0.
pub(super) fn value(word: &str) -> Option<u64> {
    // Programs mark the new tile, and pad tiles with underscores.
    let word = Some(word.trim_matches(['*', '+', '>'])).filter(|it| !it.is_empty()).unwrap_or(word);
    let is_mark = word != "..." && ['.', '-', '_'].iter().any(|&c| word.chars().all(|it| it == c));
    if is_mark || EMPTY_WORDS.iter().any(|empty| empty.eq_ignore_ascii_case(word)) {
        return Some(0);
    }
    let digits = word.trim_matches('_');
    if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(digits.parse().unwrap_or(u64::MAX));
    }
    in_thousands(word).or_else(|| as_float(word))
}

/// Whether the word is a tile or an empty cell, and is written out.
pub(super) fn is_sound(word: &str) -> bool {
    !word.is_empty() && value(word).is_some_and(|value| value == 0 || Tile::new(value).is_ok())
}

/// `2k`, and either of `64k` and `65k`.
fn in_thousands(word: &str) -> Option<u64> {
    let thousands: u64 = word.strip_suffix(['k', 'K'])?.parse().ok()?;
    let mut values = (10..=20).map(|exponent| 1 << exponent);
    values.find(|value| value / 1024 == thousands || value / 1000 == thousands)
}

/// `2048.`, `2.048e+03` and `8E+00`; also `2.048`, where the point marks thousands.
fn as_float(word: &str) -> Option<u64> {
    let (whole, decimals) = word.split_once('.').or_else(|| word.split_once('+'))?;
    let number: f64 = word.parse().ok().filter(|_| whole.starts_with(char::is_numeric))?;
    if number.fract() == 0.0 {
        return Some(number as u64);
    }
    let tile: Tile = word.replace('.', "").parse().ok()?;
    Some(tile.value()).filter(|&value| decimals.len() == 3 && value > 1000)
}
