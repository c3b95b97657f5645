//! A game is its ID. Only an import, which has none, is known by its opening and moves.

use game2048_core::Rules;
use game2048_record::{Help, Record};

use crate::*;

fn store(memory: &Memory) -> Store {
    Store::new(Chunked::new(memory.clone()))
}

fn backup(memory: &Memory) -> Vec<u8> {
    store(memory).backup().unwrap().text.into()
}

/// Each game's moves and marks, after each store has been restored into the other.
fn merged_both_ways(one: &Memory, other: &Memory) -> Vec<(usize, String)> {
    let backups = [backup(other), backup(one)];
    let [first, second] = [0, 1].map(|side| {
        let mut store = store([one, other][side]);
        store.restore(&backups[side]).unwrap();
        let games = store.games().games.into_iter();
        let mut games: Vec<_> = games.map(|game| (game.moves, game.help.to_string())).collect();
        games.sort();
        games
    });
    assert_eq!(first, second);
    first
}

fn record(moves: &str) -> Record {
    Record::new(Rules::default(), 42).with_moves(Direction::parse_moves(moves).flatten()).unwrap()
}

/// Seed 42 after four moves, in two stores. The second has played on to eight.
fn one_played_on() -> (Memory, Memory) {
    let behind = Memory::default();
    open(&behind, Some(42)).keys("awds");
    let ahead = behind.snapshot();
    open(&ahead, None).keys("awds");
    (behind, ahead)
}

fn edit_journal(memory: &Memory, edit: impl Fn(&str) -> String) {
    let mut contents = memory.contents();
    let (_, journal) =
        contents.entries.iter_mut().find(|(key, _)| key.ends_with(".journal")).unwrap();
    *journal = edit(journal);
}

#[test]
fn one_record_imported_at_two_times_is_one_game() {
    let stores = [Memory::default(), Memory::default()];
    for (memory, time) in stores.iter().zip([NOW, after(1000)]) {
        store(memory).import(&[record("LURD")], time).unwrap();
    }
    assert_eq!(merged_both_ways(&stores[0], &stores[1]), [(4, String::new())]);
}

#[test]
fn a_hint_a_torn_line_or_other_line_ends_do_not_make_another_game() {
    let (behind, ahead) = one_played_on();
    open(&behind, None).keys("t");
    assert_eq!(merged_both_ways(&behind, &ahead), [(8, "hint".to_owned())]);

    for edit in [|text: &str| format!("{text}5a3b"), |text: &str| text.replace('\n', "\r\n")] {
        let (behind, ahead) = one_played_on();
        edit_journal(&behind, edit);
        assert_eq!(merged_both_ways(&behind, &ahead), [(8, String::new())]);
    }
}

#[test]
fn a_damaged_game_and_its_resumed_copy_are_restored_as_one() {
    let memory = Memory::default();
    open(&memory, Some(42)).keys("awds");
    edit_journal(&memory, |text| format!("{text}00000000 LL\n"));
    open(&memory, None).keys("awds");
    let mut elsewhere = store(&Memory::default());
    let restored = elsewhere.restore(&backup(&memory)).unwrap();
    assert_eq!((restored.added, elsewhere.games().games[0].moves), (1, 8));
}

#[test]
fn an_old_backup_does_not_bring_back_moves_that_were_undone_and_replaced() {
    let memory = Memory::default();
    open(&memory, Some(42)).keys("awdsa");
    let before = memory.snapshot();
    let mut session = open(&memory, None);
    [Command::Undo, Command::Move(Direction::Up)]
        .into_iter()
        .for_each(|command| session.apply(command, after(9000)));
    drop(session);
    assert_eq!(merged_both_ways(&memory, &before), [(5, "undo".to_owned())]);
}

#[test]
fn a_friends_replay_never_swallows_the_players_attempt() {
    let mut session = seeded(1);
    session.send(Input::Link("#seed=42&size=4x4".to_owned()));
    session.keys("awds");
    let attempt = session.games().games;
    for moves in ["LURDLURDLURD", "LU"] {
        session.send(Input::Link(record(moves).replay_link()));
        session.click("Keep in Past games");
    }
    let games = session.games().games;
    assert_eq!(games.len(), 3);
    assert!(games.contains(&attempt[0]));
    assert_eq!(session.games().statistics()[0].best_score, 8);
}

#[test]
fn an_import_is_not_added_beside_a_game_with_its_moves_but_the_players_own_game_is() {
    let (own, imported) = (Memory::default(), Memory::default());
    open(&own, Some(42)).keys("awds");
    store(&imported).import(&[record("LURD")], NOW).unwrap();
    let backups = [backup(&own), backup(&imported)];
    assert_eq!(store(&own).restore(&backups[1]).unwrap().known, 1);
    assert_eq!(store(&imported).restore(&backups[0]).unwrap().added, 1);
    assert_eq!(store(&Memory::default()).restore(&backup(&imported)).unwrap().added, 2);
    assert!([own, imported].iter().all(|memory| store(memory).games().statistics()[0].games == 1));
}

#[test]
fn games_that_begin_alike_are_all_restored() {
    let mut store = store(&Memory::default());
    let restored = store.restore(include_bytes!("../data/four-games.backup.json")).unwrap();
    let moves = Vec::from_iter(store.games().games.iter().map(|game| game.moves));
    assert_eq!((restored.added, restored.known, moves), (4, 0, vec![4, 6, 24, 20]));
}

#[test]
fn a_game_that_has_split_stays_two_games_however_often_the_stores_are_merged() {
    let (one, other) = one_played_on();
    open(&one, None).keys("w");
    for _ in 0..3 {
        assert_eq!(merged_both_ways(&one, &other), [(5, String::new()), (8, String::new())]);
    }
}

fn first_tries(session: &mut App) -> usize {
    let games = session.games().games;
    games.iter().filter(|game| !game.help.contains(Help::KNOWN_SEED)).count()
}

#[test]
fn a_hint_before_the_first_move_begins_the_days_attempt() {
    let mut session = with_coach(seeded(1));
    session.keys("ctncawds");
    assert_eq!((first_tries(&mut session), session.help()), (1, Help::HINT));
}

#[test]
fn two_tabs_have_one_first_try_at_the_daily_challenge() {
    for is_told in [true, false] {
        let memory = Memory::default();
        let mut tabs = [1, 2].map(|seed| open(&memory, Some(seed)));
        tabs.iter_mut().for_each(|tab| tab.keys("c"));
        let [one, other] = &mut tabs;
        one.keys("awds");
        if is_told {
            other.send(Input::StoreChanged);
            assert_eq!(other.record(), one.record());
        }
        other.keys("sdwa");
        assert_eq!(first_tries(other), 1);
        assert_eq!(other.games().games.len(), if is_told { 1 } else { 2 });
    }
}

#[test]
fn an_import_reads_each_stored_game_once() {
    let reads = |games: u64| {
        let records: Vec<_> =
            (0..2 * games).map(|seed| Record::new(Rules::default(), seed)).collect();
        let memory = Memory::default();
        records
            .chunks(games as usize)
            .for_each(|half| _ = store(&memory).import(half, NOW).unwrap());
        assert_eq!(memory.contents().entries.len() as u64, 4 * games);
        memory.contents().reads
    };
    assert_eq!(reads(200), 10 * reads(20));
}
