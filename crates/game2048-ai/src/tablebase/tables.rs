//! The tables in a folder: opening, checking, building and removing them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, atomic::AtomicBool};
use std::{fmt, io, time::Duration};

use bytesize::ByteSize;
use game2048_core::{Board, Rules};
use game2048_files::{AtomicFile, FolderLock, remove_drafts};

use super::build::{Build, TableError};
use super::file::{Reader, Writer};
use super::{LoadedLayer, formations, kind::TableKind, small};
use crate::{
    formation::{FORMATIONS, Placed, layer_number},
    pool::Pool,
    search::Exact,
    solver::Values,
};

/// A browser has no files. Saying so keeps the code that builds and reads tables out of its download.
const HAS_FILES: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The tables in a folder, for [`Ai::with_tables`](crate::Ai::with_tables). Clones share them.
///
/// A table is a cache. Each part is checked as it is read, and once one is wrong the table counts
/// as missing.
#[derive(Clone, Default)]
pub struct Tables(Arc<[(TableKind, Reader)]>);

/// What a folder holds of one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableState {
    /// Nothing.
    Missing,
    /// A file that is damaged, unreadable or of another version. Building replaces it.
    Unusable,
    /// An intact table of this size.
    Ready(ByteSize),
}

fn path(folder: &Path, kind: TableKind) -> PathBuf {
    folder.join(format!("{kind}.table"))
}

fn reader(folder: &Path, kind: TableKind) -> Option<Reader> {
    // Opening a pipe would wait for ever.
    let path = Some(path(folder, kind)).filter(|path| HAS_FILES && path.is_file())?;
    Reader::open(File::open(path).ok()?, kind.contents())
}

/// Locks the folder, and removes what killed builds have left in it.
fn lock(folder: &Path) -> Result<FolderLock, TableError> {
    let lock = FolderLock::acquire(folder, Duration::ZERO).map_err(|error| match error.kind() {
        io::ErrorKind::WouldBlock => TableError::Busy,
        _ => error.into(),
    })?;
    remove_drafts(folder);
    Ok(lock)
}

fn solve(kind: TableKind, mut build: Build<'_>) -> Result<(), TableError> {
    match kind {
        TableKind::FourByFour => formations::build(&FORMATIONS, &mut build)?,
        _ => small::build(kind.name().parse().map_err(io::Error::other)?, &mut build)?,
    }
    Ok(build.writer.finish(kind.contents())?)
}

impl Tables {
    /// Opens those that are in `folder`, reading a few kilobytes of each.
    pub fn open(folder: &Path) -> Self {
        let readers = TableKind::ALL.iter().filter_map(|&kind| Some((kind, reader(folder, kind)?)));
        Self(readers.collect())
    }

    /// Whether it has this table, and has found nothing wrong with it.
    pub fn has(&self, kind: TableKind) -> bool {
        self.reader(kind).is_some()
    }

    /// Reads the whole of a table to check it, at about a gigabyte a second.
    pub fn check(folder: &Path, kind: TableKind) -> TableState {
        match fs::metadata(path(folder, kind)) {
            Err(_) => TableState::Missing,
            Ok(file) if reader(folder, kind).is_some_and(|reader| reader.is_whole()) => {
                TableState::Ready(ByteSize(file.len()))
            }
            Ok(_) => TableState::Unusable,
        }
    }

    /// Builds a table on `threads` threads (0 for all cores), in place of any that is there.
    /// `progress` is often told the share done, from 0 to 1. [`open`](Self::open) then finds it.
    ///
    /// # Errors
    /// If `stop` is set, a table is being built in the folder already, or it cannot be written.
    pub fn build(
        folder: &Path,
        kind: TableKind,
        threads: usize,
        stop: &AtomicBool,
        mut progress: impl FnMut(f64),
    ) -> Result<(), TableError> {
        if !HAS_FILES {
            return Err(TableError::Io(io::ErrorKind::Unsupported.into()));
        }
        let pool = &Pool::new(threads).map_err(TableError::Threads)?;
        let (_lock, path) = (lock(folder)?, path(folder, kind));
        // Writing to a pipe would wait for ever.
        if path.exists() && !path.is_file() {
            fs::remove_file(&path)?;
        }
        let file = AtomicFile::create(&path)?;
        let writer = Writer::new(file.as_file());
        solve(kind, Build { writer, pool, stop, progress: &mut progress })?;
        Ok(file.commit()?)
    }

    /// Removes a table, and what killed builds have left. Gives whether there was a table.
    ///
    /// # Errors
    /// If a table is being built in the folder, or this one cannot be removed.
    pub fn remove(folder: &Path, kind: TableKind) -> Result<bool, TableError> {
        let _lock = folder.exists().then(|| lock(folder)).transpose()?;
        match fs::remove_file(path(folder, kind)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            removed => Ok(removed.map(|()| true)?),
        }
    }

    /// For `game2048-train`: a layer of the 4x4 table, by its place in `FORMATIONS` and its half sum.
    #[doc(hidden)]
    pub fn load_layer(&self, formation: usize, half_sum: usize) -> Option<LoadedLayer> {
        let reader = self.reader(TableKind::FourByFour)?;
        let fillings = FORMATIONS.get(formation)?.layer(half_sum).len;
        LoadedLayer::read(reader, layer_number(formation, half_sum), fillings)
    }

    fn reader(&self, kind: TableKind) -> Option<&Reader> {
        let (_, reader) = self.0.iter().find(|(found, _)| *found == kind)?;
        (HAS_FILES && !reader.is_damaged()).then_some(reader)
    }

    /// The points and the chance of the milestone after each slide on a small board.
    pub(crate) fn slides(&self, board: &Board, rules: &Rules) -> Option<[Option<Values>; 4]> {
        let kind = TableKind::for_rules(rules).filter(|kind| kind.is_whole_game())?;
        small::slides(self.reader(kind)?, board)
    }

    /// The exact chances on a 4x4 board that is in one of the 4x4 table's formations.
    pub(crate) fn formation(&self, board: &Board, rules: &Rules) -> Option<Exact> {
        let reader = self.reader(TableKind::FourByFour)?;
        formations::chances(reader, &Placed::find(&FORMATIONS, board, rules)?)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(TableKind::ALL.iter().filter(|&&kind| self.has(kind))).finish()
    }
}
