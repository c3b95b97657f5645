//! Commands.

use game2048_core::{Direction, Game};
use game2048_record::Record;
use game2048_session::Pace;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::*;

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn undo_and_redo_are_a_stack_of_games_that_survives_a_restart(seed: u64, steps in prop::collection::vec(0..6_usize, 0..500)) {
        let memory = Memory::default();
        let (mut session, mut games, mut cursor) = (open(&memory, Some(seed)), vec![Game::new(seed)], 0_usize);
        for (number, step) in steps.into_iter().enumerate() {
            match step {
                4 => cursor = cursor.saturating_sub(1),
                5 => cursor = (cursor + 1).min(games.len() - 1),
                _ => {
                    let mut game = games[cursor].clone();
                    if game.play(Direction::ALL[step]).is_ok() {
                        cursor += 1;
                        if games.get(cursor) != Some(&game) {
                            games.splice(cursor.., [game]);
                        }
                    }
                }
            }
            session.apply([Command::Move(Direction::ALL[step % 4]), Command::Undo, Command::Redo][step.saturating_sub(3)], NOW);
            if number % 97 == 96 {
                drop(session);
                session = open(&memory, None);
            }
            prop_assert_eq!((session.game(), session.moves(), session.can("Redo")), (&games[cursor], cursor, cursor + 1 < games.len()));
        }
        prop_assert_eq!(&Record::from_bytes(session.record().to_json().as_bytes()).unwrap().replay(|_| ()), &games[cursor]);
    }
}

#[test]
fn undo_does_not_re_roll_the_spawn() {
    let mut session = seeded(42);
    play(&mut session, "LU");
    let board = session.game().board();
    session.apply(Command::Undo, NOW);
    play(&mut session, "R");
    session.apply(Command::Undo, NOW);
    play(&mut session, "U");
    assert_eq!((session.game().board(), session.help().to_string().as_str()), (board, "undo"));
}

#[test]
fn a_move_under_the_win_banner_is_played_and_the_win_stays_long_enough_to_read() {
    let mut session = from_board("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    play(&mut session, "L");
    assert_eq!(session.banner().as_deref(), Some("2048!"));
    assert!(session.announcement().starts_with("Left. Made 2048. New tile at row"));
    play(&mut session, "D");
    session.tick(after(1000), || true);
    assert_eq!((session.banner().as_deref(), session.moves()), (Some("2048!"), 2));
    session.flush();
    assert_eq!(session.next_frame(after(1000)), Some(Duration::ZERO), "the confetti is falling");
    assert_eq!(session.next_frame(after(2000)), Some(Duration::from_secs(1)));
    session.tick(after(3000), || true);
    assert_eq!(session.banner().as_deref(), None);
}

#[test]
fn a_win_on_the_last_move_shows_both() {
    let mut session = from_board("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    play(&mut session, "L");
    assert_eq!(session.banner().as_deref(), Some("You win, on your last move! · 0:00"));
    session.apply(Command::Undo, NOW);
    assert_eq!(session.banner().as_deref(), None);
}

#[test]
fn a_stray_new_game_can_be_taken_back() {
    let mut session = seeded(42);
    play(&mut session, "LURD");
    let game = session.game().clone();
    "nn".chars().for_each(|letter| _ = session.handle(Input::Key(Key::from_letter(letter)), NOW));
    assert_eq!(session.moves(), 0);
    session.apply(Command::Undo, NOW);
    assert_eq!((session.game(), session.help().is_empty()), (&game, true));
}

#[test]
fn every_cluster_of_letters_moves() {
    for letters in ["awds", "qzds", "hklj", "AWDS"] {
        let mut session = seeded(42);
        letters
            .chars()
            .for_each(|letter| _ = session.handle(Input::Key(Key::from_letter(letter)), NOW));
        assert_eq!(session.game().board().to_string(), "0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4");
    }
}

#[test]
fn the_daily_challenge_is_the_utc_date_and_a_second_try_is_marked() {
    let mut session = seeded(1);
    session.apply(Command::DailyChallenge, NOW);
    assert_eq!((session.game(), session.help().is_empty()), (&Game::new(20270115), true));
    play(&mut session, "LURD");
    session.apply(Command::NEW_GAME, NOW);
    session.apply(Command::NewGame { size: None, seed: Some(20270115) }, NOW);
    assert_eq!(session.help().to_string(), "known seed");
}

#[test]
fn a_replay_plays_steps_and_jumps_without_touching_the_game() {
    let mut session = seeded(42);
    play(&mut session, "LURDLURD");
    let game = session.game().clone();
    session.apply(Command::Replay, NOW);
    session.apply(Command::ToggleRunning, NOW);
    assert_eq!((session.settings().pace, session.moves()), (Pace::Normal, 0));
    (0..=45).for_each(|frame| session.tick(after(16 * frame), || true));
    assert_eq!(session.moves(), 3);
    session.handle(Input::Key(Key::Arrow(Direction::Right)), NOW);
    assert_eq!((session.is_running(), session.game().score(), session.moves()), (false, 8, 4));
    session.handle(Input::Key(Key::Escape), NOW);
    assert_eq!((session.title().as_str(), session.game()), ("2048", &game));
}

#[test]
fn playing_on_from_a_replay_is_a_new_marked_game() {
    let mut session = seeded(42);
    play(&mut session, "LURDLURD");
    [Command::Replay, Command::Seek(4), Command::PlayFromHere]
        .into_iter()
        .for_each(|command| session.apply(command, after(1)));
    assert_eq!(
        (session.title().as_str(), session.moves(), session.can("Redo")),
        ("2048", 4, false)
    );
    let games: Vec<_> =
        session.games().games.iter().map(|game| (game.moves, game.custom)).collect();
    assert_eq!(games, [(4, true), (8, false)]);
}

#[test]
fn the_daily_challenge_is_not_restarted_while_it_is_in_play() {
    let mut session = seeded(42);
    session.apply(Command::DailyChallenge, NOW);
    play(&mut session, "LURD");
    let record = session.record();
    session.apply(Command::DailyChallenge, NOW);
    assert_eq!(session.record(), record);
    session.apply(Command::DailyChallenge, after(86_400_000));
    assert_eq!(session.game().seed(), 20_270_116);
}
