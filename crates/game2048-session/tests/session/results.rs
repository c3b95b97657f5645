//! A result stands, a game is come back to, and what counts is said.

use crate::*;

fn results(session: &mut App) -> (usize, u64, u64) {
    let statistics = &session.games().statistics()[0];
    (statistics.games, statistics.best_score, statistics.unaided_best)
}

#[test]
fn a_result_stands_whatever_follows() {
    for keys in ["ur", "uuuu", "upp", "ut"] {
        let memory = Memory::default();
        let mut session = with_coach(open(&memory, Some(42)));
        lose(&mut session);
        let score = session.game().score();
        session.keys(keys);
        assert!(!session.help().is_empty());
        assert_eq!(results(&mut session), (1, score, score), "after {keys}");
        drop(session);
        assert_eq!(results(&mut open(&memory, None)), (1, score, score), "after {keys}");
    }
}

#[test]
fn coming_back_to_a_challenge_gives_the_attempt_so_far() {
    let link = Input::Link("#seed=99&size=5x5".to_owned());
    for (input, name) in
        [(Input::Key(Key::Char('c')), "Daily challenge, Jan 15, 2027"), (link, "Challenge 99")]
    {
        let memory = Memory::default();
        let mut session = open(&memory, Some(1));
        session.send(input.clone());
        session.keys("awds");
        let attempt = session.record();
        session.keys("nas");
        drop(session);
        let mut session = open(&memory, None);
        session.send(input);
        assert_eq!(session.record(), attempt);
        shows!(session, name);
        session.keys("g");
        shows!(session, name);
        session.keys("⎋");
        lose(&mut session);
        shows!(session, "No moves left", name);
        session.click("Try again");
        assert_eq!((session.moves(), session.help().to_string().as_str()), (0, "known seed"));
        shows!(session, name);
    }
}

#[test]
fn the_streak_counts_days_in_a_row_until_one_is_missed() {
    let day = |number: u64| after(number * 86_400_000);
    let mut session = seeded(1);
    for number in [0, 2, 3] {
        session.apply(Command::DailyChallenge, day(number));
        play(&mut session, "LURD");
    }
    session.keys("i");
    for (number, streak) in [(3, "2 days"), (4, "2 days"), (5, "0 days")] {
        assert!(session.text_at(day(number)).contains(&format!("Daily streak\n{streak}")));
    }
}

#[test]
fn playing_on_from_the_end_of_an_unfinished_game_is_that_game() {
    let mut session = seeded(42);
    session.keys("awdsng");
    session.click("Replay");
    session.keys("⇥⏎a");
    let games = session.games().games;
    assert_eq!((games.len(), games[0].moves, games[0].help.is_empty()), (1, 5, true));
}

#[test]
fn enter_at_the_end_of_a_finished_replay_does_as_little_as_its_button() {
    let mut session = seeded(42);
    lose(&mut session);
    session.keys("ng");
    session.click("Replay");
    session.keys("⇥⏎");
    assert!(!session.can("Play on from here"));
    assert_eq!((session.title().as_str(), session.games().games.len()), ("Replay", 1));
}

#[test]
fn undo_goes_back_through_a_stray_swap() {
    let mut session = seeded(42);
    session.keys("awds");
    let game = session.record();
    session.keys("c");
    session.send(Input::Swipe(session.game().legal_moves().get(0).unwrap()));
    session.keys("u");
    assert_eq!((session.game().seed(), session.moves()), (20270115, 0));
    session.handle(Input::Key(Key::Char('u')), after(2000));
    session.settle(after(2000));
    assert_eq!(session.record(), game);
}

#[test]
fn undo_after_a_stray_return_to_the_challenge_brings_the_old_game_back() {
    for old_moves in ["awds", ""] {
        let memory = Memory::default();
        open(&memory, Some(1)).keys("cawds");
        let mut session = open(&memory, Some(42));
        session.keys(old_moves);
        let old = session.record();
        session.keys("c");
        let attempt = session.record();
        session.keys("u");
        assert_eq!(session.record(), old);
        session.keys("c");
        assert_eq!(session.record(), attempt);
    }
}

#[test]
fn undo_in_a_challenge_that_is_played_on_takes_moves_back() {
    let mut session = seeded(42);
    session.keys("cawds");
    let moves = session.moves();
    session.keys("nawdsc");
    session.send(Input::Swipe(session.game().legal_moves().get(0).unwrap()));
    session.keys("uu");
    assert_eq!((session.game().seed(), session.moves()), (20270115, moves - 1));
}

#[test]
fn a_held_undo_stops_at_the_start_of_the_game() {
    for held in [Input::Key(Key::Char('u')), Input::KeyRepeat(Key::Char('u'))] {
        let mut session = seeded(42);
        session.keys("awdscawds");
        (0..40).for_each(|step| _ = session.handle(held.clone(), after(50 * step)));
        session.settle(after(2000));
        assert_eq!((session.game().seed(), session.moves()), (20270115, 0));
        shows!(session, "This is the start of the game");
    }
}

#[test]
fn a_run_of_undos_stops_at_the_step_between_games() {
    let undo = Key::Char('u');
    let button = seeded(1).offered("Undo")[0].offer;
    let held_in_a_terminal = (1..9).map(|step| (Input::Key(undo), 600 * step)).collect();
    let held = vec![(Input::KeyRepeat(undo), 2000), (Input::KeyRepeat(undo), 4000)];
    let tapped_twice = vec![(Input::PressAgain(button), 300)];
    for run in [held_in_a_terminal, held, tapped_twice] {
        let mut session = seeded(42);
        session.keys("awdsawds");
        let game = session.record();
        session.keys("n");
        session.send(Input::Press(button));
        run.into_iter().for_each(|(input, time)| _ = session.handle(input, after(time)));
        assert_eq!(session.record(), game);
        shows!(session, "This is your earlier game: 8 moves");
        session.handle(Input::Key(undo), after(10_000));
        assert_eq!(session.moves(), 7);
    }
}

#[test]
fn a_score_reached_before_any_help_stays_unaided() {
    for keys in ["uuu", "t", "p⏎", "uawdsawds"] {
        let mut session = with_coach(seeded(42));
        session.keys(&"awds".repeat(8));
        let score = session.game().score();
        session.keys(keys);
        assert!(!session.help().is_empty());
        assert_eq!(results(&mut session).2, score, "after {keys}");
    }
}

#[test]
fn results_stand_when_their_game_is_deleted_and_travel_in_a_backup() {
    let mut session = seeded(1);
    session.keys(&format!("c{}", "awds".repeat(8)));
    let score = session.game().score();
    session.keys("g");
    session.click("Delete");
    session.click("Delete for good");
    let mut elsewhere = seeded(2);
    elsewhere.send(file(session.store().backup().unwrap().text));
    for mut session in [session, elsewhere] {
        assert_eq!(results(&mut session), (0, score, score));
        session.keys("⎋i");
        shows!(session, "Daily streak\n1 day");
    }
}

#[test]
fn autoplay_asks_before_it_spoils_a_challenge_and_earns_no_streak() {
    let mut session = with_coach(seeded(1));
    session.keys("cp");
    assert_eq!((session.title().as_str(), session.moves()), ("Let the coach play?", 0));
    session.send(Input::KeyRepeat(Key::Char('p')));
    assert_eq!(session.moves(), 0);
    session.keys("⏎i");
    assert!(session.moves() > 0);
    shows!(session, "Daily streak\n0 days");
}

#[test]
fn judging_marks_a_game_only_once_it_gives_a_verdict_and_stays_on() {
    let memory = Memory::default();
    let mut session = with_coach(open(&memory, Some(42)));
    lose(&mut session);
    session.keys("f");
    session.click("Judge each move of my game");
    assert!(session.help().is_empty());
    drop(session);
    let mut session = with_coach(open(&memory, Some(7)));
    assert!(session.help().is_empty() && session.can("Stop judging"));
    session.keys("awds");
    assert_eq!(session.help().to_string(), "hint");
}

#[test]
fn autoplay_asks_first_where_a_best_is_at_stake_and_the_screen_says_what_it_cost() {
    let mut session = with_coach(seeded(42));
    session.keys("awdsp");
    shows!(session, "can no longer set a best");
    session.click("I'll play");
    assert!(session.help().is_empty() && !session.is_running());
    session.keys("p⏎");
    assert!(session.is_running());
    session.keys("uuuuu");
    shows!(session, "Sets no best: autoplay has moved");
    session.keys("p");
    assert!(session.is_running(), "nothing is at stake any more");
    shows!(from_board("2 2/0 0"), "Sets no best");
}

#[test]
fn a_loss_after_a_win_is_a_clear_end() {
    let mut session = from_board("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    lose(&mut session);
    assert_eq!(session.banner().as_deref(), Some("No moves left · 0:00"));
    shows!(session, "2048\nNo moves left");
    assert!(!session.text().contains("You win"));
}
