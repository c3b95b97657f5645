//! Problems as data.

use std::collections::BTreeSet;

use game2048_core::Board;
use game2048_record::{Problem, RecordError, open, read_board};

fn record(fields: &str) -> String {
    format!(r#"{{"version": 1, "size": "2x2", "seed": 1, {fields}}}"#)
}

fn problem(text: &str) -> Problem {
    open(text.as_bytes()).unwrap_err()
}

const BAD_BOARDS: [&str; 8] = [
    "2 0/0 6",
    "2 0/0 99999999999999999999",
    "2 0/0 x",
    "2 0/0 0 0",
    "2/2",
    "2 2",
    "[[2, 0], [0, 2]",
    "2|4|\n8|2|",
];

#[test]
fn every_kind_can_happen_and_its_english_is_its_template_filled_in() {
    let andstatus = include_str!("../data/imports/andstatus.json");
    let others = [
        " ",
        "hello",
        r#"{"version": 3}"#,
        &record(r#""moves": """#).replace("\"version\": 1", "\"version\": 2"),
        &record(r#""moves": """#).repeat(2),
        r#"{"version": 1, "format": "game2048 backup", "games": []}"#,
        &include_str!("../data/imports/andstatus-undo-twice.json").replace(":2}", ":1}"),
        "{",
        &record(r#""moves": 1"#),
        &record(r#""moves": "X""#),
        &record(r#""moves": "", "packed_times": "A""#),
        &record(r#""moves": "", "start": "2 0 0/0 0 0""#),
        &record(r#""moves": "L", "start": "2 0/0 0""#),
        &record(r#""moves": "", "spawns": [[0, 2], [0, 2]]"#),
        &record(r#""moves": "", "spawns": [[4, 2]]"#),
        &andstatus.replacen("right", "left", 1),
        "#seed=x",
        "#seed=1&size=1",
        "#game=x",
        "4x4-1_000",
        "4x4-1_!",
        "1 3/0 0",
        "2,0,0,0,0,0,0,0,0\n8,0,0,0,0,0,0,0,0",
        r#"[{"board": [[2, 0], [0, 2]]}, {"board": [[2, 0], [0, 2, 4]]}]"#,
        "array([[2, 4], [0, 32]], dtype=uint8)",
        "2 0\n0 2\n\n2 0\n0 2",
        &"0 ".repeat(1 << 20),
    ];
    let mut problems: Vec<_> = BAD_BOARDS.iter().chain(&others).map(|text| problem(text)).collect();
    problems.push(open(&vec![0; (128 << 20) + 1]).unwrap_err());
    for problem in &problems {
        let mut english = Problem::template(problem.kind()).unwrap().to_owned();
        for (name, value) in problem.details() {
            assert!(english.contains(&format!("{{{name}}}")), "{problem:?}");
            english = english.replace(&format!("{{{name}}}"), &value);
        }
        assert_eq!(problem.to_string(), english);
        assert_eq!(RecordError::from(problem.clone()).to_string(), english);
    }
    let kinds: BTreeSet<_> = problems.iter().map(Problem::kind).collect();
    let all = Problem::KINDS.iter().copied().collect();
    assert_eq!(Vec::from_iter(kinds.symmetric_difference(&all)), [&""; 0]);
}

#[test]
fn a_boards_problem_reads_as_the_cores_error_does() {
    for text in BAD_BOARDS {
        let error = text.parse::<Board>().unwrap_err();
        let problem = read_board(text).unwrap_err().to_string();
        assert_eq!(problem.replace("paste the board alone, with", "write"), error.to_string());
    }
}

#[test]
fn unknown_input_gets_the_list_of_known_formats() {
    for text in [
        "password",
        "I made 2048 in 3 tries today",
        r#"{"name": "a package", "version": "1.0.0"}"#,
        "\u{89}PNG\r\n\u{1a}\n\0\0 1 2 3",
        "#_=_",
    ] {
        assert_eq!(problem(text).kind(), "unknown-format", "{text}");
    }
    assert!(problem("hello").to_string().contains("GNOME 2048"));
}

#[test]
fn details_hold_no_control_characters() {
    let problem = problem("#seed=\u{1b}[2J\u{202e}x");
    assert_eq!(problem.details()[1], ("value", r"\u{1b}[2J\u{202e}x".to_owned()));
}
