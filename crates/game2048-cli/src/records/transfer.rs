//! Taking games in and out of the store: `import`, `backup` and `restore`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use game2048_session::wording::{counted, grouped, printable};
use game2048_session::{BackupError, Folder, Record, Store};

use crate::files::replace;
use crate::output::{print, remark};

fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { printable(&path.display().to_string()) }
}

pub(super) fn read_record(path: &Path) -> Result<Record> {
    Record::from_file(path).with_context(|| name_of(path))
}

/// One bad file does not hold up the others.
pub(super) fn import(files: &[PathBuf]) -> Result<()> {
    let mut store = Store::new(Folder::standard());
    let mut refused = 0;
    for path in files {
        let Ok(record) =
            read_record(path).map_err(|error| remark(format_args!("error: {error:#}")))
        else {
            refused += 1;
            continue;
        };
        let (id, is_new) =
            store.import(&record, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())?;
        let score = grouped(record.replay(|_| ()).score());
        let moves = counted(record.moves().len(), "move");
        let remarks = if is_new { "" } else { " (here already)" };
        print(format_args!("{id}  {}: score {score} after {moves}{remarks}", name_of(path)))?;
    }
    ensure!(refused == 0, "{} could not be imported", counted(refused, "file"));
    Ok(())
}

pub(super) fn backup(path: &Path) -> Result<()> {
    let (backup, problems) = Store::new(Folder::standard()).backup();
    problems.iter().for_each(|problem| remark(format_args!("warning: {problem}")));
    // It could not be restored.
    ensure!(
        backup.len() <= Record::MAX_BYTES,
        "{}; copy the data folder instead",
        BackupError::TooLarge
    );
    if path == "-" {
        return print(backup.trim_end());
    }
    replace(path, |file| file.write_all(backup.as_bytes()))?;
    print(format_args!("Wrote {}", name_of(path)))
}

pub(super) fn restore(path: &Path) -> Result<()> {
    let restore = || -> Result<_> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Store::new(Folder::standard()).restore(&bytes)?)
    };
    let restored = restore().with_context(|| name_of(path))?;
    print(format_args!(
        "Added {}; {} gained moves, and {} here already",
        counted(restored.added, "game"),
        restored.extended,
        if restored.known == 1 { "1 was".to_owned() } else { format!("{} were", restored.known) }
    ))
}
