//! The lines of standard input, each as soon as it is whole.

use std::io::{self, Read, StdinLock};

/// Lines that end in LF, CRLF or CR. Of a line past the limit, only one byte more is kept.
pub(super) struct Lines {
    input: io::Bytes<StdinLock<'static>>,
    limit: usize,
    /// A line is given at its CR, since no LF may ever come. If one does, it ends nothing.
    follows_cr: bool,
}

pub(super) fn of_stdin(limit: usize) -> Lines {
    Lines { input: io::stdin().lock().bytes(), limit, follows_cr: false }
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
