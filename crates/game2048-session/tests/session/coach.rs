//! Hints, autoplay and reviews.

use game2048_coach::{Coach, Level};

use crate::*;

fn coached(seed: u64) -> App {
    with_coach(seeded(seed))
}

fn tick_for(session: &mut App, now: Duration, mut steps: usize) {
    session.tick(now, || steps.checked_sub(1).inspect(|&left| steps = left).is_some());
}

#[test]
fn a_hint_comes_in_short_steps_and_marks_the_game() {
    let mut session = coached(42);
    session.apply(Command::Hint, NOW);
    tick_for(&mut session, NOW, 3);
    shows!(session, "The coach is getting ready");
    session.tick(NOW, || true);
    assert_eq!(
        session.suggestion(),
        Coach::embedded().best_move(
            &session.game().board(),
            &session.game().rules(),
            Level::Beginner
        )
    );
    assert_eq!(session.help().to_string(), "hint");
    session.send(Input::Swipe(session.suggestion().unwrap()));
    assert_eq!((session.suggestion(), session.moves()), (None, 1));
}

#[test]
fn autoplay_counts_for_nothing_in_the_statistics() {
    let mut session = seeded(42);
    session.apply(Command::NewGame { size: "2x2".parse().ok(), seed: Some(1) }, NOW);
    session.apply(Command::ToggleRunning, NOW);
    session.tick(NOW, || true);
    let listing = session.games();
    assert!(listing.games[0].moves > 0 && listing.statistics().is_empty());
}

#[test]
fn the_coach_waits_idly_for_weights_and_does_without_bad_ones() {
    let mut session = seeded(42);
    session.apply(Command::Hint, NOW);
    session.tick(NOW, || true);
    session.flush();
    assert_eq!((session.suggestion(), session.next_frame(after(1000))), (None, None));
    session.supply_weights(Ok(b"<html>".as_slice().into()));
    session.tick(NOW, || true);
    assert!(
        session.suggestion().is_some() && session.error().unwrap().contains("not a weights file")
    );
}

#[test]
fn autoplay_keeps_its_pace_sets_no_best_and_stops_at_any_key() {
    let mut session = coached(42);
    session.apply(Command::ToggleRunning, NOW);
    (0..100).for_each(|frame| session.tick(after(10 * frame), || true));
    assert_eq!(session.moves(), 5);
    "++".chars().for_each(|sign| _ = session.handle(Input::Key(Key::Char(sign)), NOW));
    tick_for(&mut session, after(1000), 40);
    assert_eq!(
        (session.moves(), session.best_score(), session.help().to_string().as_str()),
        (45, 0, "autoplay")
    );
    session.handle(Input::Key(Key::Other), NOW);
    tick_for(&mut session, after(5000), 40);
    assert_eq!((session.moves(), session.is_running()), (45, false));
}

#[test]
fn a_review_grows_can_be_stopped_and_leads_to_a_retry() {
    let mut session = coached(1);
    session.send(file(include_bytes!("../data/replays/4x4-utf8.vrs")));
    session.keys("⇥t");
    for _ in 0..2 {
        session.apply(Command::ToggleReview, NOW);
        tick_for(&mut session, NOW, 14);
        shows!(session, "10% reviewed");
        assert!(!session.text().contains("luck"), "a part is not summed up as the whole");
    }
    session.keys("vm");
    let (moves, best) = (session.moves(), session.suggestion().unwrap());
    session.click("Play on from here");
    session.apply(Command::Move(best), NOW);
    assert_eq!((session.title().as_str(), session.moves()), ("2048", moves + 1));
}
