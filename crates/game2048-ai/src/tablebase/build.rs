//! What every kind of table needs while it is built.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::file::Writer;
use crate::pool::Pool;

/// A table that could not be built or removed. What was there before is unchanged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The stop flag was set.
    #[error("stopped before it was done")]
    Stopped,
    /// Another thread or program is building a table in the same folder.
    #[error("a table is being built there already")]
    Busy,
    /// The system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// The folder cannot be written, or the disk is full.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) struct Build<'a> {
    pub(super) writer: Writer<'a>,
    pub(super) pool: &'a Pool,
    pub(super) stop: &'a AtomicBool,
    pub(super) progress: &'a mut dyn FnMut(f64),
}

impl Build<'_> {
    /// Reports the share done, and fails if it is time to stop.
    pub(super) fn reached(&mut self, share: f64) -> Result<(), TableError> {
        (self.progress)(share);
        if self.stop.load(Relaxed) { Err(TableError::Stopped) } else { Ok(()) }
    }
}
