//! Keeping a trainer's checkpoint while it runs.

use std::time::{Duration, Instant};
use std::{io, path::Path};

use anyhow::{Context, Result};
use game2048_files::AtomicFile;

use crate::output::{name_of, report_error};

const BETWEEN_SAVES: Duration = Duration::from_secs(300);
pub(super) const STOPPED: &str = "stopped and saved; the same command carries on from here";

pub(super) struct Checkpoint<'a> {
    path: &'a Path,
    saved: Instant,
}

impl<'a> Checkpoint<'a> {
    pub(super) fn new(path: &'a Path) -> Self {
        Self { path, saved: Instant::now() }
    }

    pub(super) fn save(&self, write: impl FnOnce(&mut AtomicFile) -> io::Result<()>) -> Result<()> {
        let save = || {
            let mut file = AtomicFile::create(self.path)?;
            write(&mut file)?;
            file.commit()
        };
        save().with_context(|| name_of(self.path))
    }

    /// A failure is only reported: the next try may succeed, and stopping would lose the work since
    /// the last.
    pub(super) fn save_if_due(&mut self, write: impl FnOnce(&mut AtomicFile) -> io::Result<()>) {
        if self.saved.elapsed() > BETWEEN_SAVES {
            self.save(write).unwrap_or_else(|error| report_error(&error));
            self.saved = Instant::now();
        }
    }
}
