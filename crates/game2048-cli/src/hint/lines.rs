//! The lines of standard input, each as soon as it is whole.

use std::io::{self, BufRead, Cursor, Read};

use game2048_record::{Record, decode_text};

/// Lines that end in LF, CRLF or CR. Of a line past the limit, only one byte more is kept.
pub(super) struct Lines {
    input: io::Bytes<Box<dyn BufRead>>,
    limit: usize,
    /// A line is given at its CR, since no LF may ever come. If one does, it ends nothing.
    follows_cr: bool,
}

pub(super) fn of_stdin(limit: usize) -> io::Result<Lines> {
    Ok(Lines { input: utf8_input()?.bytes(), limit, follows_cr: false })
}

impl Iterator for Lines {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        for byte in self.input.by_ref() {
            let follows_cr = std::mem::replace(&mut self.follows_cr, matches!(byte, Ok(b'\r')));
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n') if follows_cr => {}
                Ok(b'\n' | b'\r') => return Some(Ok(line)),
                Ok(byte) if line.len() <= self.limit => line.push(byte),
                Ok(_) => {}
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    }
}

/// UTF-16 cannot be split into lines by bytes, so it is read whole and decoded first.
fn utf8_input() -> io::Result<Box<dyn BufRead>> {
    let mut input = io::stdin().lock();
    if !input.fill_buf()?.iter().take(4).any(|&byte| byte == 0) {
        return Ok(Box::new(input));
    }
    let mut bytes = Vec::new();
    input.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > Record::MAX_BYTES {
        let limit = Record::MAX_BYTES >> 20;
        return Err(io::Error::other(format!("over {limit} MiB of UTF-16 (UTF-8 has no limit)")));
    }
    Ok(Box::new(Cursor::new(decode_text(&bytes).into_owned())))
}
