//! Takes the terminal over, and reads and draws until the player leaves.

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{io, mem::ManuallyDrop, thread};

use anyhow::{Context, Result};
use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};

use super::app::App;

const FRAME: Duration = Duration::from_millis(16);
/// How long a signal, or the closing of the terminal, may wait to be noticed. Nothing is drawn meanwhile.
const SIGNAL_POLL: Duration = Duration::from_millis(250);

pub(super) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(super) fn steady_clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Puts the terminal back when it is dropped, by a panic too.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // A terminal that has gone needs no restoring.
        let _ = crossterm::execute!(io::stdout(), DisableBracketedPaste);
        let _ = crossterm::execute!(io::stdout(), DisableFocusChange, crossterm::cursor::Show);
        if !thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}

pub(super) fn run(app: &mut App, is_signalled: &dyn Fn() -> bool) -> Result<()> {
    let _restore = Restore;
    // Dropping it would print, and so panic, once the terminal has closed. `Restore` does its work.
    let mut terminal =
        ManuallyDrop::new(ratatui::try_init().context("cannot set up the terminal")?);
    // Some consoles can do neither.
    let _ = crossterm::execute!(io::stdout(), EnableBracketedPaste);
    let _ = crossterm::execute!(io::stdout(), EnableFocusChange);
    // On a thread of its own, since a read from a terminal that has closed never returns.
    let (sender, events) = mpsc::channel();
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    loop {
        let started = Instant::now();
        app.session.tick(now(), || started.elapsed() < FRAME - Duration::from_millis(2));
        app.serve_requests(now());
        if app.ending.is_some() || is_signalled() {
            return Ok(());
        }
        let time = now();
        // Asked first, so that a save that fails after the drawing still gets a frame.
        let wait = app.session.next_frame(time);
        let wait = wait.map(|wait| wait.max(FRAME.saturating_sub(started.elapsed())));
        terminal.draw(|frame| app.draw(frame, time))?;
        let drawn = Instant::now();
        let first = loop {
            let left = wait.map_or(Duration::MAX, |wait| wait.saturating_sub(drawn.elapsed()));
            match events.recv_timeout(left.min(SIGNAL_POLL)) {
                Err(RecvTimeoutError::Timeout) if left > SIGNAL_POLL && !is_signalled() => {}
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
