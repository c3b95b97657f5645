//! The `stages` command.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use game2048_ai::{TableKind, Tables};
use game2048_core::Rules;
use game2048_session::parse_seed;
use game2048_train::{StageKind, Stages};
use serde_json::{Value, json};

use crate::arguments::{Format, Threads};
use crate::output::{grouped, print, print_json};
use crate::progress::ShareBar;
use crate::strength::{self, Strength};

/// Measure how often the AI gets through each kind of stage of 4x4, from boards of its own games
#[derive(Args)]
#[command(
    after_help = "A stage is the 230 or so moves that add a 512. Its large tiles are those of 512 and up.\n\nExample:\n  game2048 stages --large 5 --weights my.weights"
)]
pub(crate) struct Arguments {
    /// How often to play each stage with five large tiles or more; the others are played less often
    #[arg(long, value_name = "N", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u32).range(2..=1_000_000))]
    plays: u32,
    /// Measure only the stages with at least this many large tiles, and hurry through the others
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..=6))]
    large: u32,
    /// The tile at which to end
    #[arg(long, value_name = "TILE", default_value = "32768")]
    #[arg(value_parser = PossibleValuesParser::new(["32768", "65536"]).try_map(|it| it.parse::<u32>()))]
    until: u32,
    /// The seed of the spawns
    #[arg(long, value_name = "N", value_parser = parse_seed, default_value_t = 0)]
    seed: u64,
    /// Use the 4x4 table
    #[arg(long)]
    tables: bool,
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(arguments: &Arguments, stop: &AtomicBool) -> Result<()> {
    let tables = match arguments.tables {
        true => crate::tables::open_sound(TableKind::FourByFour)?,
        false => Tables::default(),
    };
    let ai = strength::ai(&arguments.strength, &Rules::default())?.with_tables(tables);
    let mut stages = Stages::default();
    (stages.plays, stages.least_large) = (arguments.plays as usize, arguments.large);
    (stages.seed, stages.threads) = (arguments.seed, arguments.threads.count());
    stages.goes_to_65536 = arguments.until == 65536;
    let bar = ShareBar::new("Playing");
    let kinds = stages.run(&ai, stop, |share| bar.set(share))?;
    drop(bar);
    if arguments.format.json {
        return print_json(&Value::from_iter(kinds.iter().map(to_json)));
    }
    if kinds.is_empty() {
        return print("No game got as far as a stage to measure");
    }
    print("Toward  Large tiles  Stages   Plays    Lost  Survival of one stage")?;
    kinds.iter().try_for_each(|kind| print(to_text(kind)))
}

fn toward(kind: &StageKind) -> u32 {
    if kind.is_after_32768 { 65536 } else { 32768 }
}

fn to_text(kind: &StageKind) -> String {
    let [plays, lost] = [kind.plays, kind.lost].map(|count| grouped(count as u64));
    let [survival, margin] = [kind.survival(), kind.margin()].map(|share| 100.0 * share);
    let (toward, StageKind { large_tiles, stages, .. }) = (toward(kind), kind);
    format!(
        "{toward:>6}  {large_tiles:>11}  {stages:>6}  {plays:>6}  {lost:>6}  {survival:>6.2}% ± {margin:.2}"
    )
}

fn to_json(kind: &StageKind) -> Value {
    json!({
        "toward": toward(kind),
        "large_tiles": kind.large_tiles,
        "stages": kind.stages,
        "plays": kind.plays,
        "lost": kind.lost,
        "moves": kind.moves,
        "survival": kind.survival(),
        "margin": kind.margin(),
    })
}
