//! Faults that players report in other 2048s, and the edges of the rules.

use game2048_core::Direction::{Left, Right, Up};
use game2048_core::{Board, Game, PlayError, Rules, Spawn, SpawnError, Tile};

fn top_row(row: &str) -> Board {
    format!("{row}/0 0 0 0/0 0 0 0/0 0 0 0").parse().unwrap()
}

fn game_from(board: &str) -> Game {
    Game::from_board(Rules::default(), 42, board.parse().unwrap())
}

#[test]
fn the_right_tiles_merge_once_and_never_wrap() {
    for (row, direction, result, points) in [
        ("8 8 16 0", Left, "16 16 0 0", 16),
        ("2 2 2 2", Right, "0 0 4 4", 8),
        ("0 4 4 4", Right, "0 0 4 8", 8),
        ("131072 131072 0 0", Left, "262144 0 0 0", 262144),
    ] {
        let slide = top_row(row).slide(direction).unwrap();
        assert_eq!((slide.board(), slide.points()), (top_row(result), points));
    }
}

#[test]
fn nothing_spawns_when_nothing_moved() {
    let mut game = game_from("8 4 4 2/0 2 2 0/0 0 0 0/0 0 0 0");
    let before = game.clone();
    assert_eq!(game.play(Up), Err(PlayError::Blocked(Up)));
    assert_eq!(game, before);
}

#[test]
fn a_full_board_with_a_merge_is_not_over() {
    let game = game_from("2 4 2 4/4 2 4 2/2 4 2 4/4 2 8 8");
    assert_eq!(game.legal_moves(), [Left, Right].into_iter().collect());
    assert!(!game.is_over());
}

#[test]
fn one_move_can_both_win_and_end_the_game() {
    let mut game = game_from("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    assert!(!game.is_won());
    game.play(Left).unwrap();
    assert!(game.is_won() && game.is_over() && game.legal_moves().is_empty());
}

#[test]
fn small_boards_have_smaller_goals() {
    let goal = |size: &str| Rules::default().with_size(size.parse().unwrap()).goal().value();
    assert_eq!(["2x2", "3x3", "4x3", "8x8"].map(goal), [8, 256, 2048, 2048]);
}

#[test]
fn the_largest_tiles_do_not_merge_and_the_score_saturates() {
    let (max, half) = (Tile::MAX.value(), Tile::MAX.value() / 2);
    assert_eq!(top_row(&format!("{max} {max} 0 0")).slide(Left), None);
    let mut game =
        Game::resume(Rules::default(), 0, top_row(&format!("{half} {half} 0 0")), u64::MAX - 1, 0);
    game.play(Left).unwrap();
    assert_eq!((game.score(), game.board().top_tile()), (u64::MAX, Some(Tile::MAX)));
    assert_eq!(
        Board::from_exponents("8x8".parse().unwrap(), &[57; 64]).unwrap().tile_sum(),
        1 << 63
    );
}

#[test]
fn an_empty_board_has_no_legal_move() {
    assert!(game_from("0 0/0 0").is_over());
    assert!(Board::default().legal_moves().is_empty());
}

#[test]
fn a_game_from_a_board_starts_at_word_0() {
    // Word 0 of seed 42 is 428845191: the second of 15 empty cells, and a 2.
    let turn = Game::from_board(Rules::default(), 42, top_row("0 0 0 8")).play(Left).unwrap();
    assert_eq!(turn.after(), top_row("8 0 2 0"));
}

#[test]
fn a_named_spawn_is_checked_and_takes_the_place_of_a_word() {
    let mut game = game_from("0 8/0 0");
    let before = game.clone();
    assert_eq!(
        game.play_with_spawn(Left, Spawn::new(0, Tile::TWO)),
        Err(SpawnError::Occupied(0).into())
    );
    assert!(game.play_with_spawn(Left, Spawn::new(4, Tile::TWO)).is_err());
    assert!(game.play_with_spawn(Left, Spawn::new(1, Tile::MAX)).is_err());
    assert_eq!(game, before);
    game.play_with_spawn(Left, Spawn::new(3, Tile::FOUR)).unwrap();
    assert_eq!(game, Game::resume(Rules::default(), 42, "8 0/0 4".parse().unwrap(), 0, 1));
}

#[test]
fn rules_that_play_the_same_are_equal() {
    let with_goal = |goal| Rules::default().with_goal(Tile::new(goal).unwrap());
    let distinct =
        std::collections::HashSet::from([Rules::default(), with_goal(2048), with_goal(64)]);
    assert_eq!(distinct.len(), 2);
}
