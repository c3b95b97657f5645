//! The `game2048` command: terminal play and the headless tools.

mod arguments;
mod game_file;
mod hint;
mod interrupt;
mod odds;
mod output;
mod progress;
mod records;
mod review;
mod simulate;
mod strength;
mod tables;
mod terminal;
mod train;
mod weights;

use std::io::{self, IsTerminal, Write};
use std::{env, ffi::OsString, path::Path, process::ExitCode};

use clap::{CommandFactory, Parser};

/// 2048 in the terminal, with a coach, replays and a simulator
#[derive(Parser)]
#[command(
    name = "game2048",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  game2048                                       Resume the game played last
  game2048 --size 5x5 --seed 42                  Start a new one
  game2048 game.json                             Watch a game from a file
  game2048 export | game2048 review -            Find where it went wrong
  game2048 hint '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0'
  game2048 simulate --player random --games 1000000

Games are kept in the platform's data folder, or in GAME2048_DATA_DIR."
)]
struct Arguments {
    #[command(subcommand)]
    subcommand: Option<Subcommand>,
    #[command(flatten)]
    play: terminal::Play,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Play in the terminal (the default)
    #[command(
        after_help = "Example:\n  game2048 play --size 5x5 --seed 42\n\nIn the game, ? lists the keys and X leaves."
    )]
    Play(terminal::Play),
    #[command(flatten)]
    Records(records::Command),
    Simulate(simulate::Simulate),
    Hint(hint::Hint),
    Review(review::Arguments),
    Odds(odds::Arguments),
    Tables(tables::Arguments),
    Stages(train::stages::Arguments),
    Train(train::tuples::Train),
    TrainSurvival(train::survival::Arguments),
    TrainAll(train::all::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(game2048 completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    match arguments.subcommand.unwrap_or(Subcommand::Play(arguments.play)) {
        Subcommand::Play(play) => return terminal::play(play, None),
        Subcommand::Records(command) => return records::run(command),
        Subcommand::Simulate(simulate) => simulate::run(&simulate)?,
        Subcommand::Hint(hint) => hint::run(&hint)?,
        Subcommand::Review(review) => review::run(&review)?,
        Subcommand::Odds(odds) => odds::run(&odds)?,
        Subcommand::Tables(tables) => tables::run(&tables)?,
        Subcommand::Train(train) => train::tuples::run(&train, &*interrupt::flag()?)?,
        Subcommand::TrainSurvival(train) => train::survival::run(&train, &*interrupt::flag()?)?,
        Subcommand::TrainAll(train) => train::all::run(&train, &*interrupt::flag()?)?,
        Subcommand::Stages(stages) => train::stages::run(&stages, &*interrupt::flag()?)?,
        Subcommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "game2048", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// `game2048 FILE` is `game2048 replay FILE`, which in a terminal is watched.
fn parse_arguments() -> Arguments {
    let parsed = Arguments::try_parse().or_else(|error| {
        let mut words = Vec::from_iter(env::args_os());
        let is_file = |word: &OsString| {
            Path::new(word).is_file() && Arguments::command().find_subcommand(word).is_none()
        };
        if !words.get(1).is_some_and(is_file) {
            return Err(error);
        }
        if words.len() == 2 && io::stdout().is_terminal() {
            words.push("--watch".into());
        }
        words.insert(1, "replay".into());
        Arguments::try_parse_from(words)
    });
    parsed.unwrap_or_else(|error| arguments::refuse(&error))
}

fn main() -> ExitCode {
    match run(parse_arguments()) {
        Ok(code) => code,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::report_error(&error);
            ExitCode::FAILURE
        }
    }
}
