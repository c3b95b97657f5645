//! The session through its public API.

#![cfg(test)]
#![allow(deprecated, reason = "what is deprecated must keep working")]

mod backup;
mod coach;
mod copies;
mod driving;
mod languages;
mod memory;
mod playing;
mod practice;
mod records;
mod results;
mod screen;
mod store;
mod timeline;

use std::time::Duration;

use game2048_core::Direction;
use game2048_session::{Chunked, Command, Host, Input, Session, Store};

use driving::{Driving, shows};
use memory::Memory;

/// Noon on 2027-01-15, UTC.
const NOW: Duration = Duration::from_secs(1_800_014_400);

fn after(milliseconds: u64) -> Duration {
    NOW + Duration::from_millis(milliseconds)
}

fn open(memory: &Memory, seed: Option<u64>) -> Session {
    Session::open(Store::new(Chunked::new(memory.clone())), None, seed, NOW)
}

fn seeded(seed: u64) -> Session {
    open(&Memory::default(), Some(seed))
}

fn from_board(board: &str) -> Session {
    let mut session = seeded(0);
    session.apply(Command::Edit(board.parse().unwrap()), NOW);
    session.apply(Command::PlayFromHere, NOW);
    session
}

fn play(session: &mut Session, moves: &str) {
    Direction::parse_moves(moves)
        .for_each(|direction| session.apply(Command::Move(direction.unwrap()), NOW));
}

/// Plays the four directions in turn until the game is lost.
fn lose(session: &mut Session) {
    while !session.game().is_over() {
        play(session, "LURD");
    }
}

fn with_coach(mut session: Session) -> Session {
    session.supply_weights(Ok(game2048_ai::Network::embedded_bytes().into()));
    session
}

fn host(change: impl FnOnce(&mut Host)) -> Host {
    let mut host = Host::default();
    change(&mut host);
    host
}

fn paste(text: &str) -> Input {
    Input::Paste(text.to_owned())
}

#[test]
fn a_session_can_cross_threads_and_catch_unwind() {
    let session = seeded(1);
    let board = session.game().board();
    let session = std::thread::spawn(|| session).join().unwrap();
    assert_eq!(std::panic::catch_unwind(|| session.game().board()).unwrap(), board);
    assert_eq!(std::panic::catch_unwind(move || session.game().board()).unwrap(), board);
}
