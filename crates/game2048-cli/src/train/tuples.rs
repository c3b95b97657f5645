//! The `train` command.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use game2048_ai::{NetworkSize, WeightsError};
use game2048_files::{Output, check_outputs};
use game2048_session::parse_seed;
use game2048_train::Trainer;
use serde_json::json;

use super::checkpoint::{Checkpoint, STOPPED};
use crate::arguments::{Format, Threads, parse_count};
use crate::output::{
    counted, grouped, name_of, print, print_json, progress_bar, remark, report_error,
};
use crate::weights::read_weights;

const GAMES_A_ROUND: u64 = 100;
pub(super) const GAMES: u64 = 150_000;
pub(super) const DEFAULT_FILE: &str = "game2048.weights";

#[derive(Clone, Copy, ValueEnum)]
enum Network {
    /// Four 5-tuples: 112 MiB to train, 14 MiB to play
    Small,
    /// Two 6-tuples more, as built in: 624 MiB to train, 58 MiB to play
    Medium,
    /// Four 6-tuples more: 1.1 GiB to train, 101 MiB to play
    Large,
}

/// Train the AI's network. Ctrl-C saves, and the same command carries on
#[derive(Args)]
#[command(
    after_help = "Example:\n  game2048 train --games 20000 --out my.weights\n  game2048 simulate --player ai --games 10 --weights my.weights"
)]
pub(crate) struct Train {
    /// How many games in all, counting those in the checkpoint
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = GAMES)]
    games: u64,
    /// The weights file to write. The checkpoint is kept beside it, as FILE.checkpoint
    #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
    out: PathBuf,
    /// The size of the network; by default medium, or that of the checkpoint
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    network: Option<Network>,
    /// The seed of a new run's games
    #[arg(long, value_name = "N", value_parser = parse_seed, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    format: Format,
}

impl Train {
    pub(super) fn usual(out: &Path, games: u64, threads: Threads) -> Self {
        Self {
            games,
            out: out.into(),
            network: None,
            seed: 0,
            threads,
            format: Format { json: false },
        }
    }
}

pub(crate) fn run(arguments: &Train, stop: &AtomicBool) -> Result<()> {
    let (out, checkpoint) = (&arguments.out, arguments.out.with_added_extension("checkpoint"));
    // Resuming is the check of an old checkpoint.
    let outputs = [
        Output::new(out, |old| check_weights(old, &checkpoint)),
        Output::new(&checkpoint, |_| Ok(())),
    ];
    ensure!(
        !outputs[0].is_stdout() && (out.is_file() || !out.exists()),
        "{}: it is something other than a file, and the checkpoint is kept beside it",
        name_of(out)
    );
    check_outputs(&outputs, &[])?;
    let mut trainer = open(arguments, &checkpoint).with_context(|| name_of(&checkpoint))?;
    // Of this run's games only, so that the time left follows from this run's pace.
    let resumed_at = trainer.games();
    let progress = progress_bar(arguments.games.saturating_sub(resumed_at), "games");
    let (mut checkpoint, mut running_score) = (Checkpoint::new(&checkpoint), None);
    while trainer.games() < arguments.games && !stop.load(Relaxed) {
        let games = GAMES_A_ROUND.min(arguments.games - trainer.games());
        let score = trainer.train(games, arguments.threads.count(), stop);
        if !stop.load(Relaxed) {
            let smoothed = running_score.map_or(score, |old: f64| 0.8 * old + 0.2 * score);
            running_score = Some(smoothed);
            progress.set_message(format!("score {}", grouped(smoothed as u64)));
        }
        progress.set_position(trainer.games() - resumed_at);
        checkpoint.save_if_due(|file| trainer.save(file));
    }
    progress.finish_and_clear();
    // Either file is worth having without the other.
    let saved = checkpoint.save(|file| trainer.save(file));
    let written = save_weights(&trainer, out).with_context(|| name_of(out));
    if let (Err(error), Err(_)) = (&saved, &written) {
        report_error(error);
    }
    written.and(saved)?;
    let printed = summarise(arguments, &trainer, running_score);
    ensure!(trainer.games() >= arguments.games, STOPPED);
    printed
}

fn summarise(arguments: &Train, trainer: &Trainer, running_score: Option<f64>) -> Result<()> {
    let out = &arguments.out;
    if arguments.format.json {
        let (games, weights) = (trainer.games(), out.display().to_string());
        return print_json(&json!({"games": games, "score": running_score, "weights": weights}));
    }
    let games = counted(trainer.games() as usize, "game");
    let score = running_score.map(|score| grouped(score as u64));
    let score = score.map(|score| format!(", scoring about {score} one move deep"));
    print(format_args!("Wrote {} after {games}{}", name_of(out), score.unwrap_or_default()))
}

/// Weights are replaced only by those of their own run.
fn check_weights(old: &Path, checkpoint: &Path) -> io::Result<()> {
    let reason = match game2048_ai::Network::check(&read_weights(old)?) {
        Ok(()) | Err(WeightsError::Damaged) if checkpoint.exists() => return Ok(()),
        Ok(()) | Err(WeightsError::Damaged) => "weights, but has no checkpoint to carry on from",
        Err(_) => "something other than this version's weights",
    };
    Err(io::Error::other(format!("it holds {reason} (choose another --out)")))
}

/// What `train-survival` and `tables distil` have added to the file stays in it.
fn save_weights(trainer: &Trainer, path: &Path) -> io::Result<()> {
    let earlier = match read_weights(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        bytes => game2048_ai::Network::from_bytes(&bytes?).ok(),
    };
    game2048_files::save(path, &trainer.network().to_bytes_replacing(&earlier.unwrap_or_default()))
}

fn open(arguments: &Train, checkpoint: &Path) -> Result<Trainer> {
    let size = arguments.network.map(|network| match network {
        Network::Small => NetworkSize::Small,
        Network::Medium => NetworkSize::Medium,
        Network::Large => NetworkSize::Large,
    });
    let trainer = match File::open(checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Trainer::new(size.unwrap_or_default(), arguments.seed));
        }
        file => Trainer::resume(file?)?,
    };
    ensure!(
        size.is_none_or(|size| size == trainer.size()),
        "it is of another size of network (choose another --out)"
    );
    remark(format_args!("Resuming after {}.", counted(trainer.games() as usize, "game")));
    Ok(trainer)
}
