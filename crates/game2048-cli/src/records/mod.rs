//! The commands for records and saved games.

mod listing;
mod transfer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use game2048_session::{Folder, GameId, Message, Store};
use serde_json::json;

use crate::arguments::Format;
use crate::game_file::GameFile;
use crate::output::{print, score_after};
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
        /// The files, each with one game or many; - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Write all games, best scores, settings and drills to one file
    #[command(after_help = "Example:\n  game2048 backup 2048.json")]
    Backup {
        /// The file to write; - for standard output
        file: PathBuf,
        /// Replace an earlier backup even if it has something that this one lacks
        #[arg(long)]
        force: bool,
    },
    /// Merge a backup in. Nothing here is lost, and a second time changes nothing
    #[command(after_help = "Example:\n  game2048 restore 2048.json")]
    Restore {
        /// A backup from the command, the window or the browser; - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Replay {
    #[command(flatten)]
    game: GameFile,
    /// Watch it in the terminal
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Replay(arguments) if arguments.watch => {
            return crate::terminal::play(Play::default(), Some(arguments.game.read()?));
        }
        Command::Replay(arguments) => replay(&arguments)?,
        Command::Export { id } => print(Store::new(Folder::standard()).record(id)?.export()?)?,
        Command::Games(format) => listing::games(format)?,
        Command::Stats(format) => listing::stats(format)?,
        Command::Import { files } => transfer::import(&files)?,
        Command::Backup { file, force } => transfer::backup(&file, force)?,
        Command::Restore { file } => transfer::restore(&file)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn replay(arguments: &Replay) -> Result<()> {
    let record = arguments.game.read()?;
    let game = record.replay(|_| ());
    let moves = record.moves().len();
    let splits = record.splits().map(BTreeMap::from_iter);
    if arguments.format.json {
        return print(json!({
            "board": game.board(), "score": game.score(), "moves": moves, "over": game.is_over(),
            "won": game.is_won(), "size": game.rules().size(), "help": record.help(),
            "duration_ms": record.duration_ms(), "splits": splits,
        }));
    }
    let won = if game.is_won() { ", won" } else { "" };
    let state = if game.is_over() { "game over" } else { "still in play" };
    let score = score_after(game.score(), moves);
    print(format_args!("{:#}\n\nScore {score}{won}, {state}", game.board()))?;
    let Some((time, splits)) = record.duration_ms().zip(splits) else { return Ok(()) };
    let splits = if splits.is_empty() {
        String::new()
    } else {
        format!(": {}", listing::splits_line(&splits))
    };
    print(format_args!("Time {}{splits}", Message::duration(time)))
}
