//! The `train-survival` command.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::arguments::parse_count;
use crate::output::{name_of, print};
use crate::weights::rewrite;

/// Add a network for the late stages of 4x4 to a weights file
#[derive(Args)]
#[command(
    after_help = "Example:\n  game2048 train --out my.weights\n  game2048 train-survival my.weights"
)]
pub(crate) struct Arguments {
    /// Weights from `game2048 train`. Any survival network that they have is replaced; a book stays
    file: PathBuf,
    /// How many moves to learn from
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = 1_250_000_000)]
    moves: u64,
}

pub(crate) fn run(Arguments { file, moves }: &Arguments) -> Result<()> {
    rewrite(file, "Learning", |network, stop, progress| {
        network.train_survival(*moves, stop, progress).context("stopped, and the file is as it was")
    })?;
    print(format_args!("Added a survival network to {}", name_of(file)))
}
