//! The `review` command.

mod moves;
mod picture;
mod story;

use anyhow::Result;
use clap::Args;
use game2048_coach::{Coach, Level, Review};

use crate::arguments::Format;
use crate::game_file::GameFile;
use crate::output::{print, progress_bar};
use crate::strength::{Strength, ai, level_parser};

/// Judge each move of a game, and explain the worst mistakes
#[derive(Args)]
#[command(
    after_help = "Examples:\n  game2048 export | game2048 review -\n  game2048 review game.json --moves > moves.csv"
)]
pub(crate) struct Arguments {
    #[command(flatten)]
    game: GameFile,
    /// Print a row for each move, with every legal move's value: CSV, or JSON lines with --json
    #[arg(long)]
    moves: bool,
    /// List every mistake, and not only the five that cost most and the one that ended the game
    #[arg(long, conflicts_with = "moves")]
    all: bool,
    /// The level to judge at; by default the one that the game shows
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let record = arguments.game.read()?;
    let mut coach = Coach::new(ai(&arguments.strength, &record.rules())?);
    let level = arguments.level.unwrap_or_else(|| Level::for_game(&record));
    if arguments.moves {
        return moves::list(&record, level, &mut coach, arguments.format);
    }
    let mut turns = Vec::new();
    let game = record.replay(|turn| turns.push(*turn));
    let mut review = Review::new(level);
    let progress = progress_bar(turns.len() as u64, "moves");
    for turn in progress.wrap_iter(turns.iter()) {
        review.push(coach.judge(turn, &game.rules(), level));
    }
    progress.finish_and_clear();
    if arguments.format.json {
        let mut report = review.report();
        report["score"] = game.score().into();
        return print(report);
    }
    story::tell(&review, &game, &mut coach, arguments.all)
}
