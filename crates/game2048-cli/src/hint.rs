//! The `hint` command.

use std::io::{self, BufRead, Cursor, Read};

use anyhow::{Context, Result, ensure};
use clap::Args;
use game2048_ai::{Analysis, Scale};
use game2048_core::{Board, Rules};
use game2048_session::{decode_text, wording};
use serde_json::{Map, Value, json};

use crate::arguments::{Format, usage_error};
use crate::output::{print, remark};
use crate::strength::Strength;

/// Far more than any board takes.
const MOST_BYTES: u64 = 1 << 20;

/// Find the best move on a board
#[derive(Args)]
#[command(
    after_help = "Examples:\n  game2048 hint '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0'\n  game2048 hint --lines --json < boards.txt"
)]
pub(crate) struct Hint {
    /// In quotes: rows split by /, with 0 for an empty cell; - for standard input
    #[arg(allow_hyphen_values = true, required_unless_present = "lines")]
    board: Option<String>,
    /// Read one board a line from standard input, and answer one a line
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(arguments: &Hint) -> Result<()> {
    let text = match (arguments.board.as_deref(), arguments.lines) {
        (None | Some("-"), true) => return answer_lines(arguments),
        (_, true) => {
            usage_error("--lines reads its boards from standard input, and takes no BOARD")
        }
        (None | Some("-"), false) => {
            let mut bytes = Vec::new();
            io::stdin().take(MOST_BYTES).read_to_end(&mut bytes).context("standard input")?;
            decode_text(&bytes).into_owned()
        }
        (Some(option), false)
            if option.starts_with("--") && option.contains(char::is_alphabetic) =>
        {
            usage_error(&format!("unexpected argument '{option}'"))
        }
        (Some(text), false) => text.to_owned(),
    };
    let board: Board = text.parse()?;
    let rules = Rules::default().with_size(board.size());
    let analysis = crate::strength::ai(&arguments.strength, &rules)?.analyse(&board, &rules);
    if arguments.format.json {
        return print(to_json(&board, &analysis));
    }
    print(format_args!("{board:#}\n"))?;
    let cause = if board.top_tile().is_some() { "the game is over" } else { "the board is empty" };
    print(
        analysis
            .best()
            .map_or(format!("No legal move: {cause}"), |best| format!("Best move: {best}")),
    )?;
    analysis.ranked().try_for_each(|(direction, value)| {
        let value = match analysis.scale() {
            Scale::Points => format!("{} points to come", wording::grouped(value.round() as u64)),
            _ => format!("{value:.2} of 100 for tidiness"),
        };
        print(format_args!(
            "  {direction:<5}  {value:>24}  {}",
            wording::comparison(&analysis, direction)
        ))
    })
}

fn to_json(board: &Board, analysis: &Analysis) -> Value {
    let moves: Map<_, _> =
        analysis.ranked().map(|(direction, value)| (direction.to_string(), value.into())).collect();
    json!({
        "board": board,
        "best": analysis.best(),
        "moves": moves,
        "scale": crate::review::scale_name(analysis.scale()),
        "depth": analysis.depth(),
    })
}

/// Answers each line as it comes, so that another program can hold a conversation.
fn answer_lines(arguments: &Hint) -> Result<()> {
    let mut ai = crate::strength::ai(&arguments.strength, &Rules::default())?;
    let (mut input, mut bad_lines) = (utf8_input().context("standard input")?, 0);
    for number in 1_u64.. {
        let mut line = Vec::new();
        if input.by_ref().take(MOST_BYTES).read_until(b'\n', &mut line).context("standard input")?
            == 0
        {
            break;
        }
        ensure!((line.len() as u64) < MOST_BYTES, "line {number}: too long for a board");
        let line = decode_text(&line);
        if line.trim().is_empty() {
            continue;
        }
        match line.parse().map(|board| (board, ai.analyse(&board, &Rules::default()))) {
            Ok((board, analysis)) if arguments.format.json => print(to_json(&board, &analysis))?,
            Ok((_, analysis)) => {
                print(analysis.best().map_or("none".to_owned(), |best| best.to_string()))?
            }
            // A bad line gets an answer too, so that answers stay in step with boards.
            Err(error) => {
                bad_lines += 1;
                remark(format_args!("error: line {number}: {error}"));
                print(if arguments.format.json {
                    json!({"error": error.to_string(), "line": number}).to_string()
                } else {
                    "error".to_owned()
                })?;
            }
        }
    }
    ensure!(bad_lines == 0, "{} could not be read", wording::counted(bad_lines, "line"));
    Ok(())
}

/// UTF-16 cannot be split into lines by bytes, so it is read whole and decoded first.
fn utf8_input() -> io::Result<Box<dyn BufRead>> {
    let mut input = io::stdin().lock();
    if !input.fill_buf()?.iter().take(4).any(|&byte| byte == 0) {
        return Ok(Box::new(input));
    }
    let mut bytes = Vec::new();
    input.take(game2048_session::Record::MAX_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(Box::new(Cursor::new(decode_text(&bytes).into_owned())))
}
