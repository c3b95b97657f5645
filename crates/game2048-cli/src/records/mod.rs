//! The commands for records and saved games.

mod transfer;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use game2048_session::wording::{NOT_COUNTED, counted, grouped};
use game2048_session::{Folder, GameId, GameSummary, Listing, Record, Statistics, Store};
use serde_json::json;

use crate::arguments::Format;
use crate::output::{print, remark, sparkline};
use crate::terminal::Play;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Check a record or another program's game, and show how it ends
    #[command(
        after_help = "Examples:\n  game2048 replay game.json --json\n  game2048 replay game.vrs --watch"
    )]
    Replay(Replay),
    /// Print the record of a saved game, as JSON
    #[command(after_help = "Example:\n  game2048 export > game.json")]
    Export {
        /// An ID from `game2048 games`; by default the game played last
        id: Option<GameId>,
    },
    /// List the saved games, with their IDs
    #[command(after_help = "Example:\n  game2048 games --json")]
    Games(Format),
    /// Show your results on each size
    #[command(after_help = "Example:\n  game2048 stats --json")]
    Stats(Format),
    /// Add games from this or another program to the past games
    #[command(after_help = "Example:\n  game2048 import game.vrs gameState.json")]
    Import {
        /// The files; - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Write all games, best scores, settings and drills to one file
    #[command(after_help = "Example:\n  game2048 backup 2048.json")]
    Backup {
        /// The file to write; - for standard output
        file: PathBuf,
    },
    /// Merge a backup in. No game is stored twice, and nothing is overwritten
    #[command(after_help = "Example:\n  game2048 restore 2048.json")]
    Restore {
        /// A backup from the command, the window or the browser; - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Replay {
    /// The file, or an ID from `game2048 games`; - for standard input
    file: PathBuf,
    /// Watch it in the terminal
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Replay(arguments) if arguments.watch => {
            return crate::terminal::play(Play::default(), Some(read(&arguments.file)?));
        }
        Command::Replay(arguments) => replay(&arguments)?,
        Command::Export { id } => export(id)?,
        Command::Games(format) => games(format)?,
        Command::Stats(format) => stats(format)?,
        Command::Import { files } => transfer::import(&files)?,
        Command::Backup { file } => transfer::backup(&file)?,
        Command::Restore { file } => transfer::restore(&file)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads a file, or the saved game with that ID if there is no such file.
pub(crate) fn read(path: &Path) -> Result<Record> {
    if let Some(id) = path.to_str().and_then(|name| name.parse().ok()).filter(|_| !path.exists()) {
        return Ok(Store::new(Folder::standard()).record(Some(id))?);
    }
    transfer::read_record(path)
}

fn replay(arguments: &Replay) -> Result<()> {
    let record = read(&arguments.file)?;
    let game = record.replay(|_| ());
    let moves = record.moves().len();
    if arguments.format.json {
        return print(json!({
            "board": game.board(), "score": game.score(), "moves": moves, "over": game.is_over(),
            "won": game.is_won(), "size": game.rules().size(), "help": record.help(),
        }));
    }
    let won = if game.is_won() { ", won" } else { "" };
    let state = if game.is_over() { "game over" } else { "still in play" };
    print(format_args!(
        "{:#}\n\nScore {} after {}{won}, {state}",
        game.board(),
        grouped(game.score()),
        counted(moves, "move")
    ))
}

fn export(id: Option<GameId>) -> Result<()> {
    print(Store::new(Folder::standard()).record(id)?.export()?)
}

fn listing() -> Listing {
    let listing = Store::new(Folder::standard()).games();
    listing.problems.iter().for_each(|problem| remark(format_args!("warning: {problem}")));
    if listing.games.is_empty() {
        remark("No games yet. `game2048` starts one.");
    }
    listing
}

const GAMES_HEADING: &str = "Last played       Size       Score  Top tile    Moves";

fn game_row(game: &GameSummary) -> String {
    let top_tile = game.top_tile.map(|tile| tile.to_string()).unwrap_or_default();
    format!(
        "{}  {}  {:>11}  {top_tile:>8}  {:>7}  {}",
        game.local_time(),
        game.size,
        grouped(game.score),
        grouped(game.moves as u64),
        game.remarks()
    )
}

fn games(format: Format) -> Result<()> {
    let listing = listing();
    if format.json {
        let with_date = |game: &GameSummary| {
            let mut fields = json!(game);
            fields["date"] = game.date().into();
            fields
        };
        return print(json!(listing.games.iter().map(with_date).collect::<Vec<_>>()));
    }
    if !listing.games.is_empty() {
        print(format_args!("ID        {GAMES_HEADING}"))?;
    }
    listing.games.iter().try_for_each(|game| print(format_args!("{}  {}", game.id, game_row(game))))
}

fn statistics_lines(statistics: &Statistics) -> Vec<String> {
    let top_tiles: Vec<_> = statistics
        .top_tiles
        .iter()
        .take(5)
        .map(|(tile, games)| format!("{tile} ×{games}"))
        .collect();
    let scores: Vec<_> = statistics.scores.iter().map(|&(score, _)| score as f64).collect();
    let mut lines = vec![
        format!(
            "{}: {}, {:.0}% won",
            statistics.size,
            counted(statistics.games, "game"),
            100.0 * statistics.win_rate
        ),
        format!(
            "  Best score  {} ({} unaided)",
            grouped(statistics.best_score),
            grouped(statistics.unaided_best)
        ),
    ];
    if statistics.games > 0 {
        lines.push(format!("  Top tiles   {}", top_tiles.join(", ")));
        lines.push(format!("  Scores      {}", sparkline(&scores, 50)));
    }
    lines
}

fn stats(format: Format) -> Result<()> {
    let listing = listing();
    let statistics = listing.statistics();
    if statistics.iter().map(|size| size.games).sum::<usize>() < listing.games.len() {
        remark(NOT_COUNTED);
    }
    if format.json {
        return print(json!(statistics));
    }
    statistics.iter().flat_map(statistics_lines).try_for_each(print)
}
