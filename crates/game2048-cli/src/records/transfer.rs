//! Taking games in and out of the store: `import`, `backup` and `restore`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{io, mem};

use anyhow::{Context, Result, ensure};
use game2048_files::Output;
use game2048_record::{Games, Record};
use game2048_session::{Backup, BackupError, Folder, Importer, Store};

use crate::game_file::read_file;
use crate::output::{counted, name_of, print, remark, score_after};

/// How many records are read before they are stored.
const BATCH: usize = 256;

/// An import, and what it has to tell at its end.
struct Import<'a> {
    importer: Importer<'a>,
    refused: usize,
    /// A closed pipe must not leave games out, so a failure to print waits for the end.
    printed: Result<()>,
}

impl Import<'_> {
    fn refuse(&mut self, name: &str, error: impl Into<anyhow::Error>) {
        remark(format_args!("error: {name}: {:#}", error.into()));
        self.refused += 1;
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let file = name_of(path);
        let read = || -> Result<Games> { Ok(Games::from_vec(read_file(path)?)?) };
        let Ok(games) = read().map_err(|error| self.refuse(&file, error)) else { return Ok(()) };
        let (mut names, mut records) = (Vec::new(), Vec::new());
        for (game, number) in games.iter().zip(1..) {
            let name =
                if games.count() == 1 { file.clone() } else { format!("{file}, game {number}") };
            match game {
                Ok(record) => {
                    names.push(name);
                    records.push(record);
                }
                Err(error) => self.refuse(&name, error),
            }
            if records.len() == BATCH || number == games.count() {
                self.store(&mem::take(&mut names), &mem::take(&mut records))?;
            }
        }
        Ok(())
    }

    fn store(&mut self, names: &[String], records: &[Record]) -> Result<()> {
        let stored = self.importer.add(records)?;
        for ((name, record), (id, is_new)) in names.iter().zip(records).zip(stored) {
            if self.printed.is_ok() {
                let score = score_after(record.replay(|_| ()).score(), record.moves().len());
                let remarks = if is_new { "" } else { " (here already)" };
                self.printed = print(format_args!("{id}  {name}: score {score}{remarks}"));
            }
        }
        Ok(())
    }
}

/// One bad file or game does not hold up the others.
pub(super) fn import(files: &[PathBuf]) -> Result<()> {
    let mut store = Store::new(Folder::standard());
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut import = Import { importer: store.importer(now), refused: 0, printed: Ok(()) };
    files.iter().try_for_each(|path| import.add_file(path))?;
    ensure!(import.refused == 0, "{} could not be imported", counted(import.refused, "game"));
    import.printed
}

pub(super) fn backup(path: &Path, is_forced: bool) -> Result<()> {
    let backup = Store::new(Folder::standard()).backup()?;
    backup.problems.iter().for_each(|problem| remark(format_args!("warning: {problem}")));
    let output =
        Output::new(path, |old| match Backup::may_replace(&backup.text, &read_file(old)?) {
            Err(BackupError::NotABackup) => {
                Err(io::Error::other("it exists, and is not a backup (choose another name)"))
            }
            Err(error) if !is_forced => {
                Err(io::Error::other(format!("{error}; --force replaces it all the same")))
            }
            _ => Ok(()),
        });
    output.save(backup.text.as_bytes())?;
    let games = counted(backup.games, "game");
    let unread = counted(backup.problems.len(), "file");
    ensure!(
        backup.problems.is_empty(),
        "the backup is partial: it holds {games}, but {unread} of the store could not be read"
    );
    if output.is_stdout() {
        return Ok(());
    }
    print(format_args!("Wrote {games} to {}", name_of(path)))
}

pub(super) fn restore(path: &Path) -> Result<()> {
    let bytes = read_file(path).with_context(|| name_of(path))?;
    let restored = Store::new(Folder::standard()).restore(&bytes).with_context(|| name_of(path))?;
    let (added, extended) = (counted(restored.added, "game"), restored.extended);
    let known = format!("{} {}", restored.known, if restored.known == 1 { "was" } else { "were" });
    print(format_args!("Added {added}; {extended} gained moves, and {known} here already"))
}
