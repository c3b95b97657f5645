//! Unsaved moves are never dropped in silence.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{any::Any, fs, io, sync::Arc};

use game2048_core::Rules;
use game2048_record::Record;
use game2048_session::{HostKind, KeyValue, Request};

use crate::*;

/// A terminal whose last four moves of eight could not be saved.
fn with_unsaved_moves() -> (Memory, App) {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    session.set_host(host(|host| host.kind = HostKind::Terminal));
    session.keys("awds");
    memory.contents().writes_left = Some(0);
    session.keys("awds");
    (memory, session)
}

/// The moves of each game, once the storage works again and `rescued` has been restored.
fn after_restoring(memory: &Memory, rescued: &[u8]) -> Vec<usize> {
    let mut store = Store::new(Chunked::new(memory.snapshot()));
    store.restore(rescued).unwrap();
    store.games().games.iter().map(|game| game.moves).collect()
}

#[test]
fn leaving_asks_only_while_moves_are_unsaved() {
    let (memory, mut session) = with_unsaved_moves();
    session.keys("x");
    assert_eq!(
        (session.title().as_str(), session.next_request()),
        ("Some moves are not saved", None)
    );
    shows!(session, "the disk is full");
    session.click("Stay");
    assert!(!session.may_leave());
    memory.contents().writes_left = None;
    session.keys("x");
    assert_eq!((session.next_request(), session.close(&[])), (Some(Request::Leave), Ok(())));
}

#[test]
fn a_lock_that_is_held_elsewhere_is_asked_about_too() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    memory.contents().is_locked = true;
    assert!(session.may_leave(), "a game with no moves is no loss");
    play(&mut session, "LURD");
    assert!(!session.may_leave());
    session.click("Leave without them");
    assert_eq!((session.next_request(), session.may_leave()), (Some(Request::Leave), true));
}

#[test]
fn the_program_ends_only_once_the_moves_have_been_written_elsewhere() {
    let (memory, mut session) = with_unsaved_moves();
    session.keys("x⏎");
    session.saved_file();
    session.send(Input::Saved("a.json".to_owned(), Err(game2048_session::Message::of("full"))));
    assert_eq!(session.next_request(), None);
    session.keys("x⏎");
    let rescued = session.saved_file();
    session.send(Input::Saved("b.json".to_owned(), Ok(())));
    assert_eq!(session.next_request(), Some(Request::Leave));
    assert!(session.close(&[]).unwrap_err().contains("are in b.json"));
    assert_eq!(after_restoring(&memory, rescued.as_bytes()), [8]);
}

#[test]
fn with_no_one_to_ask_the_moves_go_to_a_folder_that_works_or_else_into_the_message() {
    let (memory, mut session) = with_unsaved_moves();
    let folder = tempfile::tempdir().unwrap();
    let message =
        session.close(&[folder.path().join("missing"), folder.path().into()]).unwrap_err();
    let file = folder.path().join("2048-unsaved-2027-01-15.json");
    assert!(message.contains(file.to_str().unwrap()), "{message}");
    assert_eq!(after_restoring(&memory, &fs::read(file).unwrap()), [8]);
    let message = session.close(&[]).unwrap_err();
    assert_eq!(after_restoring(&memory, message.lines().last().unwrap().as_bytes()), [8]);
}

#[test]
fn a_page_that_must_reload_keeps_its_unsaved_games() {
    for more in ["", "cawds"] {
        let (memory, mut before) = with_unsaved_moves();
        before.keys(more);
        let (unsaved, bookmark) = (before.unsaved_games().unwrap(), before.view(NOW).game);
        let memory = memory.snapshot();
        memory.contents().writes_left = Some(0);
        let mut session = App::new(Chunked::new(memory.clone()), |mut store| {
            store.take_over(&unsaved).unwrap();
            Session::reopen(store, bookmark, NOW)
        });
        session.settle(NOW);
        assert_eq!(session.record(), before.record());
        assert!(session.warning().is_some());
        memory.contents().writes_left = None;
        session.settle(NOW);
        let games = session.games().games;
        assert_eq!(games.len(), 1 + usize::from(!more.is_empty()));
        assert!(games.iter().any(|game| game.moves == 8) && session.warning().is_none());
    }
}

/// Keeps the most writes that were made under one lock.
#[derive(Clone, Debug, Default)]
struct Counted(Memory, usize, Arc<AtomicUsize>);

impl KeyValue for Counted {
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.1 = 0;
        self.0.lock()
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        self.0.keys()
    }

    fn get(&self, key: &str) -> io::Result<Option<String>> {
        self.0.get(key)
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> io::Result<()> {
        self.1 += 1;
        self.2.fetch_max(self.1, Relaxed);
        self.0.set(key, value)
    }
}

fn one_move(seed: u64) -> Record {
    let record = Record::new(Rules::default(), seed);
    let first = record.opening().legal_moves().get(0);
    record.with_moves(first).unwrap()
}

#[test]
fn a_large_import_or_restore_holds_the_lock_for_a_few_games_at_a_time() {
    let tables = [Counted::default(), Counted::default()];
    let [mut one, mut other] = tables.clone().map(|table| Store::new(Chunked::new(table)));
    one.import(&Vec::from_iter((0..500).map(one_move)), NOW).unwrap();
    let games = other.restore(one.backup().unwrap().text.as_bytes()).unwrap().added;
    assert_eq!(games, 500);
    assert!(tables.iter().all(|table| (1..100).contains(&table.2.load(Relaxed))));
}

#[test]
fn a_reload_follows_the_link_of_the_replay_on_show() {
    let mut session = seeded(42);
    session.set_host(host(|host| host.kind = HostKind::Browser));
    session.keys("awds");
    let record = session.record();
    session.send(file(record.to_json()));
    assert_eq!(session.next_request(), Some(Request::KeepLink(Some(record.replay_link()))));
    session.keys("⎋b");
    assert_eq!(session.next_request(), Some(Request::KeepLink(None)));
}
