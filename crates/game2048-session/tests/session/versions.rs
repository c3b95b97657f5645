//! Stores and backups as each release wrote them.

use std::{fs, path::Path};

use game2048_coach::Level;
use game2048_session::{Folder, Storage};

use crate::*;

fn copy_of(name: &str) -> tempfile::TempDir {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name);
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
    copy
}

/// A lost and reviewed game, in Spanish, with a board in the editor.
fn assert_whole(storage: impl Storage + Clone + 'static) {
    let mut session = App::new(storage, |store| Session::open(store, None, None, NOW));
    assert_eq!(
        (session.game().seed(), session.game().is_over(), session.error()),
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
    let restored = Chunked::new(Memory::default());
    Store::new(restored.clone()).restore(include_bytes!("../data/backup-v1.json")).unwrap();
    assert_whole(restored);

    let copy = copy_of("store-coached");
    assert_whole(Folder::new(copy.path()));
}

/// A lost and reviewed daily challenge with a removed drill, a finished lesson, a game that was
/// continued by an import, and judging at a chosen level.
fn assert_all_of_the_second(storage: impl Storage + Clone + 'static) {
    let mut session = App::new(storage, |store| Session::open(store, None, None, NOW));
    assert_eq!(session.error(), None);
    assert!(session.settings().is_judging && session.settings().level == Some(Level::Casual));
    let mut moves = Vec::from_iter(session.games().games.iter().map(|game| game.moves));
    moves.sort_unstable();
    assert_eq!((moves.len(), moves[0]), (2, 6));
    session.keys("f");
    shows!(session, "✓ The corner", "2 to do now");
    session.keys("⎋i");
    shows!(session, "Daily streak\n1 day", "Your accuracy was", "Your habits by what they cost");
}

#[test]
fn version_3_of_reviews_and_drills_open() {
    let copy = copy_of("store-levels");
    let review = include_str!("../data/review-v3.json");
    fs::write(copy.path().join("games/74dc59e8.review"), review).unwrap();
    fs::write(copy.path().join("drills.json"), include_str!("../data/drills-with-level.json"))
        .unwrap();
    let mut session = with_coach(App::new(Folder::new(copy.path()), |store| {
        Session::open(store, None, None, NOW)
    }));
    session.keys("i");
    shows!(session, "Your accuracy was 37%", "3 mistakes");
    // The player's own level is casual, whose first milestone is 1024.
    session.keys("⎋f");
    session.click("Drill your mistakes");
    session.keys("t");
    shows!(session, "making 256");
}

#[test]
fn version_2_of_backups_reviews_drills_and_state_and_version_3_of_settings_open_whole() {
    let restored = Chunked::new(Memory::default());
    Store::new(restored.clone()).restore(include_bytes!("../data/backup-v2.json")).unwrap();
    assert_all_of_the_second(restored);
    assert_all_of_the_second(Folder::new(copy_of("store-levels").path()));
}

/// A timed game with an undo and a wait, a followed game with a corrected spawn, and a hidden clock.
fn assert_all_of_the_third(storage: impl Storage + Clone + 'static) {
    let mut session = App::new(storage, |store| Session::open(store, None, None, NOW));
    assert_eq!((session.error(), session.settings().shows_clock), (None, false));
    assert_eq!(session.title(), "Following");
    assert_eq!(session.game().board().to_string(), "0 2 0 0/8 0 0 0/8 0 0 0/16 4 0 0");
    let listing = session.games();
    let timed = &listing.games[1];
    assert_eq!((timed.moves, timed.duration_ms), (7, Some(12_000)));
    assert_eq!(
        session.saved_record(timed.id).times().unwrap(),
        [0, 1250, 1250, 1250, 1250, 1250, 1250]
    );
    let best = &listing.statistics()[0].best_splits;
    assert_eq!(
        Vec::from_iter(best.iter().map(|(tile, &time)| (tile.value(), time))),
        [(4, 1250), (8, 5000)]
    );
}

#[test]
fn version_2_of_journals_version_3_of_backups_and_state_and_version_4_of_settings_open_whole() {
    let restored = Chunked::new(Memory::default());
    Store::new(restored.clone()).restore(include_bytes!("../data/backup-v3.json")).unwrap();
    assert_all_of_the_third(restored);
    assert_all_of_the_third(Folder::new(copy_of("store-timed").path()));
}
