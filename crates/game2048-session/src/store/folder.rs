//! Storage in a folder.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::{any::Any, env, path::Path, path::PathBuf, thread, time::Duration};

use super::storage::Storage;

/// [`Storage`] in a folder, which is made on the first write.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder that `GAME2048_DATA_DIR` names, or else `game2048` in the platform's data folder.
    pub fn standard() -> Self {
        let chosen = env::var_os("GAME2048_DATA_DIR").filter(|path| !path.is_empty());
        Self(
            chosen.map_or_else(
                || dirs::data_dir().unwrap_or_default().join("game2048"),
                PathBuf::from,
            ),
        )
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Makes what was written to any file outlast a power cut, unless its file system cannot.
    ///
    /// # Errors
    /// If the disk is full or failing.
    pub fn sync(file: &File) -> io::Result<()> {
        unless_refused(file.sync_data())
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Some file systems, such as a network share under macOS, refuse to sync. Saving without that
/// beats not saving; a full or failing disk is still an error.
fn unless_refused(synced: io::Result<()>) -> io::Result<()> {
    /// What macOS gives as `ENOTTY` and `ENOTSUP`, which have no kind of their own.
    const NOT_FOR_THIS_FILE: [i32; 2] = [25, 45];
    let is_refusal = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || cfg!(unix)
                && error.raw_os_error().is_some_and(|code| NOT_FOR_THIS_FILE.contains(&code))
    };
    synced.or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

fn write_durably(file: &mut File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    Folder::sync(file)
}

/// Makes a file's new name outlast a power cut. Windows cannot open a folder, and needs no such step.
fn sync_folder_of(file: &Path) -> io::Result<()> {
    match file.parent().map(File::open) {
        Some(Ok(folder)) => unless_refused(folder.sync_all()),
        _ => Ok(()),
    }
}

impl Storage for Folder {
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.0.join("games"))?;
        let file =
            OpenOptions::new().create(true).append(true).read(true).open(self.0.join("lock"))?;
        for _ in 0..50 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                // Some network file systems have no locks. Saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::Error::new(ErrorKind::WouldBlock, "another running copy is holding the lock"))
    }

    fn list_games(&self) -> io::Result<Vec<String>> {
        let entries = if_present(fs::read_dir(self.0.join("games")))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        if_present(fs::metadata(self.0.join(name)).map(|metadata| metadata.len()))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.0.join(name)))
    }

    fn append(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut file =
            OpenOptions::new().create(true).write(true).truncate(false).open(self.0.join(name))?;
        let length = io::Seek::seek(&mut file, io::SeekFrom::End(0))?;
        // If cutting off a partial write fails too, a reader skips the unfinished line.
        write_durably(&mut file, text).inspect_err(|_| drop(file.set_len(length)))
    }

    fn replace(&mut self, name: &str, text: &str) -> io::Result<()> {
        // One name will do, since writers hold the lock.
        let draft = self.0.join("draft.tmp");
        write_durably(&mut File::create(&draft)?, text)?;
        let path = self.0.join(name);
        fs::rename(draft, &path)?;
        sync_folder_of(&path)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_to_sync_is_no_failure_but_a_full_disk_is() {
        assert!(unless_refused(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_refused(Err(ErrorKind::StorageFull.into())).is_err());
        assert!(unless_refused(Err(io::Error::other("the disk is failing"))).is_err());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_cannot_be_synced_is_still_written() {
        let mut file = OpenOptions::new().write(true).open("/dev/null").unwrap();
        assert!(file.sync_data().is_err());
        assert!(write_durably(&mut file, "text").is_ok());
    }
}
