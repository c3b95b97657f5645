//! The `train-all` command.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io, str};

use anyhow::{Context, Result, ensure};
use clap::Args;
use game2048_ai::TableKind;
use game2048_files::{Output, check_outputs};

use super::{book, checkpoint::STOPPED, survival, tuples};
use crate::arguments::{Threads, parse_count};
use crate::output::{name_of, print, remark};
use crate::tables;

/// Make weights like the built-in ones, step by step. Ctrl-C saves, and the same command carries on
#[derive(Args)]
#[command(after_help = "Example:\n  game2048 train-all --threads 1 --out my.weights")]
pub(crate) struct Arguments {
    /// The weights file to write. The count of finished steps is kept beside it, as FILE.steps
    #[arg(long, value_name = "FILE", default_value = tuples::DEFAULT_FILE)]
    out: PathBuf,
    /// How many games the n-tuple network learns from
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = tuples::GAMES)]
    games: u64,
    /// How many moves each of the survival network's two runs learns from; by default as in train-survival
    #[arg(long, value_name = "N", value_parser = parse_count)]
    moves: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(arguments: &Arguments, stop: &AtomicBool) -> Result<()> {
    let &Arguments { ref out, games, moves, threads } = arguments;
    let survive =
        |tables| survival::run(&survival::Arguments { file: out.clone(), moves, tables }, stop);
    let build = || tables::build(TableKind::FourByFour, threads.count(), stop).map(drop);
    let steps: [(&str, &dyn Fn() -> Result<()>); 5] = [
        ("the n-tuple network", &|| tuples::run(&tuples::Train::usual(out, games, threads), stop)),
        ("the survival network", &|| survive(false)),
        ("the 4x4 table", &build),
        ("the survival network, guided by the table", &|| survive(true)),
        ("the book", &|| book::add(out, stop)),
    ];
    let path = out.with_added_extension("steps");
    // Reading is the check of an old file.
    check_outputs([&Output::new(&path, |_| Ok(()))], &[])?;
    let done = steps_done(&path, steps.len()).with_context(|| name_of(&path))?;
    // With the weights gone, so is what the steps made.
    let done = if out.exists() { done } else { 0 };
    for (number, (name, step)) in (1..).zip(steps).skip(done) {
        ensure!(!stop.load(Relaxed), STOPPED);
        remark(format_args!("Step {number} of {}: {name}.", steps.len()));
        step()?;
        game2048_files::write(&path, format!("{number}\n").as_bytes())
            .with_context(|| name_of(&path))?;
    }
    print(format_args!("{} is finished", name_of(out)))
}

fn steps_done(path: &Path, steps: usize) -> Result<usize> {
    const MOST_BYTES: usize = 64;
    let bytes = match game2048_files::read(path, MOST_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
        bytes => bytes?,
    };
    let done = str::from_utf8(&bytes).ok().and_then(|text| text.trim().parse().ok());
    done.filter(|&done| done <= steps)
        .context("it holds something other than a count of steps (choose another --out)")
}
