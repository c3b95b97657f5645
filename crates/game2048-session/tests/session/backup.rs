//! Taking all games to another machine.

use std::{fs, path::Path};

use game2048_session::{BackupError, Folder, Record, Theme};

use crate::*;

const VERSION_1: &[u8] = include_bytes!("../data/backup-v1.json");

fn records(store: &Store) -> Vec<String> {
    let games = store.games().games.into_iter();
    let mut records: Vec<_> =
        games.map(|game| store.record(Some(game.id)).unwrap().to_json()).collect();
    records.sort();
    records
}

fn back_up(session: &mut Session) -> String {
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

    let mut session = Session::open(desktop, None, None, NOW);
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
    assert!(matches!(refusal(&text.replacen(":1,", ":2,", 1)), BackupError::Newer(2)));
    assert!(memory.contents().entries.is_empty());
}

/// A lost and reviewed game, in Spanish, with a board in the editor.
fn assert_whole(store: Store) {
    let mut session = Session::open(store, None, None, NOW);
    assert_eq!(
        (session.game().seed(), session.game().is_over(), session.notice()),
        (42, true, None)
    );
    session.keys("g");
    shows!(session, "precisión");
    session.keys("⎋f");
    shows!(session, "Pendientes: 3");
    session.keys("⎋e");
    assert_eq!(session.game().board().to_string(), "2 4/8 0");
}

#[test]
fn version_1_of_backups_reviews_drills_and_positions_and_version_2_of_settings_open_whole() {
    let mut restored = Store::new(Chunked::new(Memory::default()));
    restored.restore(VERSION_1).unwrap();
    assert_whole(restored);

    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/store-coached");
    let copy = tempfile::tempdir().unwrap();
    for folder in ["", "games"] {
        fs::create_dir_all(copy.path().join(folder)).unwrap();
        for file in fs::read_dir(fixture.join(folder))
            .unwrap()
            .flatten()
            .filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), copy.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    assert_whole(Store::new(Folder::new(copy.path())));
}

#[test]
fn an_import_is_kept_once_with_its_score_and_sets_no_best() {
    let mut store = Store::new(Chunked::new(Memory::default()));
    let record = Record::from_bytes(b"2 2\n4 8\n2 0\n444\n").unwrap();
    let (id, is_new) = store.import(&record, NOW).unwrap();
    assert_eq!((is_new, store.import(&record, after(5000)).unwrap()), (true, (id, false)));
    let listing = store.games();
    assert_eq!(
        (listing.games.len(), listing.games[0].score, listing.statistics().len()),
        (1, 444, 0)
    );
    assert_eq!(store.record(Some(id)).unwrap(), record);
}
