//! A result stands, a game is come back to, and what counts is said.

use game2048_session::{Banner, Mode};

use crate::*;

fn results(session: &mut Session) -> (usize, u64, u64) {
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
    for (input, name) in [
        (Input::Key(game2048_session::Key::Char('c')), "Daily challenge, Jan 15, 2027"),
        (link, "Challenge 99"),
    ] {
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
        shows!(session, "Game over", name);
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
    assert_eq!((games.len(), games[0].moves, games[0].is_unaided()), (1, 5, true));
}

#[test]
fn enter_at_the_end_of_a_finished_replay_does_as_little_as_its_button() {
    let mut session = seeded(42);
    lose(&mut session);
    session.keys("ng");
    session.click("Replay");
    session.keys("⇥⏎");
    assert!(!session.offered("Play on from here")[0].is_enabled);
    assert_eq!((session.mode(), session.games().games.len()), (Mode::Replay, 1));
}

#[test]
fn undo_goes_back_through_a_stray_swap() {
    let mut session = seeded(42);
    session.keys("awds");
    let game = session.record();
    // The second time, the challenge has moves of its own, which stay.
    for _ in 0..2 {
        session.keys("c");
        let moves = session.moves();
        session.apply(Command::Move(session.game().legal_moves().get(0).unwrap()), NOW);
        session.keys("u");
        assert_eq!((session.game().seed(), session.moves()), (20270115, moves));
        session.keys("u");
        assert_eq!(session.record(), game);
        session.keys("casd");
        session.keys("g");
        let own = session
            .games()
            .games
            .iter()
            .find(|game| game.score == 8 && game.is_unaided())
            .unwrap()
            .id;
        session.apply(Command::ResumeGame(own), NOW);
    }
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
    assert_eq!(session.banner(), Some(Banner::Over));
    shows!(session, "Game over", "You reached 2048");
    assert!(!session.text().contains("You win"));
}

#[test]
fn a_hint_on_a_copy_marks_the_game_whether_or_not_it_is_in_play() {
    for detour in ["", "n"] {
        let mut session = with_coach(seeded(42));
        session.keys("awds");
        let record = session.record().to_json();
        session.keys(detour);
        session.send(paste(&record));
        session.keys("⇥t");
        let games = session.games().games;
        assert_eq!((games.len(), games[0].help.to_string().as_str()), (1, "hint"));
    }
}
