//! The `game2048` command: terminal play and the headless tools.

mod arguments;
mod coach;
mod hint;
mod interrupt;
mod output;
mod records;
mod simulate;
mod terminal;
mod train;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Subcommand};

fn run(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.subcommand.unwrap_or(Subcommand::Play(arguments.play)) {
        Subcommand::Play(play) => terminal::play(play, None),
        Subcommand::Replay(replay) => records::replay(&replay),
        Subcommand::Export { id } => records::export(id),
        Subcommand::Games(format) => records::games(format),
        Subcommand::Stats(format) => records::stats(format),
        Subcommand::Simulate(simulate) => simulate::run(&simulate),
        Subcommand::Hint(hint) => hint::run(&hint),
        Subcommand::Review(review) => coach::review(&review),
        Subcommand::Train(train) => train::run(&train),
        Subcommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "game2048", &mut script);
            output::print(String::from_utf8_lossy(&script).trim_end())
        }
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            output::remark(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
