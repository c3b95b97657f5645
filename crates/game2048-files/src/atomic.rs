//! Replacing a file whole, so that a crash or a full disk leaves the old one.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::names::{claim_free, folder_of, labelled, resolve};
use crate::printable::printable;
use crate::sync::{sync, sync_folder};

const DRAFT_PREFIX: &str = ".game2048-draft-";

/// A file that is written beside its destination, as a draft, and takes its place on
/// [`commit`](Self::commit). Dropping it removes the draft and leaves the old file. It has no buffer.
///
/// A symbolic link is followed and stays. The old file's permissions are kept, and so is its owner
/// where the system allows. Other hard links to the old file keep the old contents, since writing
/// through them could not be atomic. A pipe or a device is written to directly.
#[derive(Debug)]
pub struct AtomicFile {
    file: File,
    /// The draft and its destination. A pipe or a device has neither.
    rename: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    /// Begins to write `path`.
    ///
    /// # Errors
    /// If the file or its folder cannot be written.
    pub fn create(path: &Path) -> io::Result<Self> {
        // A rename would replace a read-only file too, so first ask whether it may be written.
        let old = match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self { file, rename: None }),
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let destination = resolve(path)?;
        let draft = Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder_of(&destination), |draft| create_like(draft, old.as_ref()))?;
        let (file, draft) = draft.into_parts();
        Ok(Self { file, rename: Some((draft, destination)) })
    }

    /// The draft, for a writer that seeks or reads back.
    pub fn as_file(&self) -> &File {
        &self.file
    }

    /// Syncs the draft, and puts it in the old file's place.
    ///
    /// # Errors
    /// If the disk is full or failing. If only the rename fails, the finished file is kept under
    /// another name, which the error gives.
    pub fn commit(self) -> io::Result<()> {
        let Some((draft, destination)) = self.close_synced()? else { return Ok(()) };
        if let Err(cause) = fs::rename(&draft, &destination) {
            let kept = rename_to_free(&draft, &labelled(&destination, "new"));
            return Err(kept_as(cause, &kept.unwrap_or(draft)));
        }
        sync_folder(folder_of(&destination))
    }

    /// As [`commit`](Self::commit), but an old file that holds anything stays. The new one then takes
    /// a free name beside it, which is returned: `games.LABEL.csv`, `games.LABEL-2.csv`, and so on.
    ///
    /// # Errors
    /// As [`commit`](Self::commit).
    pub fn commit_without_replacing(self, label: &str) -> io::Result<Option<PathBuf>> {
        let holds_anything = |path| fs::metadata(path).is_ok_and(|old| old.len() > 0);
        if !self.rename.as_ref().is_some_and(|(_, destination)| holds_anything(destination)) {
            return self.commit().map(|()| None);
        }
        let Some((draft, destination)) = self.close_synced()? else { return Ok(None) };
        let path = rename_to_free(&draft, &labelled(&destination, label))
            .map_err(|cause| kept_as(cause, &draft))?;
        sync_folder(folder_of(&path)).map(|()| Some(path))
    }

    /// Puts the draft in the old file's place, for a file that the program can write again: if that
    /// fails, the draft is removed. A power cut may leave the file empty until the caller syncs it.
    /// That is much quicker for many new files.
    ///
    /// # Errors
    /// If the draft cannot be renamed.
    pub fn commit_unsynced(self) -> io::Result<()> {
        let Some((draft, destination)) = self.close() else { return Ok(()) };
        // Unlike `TempPath::persist`, this replaces a file that is open on Windows.
        fs::rename(&draft, destination).inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn close_synced(self) -> io::Result<Option<(PathBuf, PathBuf)>> {
        if self.rename.is_some() {
            sync(&self.file)?;
        }
        Ok(self.close())
    }

    /// The draft, which from now on is not removed by itself, and its destination.
    fn close(self) -> Option<(PathBuf, PathBuf)> {
        let (mut draft, destination) = self.rename?;
        draft.disable_cleanup(true);
        Some((draft.to_path_buf(), destination))
    }
}

fn kept_as(cause: io::Error, path: &Path) -> io::Error {
    let path = printable(&path.to_string_lossy());
    io::Error::new(cause.kind(), format!("{cause}; what was written is kept as {path}"))
}

fn rename_to_free(draft: &Path, wanted: &Path) -> io::Result<PathBuf> {
    let free = claim_free(wanted)?;
    fs::rename(draft, &free).inspect_err(|_| drop(fs::remove_file(&free)))?;
    Ok(free)
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Makes `bytes` the contents of one of the program's own files, through an [`AtomicFile`].
///
/// # Errors
/// If the file cannot be written. The old one is then unchanged, and no draft is left.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    let Some((_, destination)) = &file.rename else { return Ok(()) };
    let folder = folder_of(destination).to_owned();
    sync(&file.file)?;
    file.commit_unsynced()?;
    sync_folder(&folder)
}

/// The same for work that cannot simply be done again. See [`AtomicFile::commit`].
///
/// # Errors
/// If the file cannot be written. The old one is then unchanged.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Writes a new file, and gives its path: `game.json`, or if that is taken `game-2.json`, and so on.
///
/// # Errors
/// If the folder cannot be written.
pub fn save_numbered(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let free = claim_free(path)?;
    write(&free, bytes).inspect_err(|_| drop(fs::remove_file(&free)))?;
    Ok(free)
}

/// Removes the drafts that killed processes left in a folder. Hold the folder's
/// [lock](crate::FolderLock) meanwhile. A draft that cannot be removed stays; nothing reads it.
pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Creates a file with the permissions and the owner of `old`.
fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    let Some(old) = old else { return options.open(path) };
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(path)?;
    // Only root may give a file away, and FAT has no permissions. Neither should stop a save.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(&file, None, Some(old.gid()));
        _ = fchown(&file, Some(old.uid()), None);
    }
    _ = file.set_permissions(old.permissions());
    Ok(file)
}
