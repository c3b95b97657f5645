//! The files that get a line for each game.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;

use anyhow::{Context, Result};
use game2048_files::{AtomicFile, Output};
use game2048_record::{decode_text, holds_only_records};

use crate::output::{name_of, remark};

pub(super) const CSV_HEADING: &str = "seed,score,moves,top_tile,cut_short";

pub(super) fn csv_output(path: &Path) -> Output<'_> {
    let is_ours = |start: &[u8]| decode_text(start).lines().next() == Some(CSV_HEADING);
    Output::of_kind(path, "a CSV file from `simulate`", is_ours)
}

pub(super) fn records_output(path: &Path) -> Output<'_> {
    Output::of_whole_kind(path, "a file of records that this version reads", holds_only_records)
}

pub(super) enum Rows {
    Stdout(BufWriter<Stdout>),
    /// A draft, and the name of the file that it is for.
    File(BufWriter<AtomicFile>, String),
    /// A write has failed, so there is nothing whole to keep.
    Failed,
}

impl Rows {
    pub(super) fn create(output: &Output<'_>) -> Result<Self> {
        if output.is_stdout() {
            return Ok(Self::Stdout(BufWriter::new(io::stdout())));
        }
        let name = name_of(output.path());
        let file = AtomicFile::create(output.path()).context(name.clone())?;
        Ok(Self::File(BufWriter::new(file), name))
    }

    pub(super) fn write(&mut self, row: impl Display) -> Result<()> {
        let written = match self {
            Self::Stdout(out) => writeln!(out, "{row}").map_err(Into::into),
            Self::File(out, name) => writeln!(out, "{row}").with_context(|| name.clone()),
            Self::Failed => Ok(()),
        };
        written.inspect_err(|_| *self = Self::Failed)
    }

    /// Only a run that played all its games replaces an earlier run's file.
    pub(super) fn finish(self, is_whole_run: bool) -> Result<()> {
        let (out, name) = match self {
            Self::Stdout(mut out) => return Ok(out.flush()?),
            Self::File(out, name) => (out, name),
            Self::Failed => return Ok(()),
        };
        let file = out.into_inner().map_err(io::Error::from).context(name.clone())?;
        if is_whole_run {
            return file.commit().context(name);
        }
        if let Some(other) = file.commit_without_replacing("unfinished").context(name.clone())? {
            remark(format_args!(
                "The games so far are in {}; {name} is as it was.",
                name_of(&other)
            ));
        }
        Ok(())
    }
}
