//! Writing a file that the user named, without destroying anything else of theirs.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::{fmt, path::Path, path::PathBuf};

use same_file::Handle;

use crate::atomic::{AtomicFile, save};
use crate::names::{folder_of, resolve};
use crate::printable::printable;

type Check<'a> = dyn Fn(&Path) -> io::Result<()> + 'a;

/// A file that the user named, and the rule for what it may replace. An empty file, a pipe or a
/// device needs no check. The path `-` is standard output.
pub struct Output<'a> {
    path: &'a Path,
    check_old: Box<Check<'a>>,
}

/// An output that was refused, or could not be written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub struct OutputError {
    /// The path, as the user gave it.
    pub path: PathBuf,
    /// Why. This crate's own refusals are [`ErrorKind::AlreadyExists`].
    pub cause: io::Error,
}

impl<'a> Output<'a> {
    /// An output that replaces a file only if `check_old`, given its path, finds no fault.
    pub fn new(path: &'a Path, check_old: impl Fn(&Path) -> io::Result<()> + 'a) -> Self {
        Self { path, check_old: Box::new(check_old) }
    }

    /// An output that replaces only a file of its own kind, which `is_kind` tells from the first
    /// 4 KiB. `kind` completes the refusal "it exists, and is not …".
    pub fn of_kind(path: &'a Path, kind: &'a str, is_kind: impl Fn(&[u8]) -> bool + 'a) -> Self {
        Self::of_whole_kind(path, kind, move |old| {
            let mut start = Vec::new();
            old.take(4096).read_to_end(&mut start)?;
            Ok(is_kind(&start))
        })
    }

    /// The same, where `is_kind` may read all of the file.
    pub fn of_whole_kind(
        path: &'a Path,
        kind: &'a str,
        is_kind: impl Fn(File) -> io::Result<bool> + 'a,
    ) -> Self {
        Self::new(path, move |old| match is_kind(File::open(old)?)? {
            true => Ok(()),
            false => refuse(&format!("it exists, and is not {kind}")),
        })
    }

    /// Checks this output, and then writes it atomically.
    ///
    /// # Errors
    /// As [`check_outputs`], or if writing fails. The old file is then unchanged.
    pub fn save(&self, bytes: &[u8]) -> Result<(), OutputError> {
        check_outputs([self], &[])?;
        let written = match self.is_stdout() {
            true => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            false => save(self.path, bytes),
        };
        written.map_err(|cause| self.error(cause))
    }

    /// Whether it is standard output, as `-` or under another name such as `/dev/stdout`.
    pub fn is_stdout(&self) -> bool {
        let is_stdout = |file| Handle::stdout().is_ok_and(|stdout| stdout == file);
        self.path == "-" || self.path == "/dev/stdout" || handle(self.path).is_some_and(is_stdout)
    }

    /// The path, as the user gave it.
    pub fn path(&self) -> &'a Path {
        self.path
    }

    fn error(&self, cause: io::Error) -> OutputError {
        OutputError { path: self.path.to_owned(), cause }
    }

    /// `taken` holds the files that the run uses already, each with the refusal to give.
    fn check(&self, taken: &mut Vec<(Identity, &str)>) -> io::Result<()> {
        let identity = match fs::metadata(self.path) {
            _ if self.is_stdout() => Identity::Stdout,
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if old.is_file() => Identity::File(Handle::from_path(self.path)?),
            // Opening a pipe to try it would end its reader.
            Ok(_) => return Ok(()),
            Err(_) => Identity::of_new(self.path)?,
        };
        if let Some((_, refusal)) = taken.iter().find(|(other, _)| *other == identity) {
            return refuse(refusal);
        }
        if matches!(identity, Identity::File(_)) && fs::metadata(self.path)?.len() > 0 {
            (self.check_old)(self.path)?;
        }
        if identity != Identity::Stdout {
            // A trial draft, which is dropped: fail now, and not after an hour's work.
            AtomicFile::create(self.path)?;
        }
        taken.push((identity, "two outputs would be written to it"));
        Ok(())
    }
}

impl fmt::Debug for Output<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Output").field("path", &self.path).finish_non_exhaustive()
    }
}

/// Checks every output of a run, and changes nothing. Then write each with [`Output::save`] or
/// through an [`AtomicFile`].
///
/// # Errors
/// If an output is one of the `inputs` or another output (under any name or link), holds something
/// that it may not replace, or cannot be written.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a Output<'a>>,
    inputs: &[&Path],
) -> Result<(), OutputError> {
    let inputs = inputs.iter().filter_map(|input| handle(input));
    let mut taken =
        inputs.map(|file| (Identity::File(file), "it is also an input of this run")).collect();
    (outputs.into_iter())
        .try_for_each(|output| output.check(&mut taken).map_err(|cause| output.error(cause)))
}

/// Equal for two names of one file.
#[derive(PartialEq)]
enum Identity {
    Stdout,
    File(Handle),
    /// A folder and a name in it, or the whole path if the folder cannot be opened.
    New(Option<Handle>, PathBuf),
}

impl Identity {
    fn of_new(path: &Path) -> io::Result<Self> {
        let path = resolve(path)?;
        let folder = Some(folder_of(&path)).filter(|folder| folder.is_dir());
        let folder = folder.and_then(|folder| Handle::from_path(folder).ok());
        let name = path.file_name().filter(|_| folder.is_some()).map_or(&*path, Path::new);
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        let folded = ignores_case.then(|| name.to_string_lossy().to_lowercase().into());
        Ok(Self::New(folder, folded.unwrap_or(name.to_owned())))
    }
}

/// Only of a regular file, since opening a pipe would wait for its writer.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn refuse(reason: &str) -> io::Result<()> {
    Err(io::Error::new(ErrorKind::AlreadyExists, format!("{reason} (choose another name)")))
}
