//! Taking all games to another machine.

use std::fs;

use game2048_record::Record;
use game2048_session::{Backup, BackupError, Folder, SavedKind, Theme, may_replace};

use crate::*;

const VERSION_1: &[u8] = include_bytes!("../data/backup-v1.json");

fn records(store: &Store) -> Vec<String> {
    let games = store.games().games.into_iter();
    let mut records: Vec<_> =
        games.map(|game| store.record(Some(game.id)).unwrap().to_json()).collect();
    records.sort();
    records
}

fn back_up(session: &mut App) -> String {
    session.keys("g");
    session.click("Back up");
    session.saved_file()
}

fn counts(store: &mut Store, backup: &str) -> [usize; 3] {
    let restored = store.restore(backup.as_bytes()).unwrap();
    [restored.added, restored.extended, restored.known]
}

#[test]
fn a_backup_goes_from_a_browser_to_a_desktop_and_back() {
    let (memory, folder) = (Memory::default(), tempfile::tempdir().unwrap());
    let mut browser = open(&memory, Some(42));
    browser.keys("awdsnasdo");
    browser.click("Dark");
    browser.keys("⎋");
    let backup = back_up(&mut browser);
    let mut desktop = Store::new(Folder::new(folder.path()));
    assert_eq!(counts(&mut desktop, &backup), [2, 0, 0]);
    assert_eq!(counts(&mut desktop, &backup), [0, 0, 2]);

    let mut session =
        App::new(Folder::new(folder.path()), |store| Session::open(store, None, None, NOW));
    assert_eq!(
        (session.settings().theme, session.best_score()),
        (Theme::Dark, browser.best_score())
    );
    session.keys("wasdnwasd");
    browser.send(Input::File("backup.json".to_owned(), Ok(back_up(&mut session).into())));
    shows!(browser, "2 new or longer, 1 here already");
    assert_eq!(
        records(&Store::new(Chunked::new(memory))),
        records(&Store::new(Folder::new(folder.path())))
    );
}

#[test]
fn a_game_played_on_in_two_places_is_kept_twice_and_settings_are_not_overwritten() {
    let here = Memory::default();
    open(&here, Some(42)).keys("awds");
    let there = here.snapshot();
    let mut backups = [(&here, "a", "Light"), (&there, "w", "Dark")].map(|(memory, key, theme)| {
        let mut session = open(memory, None);
        session.keys(&format!("{key}o"));
        session.click(theme);
        session.keys("⎋");
        back_up(&mut session)
    });
    let mut store = Store::new(Chunked::new(here.clone()));
    assert_eq!(counts(&mut store, &backups[1]), [1, 0, 0]);
    backups.reverse();
    backups.iter().for_each(|backup| assert_eq!(counts(&mut store, backup), [0, 0, 1]));
    assert!(records(&store)[0].contains("LURDL") && records(&store)[1].contains("LURDU"));
    assert_eq!(open(&here, None).settings().theme, Theme::Light);
}

#[test]
fn a_bad_backup_restores_nothing() {
    let text = str::from_utf8(VERSION_1).unwrap();
    let memory = Memory::default();
    let refusal =
        |text: &str| Store::new(Chunked::new(memory.clone())).restore(text.as_bytes()).unwrap_err();
    assert!(matches!(refusal(r#"{"version":1,"size":"4x4"}"#), BackupError::NotABackup));
    assert!(matches!(refusal(&text[..text.len() / 2]), BackupError::Damaged(_)));
    assert!(matches!(refusal(&text.replace(" own ", " 0wn ")), BackupError::Damaged(_)));
    assert!(matches!(refusal(&text.replacen(":1,", ":4,", 1)), BackupError::Newer(4)));
    assert!(memory.contents().entries.is_empty());
}

#[test]
fn an_import_is_kept_once_with_its_score_and_sets_no_best() {
    let mut store = Store::new(Chunked::new(Memory::default()));
    let record = Record::from_bytes(b"2 2\n4 8\n2 0\n444\n").unwrap();
    let imported = store.import(&[record.clone(), record.clone()], NOW).unwrap();
    let id = imported[0].0;
    assert_eq!(imported, [(id, true), (id, false)]);
    assert_eq!(store.import(std::slice::from_ref(&record), after(5000)).unwrap(), [(id, false)]);
    let listing = store.games();
    assert_eq!(
        (listing.games.len(), listing.games[0].score, listing.statistics().len()),
        (1, 444, 0)
    );
    assert_eq!(store.record(Some(id)).unwrap(), record);
}

#[test]
fn a_journal_that_has_lost_its_last_line_is_damage() {
    let mut store = Store::new(Chunked::new(Memory::default()));
    let refusal = store.restore(include_bytes!("../data/last-line-end-damaged.backup.json"));
    assert!(matches!(refusal, Err(BackupError::Damaged(_))));

    let mut backup: serde_json::Value =
        serde_json::from_slice(include_bytes!("../data/four-games.backup.json")).unwrap();
    let journal = backup["games"][0]["journal"].as_str().unwrap();
    backup["games"][0]["journal"] = journal[..journal.len() - 3].into();
    assert!(matches!(store.restore(backup.to_string().as_bytes()), Err(BackupError::Damaged(_))));
}

#[test]
fn a_restore_that_fills_the_storage_says_how_many_games_are_missing() {
    let mut source = seeded(1);
    for _ in 0..9 {
        play(&mut source, "LURD");
        source.apply(Command::NEW_GAME, NOW);
    }
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    session.flush();
    memory.contents().writes_left = Some(8);
    session.send(file(back_up(&mut source)));
    let missing = 9 - session.games().games.len();
    assert!((1..9).contains(&missing));
    shows!(session, format!("{missing} of its 9 games could not be restored"));
}

#[test]
fn an_empty_or_unreadable_store_gives_no_backup() {
    let folder = tempfile::tempdir().unwrap();
    let backup = || Store::new(Folder::new(folder.path())).backup();
    assert!(matches!(backup(), Err(BackupError::Empty(_))));
    fs::create_dir_all(folder.path().join("games/0000002a.journal")).unwrap();
    assert!(matches!(backup(), Err(BackupError::Store(_))));

    let huge = fs::File::create(folder.path().join("games/0000002b.journal")).unwrap();
    huge.set_len(Record::MAX_BYTES as u64 + 1).unwrap();
    assert!(matches!(backup(), Err(BackupError::TooLarge)));
}

#[test]
fn a_file_is_replaced_only_by_its_own_kind_and_a_backup_only_by_one_with_all_its_games() {
    let mut session = seeded(42);
    session.keys("awds");
    let (record, early) = (session.record().to_json(), session.store().backup().unwrap().text);
    session.keys("uwanas");
    let late = session.store().backup().unwrap().text;
    assert!(Backup::may_replace(&late, early.as_bytes()).is_ok());
    assert!(matches!(Backup::may_replace(&early, late.as_bytes()), Err(BackupError::WouldLose(2))));
    assert!(may_replace(SavedKind::Backup, &late, record.as_bytes()).is_err());
    assert!(may_replace(SavedKind::Record, &record, late.as_bytes()).is_err());
    assert!(may_replace(SavedKind::Record, &record, b"Dear diary").is_err());
    assert!(may_replace(SavedKind::Record, &record, record.as_bytes()).is_ok());
}

#[test]
fn the_editor_has_a_restored_board_at_once() {
    let mut session = seeded(7);
    session.send(file(VERSION_1));
    session.keys("e");
    assert_eq!(session.game().board().to_string(), "2 4/8 0");
}

#[test]
fn a_change_to_any_character_of_a_backup_is_refused_but_a_new_layout_is_not() {
    let mut session = seeded(42);
    session.keys("cawds+");
    let text = session.store().backup().unwrap().text;
    let restore = |bytes: &[u8]| Store::new(Chunked::new(Memory::default())).restore(bytes);
    for place in 0..text.trim_end().len() {
        let mut changed = text.clone().into_bytes();
        changed[place] ^= 1;
        assert!(restore(&changed).is_err(), "{}", String::from_utf8_lossy(&changed));
    }
    let laid_out = format!("\u{feff}{}", text.replace("],\"", "],\r\n  \""));
    assert_eq!(restore(laid_out.as_bytes()).unwrap().added, 1);
}

#[test]
fn a_backup_is_not_replaced_by_one_that_lacks_anything_of_any_kind() {
    let memory = Memory::default();
    let mut store = Store::new(Chunked::new(memory.clone()));
    store.restore(VERSION_1).unwrap();
    store.restore(include_bytes!("../data/backup-v2.json")).unwrap();
    let old = store.backup().unwrap().text;
    let replaces = |memory: Memory| {
        Backup::may_replace(&Store::new(Chunked::new(memory)).backup()?.text, old.as_bytes())
    };
    assert!(replaces(memory.clone()).is_ok());
    for file in ["drills.json", "settings.json", "editor.json", "seeds.txt", ".review"] {
        let lacking = memory.snapshot();
        lacking.contents().entries.retain(|key, _| !key.ends_with(file));
        assert!(matches!(replaces(lacking), Err(BackupError::WouldLoseProgress)), "{file}");
    }

    let as_imports = Memory::default();
    let games = store.games().games.into_iter().map(|game| store.record(Some(game.id)).unwrap());
    Store::new(Chunked::new(as_imports.clone())).import(&Vec::from_iter(games), NOW).unwrap();
    assert!(matches!(replaces(as_imports), Err(BackupError::WouldLose(_))));
}

#[test]
fn a_backup_with_the_best_of_a_deleted_game_outlasts_a_damaged_state() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    session.keys("awdsawdsawdsg");
    session.click("Delete");
    session.click("Delete for good");
    session.keys("⎋aw");
    let old = session.store().backup().unwrap().text;
    memory.contents().entries.insert("game2048/state.json".to_owned(), "0:{".to_owned());
    let new = session.store().backup().unwrap().text;
    assert!(matches!(
        Backup::may_replace(&new, old.as_bytes()),
        Err(BackupError::WouldLoseProgress)
    ));
}
