//! Logs of boards.

use game2048_core::{Direction, Game, Rules};
use game2048_record::{Games, Opened, Record, open};
use proptest::prelude::*;

const LOG: &str = include_str!("../data/imports/transitions.csv");

fn refusal(text: &str) -> String {
    open(text.as_bytes()).unwrap_err().to_string()
}

fn each_line(change: impl Fn(usize, &str) -> String) -> String {
    LOG.lines().enumerate().map(|(number, line)| change(number, line) + "\n").collect()
}

#[test]
fn a_log_is_the_game_through_its_boards() {
    let record = Record::from_bytes(LOG.as_bytes()).unwrap();
    assert_eq!(record.moves(), [Direction::Left, Direction::Down]);
    let end = record.replay(|_| ());
    assert_eq!(
        (end.board().to_string().as_str(), end.score()),
        ("0 0 0 2/0 0 0 0/0 0 0 0/4 0 2 0", 4)
    );
    assert_eq!(Record::from_bytes(record.to_json().as_bytes()), Ok(record));
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let without_actions = each_line(|_, line| line.rsplit_once(',').unwrap().0.to_owned());
    let body = |log: &str| log.split_once('\n').unwrap().1.to_owned();
    let indexed = |number: usize, line: &str| match number {
        0 => format!(",episode,{},reward", line.replace('c', "").replace("ation", "action")),
        _ => format!("{},7,{line},0.5", number - 1),
    };
    for text in [
        body(LOG),
        body(&without_actions),
        without_actions,
        LOG.replace(',', ";"),
        LOG.replace(',', "\t"),
        LOG.replace(',', " "),
        LOG.replace(',', ", ").to_uppercase(),
        LOG.replace('\n', "\r\n\r\n"),
        LOG.replace('\n', "\r"),
        format!("My game, with a title\n,,,\n{LOG},,,\n"),
        format!("```csv\n{LOG}```"),
        each_line(|_, line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(indexed),
        each_line(|_, line| Vec::from_iter(line.rsplit(',')).join(",")),
        format!("# {LOG}"),
        body(LOG).replace(',', ".000e+00 "),
        LOG.replace(",0", ",").replace("\n0,", "\n,"),
        each_line(|number, line| match line.rsplit_once(',') {
            Some((cells, action)) if number > 0 => format!("\"[{cells}]\",{action}"),
            _ => "board,action".to_owned(),
        }),
        body(LOG).replace(',', ".0,"),
        body(LOG).replace("2,", "1,").replace("4,", "2,"),
        LOG.replace(",3\n", ",left\n").replace(",2\n", ",D\n"),
    ] {
        assert_eq!(open(text.as_bytes()), open(LOG.as_bytes()), "{text}");
    }
}

#[test]
fn a_row_that_cannot_follow_is_refused_by_its_number() {
    assert!(refusal(&LOG.replace("4,0,2,0,3", "4,0,8,0,3")).starts_with("row 4 cannot follow"));
    assert!(
        refusal(&LOG.replace("\n4,0", "\n4,6")).starts_with("row 3, column 2: 6 is not a tile")
    );
    assert!(refusal(&format!("{LOG}2,0,0")).starts_with("row 5, column 3: the row has 3 cells"));
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/logs/log-{name}")).unwrap()
}

fn lengths(text: &str) -> Vec<Result<usize, String>> {
    let games = Games::read(text.as_bytes()).unwrap();
    games.iter().map(|game| game.map(|it| it.moves().len()).map_err(|it| it.to_string())).collect()
}

#[test]
fn every_format_gives_the_same_game() {
    let array = sample("array.json");
    let rows: Vec<serde_json::Value> = serde_json::from_str(&array).unwrap();
    let lines = |line: fn(&serde_json::Value) -> String| Vec::from_iter(rows.iter().map(line));
    let boards = lines(|row| row["board"].to_string());
    let flat = lines(|row| format!("[{}]", row["board"].to_string().replace(['[', ']'], "")));
    let expected = Record::from_bytes(array.as_bytes()).unwrap();
    let end = expected.replay(|_| ()).board().to_string();
    assert_eq!((expected.moves().len(), &*end), (5, "2 0 4 2/0 0 0 4/0 0 0 0/0 0 0 2"));
    for text in [
        sample("nested.json"),
        sample("other-numbering.csv"),
        sample("repeated-row.csv"),
        lines(|row| row.to_string()).join("\r\n"),
        lines(|row| format!(r#"{{"state": "playing", "Board": "{}"}}"#, row["board"])).join("\n"),
        array.replace('2', "1").replace('4', "2"),
        format!(r#"{{"version": 1, "seed": 7, "board": {}, "steps": {array}}}"#, boards[5]),
        format!("[{}]", boards.join(",")),
        flat.join("\n"),
        format!(r#"{{"boards": [{}], "others": [{}]}}"#, flat.join(","), boards[0]),
        format!("step,board\n0,\"{}\"", flat.join("\"\n0,\"").replace('2', "1").replace('4', "2")),
    ] {
        assert_eq!(Record::from_bytes(text.as_bytes()).as_ref(), Ok(&expected), "{text}");
    }
    assert!(refusal(&array[..array.len() - 20]).starts_with("it is cut short"));
}

#[test]
fn a_row_that_cannot_follow_begins_the_next_game_unless_it_stands_alone() {
    let two = sample("two-games.csv");
    assert_eq!(lengths(&two), [Ok(5), Ok(3)]);
    assert_eq!(lengths(&two.repeat(2)), [Ok(5), Ok(3), Ok(5), Ok(3)]);
    let damaged = lengths(&two.replace("4,0,0,0,2,0,0,2", "4,0,0,0,8,0,0,2"));
    assert_eq!([&damaged[0], &damaged[2], &damaged[3]], [&Ok(2), &Ok(1), &Ok(3)]);
    assert!(damaged[1].as_ref().unwrap_err().starts_with("row 5 cannot follow"));
}

#[test]
fn a_slip_in_the_first_row_of_a_log_with_no_headings_is_refused() {
    let log = sample("repeated-row.csv");
    let body = log.split_once('\n').unwrap().1;
    for start in ["O,0,2", "0,0,z", "0,0,3", "0,0,two", "0,02", "0,0,,2", "0,0 2", "0;0,2"] {
        let text = body.replacen("0,0,2", start, 1);
        assert!(open(text.as_bytes()).is_err(), "{text}");
    }
    assert!(refusal(&body.replacen('2', "z", 1)).starts_with("row 1, column 3: z is not a tile"));
}

#[test]
fn an_action_settles_a_tie_with_the_meaning_that_it_has_in_that_log() {
    // Up and left both lead from the second board to the third.
    let boards = ["0,2,0,0,0,0,0,0,0", "2,0,0,0,0,0,0,0,4", "2,0,4,0,0,0,4,0,0"];
    for (first, second, moves) in [
        ("left", "left", "LL"),
        ("left", "up", "LU"),
        ("3", "3", "LL"),
        ("0", "0", "LL"),
        ("a", "a", "LL"),
    ] {
        let text = format!("{},{first}\n{},{second}\n{},", boards[0], boards[1], boards[2]);
        let expected = Vec::from_iter(Direction::parse_moves(moves).map(Result::unwrap));
        assert_eq!(Record::from_bytes(text.as_bytes()).unwrap().moves(), expected, "{text}");
    }
}

#[test]
fn a_wide_board_with_row_numbers_is_still_a_board() {
    let rows: String = (0..8).map(|row| format!("{row},2,0,0,0,0,0,0,4\n")).collect();
    assert!(matches!(open(format!(",0,1,2,3,4,5,6,7\n{rows}").as_bytes()), Ok(Opened::Board(_))));
}

proptest! {
    #[test]
    fn any_game_comes_back_from_its_boards(
        seed: u64, actions in prop::collection::vec(0..4_usize, 0..200), size in "[2-5]x[2-5]",
    ) {
        let mut game = Game::with_rules(Rules::default().with_size(size.parse().unwrap()), seed);
        let (mut log, mut turns) = (Vec::new(), Vec::new());
        for direction in actions.into_iter().map(|action| Direction::ALL[action]) {
            log.push((game.board(), Some(direction)));
            turns.extend(game.play(direction));
        }
        log.push((game.board(), None));
        let record = Record::from_boards(log.clone()).unwrap();
        prop_assert_eq!(Vec::from_iter(record.turns()), turns);
        let guessed = Record::from_boards(log.into_iter().map(|(board, _)| (board, None))).unwrap();
        prop_assert!(guessed.boards().eq(record.boards()));
    }
}
