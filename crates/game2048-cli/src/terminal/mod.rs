//! Playing in a terminal.

mod app;
mod board;
mod buttons;
mod charts;
mod colours;
mod digits;
mod event_loop;
mod focus;
mod rows;
mod screen;
mod sheet;
mod small_boards;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, ensure};
use clap::Args;
use game2048_ai::Network;
use game2048_core::{Board, Size};
use game2048_record::{Record, read_board};
use game2048_session::{Command, Folder, Host, HostKind, Input, Session, Store, parse_seed};
use signal_hook::consts::{SIGINT, TERM_SIGNALS};

use crate::output::remark;
use app::{App, Ending};
use event_loop::now;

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
    /// Follow a game that is played elsewhere, from this board or else from its two opening tiles
    #[arg(long, value_name = "BOARD", value_parser = read_board, num_args = 0..=1, conflicts_with = "seed")]
    follow: Option<Option<Board>>,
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
    let host = Host::on_this_computer(HostKind::Terminal, folder.path());
    let mut session = Session::open(Store::new(folder), arguments.size, arguments.seed, now());
    session.set_host(host);
    session.set_steady_clock(event_loop::steady_clock);
    session.supply_weights(Ok(Network::embedded_bytes().into()));
    if let Some(board) = arguments.follow {
        session.apply(Command::Follow(board), now());
    }
    if let Some(record) = record {
        session.handle(Input::File(String::new(), Ok(record.to_json().into_bytes())), now());
    }
    let mut app = App::new(session, colours::Depth::detect());

    let signal = || match signal.load(Relaxed) {
        0 if io::stdout().is_terminal() => None,
        0 => Some(HANG_UP),
        number => Some(number as i32),
    };
    let ended = event_loop::run(&mut app, &|| signal().is_some());
    // If the last save hangs, one more signal ends the program.
    for &number in TERM_SIGNALS {
        signal_hook::flag::register_conditional_default(number, Arc::new(true.into()))?;
    }
    if let Err(warning) = app.session.close(&[app.folder.clone(), std::env::temp_dir()]) {
        remark(warning);
        return Ok(ExitCode::FAILURE);
    }
    // As a shell reports a program that a signal ended.
    match signal().or((app.ending == Some(Ending::Interrupted)).then_some(SIGINT)) {
        Some(number) => Ok(ExitCode::from(128 + number as u8)),
        None => ended.map(|()| ExitCode::SUCCESS),
    }
}
