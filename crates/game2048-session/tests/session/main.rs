//! The session through its public API.

#![cfg(test)]

mod backup;
mod clock;
mod coach;
mod copies;
mod driving;
mod following;
mod identity;
mod languages;
mod leaving;
mod memory;
mod places;
mod playing;
mod practice;
mod records;
mod results;
mod round_trip;
mod screen;
mod sequences;
mod store;
mod timeline;
mod versions;
mod weights;

use std::time::Duration;

use game2048_core::Direction;
use game2048_session::{Chunked, Command, Host, Input, Key, Session, Store};

use driving::{App, shows, wait_until};
use memory::Memory;

/// Noon on 2027-01-15, UTC.
const NOW: Duration = Duration::from_secs(1_800_014_400);

fn after(milliseconds: u64) -> Duration {
    NOW + Duration::from_millis(milliseconds)
}

fn open(memory: &Memory, seed: Option<u64>) -> App {
    App::new(Chunked::new(memory.clone()), |store| Session::open(store, None, seed, NOW))
}

fn seeded(seed: u64) -> App {
    open(&Memory::default(), Some(seed))
}

fn from_board(board: &str) -> App {
    let mut session = seeded(0);
    session.apply(Command::Edit(board.parse().unwrap()), NOW);
    session.apply(Command::PlayFromHere, NOW);
    session
}

fn play(session: &mut App, moves: &str) {
    Direction::parse_moves(moves)
        .for_each(|direction| session.apply(Command::Move(direction.unwrap()), NOW));
}

/// Plays the four directions in turn until the game is lost.
fn lose(session: &mut App) {
    for _ in 0..1000 {
        if !session.game().is_over() {
            play(session, "LURD");
        }
    }
    assert!(session.game().is_over());
}

fn with_coach(mut session: App) -> App {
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

fn file(contents: impl Into<Vec<u8>>) -> Input {
    Input::File("file.json".to_owned(), Ok(contents.into()))
}

#[test]
fn a_session_can_cross_threads() {
    let session = Session::open(Store::new(Chunked::new(Memory::default())), None, Some(1), NOW);
    let session = std::thread::spawn(|| session).join().unwrap();
    assert_eq!(session.game().seed(), 1);
}
