//! The view, and the input that it takes.

mod moments;
mod review;

use game2048_record::Record;
use game2048_session::{HostKind, Request, Speed};

use crate::*;

const BOARD: &str = "2 4 8/0 0 0/0 0 2";

#[test]
fn no_key_on_a_page_reaches_the_game() {
    for page in "?giofm".chars() {
        let mut session = seeded(42);
        session.keys(&page.to_string());
        for key in Direction::ALL.map(Key::Arrow).into_iter().chain([
            Key::Home,
            Key::Char('u'),
            Key::Char('n'),
        ]) {
            assert!(!session.handle(Input::Key(key), NOW), "{key:?} on {page}");
        }
        session.send(Input::Swipe(Direction::Left));
        assert!(session.view(NOW).page.is_some() && session.game() == seeded(42).game());
        session.send(Input::Back);
        assert!(!session.view(NOW).can_go_back);
    }
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_new() {
    let mut session = seeded(42);
    session.keys("awds");
    let undo = session.offered("Undo")[0].offer;
    [Input::Press(undo), Input::PressAgain(undo)].into_iter().for_each(|input| session.send(input));
    assert_eq!(session.moves(), 2);
    session.keys("g");
    session.click("Delete");
    let confirm = session.offered("Delete for good")[0].offer;
    session.send(Input::PressAgain(confirm));
    assert_eq!(session.games().games.len(), 1);
}

#[test]
fn an_action_that_is_no_longer_on_offer_does_nothing() {
    let mut session = seeded(42);
    session.keys("awdsg");
    session.click("Delete");
    let confirm = session.offered("Delete for good")[0].offer;
    session.click("Keep it");
    session.send(Input::Press(confirm));
    assert_eq!(session.games().games.len(), 1);
}

#[test]
fn work_in_the_editor_is_undone_kept_and_reloaded() {
    let memory = Memory::default();
    let mut session = open(&memory, Some(42));
    session.send(paste(BOARD));
    session.keys("s++d+-c");
    assert_eq!(session.game().board().top_tile(), None);
    session.keys("u⎋e");
    let board = session.game().board();
    assert_eq!(board.to_string(), "2 4 8/4 0 0/0 0 2");
    drop(session);
    let mut session = open(&memory, None);
    session.keys("e");
    assert_eq!((session.title().as_str(), session.game().board()), ("Editor", board));
    session.click("My game");
    assert_eq!(session.game().board(), seeded(42).game().board());
}

#[test]
fn saving_and_sharing_take_what_is_on_show() {
    let mut session = seeded(42);
    session.set_host(host(|host| host.address = Some("https://example.org/".to_owned())));
    session.send(paste(BOARD));
    session.send(Input::Key(Key::Shortcut('s')));
    let saved = Record::from_bytes(session.saved_file().as_bytes()).unwrap();
    assert_eq!(saved.opening().board().to_string(), BOARD);
    session.keys("m");
    assert!(!session.offered("Share as a challenge")[0].is_enabled);
    session.click("Share as a replay");
    assert_eq!(
        session.next_request(),
        Some(Request::Copy(format!("https://example.org/{}", saved.replay_link())))
    );
}

#[test]
fn an_error_names_its_cause_and_goes_with_it() {
    let mut session = seeded(42);
    session.send(paste("2 3/0 0"));
    shows!(session, "The pasted text: row 1, column 2: 3 is not a tile");
    session.keys("o");
    shows!(session, "3 is not a tile");
    session.send(Input::File("board.txt".to_owned(), Ok(BOARD.into())));
    assert_eq!((session.error(), session.title().as_str()), (None, "Editor"));
}

#[test]
fn a_fragment_that_is_no_game_is_ignored() {
    let mut session = seeded(42);
    session.send(Input::Link("#_=_".to_owned()));
    assert_eq!(session.error(), None);
    session.send(Input::Link("#seed=x".to_owned()));
    shows!(session, "The link: ");
}

#[test]
fn a_bad_seed_starts_no_game() {
    let mut session = seeded(42);
    session.click("New");
    session.send(Input::Text("4x".to_owned()));
    session.keys("⏎");
    shows!(session, "A seed is a whole number");
    session.send(Input::Text(" ４２7 ".to_owned()));
    session.keys("⏎");
    assert_eq!(session.game().seed(), 427);
}

#[test]
fn reduced_motion_holds_until_the_player_chooses_a_speed() {
    let memory = Memory::default();
    let start = || {
        let mut session = open(&memory, None);
        session.set_host(host(|host| host.reduces_motion = true));
        session
    };
    start().keys("+");
    let mut session = start();
    assert_eq!(session.settings().speed, Speed::Off);
    session.keys("o");
    session.click("Normal");
    assert_eq!(start().settings().speed, Speed::Normal);
}

#[test]
fn the_keys_and_the_hints_are_those_of_the_host() {
    let keys = |kind, is_mac| {
        let mut session = seeded(42);
        session.set_host(host(|host| (host.kind, host.is_mac) = (kind, is_mac)));
        session.keys("?");
        session.text()
    };
    assert!(keys(HostKind::Window, false).contains("Ctrl+N"));
    let mac_page = keys(HostKind::Browser, true);
    assert!(mac_page.contains("Cmd+S") && !mac_page.contains("Ctrl") && !mac_page.contains("+N"));

    let mut session = with_coach(seeded(42));
    session.set_host(host(|host| host.is_touch = true));
    session.click("Auto");
    shows!(session, "Tap the board to stop it");
    session.send(Input::Tap(0));
    assert!(!session.is_running());
}

#[test]
fn the_editor_changes_size_and_keeps_the_tiles_that_fit() {
    let mut session = seeded(42);
    session.send(paste(BOARD));
    for (row, side) in ["2", "4"].into_iter().enumerate() {
        session.click("Size");
        let offer = session.offered(side)[row].offer;
        session.send(Input::Press(offer));
    }
    assert_eq!(session.game().board().to_string(), "2 4/0 0/0 0/0 0");
    session.keys("uu");
    assert_eq!(session.game().board().to_string(), BOARD);
}

#[test]
fn the_menu_has_groups_and_its_own_key_closes_it() {
    let mut session = seeded(42);
    session.keys("m");
    shows!(session, "Playing\nNew game…\nDaily challenge\nCoach\nReview this game");
    session.keys("m");
    assert_eq!(session.title(), "2048");
}

#[test]
fn every_key_of_every_mode_is_on_the_page_of_keys() {
    let mut session = with_coach(seeded(42));
    session.keys("awds?");
    let listed = session.text();
    for keys in ["⎋", "e", "⎋v", "⎋b", "⎋g"] {
        session.keys(keys);
        let view = session.view(NOW);
        for name in view.actions().filter_map(|action| action.key_name.as_ref()) {
            assert!(listed.split_whitespace().any(|word| word == name.to_string()), "{name}");
        }
    }
}

#[test]
fn a_screen_reader_hears_each_new_title_question_and_result() {
    let mut session = with_coach(seeded(42));
    session.keys("awdsp");
    let hears = |session: &App, words: &str| {
        assert!(
            session.announcement().contains(words),
            "no {words:?} in {}",
            session.announcement()
        );
    };
    hears(&session, "Let the coach play?");
    hears(&session, "can no longer set a best");
    session.keys("⎋");
    lose(&mut session);
    hears(&session, "No moves left");
    session.keys("b");
    hears(&session, "Replay.");
    session.keys("v");
    hears(&session, "Your accuracy was");
    session.keys("f");
    session.click("Drill your mistakes");
    hears(&session, "Find the better move");
    session.keys("⎋");
    session.click("The corner");
    hears(&session, "The corner · 1 of 5");
    session.keys("g");
    session.click("Delete");
    hears(&session, "Delete this for good?");
    let name = session.offered("Delete for good")[0].spoken.clone().unwrap().to_string();
    assert!(name.contains("points") && name.contains("2027"), "{name}");
    assert!(session.offered("Keep it")[0].takes_focus);
}
