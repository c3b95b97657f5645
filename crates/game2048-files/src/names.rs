//! Where a write lands, and other names beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

/// More symbolic links in a row than any system follows.
const MOST_LINKS: usize = 64;

/// Where a write to `path` lands. The file need not exist, even at the end of a link.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    // `fs::canonicalize` fails on some drives under Windows.
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        if path.file_name().is_none() || path.to_string_lossy().ends_with(path::is_separator) {
            return Err(ErrorKind::NotFound.into());
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// `games.LABEL.csv` for `games.csv`.
pub(crate) fn labelled(path: &Path, label: &str) -> PathBuf {
    with_suffix(path, &format!(".{label}"))
}

/// Creates an empty file at `path`, or if that is taken with `-2` after its stem, and so on. That
/// claims the name, even against another process.
pub(crate) fn claim_free(path: &Path) -> io::Result<PathBuf> {
    let (mut free, mut number) = (path.to_owned(), 1);
    while let Err(error) = File::create_new(&free) {
        if error.kind() != ErrorKind::AlreadyExists || path.file_stem().is_none() {
            return Err(error);
        }
        number += 1;
        free = with_suffix(path, &format!("-{number}"));
    }
    Ok(free)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut stem = path.file_stem().unwrap_or_default().to_owned();
    stem.push(suffix);
    path.with_file_name(stem).with_added_extension(path.extension().unwrap_or_default())
}
