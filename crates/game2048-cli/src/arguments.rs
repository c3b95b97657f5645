//! What several commands take alike.

use std::{env, ffi::OsString, process};

use clap::{Args, value_parser};
use game2048_core::Tile;
use game2048_files::printable;

use crate::output::remark;

#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Threads {
    /// How many threads; by default one a core
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// 0 for one a core.
    pub(crate) fn count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}

/// Ends the program as clap does for a mistake that it cannot see itself.
pub(crate) fn usage_error(message: &str) -> ! {
    refuse(&clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")))
}

/// Ends the program with clap's message, which may quote an argument.
pub(crate) fn refuse(error: &clap::Error) -> ! {
    let is_plain = |argument: OsString| {
        let text = argument.to_string_lossy();
        printable(&text) == text
    };
    if !error.use_stderr() || env::args_os().all(is_plain) {
        error.exit()
    }
    // Clap would hand the terminal the argument's escape sequences along with its own colours.
    // Its plain text has dropped those, but not the line ends.
    let mut message = error.to_string();
    for argument in env::args_os() {
        for part in argument.to_string_lossy().split('=').filter(|part| part.trim().contains('\n'))
        {
            message = message.replace(part, &printable(part));
        }
    }
    remark(message.trim_end());
    process::exit(error.exit_code())
}

pub(crate) fn parse_count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("it takes a whole number, 1 or more")
}

pub(crate) fn parse_tile(text: &str) -> Result<Tile, &'static str> {
    let tile = text.parse().ok().and_then(|value| Tile::new(value).ok());
    tile.ok_or("it takes a tile: 2, 4, 8, …")
}
