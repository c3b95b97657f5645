//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

/// Decodes UTF-8, or UTF-16 that has a byte-order mark. Damaged bytes become U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // `Encoding::decode` does all this, but links every legacy encoding: 158 kB more for the page.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    if encoding == UTF_8 {
        return String::from_utf8_lossy(&bytes[mark..]);
    }
    let unit = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
    let units: Vec<_> = bytes[mark..].as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into()
}

/// The same as [`decode_text`], in the memory of the bytes if they are UTF-8.
pub(crate) fn into_text(mut bytes: Vec<u8>) -> String {
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes)
        && encoding == UTF_8
    {
        bytes.drain(..mark);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| decode_text(error.as_bytes()).into_owned())
}
