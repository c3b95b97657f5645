//! The clock and splits, on a fake clock.

use std::cell::Cell;

use game2048_core::Tile;
use game2048_session::view::Row;

use crate::*;

/// Plays moves `gap` milliseconds apart, the first at `start`. Gives the time of the last.
fn play_at(session: &mut App, moves: &str, start: u64, gap: u64) -> u64 {
    let mut time = start;
    for (direction, number) in Direction::parse_moves(moves).zip(0..) {
        time = start + number * gap;
        session.apply(Command::Move(direction.unwrap()), after(time));
        session.flush();
    }
    time
}

fn press_at(session: &mut App, key: Key, time: u64) {
    session.handle(Input::Key(key), after(time));
    session.settle(after(time));
}

fn open_at(memory: &Memory, time: u64) -> App {
    App::new(Chunked::new(memory.clone()), |store| Session::open(store, None, None, after(time)))
}

/// The clock and its splits, as they read at a time.
fn clock(session: &App, time: u64) -> Option<String> {
    let mut rows = session.view(after(time)).cards.into_iter().flat_map(|card| card.rows);
    let row = rows.find(|row| matches!(row, Row::Clock(..)))?;
    Some(Vec::from_iter(row.texts()[1..].iter().map(ToString::to_string)).join(" "))
}

fn times(session: &App) -> Vec<u32> {
    session.record().times().unwrap().to_vec()
}

fn best_split(session: &mut App, tile: u64) -> Option<u64> {
    session.games().statistics()[0].best_splits.get(&Tile::new(tile).unwrap()).copied()
}

#[test]
fn the_clock_starts_at_the_first_move_and_leaves_out_a_pause_beyond_a_minute() {
    let mut session = seeded(42);
    assert_eq!(clock(&session, 30_000).unwrap(), "0:00");
    play_at(&mut session, "LU", 30_000, 2000);
    assert_eq!(clock(&session, 37_000).unwrap(), "0:07");
    assert_eq!(clock(&session, 900_000).unwrap(), "1:02");
    play_at(&mut session, "R", 900_000, 0);
    assert_eq!(times(&session), [0, 2000, 60_000]);
}

#[test]
fn the_clock_stops_under_a_page_in_a_hidden_window_and_at_the_end() {
    let mut session = seeded(42);
    play_at(&mut session, "L", 0, 0);
    press_at(&mut session, Key::Char('m'), 1000);
    press_at(&mut session, Key::Escape, 20_000);
    session.set_visible(false, after(22_000));
    session.set_visible(true, after(40_000));
    play_at(&mut session, "U", 44_000, 0);
    assert_eq!(times(&session), [0, 7000]);

    let end = play_at(&mut session, &"LURD".repeat(300), 44_000, 10);
    assert!(session.game().is_over());
    assert_eq!(clock(&session, end + 30_000), clock(&session, end));
    assert_eq!(session.games().games[0].duration_ms, session.record().duration_ms());
}

#[test]
fn an_undo_does_not_turn_the_clock_back() {
    let mut session = seeded(42);
    play_at(&mut session, "LUR", 0, 5000);
    session.apply(Command::Undo, after(12_000));
    session.apply(Command::Undo, after(13_000));
    assert_eq!(clock(&session, 13_000).unwrap(), "0:13");
    play_at(&mut session, "R", 14_000, 0);
    assert_eq!(times(&session), [0, 14_000]);
}

#[test]
fn times_survive_a_kill_a_reload_a_backup_and_a_link() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    play_at(&mut session, "LURD", 0, 1500);
    let record = session.record();
    assert_eq!(open_at(&memory.snapshot(), 99_000).record(), record);

    session.tick(after(9000), || true);
    drop(session);
    let mut session = open_at(&memory, 500_000);
    assert_eq!(clock(&session, 500_000).unwrap(), "0:09");
    play_at(&mut session, "L", 501_000, 0);
    assert_eq!(times(&session), [0, 1500, 1500, 1500, 5500]);

    let mut elsewhere = seeded(1);
    elsewhere.send(file(session.store().backup().unwrap().text));
    assert_eq!(elsewhere.games().games, session.games().games);
    let mut friend = seeded(1);
    friend.send(Input::Link(session.record().replay_link()));
    assert!(clock(&friend, 0).unwrap().starts_with("0:10"));
    friend.click("Keep in Past games");
    assert_eq!(friend.games().games[0].duration_ms, Some(10_000));
    friend.keys("⎋g");
    shows!(friend, "5 moves · 0:10");
}

#[test]
fn two_running_copies_count_no_time_twice() {
    let memory = Memory::default();
    let mut one = open(&memory, Some(42));
    play_at(&mut one, "LU", 0, 1000);
    let (mut other, mut onlooker) = (open_at(&memory, 1000), open_at(&memory, 1000));
    play_at(&mut one, "RD", 10_000, 10_000);
    other.handle(Input::StoreChanged, after(21_000));
    other.settle(after(21_000));
    play_at(&mut other, "L", 23_000, 0);
    for copy in [&mut one, &mut onlooker] {
        copy.set_visible(false, after(50_000));
        copy.flush();
    }
    assert_eq!(times(&other), [0, 1000, 9000, 10_000, 2000]);
    let games = other.games().games;
    assert_eq!((games.len(), games[0].duration_ms), (1, Some(22_000)));
}

#[test]
fn a_change_of_the_systems_time_does_not_disturb_it() {
    thread_local!(static STEADY: Cell<u64> = const { Cell::new(0) });
    let mut session = seeded(42);
    session.set_steady_clock(|| Duration::from_millis(STEADY.get()));
    for (direction, system_time) in [("L", 50_000), ("U", 0), ("R", 3_600_000)] {
        STEADY.set(STEADY.get() + 700);
        play_at(&mut session, direction, system_time, 0);
    }
    assert_eq!(times(&session), [0, 700, 700]);
}

/// Plays a new game until it has made a 32, with each move taking `gap` milliseconds.
fn race(session: &mut App, seed: u64, gap: u64, help: &[Command]) -> u64 {
    session.apply(Command::NewGame { size: None, seed: Some(seed) }, NOW);
    help.iter().for_each(|&command| session.apply(command, NOW));
    while session.game().board().top_tile() < Tile::new(32).ok() {
        let direction = session.game().legal_moves().get(0).unwrap();
        let now = after(gap * session.moves() as u64);
        session.apply(Command::Move(direction), now);
    }
    session.record().duration_ms().unwrap()
}

#[test]
fn only_an_unaided_game_sets_a_best_split() {
    let mut session = seeded(0);
    let slow = race(&mut session, 1, 9000, &[]);
    assert_eq!(best_split(&mut session, 32), Some(slow));

    let fast = race(&mut session, 2, 10, &[Command::Hint]);
    race(&mut session, 1, 10, &[]);
    assert!(fast < slow);
    let friends = {
        let mut friend = seeded(0);
        race(&mut friend, 9, 10, &[]);
        friend.record()
    };
    session.store().import(&[friends], NOW).unwrap();
    assert_eq!(best_split(&mut session, 32), Some(slow));

    let quicker = race(&mut session, 3, 1000, &[]);
    assert!(clock(&session, quicker).unwrap().contains('–'));
    session.apply(Command::Undo, after(quicker));
    assert_eq!(best_split(&mut session, 32), Some(quicker));
    session.keys("i");
    shows!(session, "Your fastest time to each tile");
}

#[test]
fn a_win_says_its_time() {
    let mut session = from_board("512 512 1024 0/0 0 0 0/0 0 0 0/0 0 0 0");
    play_at(&mut session, "LL", 0, 42_000);
    shows!(session, "You win, in 0:42 and 2 moves.");
}

#[test]
fn a_win_says_when_it_is_the_fastest_yet() {
    let mut session = seeded(0);
    for (seed, gap, is_fastest) in [(1, 9000, false), (2, 100, true), (3, 9000, false)] {
        session.apply(Command::NewGame { size: "2x3".parse().ok(), seed: Some(seed) }, NOW);
        // The first line that wins, found by trying moves on a copy.
        let mut lines = vec![(session.game().clone(), String::new())];
        while let Some((game, moves)) = lines.pop() {
            if game.is_won() && !game.is_over() {
                play_at(&mut session, &moves, 0, gap);
                break;
            }
            for direction in game.legal_moves().into_iter().filter(|_| !game.is_won()) {
                let mut next = game.clone();
                next.play(direction).unwrap();
                lines.push((next, format!("{moves}{}", direction.letter())));
            }
        }
        shows!(session, if is_fastest { "your fastest yet" } else { "You win, in" });
    }
}

#[test]
fn a_running_clock_asks_for_one_frame_a_second_and_a_hidden_or_paused_one_for_none() {
    let frames = |session: &mut App| {
        session.flush();
        let (mut now, mut frames) = (after(5000), 0);
        while let Some(wait) = session.next_frame(now) {
            (now, frames) = (now + wait, frames + 1);
            session.tick(now, || true);
            assert!(frames < 1000);
        }
        frames
    };
    let started = || {
        let mut session = seeded(42);
        play_at(&mut session, "L", 0, 0);
        session
    };
    assert_eq!(frames(&mut started()), 55);
    assert_eq!(frames(&mut seeded(42)), 0);

    let mut under_a_page = started();
    under_a_page.keys("o");
    assert_eq!(frames(&mut under_a_page), 0);

    let mut hidden = started();
    hidden.keys("o");
    hidden.click("Hidden");
    hidden.keys("⎋");
    assert_eq!((frames(&mut hidden), clock(&hidden, 0)), (0, None));
    play_at(&mut hidden, "U", 3000, 0);
    assert_eq!(times(&hidden), [0, 3000]);
}

#[test]
fn times_make_a_played_game_at_most_twice_as_large() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    play_at(&mut session, &"LURD".repeat(300), 0, 59_000);
    let backup: serde_json::Value =
        serde_json::from_str(&session.store().backup().unwrap().text).unwrap();
    let journal = backup["games"][0]["journal"].as_str().unwrap();
    let times: usize = journal
        .split_whitespace()
        .filter(|word| word.starts_with(':'))
        .map(|word| word.len() + 1)
        .sum();
    assert!(times > session.moves() && journal.len() <= 2 * (journal.len() - times));
}

#[test]
fn a_game_from_an_earlier_release_has_no_times_unless_it_has_yet_to_begin() {
    let memory = Memory::default();
    memory.contents().entries =
        serde_json::from_str(include_str!("../data/browser-v1.json")).unwrap();
    let mut session = open(&memory, None);
    play_at(&mut session, "LURD", 0, 1000);
    assert_eq!((clock(&session, 0), session.record().times()), (None, None));
    let game = &session.games().games[0];
    assert_eq!((game.duration_ms, &game.splits), (None, &None));

    let memory = Memory::default();
    drop(open(&memory, Some(42)));
    let journal = |memory: &Memory| {
        let entries = memory.contents().entries.clone();
        entries.into_iter().find(|(key, _)| key.ends_with(".journal")).unwrap()
    };
    let (key, text) = journal(&memory);
    memory.contents().entries.insert(key, text.replace("journal 2", "journal 1"));
    play_at(&mut open(&memory, None), "LU", 0, 1000);
    assert!(journal(&memory).1.contains("journal 2"));
    assert_eq!(times(&open(&memory, None)), [0, 1000]);
}
