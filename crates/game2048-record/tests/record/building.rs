//! Building a record, and reading its seed, spawns and boards.

use game2048_core::{Board, Direction::*, Game, Rules};
use game2048_record::{Help, Record};

const VERSE: &[u8] = include_bytes!("../data/replays/4x4-utf8.vrs");

#[test]
fn a_built_record_plays_as_the_engine_does() {
    let moves = [Left, Up, Right, Down];
    let record = Record::new(Rules::default(), 42).with_moves(moves).unwrap();
    let mut game = Game::new(42);
    assert_eq!((record.seed(), record.opening(), record.is_plain()), (42, game.clone(), true));
    let mut boards = vec![game.board()];
    let turns = moves.map(|direction| game.play(direction).unwrap());
    boards.extend(turns.map(|turn| turn.after()));
    assert_eq!(record.turns().collect::<Vec<_>>(), turns);
    assert_eq!(record.boards().collect::<Vec<_>>(), boards);
    let opening = record.spawns().take(2).try_fold(Board::default(), Board::with_spawn);
    assert_eq!(opening, Ok(boards[0]));
    assert_eq!(record.spawns().skip(2).collect::<Vec<_>>(), turns.map(|turn| turn.spawn()));
}

#[test]
fn a_game_from_a_board_has_no_opening_spawns_and_its_moves_are_checked() {
    let record = Record::from_board(Rules::default(), 1, "2 0/4 0".parse().unwrap());
    assert_eq!(record.clone().with_moves([Right]).unwrap().spawns().count(), 1);
    let error = record.with_moves([Left]).unwrap_err();
    assert_eq!(error.to_string(), "move 1 (left) moves nothing on this board");
}

#[test]
fn recorded_spawns_outlive_their_moves_until_they_are_truncated() {
    let whole = Record::from_bytes(VERSE).unwrap();
    let opening = whole.clone().with_moves([]).unwrap();
    let mut reread = Record::from_bytes(opening.to_json().as_bytes()).unwrap();
    let replayed = reread.clone().with_moves(whole.moves().to_vec()).unwrap();
    assert_eq!(replayed.with_times(whole.times().unwrap().to_vec()).as_ref(), Ok(&whole));

    reread.truncate(60);
    let shorter = reread.with_moves(whole.moves()[..60].to_vec()).unwrap();
    assert!(shorter.boards().eq(whole.boards().take(61)));
    let mut game = shorter.replay(|_| ());
    let mut seeded = Game::resume(game.rules(), 0, game.board(), game.score(), 62);
    for direction in [Up, Right, Down, Left] {
        assert_eq!(shorter.play(&mut game, direction), seeded.play(direction));
    }
}

#[test]
fn marks_of_help_add_up() {
    let record = Record::new(Rules::default(), 1).with_help(Help::HINT).with_help(Help::UNDO);
    assert_eq!(record.help().names().collect::<Vec<_>>(), ["undo", "hint"]);
    assert!(record.help().contains(Help::named("Hint")) && !record.help().contains(Help::AUTOPLAY));
}
