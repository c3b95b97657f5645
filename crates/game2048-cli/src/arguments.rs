//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum, value_parser};
use game2048_ai::Simulation;
use game2048_core::Size;
use game2048_session::{GameId, wording::parse_seed};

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
  game2048 export | game2048 review -            Find where it went wrong
  game2048 hint '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0'
  game2048 simulate --player random --games 1000000

Games are kept in the platform's data folder, or in GAME2048_DATA_DIR."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub(crate) play: Play,
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Play in the terminal (the default)
    #[command(
        after_help = "Example:\n  game2048 play --size 5x5 --seed 42\n\nIn the game, ? lists the keys and X leaves."
    )]
    Play(Play),
    /// Check a record or a 2048verse replay, and show how it ends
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
    /// Play many seeded games with a built-in player
    #[command(
        after_help = "Examples:\n  game2048 simulate --player random --games 10000000\n  game2048 simulate --player ai --depth 2 --games 100 --csv games.csv"
    )]
    Simulate(Simulate),
    /// Find the best move on a board
    #[command(
        after_help = "Examples:\n  game2048 hint '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0'\n  game2048 hint --lines --json < boards.txt"
    )]
    Hint(Hint),
    /// Judge each move of a game, and list the worst mistakes
    #[command(after_help = "Example:\n  game2048 export | game2048 review -")]
    Review(Review),
    /// Train the AI's network. Ctrl-C saves, and the same command carries on
    #[command(
        after_help = "Example:\n  game2048 train --games 20000 --out my.weights\n  game2048 simulate --player ai --games 10 --weights my.weights"
    )]
    Train(Train),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(game2048 completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Play {
    /// Start a new game on this seed
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_hyphen_values = true)]
    pub(crate) seed: Option<u64>,
    /// Start a new game of this size, from 2x2 to 8x8
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// The file, or an ID from `game2048 games`; - for standard input
    pub(crate) file: PathBuf,
    /// Watch it in the terminal
    #[arg(long, conflicts_with = "json")]
    pub(crate) watch: bool,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Strength {
    /// Search this many of the player's moves deep, 1 to 8; 1 looks no further than the slide
    #[arg(long, value_name = "D", value_parser = value_parser!(u8).range(1..=8))]
    pub(crate) depth: Option<u8>,
    /// Search as deep as about this many positions a move allow (the default way)
    #[arg(long, value_name = "N", conflicts_with = "depth")]
    pub(crate) positions: Option<u32>,
    /// Use weights from `game2048 train` in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub(crate) weights: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Player {
    /// Any legal move, evenly
    Random,
    /// The move that makes the most points now
    Greedy,
    /// The coach
    Ai,
}

#[derive(Args)]
pub(crate) struct Simulate {
    /// Who plays
    #[arg(long, value_name = "P", ignore_case = true, default_value = "random")]
    pub(crate) player: Player,
    /// How many games
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = 100)]
    pub(crate) games: u64,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "FIRST", value_parser = parse_seed, allow_hyphen_values = true, default_value_t = 0)]
    pub(crate) seed: u64,
    /// The size of the board, from 2x2 to 8x8
    #[arg(long, value_name = "WxH", default_value_t)]
    pub(crate) size: Size,
    /// Cut each game short after this many moves
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = Simulation::DEFAULT_MOVE_LIMIT)]
    pub(crate) max_moves: u64,
    /// Write one row a game to this file
    #[arg(long, value_name = "FILE")]
    pub(crate) csv: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) threads: Threads,
    #[command(flatten)]
    pub(crate) strength: Strength,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Threads {
    /// How many threads; by default one a core
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// 0 for one a core.
    pub(crate) fn count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}

#[derive(Args)]
pub(crate) struct Hint {
    /// In quotes: rows split by /, with 0 for an empty cell; - for standard input
    #[arg(allow_hyphen_values = true, required_unless_present = "lines")]
    pub(crate) board: Option<String>,
    /// Read one board a line from standard input, and answer one a line
    #[arg(long)]
    pub(crate) lines: bool,
    #[command(flatten)]
    pub(crate) strength: Strength,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Review {
    /// A record, a 2048verse replay, or an ID from `game2048 games`; - for standard input
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) strength: Strength,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Network {
    /// Four 5-tuples: 112 MiB to train, 14 MiB to play
    Small,
    /// Two 6-tuples more, as built in: 624 MiB to train, 58 MiB to play
    Medium,
    /// Four 6-tuples more: 1.1 GiB to train, 101 MiB to play
    Large,
}

#[derive(Args)]
pub(crate) struct Train {
    /// How many games in all, counting those in the checkpoint
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = 150_000)]
    pub(crate) games: u64,
    /// The weights file to write. The checkpoint is kept beside it, as FILE.checkpoint
    #[arg(long, value_name = "FILE", default_value = "game2048.weights")]
    pub(crate) out: PathBuf,
    /// The size of the network; by default medium, or that of the checkpoint
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    pub(crate) network: Option<Network>,
    /// The seed of a new run's games
    #[arg(long, value_name = "N", value_parser = parse_seed, default_value_t = 0)]
    pub(crate) seed: u64,
    #[command(flatten)]
    pub(crate) threads: Threads,
    #[command(flatten)]
    pub(crate) format: Format,
}

/// Ends the program as clap does for a mistake that it cannot see itself.
pub(crate) fn usage_error(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}

fn parse_count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("it takes a whole number, 1 or more")
}
