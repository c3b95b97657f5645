//! Never losing a game.

use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};

use game2048_session::{Folder, Pace, Speed, Theme};
use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

use crate::*;

const JOURNAL: &str = "games/0000002a.journal";
const FILES: [&str; 5] =
    [JOURNAL, "games/0000002a.json", "state.json", "settings.json", "seeds.txt"];

fn open_in(folder: &Path, seed: Option<u64>) -> App {
    App::new(Folder::new(folder), |store| Session::open(store, None, seed, NOW))
}

/// A copy of the fixture: seed 42 after LURDL and an undo, with dark, fast settings.
fn version_1() -> TempDir {
    let (copy, fixture) = (
        TempDir::new().unwrap(),
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/data/store-v1"),
    );
    fs::create_dir(copy.path().join("games")).unwrap();
    FILES.iter().for_each(|file| _ = fs::copy(fixture.join(file), copy.path().join(file)).unwrap());
    copy
}

fn records(session: &mut App) -> Vec<String> {
    let mut records: Vec<_> =
        session.games().games.iter().map(|game| session.saved_record(game.id).to_json()).collect();
    records.sort();
    records
}

/// The records that a backup from the session holds, whether or not they could be saved.
fn backed_up(session: &mut App) -> Vec<String> {
    session.keys("g");
    session.click("Back up");
    let mut elsewhere = seeded(0);
    elsewhere.send(file(session.saved_file()));
    session.keys("⎋");
    records(&mut elsewhere)
}

#[test]
fn a_version_1_folder_opens_whole() {
    let folder = version_1();
    let mut session = open_in(folder.path(), None);
    assert_eq!(
        session.record().to_json(),
        r#"{"version":1,"size":"4x4","seed":"42","help":["undo"],"moves":"LURD"}"#
    );
    let settings = session.settings();
    assert_eq!(
        (settings.theme, settings.speed, settings.pace),
        (Theme::Dark, Speed::Fast, Pace::FlatOut)
    );
    assert_eq!((session.can("Redo"), session.best_score(), session.error()), (true, 5000, None));
    assert_eq!(Store::new(Folder::new(folder.path())).games().games[0].date(), "2027-01-16");
    session.apply(Command::NewGame { size: None, seed: Some(42) }, NOW);
    assert_eq!(session.help().to_string(), "known seed");
}

#[test]
fn a_journal_that_an_editor_has_saved_opens_whole() {
    let (clean, edited) = (version_1(), version_1());
    let path = edited.path().join("games/0000002a.journal");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace('\n', "\r\n") + " \r\n\r\n")
        .unwrap();
    assert_eq!(open_in(edited.path(), None).record(), open_in(clean.path(), None).record());
}

#[test]
fn a_version_1_browser_table_opens_whole() {
    let memory = Memory::default();
    memory.contents().entries =
        serde_json::from_str(include_str!("../data/browser-v1.json")).unwrap();
    let session = open(&memory, None);
    assert_eq!(
        (session.game().board().to_string().as_str(), session.can("Redo")),
        ("0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4", true)
    );
}

#[test]
fn a_move_is_saved_with_no_further_input() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    play(&mut session, "LURD");
    wait_until(|| session.next_frame(after(61_000)).is_none());
    assert_eq!(open(&memory.snapshot(), None).game(), session.game());
}

#[test]
fn a_write_that_fails_at_any_step_loses_nothing() {
    for writes in 0..100 {
        let memory = Memory::default();
        let mut session = open(&memory, Some(42));
        play(&mut session, "LURD");
        session.flush();
        memory.contents().writes_left = Some(writes);
        play(&mut session, "LURDLURD");
        let first = session.record();
        session.apply(Command::NewGame { size: None, seed: Some(7) }, NOW);
        play(&mut session, "LDRU");
        session.apply(Command::Faster, NOW);
        let all = backed_up(&mut session);
        assert_eq!(
            all,
            [first.to_json(), session.record().to_json()],
            "the games are at hand even while unsaved"
        );

        let mut after_crash = open(&memory.snapshot(), None);
        let listing = after_crash.games();
        let mut kept = listing.games.iter().map(|game| after_crash.saved_record(game.id));
        assert!(kept.any(|kept| kept.moves().len() >= 4
            && kept.to_json().contains("\"42\"")
            && first.moves().starts_with(kept.moves())));
        assert!(listing.problems.is_empty() && after_crash.error().is_none());

        let Some(warning) = session.warning() else { return assert!(writes >= 6) };
        assert!(warning.contains("the disk is full"));
        memory.contents().writes_left = None;
        session.flush();
        assert_eq!(session.warning(), None);
        let mut restarted = open(&memory, None);
        assert_eq!(
            (records(&mut restarted), restarted.game().seed(), restarted.settings().pace),
            (all, 7, Pace::Fast)
        );
    }
    panic!("saving still failed after 100 writes");
}

/// Seed 42 after LURD, whose files then refuse to be written.
fn with_a_stuck_game(error: ErrorKind) -> (Memory, App) {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    play(&mut session, "LURD");
    let id = session.id();
    memory.contents().refusal = Some((id.to_string(), error));
    (memory, session)
}

#[test]
fn one_game_that_cannot_be_written_does_not_hold_up_the_next() {
    let (memory, mut session) = with_a_stuck_game(ErrorKind::FileTooLarge);
    play(&mut session, "LU");
    session.apply(Command::NewGame { size: None, seed: Some(7) }, NOW);
    play(&mut session, "LDRU");
    let all = backed_up(&mut session);
    assert!(session.warning().unwrap().contains(".journal"));
    assert_eq!(open(&memory.snapshot(), None).game(), session.game());
    memory.contents().refusal = None;
    drop(session);
    assert_eq!(records(&mut open(&memory, None)), all);
}

#[test]
fn a_game_with_a_read_only_journal_goes_on_in_a_copy() {
    let (memory, mut session) = with_a_stuck_game(ErrorKind::PermissionDenied);
    play(&mut session, "LU");
    session.flush();
    assert_eq!(session.warning(), None);
    assert_eq!(open(&memory.snapshot(), None).game(), session.game());
}

#[test]
fn games_never_moved_in_leave_no_files_unless_another_copy_played_them() {
    let folder = TempDir::new().unwrap();
    let mut session = open_in(folder.path(), Some(42));
    session.flush();
    play(&mut open_in(folder.path(), None), "LURD");
    (0..20).for_each(|_| session.apply(Command::NEW_GAME, NOW));
    assert_eq!(
        records(&mut session),
        [r#"{"version":1,"size":"4x4","seed":"42","moves":"LURD","packed_times":"AAAA"}"#]
    );
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 4);
}

#[test]
fn a_damaged_game_goes_on_in_a_copy_of_its_sound_part() {
    let folder = version_1();
    let damaged = fs::read_to_string(folder.path().join(JOURNAL)).unwrap() + "\0\0\0\0 RU\n";
    fs::write(folder.path().join(JOURNAL), &damaged).unwrap();
    let session = open_in(folder.path(), None);
    assert!(session.error().unwrap().contains("damaged at line 5"));
    drop(session);
    let session = open_in(folder.path(), None);
    assert_eq!(session.record(), open_in(version_1().path(), None).record());
    assert!(session.can("Redo") && session.error().is_none());
    assert_eq!(fs::read_to_string(folder.path().join(JOURNAL)).unwrap(), damaged);
}

#[test]
fn a_journal_torn_at_any_byte_opens_and_goes_on() {
    let whole = fs::read_to_string(version_1().path().join(JOURNAL)).unwrap();
    let header: usize = whole.split_inclusive('\n').take(2).map(str::len).sum();
    for length in header..whole.len() {
        let folder = version_1();
        fs::write(folder.path().join(JOURNAL), &whole[..length]).unwrap();
        // The summary is written after the journal, so a crash never leaves it ahead.
        fs::remove_file(folder.path().join("games/0000002a.json")).unwrap();
        let mut session = open_in(folder.path(), None);
        assert_eq!((session.error(), session.game().seed()), (None, 42));
        play(&mut session, "DRUL");
        let game = session.game().clone();
        drop(session);
        let mut session = open_in(folder.path(), None);
        assert_eq!(
            (session.game().clone(), session.games().games.len()),
            (game, 1),
            "torn at {length}"
        );
    }
}

#[test]
fn a_journal_that_is_cut_short_is_reported_with_what_it_had() {
    let folder = version_1();
    let journal = fs::read(folder.path().join(JOURNAL)).unwrap();
    fs::write(folder.path().join(JOURNAL), &journal[..110]).unwrap();
    let listing = Store::new(Folder::new(folder.path())).games();
    assert!(
        listing.games.is_empty()
            && listing.problems[0].to_string().contains("cut short, and had 4 moves")
    );
    let session = open_in(folder.path(), None);
    assert!(
        session
            .error()
            .unwrap()
            .contains("it had 4 moves. Play goes on in a copy of the 3 sound moves.")
    );
    assert_eq!(session.moves(), 3);
}

#[test]
fn a_flipped_bit_is_never_listed_as_a_sound_game() {
    let folder = version_1();
    let store = Store::new(Folder::new(folder.path()));
    let sound = store.record(None).unwrap();
    let journal = fs::read(folder.path().join(JOURNAL)).unwrap();
    let mut found = 0;
    for place in 0..journal.len() {
        let mut flipped = journal.clone();
        flipped[place] ^= 4;
        fs::write(folder.path().join(JOURNAL), flipped).unwrap();
        let listing = store.games();
        assert_eq!(listing.games.len() + listing.problems.len(), 1);
        assert_eq!(
            store.record(None).ok(),
            listing.games.first().map(|_| sound.clone()),
            "at {place}"
        );
        found += listing.problems.len();
    }
    assert!(found > 100);
}

#[test]
fn a_damaged_file_can_be_deleted_and_its_warning_ends() {
    for file in [JOURNAL, "settings.json", "state.json"] {
        let folder = version_1();
        fs::write(folder.path().join(file), "damaged").unwrap();
        let mut session = open_in(folder.path(), None);
        assert!(session.error().is_some());
        session.keys("g");
        session.click_first("Delete");
        session.click("Delete for good");
        assert!(session.error().is_none() && session.games().problems.is_empty(), "{file}");
        drop(session);
        assert_eq!(open_in(folder.path(), None).error(), None);
    }
}

#[test]
fn a_journal_saved_as_utf_16_is_played_on_as_one_game() {
    let folder = version_1();
    let path = folder.path().join(JOURNAL);
    let text = format!("\u{feff}{}", fs::read_to_string(&path).unwrap());
    fs::write(&path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let mut session = open_in(folder.path(), None);
    play(&mut session, "LURD");
    assert_eq!(records(&mut session), [session.record().to_json()]);
}

#[test]
fn a_damaged_game_is_resumed_from_the_list_and_only_once() {
    let folder = version_1();
    let damaged = fs::read_to_string(folder.path().join(JOURNAL)).unwrap() + "00000000 RU\n";
    fs::write(folder.path().join(JOURNAL), damaged).unwrap();
    let mut session = open_in(folder.path(), Some(7));
    for _ in 0..2 {
        session.keys("ng");
        shows!(session, "A damaged game");
        session.click_first("Resume");
        assert_eq!(
            (session.game().seed(), session.moves(), session.games().games.len()),
            (42, 4, 1)
        );
    }
}

#[test]
fn a_quota_on_a_desktop_is_not_blamed_on_a_browser() {
    #[derive(Clone, Debug)]
    struct Desktop(Chunked<Memory>);
    impl game2048_session::Storage for Desktop {
        fn lock(&mut self) -> std::io::Result<Box<dyn std::any::Any>> {
            Err(ErrorKind::QuotaExceeded.into())
        }
        fn list_games(&self) -> std::io::Result<Vec<String>> {
            self.0.list_games()
        }
        fn length(&self, name: &str) -> std::io::Result<Option<u64>> {
            self.0.length(name)
        }
        fn read(&self, name: &str) -> std::io::Result<Option<Vec<u8>>> {
            self.0.read(name)
        }
        fn append(&mut self, name: &str, text: &str) -> std::io::Result<()> {
            self.0.append(name, text)
        }
        fn replace(&mut self, name: &str, text: &str) -> std::io::Result<()> {
            self.0.replace(name, text)
        }
        fn remove(&mut self, name: &str) -> std::io::Result<()> {
            self.0.remove(name)
        }
        fn describe(&self, name: &str) -> String {
            name.to_owned()
        }
    }
    let mut session = App::new(Desktop(Chunked::new(Memory::default())), |store| {
        Session::open(store, None, None, NOW)
    });
    session.flush();
    assert_eq!(
        session.warning().unwrap(),
        "Your game is not being saved: your disk quota is used up."
    );
}

#[test]
fn two_copies_on_one_game_keep_both_games_and_the_higher_best() {
    let folder = TempDir::new().unwrap();
    play(&mut open_in(folder.path(), Some(42)), "LURD");
    let (mut one, mut other) = (open_in(folder.path(), None), open_in(folder.path(), None));
    for _ in 0..8 {
        play(&mut one, "LDRDLD");
        one.flush();
        play(&mut other, "UR");
        other.flush();
    }
    let (mut expected, best) =
        ([one.record().to_json(), other.record().to_json()], one.game().score());
    assert!(best > other.game().score());
    expected.sort();
    drop((one, other));
    let mut session = open_in(folder.path(), None);
    assert_eq!((session.best_score(), records(&mut session)), (best, expected.to_vec()));
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    let journal = fs::read_to_string(version_1().path().join(JOURNAL)).unwrap();
    for (file, contents, cause) in [
        (JOURNAL, journal.replace("LUR", "LUD"), "damaged at line 3"),
        (JOURNAL, journal.replace("journal 1", "journal 3"), "newer release"),
        (JOURNAL, String::new(), "damaged"),
        ("state.json", "{\"version\":1,".to_owned(), "damaged"),
        ("state.json", "{\"version\":4}".to_owned(), "newer release"),
        ("settings.json", "{\"version\":1,\"theme\":7}".to_owned(), "damaged"),
        ("settings.json", "{\"version\":9}".to_owned(), "newer release"),
    ] {
        let folder = version_1();
        fs::write(folder.path().join(file), &contents).unwrap();
        let mut session = open_in(folder.path(), None);
        let notice = session.error().unwrap();
        assert!(notice.contains(file) && notice.contains(cause), "{notice}");
        assert_eq!(session.game().seed() == 42, file != JOURNAL);
        Direction::ALL
            .into_iter()
            .for_each(|direction| session.apply(Command::Move(direction), after(200_000_000)));
        session.apply(Command::Slower, NOW);
        let game = session.game().clone();
        session.flush();
        assert_eq!(session.warning(), None);
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), contents);
        assert_eq!(open_in(folder.path(), None).game(), &game);
    }
}

#[test]
fn play_goes_on_under_a_warning_where_the_folder_cannot_be_made() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = open_in(&file.path().join("data"), Some(42));
    play(&mut session, "LURD");
    session.flush();
    assert!(session.game().score() == 8 && session.warning().unwrap().contains("not being saved"));
}

#[test]
fn each_size_has_its_own_best_and_helped_games_are_not_unaided() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    play(&mut session, "LURD");
    let mut scores = Vec::new();
    for size in ["4x4", "5x5"] {
        session.apply(Command::NewGame { size: size.parse().ok(), seed: Some(7) }, NOW);
        play(&mut session, &"LURD".repeat(9));
        [Command::Undo, Command::Redo].into_iter().for_each(|command| session.apply(command, NOW));
        scores.push(session.game().score());
        play(&mut session, "LURD");
        scores.push(session.game().score());
    }
    // A win that was set up in the editor counts for nothing.
    session.apply(Command::Edit("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap()), NOW);
    session.apply(Command::PlayFromHere, NOW);
    play(&mut session, "L");
    assert!(session.game().is_won());
    drop(session);
    let statistics = open(&memory, None).games().statistics();
    let found: Vec<_> =
        statistics.iter().map(|size| (size.games, size.best_score, size.unaided_best)).collect();
    assert_eq!(found, [(2, scores[1], scores[0]), (1, scores[3], 0)], "5x5 was on a known seed");
    assert!(scores[1] > scores[0]);
}

#[test]
fn a_past_game_can_be_resumed_and_deleted() {
    let folder = version_1();
    let (mut session, id) = (open_in(folder.path(), Some(7)), "0000002a".parse().unwrap());
    session.apply(Command::ResumeGame(id), NOW);
    drop(session);
    let mut session = open_in(folder.path(), None);
    assert_eq!(session.game().seed(), 42);
    session.keys("g");
    session.click("Delete");
    session.click("Delete for good");
    session.keys("⎋");
    assert!(
        session.games().games.is_empty()
            && !session.can("Undo")
            && !folder.path().join(JOURNAL).exists()
    );
}

#[test]
fn saving_and_starting_up_do_not_grow_with_the_past() {
    let memory = Memory::default();
    let mut session = open(&memory, None);
    session.apply(Command::NewGame { size: "8x8".parse().ok(), seed: Some(1) }, NOW);
    for _ in 0..3000 {
        memory.contents().bytes_written = 0;
        play(&mut session, "LURD");
        session.flush();
        assert!(memory.contents().bytes_written < 20_000);
    }
    assert_eq!(open(&memory.snapshot(), None).game(), session.game());
    for _ in 0..200 {
        session.apply(Command::NEW_GAME, NOW);
        play(&mut session, "LU");
    }
    drop(session);
    memory.contents().reads = 0;
    drop(open(&memory, None));
    assert!(memory.contents().reads < 10);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_bytes_in_the_store_stop_the_app(file in prop::sample::select(&FILES[..]), place: prop::sample::Index, junk in prop::collection::vec(any::<u8>(), 1..6)) {
        let folder = version_1();
        let mut bytes = fs::read(folder.path().join(file)).unwrap();
        let place = place.index(bytes.len());
        bytes.splice(place..=place, junk);
        fs::write(folder.path().join(file), bytes).unwrap();
        let mut session = open_in(folder.path(), None);
        play(&mut session, "LURD");
        prop_assert!(!session.games().statistics().is_empty());
    }
}
