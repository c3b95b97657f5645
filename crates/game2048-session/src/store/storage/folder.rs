//! Storage in a folder.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::{any::Any, env, path::Path, path::PathBuf, time::Duration};

use game2048_files::{AtomicFile, FolderLock};

use super::interface::Storage;

/// How long one try for the lock waits.
const LOCK_WAIT: Duration = Duration::from_millis(100);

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
        let usual = || dirs::data_dir().unwrap_or_default().join("game2048");
        Self(chosen.map_or_else(usual, PathBuf::from))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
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

impl Storage for Folder {
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.0.join("games"))?;
        Ok(Box::new(FolderLock::acquire(&self.0, LOCK_WAIT)?))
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
        let written = file.write_all(text.as_bytes()).and_then(|()| game2048_files::sync(&file));
        // If cutting off a partial write fails too, a reader skips the unfinished line.
        written.inspect_err(|_| drop(file.set_len(length)))
    }

    fn replace(&mut self, name: &str, text: &str) -> io::Result<()> {
        game2048_files::write(&self.0.join(name), text.as_bytes())
    }

    fn replace_unsynced(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut file = AtomicFile::create(&self.0.join(name))?;
        file.write_all(text.as_bytes())?;
        file.commit_unsynced()
    }

    fn sync(&mut self, names: &[String]) -> io::Result<()> {
        for name in names {
            // The lock is not held, so another copy may have deleted it.
            let file = if_present(File::options().write(true).open(self.0.join(name)))?;
            file.iter().try_for_each(game2048_files::sync)?;
        }
        game2048_files::sync_folder(&self.0.join("games"))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}
