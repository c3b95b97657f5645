//! Playing in a terminal.

mod board;
mod colours;
mod pages;
mod screen;
mod sidebar;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use clap::Args;
use crossterm::event::{
    self, DisableBracketedPaste, EnableBracketedPaste, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers,
};
use game2048_ai::Network;
use game2048_core::{Direction, Size};
use game2048_session::{Command, Folder, Key, Record, Session, Store, wording::parse_seed};

use colours::Depth;
use pages::Page;

const FRAME: Duration = Duration::from_millis(16);
/// How long a signal, or the closing of the terminal, may wait to be noticed. Nothing is drawn meanwhile.
const SIGNAL_POLL: Duration = Duration::from_millis(250);

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Play {
    /// Start a new game on this seed
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// Start a new game of this size, from 2x2 to 8x8
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

struct App {
    session: Session,
    page: Option<Page>,
    depth: Depth,
    is_leaving: bool,
}

fn now() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// Puts the terminal back when it is dropped, by a panic too.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // A terminal that has gone needs no restoring.
        let _ = crossterm::execute!(io::stdout(), DisableBracketedPaste, crossterm::cursor::Show);
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}

/// Reads on a thread of its own, since a read from a terminal that has closed never returns.
fn events() -> Receiver<io::Result<Event>> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    events
}

pub(crate) fn play(arguments: Play, record: Option<Record>) -> Result<ExitCode> {
    let has_keys = io::stdin().is_terminal() || record.is_some();
    ensure!(
        has_keys && io::stdout().is_terminal(),
        "playing needs a terminal, and this is not one (`game2048 --help` lists the commands that need none)"
    );
    let stop = crate::interrupt::flag()?;
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, stop.clone())?;
    let mut session =
        Session::open(Store::new(Folder::standard()), arguments.size, arguments.seed, now());
    session.supply_weights(Ok(Network::embedded_bytes().into()));
    if let Some(record) = record {
        session.open_record("", Ok(record), now());
    }
    let mut app = App { session, page: None, depth: Depth::detect(), is_leaving: false };

    let restore = Restore;
    let mut terminal = ratatui::try_init().context("cannot set up the terminal")?;
    // Without it, which some consoles cannot do, pasted text is taken for keys.
    let _ = crossterm::execute!(io::stdout(), EnableBracketedPaste);
    let (events, is_stopped) = (events(), || stop.load(Relaxed) || !io::stdout().is_terminal());
    while !app.is_leaving && !is_stopped() {
        let started = Instant::now();
        app.session.tick(now(), || started.elapsed() < FRAME - Duration::from_millis(2));
        let time = now();
        // Asked first, so that a save that fails after the drawing still gets a frame.
        let sleep =
            app.session.sleep(time).map(|sleep| sleep.max(FRAME.saturating_sub(started.elapsed())));
        terminal.draw(|frame| screen::draw(frame, &app, time))?;
        let first = loop {
            match events.recv_timeout(sleep.unwrap_or(SIGNAL_POLL)) {
                Err(RecvTimeoutError::Timeout) if sleep.is_none() && !is_stopped() => {}
                received => break received.ok(),
            }
        };
        for event in first.into_iter().chain(events.try_iter()) {
            app.handle(event?, now());
            if app.is_leaving {
                break;
            }
        }
    }
    drop(restore);
    app.session.flush();
    if let Some(warning) = app.session.warning() {
        crate::output::remark(format_args!("warning: {warning}"));
    }
    Ok(ExitCode::SUCCESS)
}

impl App {
    fn handle(&mut self, event: Event, now: Duration) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key, now),
            Event::Paste(text) => {
                self.page = None;
                self.session.open_text("The pasted text", &text, now);
            }
            _ => {}
        }
    }

    fn press(&mut self, event: KeyEvent, now: Duration) {
        if !event.modifiers.difference(KeyModifiers::SHIFT).is_empty() {
            self.is_leaving =
                event.modifiers == KeyModifiers::CONTROL && event.code == KeyCode::Char('c');
            return self.session.apply(Command::TakeControl, now);
        }
        let key = match event.code {
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::Delete => pages::DELETE,
            KeyCode::Char(letter) => Key::from_letter(letter),
            _ => Key::Other,
        };
        if key == Key::Char('x') {
            self.is_leaving = true;
        } else if let Some(page) = self.page.take() {
            self.page = page.press(key, &mut self.session, now);
        } else {
            self.page =
                self.session.press(key, now).map(|panel| Page::open(panel, &mut self.session));
        }
    }
}
