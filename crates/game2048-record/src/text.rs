//! Bytes to text, however they were saved.

use std::borrow::Cow;

/// Decodes UTF-8, UTF-16 in either byte order, or failing those Latin-1. Drops a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest)
            .map_or_else(|_| rest.iter().copied().map(char::from).collect(), Cow::Borrowed),
    }
}

/// What lies between the first code fence and the last, if a chat has put the text in them.
pub(crate) fn fenced(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("```")?;
    let (code, _) = rest.rsplit_once("```")?;
    let is_language = |line: &str| line.trim().chars().all(|c| c.is_ascii_alphabetic());
    Some(code.split_once('\n').filter(|(first, _)| is_language(first)).map_or(code, |cut| cut.1))
}
