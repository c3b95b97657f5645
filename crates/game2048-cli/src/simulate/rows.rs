//! The files that get a line for each game.

use std::io::{self, BufWriter, Write};
use std::{fmt::Display, fs::File, path::Path};

use anyhow::{Context, Result};

pub(super) struct Rows {
    name: String,
    out: BufWriter<Box<dyn Write + Send>>,
}

impl Rows {
    /// `-` is standard output.
    pub(super) fn create(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let out: Box<dyn Write + Send> = match path == "-" {
            true => Box::new(io::stdout()),
            false => Box::new(File::create(path).context(name.clone())?),
        };
        Ok(Self { name, out: BufWriter::new(out) })
    }

    pub(super) fn write(&mut self, row: impl Display) -> Result<()> {
        writeln!(self.out, "{row}").with_context(|| self.name.clone())
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.out.flush().context(self.name)
    }
}
