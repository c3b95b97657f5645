//! The `train-survival` command.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use game2048_ai::{Network, Tables};
use game2048_files::{Output, check_outputs};
use game2048_train::SurvivalTrainer;

use super::checkpoint::{Checkpoint, STOPPED};
use crate::arguments::parse_count;
use crate::output::{counted, name_of, print, remark};
use crate::progress::ShareBar;
use crate::weights::{add_to, load_to_change};

const MOVES_FROM_NOTHING: u64 = 1_250_000_000;
const MOVES_GUIDED: u64 = 760_000_000;
const MOVES_A_STEP: u64 = 500_000;

/// Add a network for the late stages of 4x4 to a weights file. Ctrl-C saves, and the same command carries on
#[derive(Args)]
#[command(
    after_help = "Example:\n  game2048 train --out my.weights\n  game2048 train-survival my.weights\n  game2048 tables build 4x4\n  game2048 train-survival my.weights --tables"
)]
pub(crate) struct Arguments {
    /// Weights from `game2048 train`. Any survival network that they have is replaced; a book stays
    pub(super) file: PathBuf,
    /// How many moves to learn from; by default 1,250 million, or 760 million with --tables
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub(super) moves: Option<u64>,
    /// Go on from the file's survival network, guided by the 4x4 table. It takes 5 GiB of memory
    #[arg(long)]
    pub(super) tables: bool,
}

pub(crate) fn run(arguments: &Arguments, stop: &AtomicBool) -> Result<()> {
    let (file, path) = (&arguments.file, arguments.file.with_added_extension("survival"));
    let network = load_to_change(file)?;
    // Resuming is the check of an old checkpoint.
    check_outputs([&Output::new(&path, |_| Ok(()))], &[])?;
    let mut trainer = open(arguments, &network, &path)?;
    let usual = if arguments.tables { MOVES_GUIDED } else { MOVES_FROM_NOTHING };
    let (moves, resumed_at) = (arguments.moves.unwrap_or(usual), trainer.moves());
    let (tables, mut checkpoint) = (Tables::open(&crate::tables::folder()), Checkpoint::new(&path));
    let bar = ShareBar::new("Learning");
    while trainer.moves() < moves {
        if stop.load(Relaxed) {
            checkpoint.save(|file| trainer.save(file))?;
            bail!(STOPPED);
        }
        trainer.train(MOVES_A_STEP, moves, &tables, stop)?;
        // Of this run's moves only, so that the time left follows from this run's pace.
        bar.set((trainer.moves() - resumed_at) as f64 / (moves - resumed_at) as f64);
        checkpoint.save_if_due(|file| trainer.save(file));
    }
    drop(bar);
    add_to(file, &network, &trainer.network())?;
    if path.exists() {
        fs::remove_file(&path).with_context(|| name_of(&path))?;
    }
    print(format_args!("Added a survival network to {}", name_of(file)))
}

fn open(arguments: &Arguments, network: &Network, checkpoint: &Path) -> Result<SurvivalTrainer> {
    let name = || name_of(checkpoint);
    let trainer = match File::open(checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound && arguments.tables => {
            return SurvivalTrainer::guided(network).with_context(|| name_of(&arguments.file));
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(SurvivalTrainer::from_nothing());
        }
        file => SurvivalTrainer::resume(file.with_context(name)?).with_context(name)?,
    };
    let with = if trainer.is_guided() { "with" } else { "without" };
    ensure!(
        trainer.is_guided() == arguments.tables,
        "{}: it is of a run {with} --tables (finish that run, or delete this file)",
        name()
    );
    remark(format_args!("Resuming after {}.", counted(trainer.moves() as usize, "move")));
    Ok(trainer)
}
