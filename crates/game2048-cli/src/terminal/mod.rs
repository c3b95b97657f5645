//! Playing in a terminal.

mod app;
mod board;
mod colours;
mod events;
mod focus;
mod rows;
mod screen;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use clap::Args;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use game2048_ai::Network;
use game2048_core::Size;
use game2048_session::{Folder, Host, HostKind, Record, Session, Store, wording::parse_seed};
use signal_hook::consts::{SIGINT, TERM_SIGNALS};

use crate::output::remark;
use app::{App, Ending};

const FRAME: Duration = Duration::from_millis(16);
/// How long a signal, or the closing of the terminal, may wait to be noticed. Nothing is drawn meanwhile.
const SIGNAL_POLL: Duration = Duration::from_millis(250);
/// The signal for a terminal that has closed.
const HANG_UP: i32 = 1;

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Play {
    /// Start a new game on this seed
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// Start a new game of this size, from 2x2 to 8x8
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Puts the terminal back when it is dropped, by a panic too.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // A terminal that has gone needs no restoring.
        let _ = crossterm::execute!(io::stdout(), DisableBracketedPaste);
        let _ = crossterm::execute!(io::stdout(), DisableFocusChange, crossterm::cursor::Show);
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}

/// The number of the signal that has asked the program to end, or 0.
fn ending_signal() -> io::Result<Arc<AtomicUsize>> {
    let received = Arc::new(AtomicUsize::new(0));
    for signal in TERM_SIGNALS.iter().copied().chain(cfg!(unix).then_some(HANG_UP)) {
        signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
    }
    Ok(received)
}

pub(crate) fn play(arguments: Play, record: Option<Record>) -> Result<ExitCode> {
    let has_keys = io::stdin().is_terminal() || record.is_some();
    ensure!(
        has_keys && io::stdout().is_terminal(),
        "playing needs a terminal, and this is not one (`game2048 --help` lists the commands that need none)"
    );
    let signal = ending_signal()?;
    let folder = Folder::standard();
    let host = Host::on_this_computer(HostKind::Terminal, &folder);
    let mut session = Session::open(Store::new(folder), arguments.size, arguments.seed, now());
    session.set_host(host);
    session.supply_weights(Ok(Network::embedded_bytes().into()));
    if let Some(record) = record {
        session.open_record("", Ok(record), now());
    }
    let mut app = App::new(session, colours::Depth::detect());

    let signal = || match signal.load(Relaxed) {
        0 if io::stdout().is_terminal() => None,
        0 => Some(HANG_UP),
        number => Some(number as i32),
    };
    let ended = run(&mut app, &signal);
    // If the last save hangs, one more signal ends the program.
    for &number in TERM_SIGNALS {
        signal_hook::flag::register_conditional_default(number, Arc::new(true.into()))?;
    }
    app.session.flush();
    if let Some(warning) = app.session.warning() {
        remark(warning);
        return Ok(ExitCode::FAILURE);
    }
    // As a shell reports a program that a signal ended.
    match signal().or((app.ending == Some(Ending::Interrupted)).then_some(SIGINT)) {
        Some(number) => Ok(ExitCode::from(128 + number as u8)),
        None => ended.map(|()| ExitCode::SUCCESS),
    }
}

fn run(app: &mut App, signal: &dyn Fn() -> Option<i32>) -> Result<()> {
    let _restore = Restore;
    // Dropping it would print, and so panic, once the terminal has closed. `Restore` does its work.
    let mut terminal =
        ManuallyDrop::new(ratatui::try_init().context("cannot set up the terminal")?);
    // Some consoles can do neither.
    let _ = crossterm::execute!(io::stdout(), EnableBracketedPaste);
    let _ = crossterm::execute!(io::stdout(), EnableFocusChange);
    let events = events::read_on_a_thread();
    loop {
        let started = Instant::now();
        app.session.tick(now(), || started.elapsed() < FRAME - Duration::from_millis(2));
        app.serve_requests(now());
        if app.ending.is_some() || signal().is_some() {
            return Ok(());
        }
        let time = now();
        // Asked first, so that a save that fails after the drawing still gets a frame.
        let wait = app
            .session
            .next_frame(time)
            .map(|wait| wait.max(FRAME.saturating_sub(started.elapsed())));
        terminal.draw(|frame| app.draw(frame, time))?;
        let first = loop {
            match events.recv_timeout(wait.map_or(SIGNAL_POLL, |wait| wait.min(SIGNAL_POLL))) {
                Err(RecvTimeoutError::Timeout) if wait.is_none() && signal().is_none() => {}
                received => break received.ok(),
            }
        };
        for event in first.into_iter().chain(events.try_iter()) {
            if app.ending.is_none() {
                app.handle(event?, now());
            }
        }
    }
}
