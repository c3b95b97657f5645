//! Another program as a player. It is written a board a line, and answers with a direction a line.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Mutex, PoisonError};
use std::{str::FromStr, thread, time::Duration};

use anyhow::{Result, bail, ensure};
use game2048_ai::Player;
use game2048_core::{Board, Direction, Rules};

use super::process::Process;
use super::stopwatch::{POLL, Stopwatch};
use crate::{interrupt::Interrupts, output::remark};

/// How long a program takes to exit when it has nothing to save.
const USUAL_EXIT: Duration = Duration::from_secs(2);

/// A program and its arguments.
#[derive(Clone)]
pub(super) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    pub(super) fn from_words(words: &[String]) -> Option<Self> {
        let (program, arguments) = words.split_first()?;
        Some(Self { program: program.clone(), arguments: arguments.to_vec() })
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let words = split_words(line, cfg!(windows)).ok_or("a quote is not closed")?;
        Self::from_words(&words).ok_or("it names no program")
    }
}

fn split_words(line: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so one stands in for each backslash.
    let line = if keeps_backslashes { &line.replace('\\', "\0") } else { line };
    Some(shlex::split(line)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// The copies of the agent in one run.
pub(super) struct Agents<'a> {
    line: CommandLine,
    timeout: Duration,
    interrupts: &'a Interrupts,
    /// Those whose input has ended.
    exiting: Mutex<Vec<Process>>,
}

impl<'a> Agents<'a> {
    pub(super) fn new(line: CommandLine, timeout: Duration, interrupts: &'a Interrupts) -> Self {
        Self { line, timeout, interrupts, exiting: Mutex::default() }
    }

    pub(super) fn player(&self) -> Agent<'_> {
        Agent { agents: self, process: None, failure: None }
    }

    /// Gives them the time-out to exit, since an agent may save its model when its input ends.
    pub(super) fn wait_for_exit(self) -> Result<()> {
        let mut running = self.exiting.into_inner().unwrap_or_else(PoisonError::into_inner);
        let is_interrupted = &self.interrupts.next_is_fatal;
        is_interrupted.store(false, Relaxed);
        let (mut waited, mut has_told) = (Stopwatch::start(), false);
        loop {
            running.retain_mut(|process| process.exit_status().is_none());
            if running.is_empty() {
                return Ok(());
            }
            ensure!(!is_interrupted.load(Relaxed), "the agent was killed before it had exited");
            if waited.read() >= self.timeout {
                bail!(
                    "the agent was killed, as it had not exited {:?} after its input ended (--agent-timeout allows longer)",
                    self.timeout
                );
            }
            if waited.read() > USUAL_EXIT && !has_told {
                remark("Waiting for the agent to exit. Ctrl-C kills it.");
                has_told = true;
            }
            thread::sleep(POLL);
        }
    }
}

pub(super) struct Agent<'a> {
    agents: &'a Agents<'a>,
    /// It is started for the first board, so a thread that gets no game starts none.
    process: Option<Process>,
    failure: Option<String>,
}

impl Agent<'_> {
    fn ask(&mut self, board: Board) -> Result<Direction, String> {
        let Agents { line: CommandLine { program, arguments }, timeout, interrupts, .. } =
            self.agents;
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(Process::start(program, arguments).map_err(|cause| {
                format!(
                    "cannot start the agent {program:?}: {cause} (for a script, name its interpreter too)"
                )
            })?),
        };
        process.ask(board);
        let mut waited = Stopwatch::start();
        while waited.read() < *timeout {
            match process.answer() {
                Ok(answer) => return read_answer(answer.trim()),
                Err(_) if interrupts.stop.load(Relaxed) => return Err("stopped".to_owned()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(why_silent(process)),
            }
        }
        self.process = None;
        Err(format!(
            "the agent gave no answer in {timeout:?}, and was killed (it must flush each line; --agent-timeout allows longer)"
        ))
    }
}

fn read_answer(answer: &str) -> Result<Direction, String> {
    let action = || Direction::from_index(answer.parse().ok()?);
    answer.parse().ok().or_else(action).ok_or_else(|| {
        format!("the agent answered {answer:?}, which is not up, right, down, left or 0 to 3")
    })
}

fn why_silent(process: &mut Process) -> String {
    let mut waited = Stopwatch::start();
    while waited.read() < USUAL_EXIT {
        if let Some(status) = process.exit_status() {
            return format!("the agent exited with no answer ({status})");
        }
        thread::sleep(POLL);
    }
    "the agent closed its input or its output".to_owned()
}

impl Player for Agent<'_> {
    fn choose(&mut self, board: &Board, _: &Rules) -> Option<Direction> {
        self.ask(*board).map_err(|cause| self.failure = Some(cause)).ok()
    }

    fn failure(&self) -> Option<String> {
        self.failure.clone()
    }
}

impl Drop for Agent<'_> {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.close_input();
            self.agents.exiting.lock().unwrap_or_else(PoisonError::into_inner).push(process);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_words(r#"python .\agent.py "C:\My models\""#, true).unwrap();
        assert_eq!(words, ["python", r".\agent.py", r"C:\My models\"]);
        assert_eq!(split_words(r"my\ agent", false).unwrap(), ["my agent"]);
    }
}
