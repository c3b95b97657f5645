//! Replacing a file whole, so that a crash or a full disk leaves the old one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use game2048_session::{Folder, wording::printable};

fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("game2048-draft")
}

/// Writes beside the file and then renames. A pipe or a device is written to as it is.
pub(crate) fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let written = if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        File::create(path).and_then(|mut file| write(&mut file))
    } else {
        let draft = draft_of(path);
        File::create(&draft)
            .and_then(|mut file| write(&mut file).and_then(|()| Folder::sync(&file)))
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    written.with_context(|| printable(&path.display().to_string()))
}

/// Fails now if [`replace`] could not begin later.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    let draft = draft_of(path);
    File::create(&draft)?;
    fs::remove_file(draft)
}

#[cfg(test)]
mod tests {
    use std::io::{ErrorKind, Write};

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my.weights");
        replace(&path, |file| file.write_all(b"old")).unwrap();
        let failed = replace(&path, |file| {
            file.write_all(b"ne")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert!(format!("{:#}", failed.unwrap_err()).contains("my.weights"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
