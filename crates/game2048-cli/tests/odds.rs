//! The `odds` and `tables` commands, and what `simulate` gained with them.

#![cfg(test)]

use std::path::Path;
use std::process::{Command, Output};

use game2048_record::Record;
use serde_json::{Value, json};

fn run_in(data: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game2048"));
    command
        .env("GAME2048_DATA_DIR", data)
        .env("CLICOLOR_FORCE", "1")
        .args(arguments)
        .output()
        .unwrap()
}

fn run(arguments: &[&str]) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

fn answer(output: Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refusal(output: Output) -> String {
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn odds_gives_the_legal_slides_of_a_board_and_the_value_of_a_size() {
    let odds =
        answer(run(&["odds", "0 4/2 8", "--target", "16", "--four-percent", "25", "--json"]));
    assert_eq!(
        odds,
        json!({"value": 0.75, "best": "up", "moves": {"up": 0.75, "left": 0.25}, "locked": false})
    );
    let lost = answer(run(&["odds", "2 4/4 2", "--json"]));
    assert_eq!(lost, json!({"value": 0.0, "best": null, "moves": {}, "locked": false}));
    let whole = answer(run(&["odds", "--size", "2x2", "--json"]));
    assert!((whole["value"].as_f64().unwrap() - 66.964_149).abs() < 1e-6);
}

#[test]
fn odds_refuses_what_it_cannot_solve() {
    for size in ["20M", "20", "20 mb", "20MiB", "20480k", "20971520B", "0.01953125GiB"] {
        let message = refusal(run(&["odds", "--size", "3x3", "--memory", size]));
        assert!(
            message.contains("20.0 MiB is allowed") && message.contains("would fit"),
            "{message}"
        );
    }
    assert!(refusal(run(&["odds", "2 2/0 0", "--target", "6"])).contains("it takes a tile"));
    assert!(refusal(run(&["odds", "2 2/0 0", "--memory", "lots"])).contains("such as 500M"));
}

#[test]
fn a_damaged_table_is_listed_refused_and_removed() {
    let data = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(data.path(), arguments);
    std::fs::create_dir(data.path().join("tables")).unwrap();
    std::fs::write(data.path().join("tables/3x3.table"), [0; 1024]).unwrap();
    let state = || answer(run(&["tables", "list", "--json"]))[0]["state"].clone();
    assert_eq!(state(), "damaged");
    let simulated = run(&["simulate", "--player", "ai", "--size", "3x3", "--tables"]);
    assert!(refusal(simulated).contains("tables build 3x3"));
    assert!(run(&["tables", "remove", "3x3"]).status.success());
    assert_eq!(state(), "missing");
}

#[test]
fn simulate_writes_records_from_a_start_until_a_tile() {
    let start = "16 16 0 0/0 0 0 0/0 0 0 0/0 0 0 2";
    let output =
        run(&["simulate", "--games", "3", "--start", start, "--until", "32", "--records", "-"]);
    let lines = String::from_utf8(output.stdout).unwrap();
    assert_eq!(lines.lines().count(), 3);
    for (line, seed) in lines.lines().zip(0..) {
        let record = Record::from_bytes(line.as_bytes()).unwrap();
        assert_eq!((record.seed(), record.opening().board().to_string()), (seed, start.to_owned()));
        assert_eq!(record.replay(|_| ()).board().top_tile().unwrap().value(), 32);
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_not_read_as_weights() {
    assert!(
        refusal(run(&["simulate", "--player", "ai", "--weights", "/dev/zero"]))
            .contains("not a weights file")
    );
    assert!(refusal(run(&["train", "--out", "/dev/zero"])).contains("other than"));
}

#[test]
fn a_bad_argument_cannot_drive_the_terminal() {
    for arguments in
        [["simulate", "--size", "\x1b]0;title\x07\x1b[2J"], ["odds", "2 2/0 0", "--\x1b[2J\x07"]]
    {
        let message = refusal(run(&arguments));
        assert!(message.contains("error") && !message.contains(['\x1b', '\x07']), "{message:?}");
    }
}
