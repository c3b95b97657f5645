//! The solved tables, and the building of one in the background.

use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use game2048_ai::{TableError, TableKind, Tables};

use crate::message::{Message, message};

#[derive(Debug, Default)]
pub(crate) struct Library {
    /// `None` where there can be no tables.
    folder: Option<PathBuf>,
    tables: Tables,
    build: Option<Build>,
}

#[derive(Debug)]
struct Build {
    kind: TableKind,
    watch: Arc<Watch>,
    thread: AssertUnwindSafe<JoinHandle<Result<(), TableError>>>,
}

#[derive(Debug, Default)]
struct Watch {
    thousandths: AtomicU32,
    stop: AtomicBool,
}

fn failure(cause: impl ToString) -> Message {
    message!("table-failed", cause = cause.to_string())
}

impl Library {
    /// Gives whether that is another folder.
    pub(crate) fn move_to(&mut self, folder: Option<PathBuf>) -> bool {
        let is_other = folder != self.folder;
        if is_other {
            self.folder = folder;
            self.reopen();
        }
        is_other
    }

    fn reopen(&mut self) {
        self.tables = self.folder.as_deref().map(Tables::open).unwrap_or_default();
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.folder.is_some()
    }

    /// Whether it is missing or damaged, and no other is being built.
    pub(crate) fn can_build(&self, kind: TableKind) -> bool {
        self.is_possible() && self.build.is_none() && !self.tables.has(kind)
    }

    pub(crate) fn build(&mut self, kind: TableKind) -> Result<(), Message> {
        let Some(folder) = self.folder.clone().filter(|_| self.can_build(kind)) else {
            return Ok(());
        };
        let watch = Arc::new(Watch::default());
        let shared = watch.clone();
        let work = move || {
            let note = |share: f64| shared.thousandths.store((1000.0 * share) as u32, Relaxed);
            Tables::build(&folder, kind, 0, &shared.stop, note)
        };
        let thread = thread::Builder::new().name("table".into()).spawn(work).map_err(failure)?;
        self.build = Some(Build { kind, watch, thread: AssertUnwindSafe(thread) });
        Ok(())
    }

    /// The table that is being built, and how much of it is done, 0 to 1.
    pub(crate) fn progress(&self) -> Option<(TableKind, f32)> {
        self.build
            .as_ref()
            .map(|build| (build.kind, build.watch.thousandths.load(Relaxed) as f32 / 1000.0))
    }

    pub(crate) fn stop(&self) {
        if let Some(build) = &self.build {
            build.watch.stop.store(true, Relaxed);
        }
    }

    /// How the build ended, once it has, unless it was stopped.
    pub(crate) fn take_outcome(&mut self) -> Option<Result<TableKind, Message>> {
        let Build { kind, thread, .. } = self.build.take_if(|build| build.thread.is_finished())?;
        self.reopen();
        match thread.0.join().ok()? {
            Ok(()) => Some(Ok(kind)),
            Err(TableError::Stopped) => None,
            Err(TableError::Busy) => Some(Err(message!("table-busy"))),
            Err(other) => Some(Err(failure(other))),
        }
    }
}

impl Drop for Library {
    /// A build that is stopped takes its half-written file away.
    fn drop(&mut self) {
        self.stop();
        drop(self.build.take().map(|build| build.thread.0.join()));
    }
}
