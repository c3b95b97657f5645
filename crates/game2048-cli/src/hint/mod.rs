//! The `hint` command.

mod answer;
mod lines;

use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use game2048_coach::{Coach, Level};
use game2048_core::{Board, Rules};
use game2048_record::{decode_text, read_board};
use indicatif::ProgressBar;
use serde_json::json;

use crate::arguments::{Format, usage_error};
use crate::game_file::board_argument;
use crate::output::{counted, print, remark};
use crate::strength::{Strength, ai, level_parser};

/// Far more than any board takes.
const MOST_BYTES: usize = 1 << 20;
/// A search that is over sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(100);

/// Find the best move on a board, and each move's chance
#[derive(Args)]
#[command(
    after_help = "Examples:\n  game2048 hint '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0'\n  game2048 hint --lines --json < boards.txt"
)]
pub(crate) struct Hint {
    /// In quotes: rows split by /, with 0 for an empty cell. Or a file, or - for standard input
    #[arg(allow_hyphen_values = true, required_unless_present = "lines")]
    board: Option<String>,
    /// Read one board a line from standard input, and answer one a line
    #[arg(long)]
    lines: bool,
    /// Whose best move and chances to give; an expert's move is the engine's
    #[arg(long, value_name = "LEVEL", default_value = "expert", ignore_case = true, value_parser = level_parser())]
    level: Level,
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(arguments: &Hint) -> Result<()> {
    let board = match arguments.board.as_deref().filter(|&text| text != "-") {
        None if arguments.lines => return answer_lines(arguments),
        Some(_) if arguments.lines => {
            usage_error("--lines reads its boards from standard input, and takes no BOARD")
        }
        Some(option) if option.starts_with("--") && option.contains(char::is_alphabetic) => {
            usage_error(&format!("unexpected argument '{option}'"))
        }
        text => board_argument(text.unwrap_or("-"))?,
    };
    let rules = Rules::default().with_size(board.size());
    let stop = crate::interrupt::flag()?;
    let mut ai = ai(&arguments.strength, &rules)?.stop_on(Arc::clone(&stop));
    let progress = ProgressBar::new_spinner();
    let analysis = ai.analyse_watched(&board, &rules, |so_far| {
        if let Some(best) = so_far.best().filter(|_| progress.elapsed() > PATIENCE) {
            progress.set_message(format!("{best} at depth {}; Ctrl-C stops", so_far.depth()));
        }
    });
    progress.finish_and_clear();
    let is_stopped = stop.load(Relaxed);
    if is_stopped {
        remark(format_args!("stopped: this is the best move at depth {}", analysis.depth()));
    }
    // A search that was stopped must not stop the short ones that find the chances.
    let mut coach = Coach::new(ai.stop_on(Arc::default()));
    let advice = coach.advise_from(&analysis, &board, &rules, arguments.level);
    if arguments.format.json {
        let mut report = advice.report();
        report["stopped"] = is_stopped.into();
        return print(report);
    }
    answer::show(&advice)
}

fn board_in(bytes: &[u8]) -> Result<Board> {
    ensure!(bytes.len() <= MOST_BYTES, "too long for a board (the limit is 1 MiB)");
    Ok(read_board(&decode_text(bytes))?)
}

/// Answers each line as it comes, so that another program can hold a conversation.
fn answer_lines(arguments: &Hint) -> Result<()> {
    let (rules, level) = (Rules::default(), arguments.level);
    let mut coach = Coach::new(ai(&arguments.strength, &rules)?);
    let mut bad_lines = 0;
    for (number, line) in (1_u64..).zip(lines::of_stdin(MOST_BYTES)) {
        let line = line.context("standard input")?;
        if line.len() <= MOST_BYTES && decode_text(&line).trim().is_empty() {
            continue;
        }
        let is_suited = |board: &Board| arguments.strength.check(&rules.with_size(board.size()));
        match board_in(&line).and_then(|board| is_suited(&board).map(|()| board)) {
            Ok(board) if arguments.format.json => {
                print(coach.advise(&board, &rules, level).report())?;
            }
            Ok(board) => {
                let best = coach.best_move(&board, &rules, level);
                print(best.map_or("none".to_owned(), |best| best.to_string()))?;
            }
            // A bad line gets an answer too, so that answers stay in step with boards.
            Err(error) => {
                bad_lines += 1;
                remark(format_args!("error: line {number}: {error}"));
                let report = json!({"error": error.to_string(), "line": number});
                if arguments.format.json { print(report)? } else { print("error")? }
            }
        }
    }
    ensure!(bad_lines == 0, "{} could not be read", counted(bad_lines, "line"));
    Ok(())
}
