//! The `simulate` command.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::{
    fs::File,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use game2048_ai::{Greedy, Outcome, Simulation, Summary};
use game2048_core::{Rules, Size, Tile};
use game2048_session::wording::{counted, grouped, parse_seed};
use serde_json::{Map, json};

use crate::arguments::{Format, Threads, parse_count, usage_error};
use crate::output::{bar, print, progress_bar, remark};
use crate::strength::Strength;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Player {
    /// Any legal move, evenly
    Random,
    /// The move that makes the most points now
    Greedy,
    /// The coach
    Ai,
}

/// Play many seeded games with a built-in player
#[derive(Args)]
#[command(
    after_help = "Examples:\n  game2048 simulate --player random --games 10000000\n  game2048 simulate --player ai --depth 2 --games 100 --csv games.csv"
)]
pub(crate) struct Simulate {
    /// Who plays
    #[arg(long, value_name = "P", ignore_case = true, default_value = "random")]
    player: Player,
    /// How many games
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = 100)]
    games: u64,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "FIRST", value_parser = parse_seed, allow_hyphen_values = true, default_value_t = 0)]
    seed: u64,
    /// The size of the board, from 2x2 to 8x8
    #[arg(long, value_name = "WxH", default_value_t)]
    size: Size,
    /// Cut each game short after this many moves
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = Simulation::DEFAULT_MOVE_LIMIT)]
    max_moves: u64,
    /// Write one row a game to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    format: Format,
}

type Csv = BufWriter<Box<dyn Write + Send>>;

fn create_csv(path: &Path) -> io::Result<Csv> {
    let mut csv =
        Csv::new(if path == "-" { Box::new(io::stdout()) } else { Box::new(File::create(path)?) });
    writeln!(csv, "seed,score,moves,top_tile,cut_short")?;
    Ok(csv)
}

pub(crate) fn run(arguments: &Simulate) -> Result<()> {
    let (strength, rules) = (&arguments.strength, Rules::default().with_size(arguments.size));
    if arguments.player != Player::Ai
        && (strength.depth.is_some() || strength.positions.is_some() || strength.weights.is_some())
    {
        usage_error("--depth, --positions and --weights go with --player ai");
    }
    let ai = (arguments.player == Player::Ai)
        .then(|| crate::strength::ai(strength, &rules))
        .transpose()?;
    let csv_name =
        || arguments.csv.as_deref().map(|path| path.display().to_string()).unwrap_or_default();
    let mut csv = arguments.csv.as_deref().map(create_csv).transpose().with_context(csv_name)?;
    let stop = crate::interrupt::flag()?;
    let simulation = Simulation::new(arguments.games)
        .first_seed(arguments.seed)
        .rules(rules)
        .threads(arguments.threads.count());
    let simulation = simulation.move_limit(arguments.max_moves).stop_on(stop.clone());

    let progress = progress_bar(arguments.games, "games");
    let (mut written, mut games) = (Ok(()), 0_u64);
    // Telling the bar takes a twentieth of the time of a random game.
    let shown_every =
        (arguments.games / 1000).clamp(1, if ai.is_some() { 1 } else { 256 }).next_power_of_two();
    let report = |&Outcome { seed, score, moves, top_tile, cut_short, .. }: &Outcome| {
        games += 1;
        if games & (shown_every - 1) == 0 {
            progress.set_position(games);
        }
        if let Some(csv) = csv.as_mut().filter(|_| written.is_ok()) {
            written = writeln!(csv, "{seed},{score},{moves},{top_tile},{cut_short}")
                .inspect_err(|_| stop.store(true, Relaxed));
        }
    };
    let started = Instant::now();
    let summary = match ai {
        Some(ai) => simulation.run(ai, report),
        None if arguments.player == Player::Greedy => simulation.run(Greedy::default(), report),
        None => simulation.run_random(report),
    }?;
    let moves_per_second =
        summary.moves() as f64 / started.elapsed().as_secs_f64().max(f64::EPSILON);
    progress.finish_and_clear();
    written.and_then(|()| csv.as_mut().map_or(Ok(()), Write::flush)).with_context(csv_name)?;

    let is_stopped = summary.games() < arguments.games;
    if is_stopped {
        remark(format_args!(
            "Stopped after {} of {} games.",
            grouped(summary.games()),
            grouped(arguments.games)
        ));
    }
    let result = if arguments.format.json {
        to_json(&summary, moves_per_second, is_stopped)
    } else if summary.games() == 0 {
        return Ok(());
    } else {
        to_text(&summary, moves_per_second, arguments)
    };
    if csv_name() == "-" {
        remark(result);
        return Ok(());
    }
    print(result)
}

fn shares(summary: &Summary) -> impl Iterator<Item = (Tile, f64)> {
    std::iter::successors(Some(Tile::TWO), |tile| tile.doubled())
        .map(|tile| (tile, summary.reached(tile)))
}

fn to_json(summary: &Summary, moves_per_second: f64, is_stopped: bool) -> String {
    let listed = shares(summary).take_while(|&(tile, share)| share > 0.0 || tile.value() <= 32768);
    let reached: Map<_, _> = listed.map(|(tile, share)| (tile.to_string(), share.into())).collect();
    json!({
        "games": summary.games(), "moves": summary.moves(), "mean_score": summary.mean_score(),
        "score_margin": summary.score_margin(), "reached": reached, "cut_short": summary.cut_short(),
        "moves_per_second": moves_per_second.round(), "stopped": is_stopped,
    }).to_string()
}

fn to_text(summary: &Summary, moves_per_second: f64, arguments: &Simulate) -> String {
    let rounded = |number: f64| grouped(number.round() as u64);
    let margin = |margin: f64| {
        format!(
            " ± {} (95% confidence)",
            if margin < 10.0 { format!("{margin:.1}") } else { rounded(margin) }
        )
    };
    let mut lines = vec![
        format!("Games       {} on {}", grouped(summary.games()), arguments.size),
        format!(
            "Mean score  {}{}",
            rounded(summary.mean_score()),
            summary.score_margin().map(margin).unwrap_or_default()
        ),
        format!(
            "Moves       {:.1} a game, {} a second",
            summary.moves() as f64 / summary.games().max(1) as f64,
            rounded(moves_per_second)
        ),
    ];
    if summary.cut_short() > 0 {
        lines.push(format!(
            "Cut short   {} at {} moves (--max-moves)",
            counted(summary.cut_short() as usize, "game"),
            grouped(arguments.max_moves)
        ));
    }
    lines.push("\nReached".to_owned());
    let reached: Vec<_> = shares(summary).take_while(|&(_, share)| share > 0.0).collect();
    let by_all = reached.iter().rposition(|&(_, share)| share > 0.99995).unwrap_or(0);
    lines.extend(reached[by_all..].iter().map(|&(tile, share)| {
        format!("{tile:>10}  {:>6.2}%  {}", 100.0 * share, bar(share, 30)).trim_end().to_owned()
    }));
    lines.join("\n")
}
