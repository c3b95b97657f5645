//! The `simulate` command.

mod agent;
mod options;
mod play;
mod process;
mod report;
mod rows;
mod stopwatch;

use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow};
use game2048_ai::Summary;
use game2048_files::{Output, check_outputs};

use crate::interrupt::Interrupts;
use crate::output::{grouped, is_closed_pipe, print, remark, report_error};
use crate::strength::ai;
use agent::Agents;
use options::Player;
pub(crate) use options::Simulate;
use play::play;
use rows::{CSV_HEADING, Rows, csv_output, records_output};

/// Each step after the games is taken even if one before it has failed.
pub(crate) fn run(arguments: &Simulate) -> Result<()> {
    arguments.check();
    let csv = arguments.csv.as_deref().map(csv_output);
    let outputs = [csv, arguments.records.as_deref().map(records_output)];
    check_outputs(outputs.iter().flatten(), arguments.strength.weights.as_deref().as_slice())?;
    let (rules, tables) = (arguments.rules()?, arguments.tables()?);
    let ai = (arguments.player == Player::Ai).then(|| ai(&arguments.strength, &rules));
    let ai = ai.transpose()?.map(|ai| ai.with_tables(tables.clone()));
    let interrupts = Interrupts::listen()?;
    let timeout = Duration::from_secs(arguments.agent_timeout);
    let agents = arguments.agent().map(|line| Agents::new(line, timeout, &interrupts));
    let [csv, records] = outputs.each_ref().map(|output| output.as_ref().map(Rows::create));
    let mut files = [csv.transpose()?, records.transpose()?];
    files[0].iter_mut().try_for_each(|csv| csv.write(CSV_HEADING))?;

    let started = Instant::now();
    let (summary, mut errors) = play(arguments, ai, agents.as_ref(), &mut files, &interrupts.stop)?;
    let speed = summary.moves() as f64 / started.elapsed().as_secs_f64().max(f64::EPSILON);
    let is_stopped = summary.games() < arguments.games;
    // A reader that has closed its pipe wants no more, but a file still lacks games.
    let has_file = files.iter().flatten().any(|rows| matches!(rows, Rows::File(..)));
    if errors.iter().any(is_closed_pipe) && !has_file {
        return agents.map_or(Ok(()), Agents::wait_for_exit);
    }
    errors.extend(arguments.check_table_was_sound(&tables).err());
    if summary.games() > 0 {
        let is_whole_run = !is_stopped && errors.is_empty();
        let finished = files.into_iter().flatten().map(|rows| rows.finish(is_whole_run));
        errors.extend(finished.filter_map(Result::err));
    }
    let is_stdout_taken = outputs.iter().flatten().any(Output::is_stdout);
    errors.extend(summarise(arguments, &summary, speed, is_stdout_taken).err());
    errors.extend(agents.and_then(|agents| agents.wait_for_exit().err()));
    if is_stopped {
        let [played, asked] = [summary.games(), arguments.games].map(grouped);
        errors.push(anyhow!("stopped after {played} of {asked} games"));
    }
    fail_with_all(errors)
}

fn summarise(
    arguments: &Simulate,
    summary: &Summary,
    speed: f64,
    is_stdout_taken: bool,
) -> Result<()> {
    let text = match arguments.format.json {
        true => report::to_json(summary, speed, summary.games() < arguments.games),
        false if summary.games() == 0 => return Ok(()),
        false => report::to_text(summary, speed, arguments.rules()?.size(), arguments.max_moves),
    };
    if is_stdout_taken {
        remark(text);
        return Ok(());
    }
    print(text)
}

fn fail_with_all(mut errors: Vec<Error>) -> Result<()> {
    errors.retain(|error| !is_closed_pipe(error));
    let last = errors.pop();
    errors.iter().for_each(report_error);
    last.map_or(Ok(()), Err)
}
