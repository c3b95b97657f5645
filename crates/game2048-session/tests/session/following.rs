//! Following a game that is played elsewhere.

use game2048_core::{Board, Game, Rules, Size, Spawn, Tile, Turn};
use game2048_record::Record;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::*;

const BOARD: &str = "2 2 0 0/0 4 0 0/0 0 8 0/16 0 0 0";

fn following_in(memory: &Memory, board: Board) -> App {
    let mut session = open(memory, Some(1));
    session.apply(Command::Follow(Some(board)), NOW);
    session
}

fn following(board: &str) -> App {
    following_in(&Memory::default(), board.parse().unwrap())
}

fn board(session: &App) -> String {
    session.game().board().to_string()
}

fn arrow(session: &mut App, direction: Direction) {
    session.send(Input::Key(Key::Arrow(direction)));
}

fn type_in(session: &mut App, letters: &str) {
    for letter in letters.chars() {
        let key = session.key_for(letter);
        session.send(Input::Key(key));
    }
}

/// The keys for a new tile, read off the board as a player would.
fn letters_for(session: &App, spawn: Spawn) -> String {
    let letters = session.view(NOW).board.letters;
    let label = &letters.iter().find(|(cell, _)| *cell == spawn.cell()).unwrap().1;
    if spawn.tile() == Tile::TWO { label.clone() } else { label.to_uppercase() }
}

fn place(session: &mut App, spawn: Spawn, by_touch: bool) {
    if by_touch {
        (0..spawn.tile().exponent()).for_each(|_| session.send(Input::Tap(spawn.cell())));
    } else {
        let letters = letters_for(session, spawn);
        type_in(session, &letters);
    }
}

fn enter(session: &mut App, turn: &Turn) {
    arrow(session, turn.direction());
    place(session, turn.spawn(), false);
}

/// Plays a real game on, and enters each move.
fn follow_for(session: &mut App, real: &mut Game, moves: usize) {
    for _ in 0..moves {
        let direction = real.legal_moves().get(0).unwrap();
        enter(session, &real.play(direction).unwrap());
    }
}

#[test]
fn a_move_takes_two_keys_and_the_hint_for_the_next_is_on_show() {
    let mut session = with_coach(following(BOARD));
    arrow(&mut session, Direction::Left);
    assert_eq!(board(&session), "4 0 0 0/4 0 0 0/8 0 0 0/16 0 0 0");
    let letters = session.view(NOW).board.letters;
    assert_eq!((&letters[3], letters.len(), session.suggestion()), (&(5, "d".into()), 12, None));
    shows!(session, "Where did the new tile appear?");
    type_in(&mut session, "d");
    assert_eq!(
        (board(&session).as_str(), session.moves()),
        ("4 0 0 0/4 2 0 0/8 0 0 0/16 0 0 0", 1)
    );
    assert!(session.suggestion().is_some() && session.offered("Expert")[0].is_prominent);
    session.click("Casual");
    arrow(&mut session, Direction::Down);
    type_in(&mut session, "A");
    assert_eq!(board(&session), "4 0 0 0/8 0 0 0/8 0 0 0/16 2 0 0");
    assert!(session.suggestion().is_some() && session.offered("Casual")[0].is_prominent);
}

#[test]
fn an_input_that_cannot_be_meant_changes_nothing_and_says_why() {
    let mut session = following("2 0 0 0/4 0 0 0/0 0 0 0/8 0 0 0");
    let refuses = |session: &mut App, input, reason: &str| {
        let before = (session.game().clone(), session.title());
        session.send(input);
        assert_eq!((session.game().clone(), session.title()), before);
        shows!(session, reason);
    };
    refuses(&mut session, Input::Swipe(Direction::Left), "Left moves nothing");
    for letter in "acdnpw".chars() {
        let key = session.key_for(letter);
        refuses(&mut session, Input::Key(key), "Slide first");
    }
    refuses(&mut session, Input::Tap(1), "Slide first");
    arrow(&mut session, Direction::Right);
    refuses(&mut session, Input::Key(Key::Char('n')), "No cell has the letter n");
    refuses(&mut session, Input::Tap(3), "has a tile already");
    refuses(&mut session, Input::Swipe(Direction::Left), "Place the new tile first");
}

#[test]
fn a_wrong_spawn_is_undone_in_one_step_and_its_slide_stands() {
    for undo in ["u", "⌫"] {
        let mut session = following(BOARD);
        arrow(&mut session, Direction::Left);
        type_in(&mut session, "a");
        session.keys(undo);
        type_in(&mut session, "b");
        assert_eq!(
            (board(&session).as_str(), session.moves()),
            ("4 0 2 0/4 0 0 0/8 0 0 0/16 0 0 0", 1)
        );
        session.keys(&undo.repeat(2));
        assert_eq!(board(&session), BOARD);
        session.keys("r");
        assert_eq!(board(&session), "4 0 2 0/4 0 0 0/8 0 0 0/16 0 0 0");
    }
}

#[test]
fn it_starts_from_the_menu_with_two_tiles_or_from_the_editor() {
    let mut session = seeded(42);
    session.keys("m");
    session.click("Follow a game played elsewhere");
    shows!(session, "Where is the first tile?");
    type_in(&mut session, "pau");
    shows!(session, "Where is the second tile?");
    place(&mut session, Spawn::new(5, Tile::FOUR), true);
    assert_eq!(board(&session), "0 0 0 0/0 4 0 0/0 0 0 0/0 0 0 2");
    session.keys("⎋");
    assert_eq!((session.games().games.len(), session.game()), (0, &Game::new(42)));

    session.send(paste(BOARD));
    session.click("Follow");
    assert_eq!((session.title().as_str(), board(&session).as_str()), ("Following", BOARD));
}

#[test]
fn an_opening_that_is_half_entered_outlasts_a_reload() {
    let memory = Memory::default();
    drop(following_in(&memory, Board::empty(Size::CLASSIC)));
    for question in ["Where is the first tile?", "Where is the second tile?"] {
        let mut session = open(&memory, None);
        assert_eq!(session.error(), None);
        shows!(session, question);
        type_in(&mut session, "a");
    }
}

#[test]
fn it_is_one_saved_game_that_sets_no_best_and_is_resumed_exported_and_reviewed() {
    let (memory, mut real) = (Memory::default(), Game::new(7));
    let mut session = open(&memory, Some(42));
    session.keys("awds");
    let own = session.record();
    session.apply(Command::Follow(Some(real.board())), NOW);
    follow_for(&mut session, &mut real, 20);
    drop(session);

    let mut session = with_coach(open(&memory, None));
    follow_for(&mut session, &mut real, 20);
    session.keys("⎋");
    assert_eq!((session.record(), session.best_score()), (own, 8));
    let listing = session.games();
    let game = listing.games.iter().find(|game| game.followed).unwrap();
    assert_eq!((listing.games.len(), game.moves, game.duration_ms), (2, 40, None));
    assert_eq!(listing.statistics()[0].games, 1);
    let exported = session.saved_record(game.id).export().unwrap();
    let end = Record::from_bytes(exported.as_bytes()).unwrap().replay(|_| ());
    assert_eq!((end.board(), end.score()), (real.board(), real.score()));

    session.apply(Command::ResumeGame(game.id), NOW);
    session.keys("v");
    shows!(session, "Your accuracy was");
    session.keys("⎋");
    follow_for(&mut session, &mut real, 1);
    assert_eq!(session.game().board(), real.board());
}

#[test]
fn a_second_copy_and_a_backup_keep_up_with_it() {
    let (memory, mut real) = (Memory::default(), Game::new(7));
    let mut one = following_in(&memory, real.board());
    follow_for(&mut one, &mut real, 5);
    let (mut other, mut elsewhere) = (open(&memory, None), open(&memory.snapshot(), None));
    arrow(&mut other, real.legal_moves().get(0).unwrap());
    follow_for(&mut one, &mut real, 5);
    other.send(Input::StoreChanged);
    elsewhere.send(file(one.store().backup().unwrap().text));
    for mut copy in [other, elsewhere] {
        assert_eq!((copy.game().board(), copy.games().games.len()), (real.board(), 1));
    }
}

fn correct_to(session: &mut App, real: Board) {
    session.send(paste(&real.to_string()));
    session.keys("⏎");
    assert_eq!((session.title().as_str(), session.game().board()), ("Following", real));
}

#[test]
fn the_editor_is_in_reach_while_every_letter_is_a_cells() {
    let mut session = following(BOARD);
    arrow(&mut session, Direction::Left);
    session.keys("⏎");
    assert_eq!(session.title(), "Editor");
    session.send(Input::Tap(3));
    session.keys("4⏎");
    assert_eq!(
        (board(&session).as_str(), session.moves()),
        ("4 0 0 4/4 0 0 0/8 0 0 0/16 0 0 0", 1)
    );
}

#[test]
fn an_edit_mends_one_slip_within_the_game() {
    let mut real = Game::new(7);
    let mut session = following_in(&Memory::default(), real.board());
    follow_for(&mut session, &mut real, 10);

    real.play(real.legal_moves().get(0).unwrap()).unwrap();
    correct_to(&mut session, real.board());
    shows!(session, "Corrected from move 11");

    follow_for(&mut session, &mut real.clone(), 2);
    correct_to(&mut session, real.board());
    assert_eq!(session.moves(), 11);

    let mut session = following("0 0 0 0/0 0 0 0/0 0 0 0/64 32 16 0");
    for (direction, letter) in
        [(Direction::Right, "a"), (Direction::Left, "a"), (Direction::Down, "b")]
    {
        arrow(&mut session, direction);
        type_in(&mut session, letter);
    }
    assert_eq!(board(&session), "0 2 0 0/0 0 0 0/2 2 0 0/64 32 16 0");
    correct_to(&mut session, "0 2 0 0/0 0 0 0/4 2 0 0/64 32 16 0".parse().unwrap());
    shows!(session, "Corrected from move 1 on");
    assert_eq!((session.moves(), session.games().games.len()), (3, 1));
}

#[test]
fn following_goes_on_from_a_board_that_no_slip_explains() {
    let mut real = Game::new(7);
    let mut session = following_in(&Memory::default(), real.board());
    follow_for(&mut session, &mut real, 10);
    let mut real = Game::from_board(
        Rules::default(),
        1,
        "128 2 0 0/0 4 0 0/0 0 8 0/16 0 0 0".parse().unwrap(),
    );
    correct_to(&mut session, real.board());
    shows!(session, "The earlier part (10 moves) is in Past games");
    follow_for(&mut session, &mut real, 3);
    assert_eq!((session.game().board(), session.games().games.len()), (real.board(), 2));
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    None,
    WrongSlide(Direction),
    WrongSpawn(Index, bool),
    StrayLetter(char),
    /// Some inputs are undone, and then redone.
    Undos(usize),
    Reload,
}

fn any_slip() -> impl Strategy<Value = Slip> {
    prop_oneof![
        6 => Just(Slip::None),
        1 => prop::sample::select(&Direction::ALL[..]).prop_map(Slip::WrongSlide),
        2 => any::<(Index, bool)>().prop_map(|(cell, is_four)| Slip::WrongSpawn(cell, is_four)),
        1 => prop::sample::select(&['a', 'c', 'd', 'n', 'G'][..]).prop_map(Slip::StrayLetter),
        1 => (1..6_usize).prop_map(Slip::Undos),
        1 => Just(Slip::Reload),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(27), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_game_followed_with_slips_and_undos_replays_to_the_real_board(
        seed: u64,
        (width, height) in (2..=8_usize, 2..=8_usize),
        moves in prop::collection::vec((any::<Index>(), any_slip(), any::<bool>()), 1..60),
    ) {
        let size = Size::new(width, height).unwrap();
        let mut real = Game::with_rules(Rules::default().with_size(size), seed);
        let memory = Memory::default();
        let mut session = following_in(&memory, Board::empty(size));
        // The coach has no part in this.
        let send = |session: &mut App, input| _ = session.handle(input, NOW);
        let type_in = |session: &mut App, keys: &str| keys.chars().for_each(|letter| {
            let key = session.key_for(letter);
            session.handle(Input::Key(key), NOW);
        });
        let place = |session: &mut App, spawn: Spawn, by_touch: bool| match by_touch {
            true => (0..spawn.tile().exponent()).for_each(|_| _ = session.handle(Input::Tap(spawn.cell()), NOW)),
            false => {
                let letters = letters_for(session, spawn);
                type_in(session, &letters);
            }
        };
        real.board().tiles().for_each(|(cell, tile)| place(&mut session, Spawn::new(cell, tile), false));
        let mut turns = Vec::new();
        for (choice, slip, by_touch) in moves {
            let legal = Vec::from_iter(real.legal_moves());
            if legal.is_empty() {
                break;
            }
            let turn = real.play(*choice.get(&legal)).unwrap();
            match slip {
                Slip::WrongSlide(direction) => {
                    send(&mut session, Input::Swipe(direction));
                    if legal.contains(&direction) {
                        send(&mut session, Input::Key(Key::Delete));
                    }
                }
                Slip::StrayLetter(letter) => type_in(&mut session, &letter.to_string()),
                Slip::Undos(count) if count <= 2 * turns.len() => {
                    (0..count).for_each(|_| send(&mut session, Input::Key(Key::Delete)));
                    (0..count.div_ceil(2)).for_each(|_| session.apply(Command::Redo, NOW));
                }
                Slip::Reload => {
                    drop(session);
                    session = open(&memory, None);
                }
                _ => {}
            }
            send(&mut session, Input::Swipe(turn.direction()));
            if let Slip::WrongSpawn(cell, is_four) = slip {
                let cell = cell.get(&session.view(NOW).board.letters).0;
                place(&mut session, Spawn::new(cell, if is_four { Tile::FOUR } else { Tile::TWO }), by_touch);
                send(&mut session, Input::Key(Key::Delete));
            }
            place(&mut session, turn.spawn(), by_touch);
            prop_assert_eq!(session.game().board(), real.board());
            turns.push(turn);
        }
        let games = session.games().games;
        prop_assert_eq!(games.len(), 1);
        let exported = session.saved_record(games[0].id).export().unwrap();
        let record = Record::from_bytes(exported.as_bytes()).unwrap();
        prop_assert_eq!(Vec::from_iter(record.turns()), turns);
    }
}
