//! The `odds` command.

use anyhow::Result;
use clap::{ArgGroup, Args, value_parser};
use game2048_ai::odds::{Odds, OddsError, Problem};
use game2048_core::{Direction, Rules, Size, Tile};
use serde_json::json;

use crate::arguments::{Format, Threads, parse_tile};
use crate::progress::ShareBar;
use crate::{game_file::board_argument, output::print};

/// Solve a small board or an endgame exactly
#[derive(Args)]
#[command(
    group = ArgGroup::new("start").required(true),
    after_help = "Examples:\n  game2048 odds --size 3x2\n  game2048 odds '16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2' --target 128"
)]
pub(crate) struct Arguments {
    /// In quotes: rows split by /, with 0 for an empty cell. Or a file, or - for standard input
    #[arg(group = "start")]
    board: Option<String>,
    /// Solve a whole game of this size, in place of a board
    #[arg(long, value_name = "WxH", group = "start")]
    size: Option<Size>,
    /// Give the chance of making a new tile T, with tiles of T or more locked; by default the points to come
    #[arg(long, value_name = "T", value_parser = parse_tile)]
    target: Option<Tile>,
    /// How many spawns in a hundred are 4s
    #[arg(long, value_name = "P", value_parser = value_parser!(u8).range(0..=100), default_value_t = Rules::default().four_percent())]
    four_percent: u8,
    /// The memory allowed, such as 500M or 4GiB; a bare number is in MiB
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, default_value = "1GiB")]
    memory: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    format: Format,
}

fn parse_memory(text: &str) -> Result<u64, &'static str> {
    let sizes = parse_size::Config::new().with_binary().with_default_factor(1 << 20);
    let bytes = sizes.parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes.ok_or("it takes a size such as 500M or 4GiB")
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let board = arguments.board.as_deref().map(board_argument).transpose()?;
    let rules = Rules::default().with_four_percent(arguments.four_percent)?;
    let problem = match &board {
        Some(board) => Problem::new(board, &rules),
        None => Problem::opening(&rules.with_size(arguments.size.unwrap_or_default())),
    };
    let problem = arguments.target.map_or(problem, |target| problem.target(target));
    let odds = solve(problem.memory(arguments.memory).threads(arguments.threads.count()))?;
    let moves = Direction::ALL.into_iter().filter_map(|way| Some((way, odds.of(way)?)));
    let mut moves = Vec::from_iter(moves);
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    let top_tile = board.and_then(|board| board.top_tile());
    let locked_from = arguments.target.filter(|&target| top_tile >= Some(target));
    if arguments.format.json {
        let moves = serde_json::Value::from_iter(
            moves.into_iter().map(|(way, value)| (way.to_string(), value)),
        );
        let (value, best, locked) = (odds.value(), odds.best(), locked_from.is_some());
        return print(json!({"value": value, "best": best, "moves": moves, "locked": locked}));
    }
    let figure = |value: f64| match arguments.target {
        Some(_) => format!("{:.4}%", 100.0 * value),
        None => format!("{value:.6}"),
    };
    let subject = arguments.target.map(|tile| format!("Chance of a new {tile}"));
    let subject = subject.as_deref().unwrap_or("Points to come");
    if let Some(board) = board {
        print(format_args!("{board:#}\n"))?;
    }
    print(format_args!("{subject} with best play: {}", figure(odds.value())))?;
    for (way, value) in moves {
        print(format_args!("  {way:<5}  {:>14}", figure(value)))?;
    }
    match (board, locked_from) {
        (Some(board), _) if board.legal_moves().is_empty() => print("There is no legal move."),
        (_, Some(target)) => print(format_args!(
            "Tiles of {target} or more are locked, so the true chances may be higher."
        )),
        _ => Ok(()),
    }
}

fn solve(problem: Problem) -> Result<Odds> {
    let stop = crate::interrupt::flag()?;
    let bar = ShareBar::new("Solving");
    problem.solve_watched(&stop, |share| bar.set(share)).map_err(|error| match error {
        OddsError::TooLarge { .. } => anyhow::anyhow!("{error}; see --target and --memory"),
        _ => error.into(),
    })
}
