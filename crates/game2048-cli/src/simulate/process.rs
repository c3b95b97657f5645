//! An agent's process, with all the processes that it starts.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;

use game2048_core::Board;

use super::stopwatch::POLL;

/// Far longer than any direction. No more than this is read, or quoted.
const LONGEST_ANSWER: u64 = 100;
/// How much an agent may print after its last answer, as when it says that it has saved its model.
const LONGEST_FAREWELL: u64 = 1 << 20;

/// A thread does the talking, since a program that hangs can block a write as well as a read.
/// Dropping it kills whatever is still running.
pub(super) struct Process {
    child: Child,
    status: Option<ExitStatus>,
    boards: Option<Sender<Board>>,
    answers: Receiver<String>,
}

impl Process {
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((boards, questions), (replies, answers)) = (mpsc::channel(), mpsc::channel());
        let process = Self { child, status: None, boards: Some(boards), answers };
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            talk(input, &mut output, &questions, replies);
            // Closing the pipe now would break the agent's next `print`.
            io::copy(&mut output.take(LONGEST_FAREWELL), &mut io::sink())
        })?;
        Ok(process)
    }

    pub(super) fn ask(&self, board: Board) {
        // If the thread has ended, so have its answers, which `answer` reports.
        self.boards.iter().for_each(|boards| _ = boards.send(board));
    }

    /// Waits for a moment at most.
    pub(super) fn answer(&self) -> Result<String, RecvTimeoutError> {
        self.answers.recv_timeout(POLL)
    }

    pub(super) fn close_input(&mut self) {
        self.boards = None;
    }

    /// `None` while it runs. Once it has exited, what it left running is killed.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        if self.status.is_none() {
            self.status = Some(self.child.try_wait().ok()??);
            #[cfg(unix)]
            kill_all(&self.child);
        }
        self.status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit_status().is_none() {
            kill_all(&self.child);
            if self.child.kill().is_ok() {
                _ = self.child.wait();
            }
        }
    }
}

#[cfg(unix)]
fn kill_all(leader: &Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
}

#[cfg(not(unix))]
fn kill_all(parent: &Child) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &parent.id().to_string()]).output();
}

/// Ends when either side has no more to say, and closes the agent's input.
fn talk(
    mut input: ChildStdin,
    output: &mut BufReader<ChildStdout>,
    boards: &Receiver<Board>,
    answers: Sender<String>,
) -> Option<()> {
    loop {
        input.write_all(format!("{}\n", boards.recv().ok()?).as_bytes()).ok()?;
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            let length = output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line);
            length.ok().filter(|&length| length > 0)?;
        }
        answers.send(String::from_utf8_lossy(&line).into_owned()).ok()?;
    }
}
