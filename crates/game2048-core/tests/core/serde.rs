//! Rules and games through serde.

use game2048_core::{Direction, Game, Rules, Tile};

/// As it was first written. It must keep opening.
const SAVED_GAME: &str = concat!(
    r#"{"rules":{"size":"4x4","four_percent":10,"goal":null},"seed":"42","#,
    r#""board":"0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4","score":8,"spawn_number":6}"#
);

#[test]
fn a_saved_game_plays_on_as_the_first_would() {
    let mut game = Game::new(42);
    for direction in Direction::parse_moves("LURD") {
        game.play(direction.unwrap()).unwrap();
    }
    assert_eq!(serde_json::to_string(&game).unwrap(), SAVED_GAME);
    for text in [SAVED_GAME, &SAVED_GAME.replace("\"42\"", "42")] {
        let mut copy: Game = serde_json::from_str(text).unwrap();
        assert_eq!(copy, game);
        assert_eq!(copy.play(Direction::Left), game.clone().play(Direction::Left));
    }
}

#[test]
fn other_rules_and_the_largest_seed_come_back() {
    let rules = Rules::default().with_size("5x3".parse().unwrap()).with_goal(Tile::MAX);
    let game = Game::with_rules(rules.with_four_percent(50).unwrap(), u64::MAX);
    assert_eq!(serde_json::from_value::<Game>(serde_json::to_value(&game).unwrap()).unwrap(), game);
}

#[test]
fn rules_that_are_left_out_are_the_original_ones() {
    let rules: Rules = serde_json::from_str(r#"{"size":"3x3"}"#).unwrap();
    assert_eq!((rules.four_percent(), rules.goal().value()), (10, 256));
}

#[test]
fn an_impossible_game_is_refused_with_its_cause() {
    for (right, wrong, cause) in [
        ("4x4", "5x5", "the board is 4x4, but the rules are for 5x5"),
        (":10", ":101", "a percentage from 0 to 100"),
        ("null", "6", "6 is not a tile"),
        ("\"42\"", "-1", "a seed from 0 to"),
        ("\"42\"", "\"x\"", "a seed from 0 to"),
        ("four_percent", "fours", "unknown field `fours`"),
        (",\"score\":8", "", "missing field `score`"),
    ] {
        let error = serde_json::from_str::<Game>(&SAVED_GAME.replace(right, wrong)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
