//! Opening records and links in a session. The record crate tests their formats.

use game2048_core::Game;
use game2048_session::{Command, Mode, Record, RecordError};

use crate::*;

const CLEAN: &str = r#"{"version": 1, "size": "4x4", "seed": "42", "moves": "LURD"}"#;
const VERSE: &[u8] = include_bytes!("../data/replays/4x4-utf8.vrs");

fn read(text: &str) -> Result<Record, RecordError> {
    Record::from_bytes(text.as_bytes())
}

#[test]
fn a_game_recorded_elsewhere_goes_on_with_the_seed_and_is_saved() {
    let (memory, record) = (Memory::default(), Record::from_bytes(VERSE));
    let mut session = open(&memory, None);
    session.open_record("replay", record, NOW);
    [Command::Seek(60), Command::PlayFromHere]
        .into_iter()
        .for_each(|command| session.apply(command, NOW));
    let mut expected =
        Game::resume(session.game().rules(), 0, session.game().board(), session.game().score(), 62);
    Direction::ALL.into_iter().for_each(|direction| _ = expected.play(direction));
    play(&mut session, "URDL");
    drop(session);
    assert_eq!(open(&memory, None).record().replay(|_| ()), expected);
}

#[test]
fn a_broken_record_is_reported_by_name_and_changes_nothing() {
    let mut session = seeded(7);
    session.open_record("game.json", read(&CLEAN.replace("LURD", "LUX")), NOW);
    assert!(session.notice().unwrap().text.starts_with("game.json: move 3: 'X' is not a move"));
    assert_eq!((session.mode(), session.game()), (Mode::Play, &Game::new(7)));
}

#[test]
fn links_carry_a_challenge_or_a_replay_and_bad_ones_change_nothing() {
    let (record, mut session) = (read(CLEAN).unwrap(), seeded(7));
    let link = format!("https://example.org/2048/{}", record.replay_link());
    for bad in [&link[..link.len() - 6], "#seed=x", "#seed=1&size=9x9", "#other"] {
        session.open_text("The link", bad, NOW);
        assert!(session.notice().unwrap().is_error && session.game() == &Game::new(7), "{bad}");
        session.apply(Command::Dismiss, NOW);
    }
    for link in [&link, include_str!("../data/link-v1.txt")] {
        session.open_text("The link", link, NOW);
        assert_eq!((session.mode(), session.record()), (Mode::Replay, record.clone()));
    }
    assert_eq!(record.challenge_link().unwrap(), "#seed=42&size=4x4");
    session.open_text("The link", "#seed=42&size=4x4", NOW);
    assert_eq!((session.mode(), session.game()), (Mode::Play, &Game::new(42)));
}
