//! The `game2048` command, run as a script would run it.

#![cfg(test)]

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::{fs, time::Duration};

use game2048_core::Direction;
use game2048_session::{Folder, Session, Store};
use serde_json::{Value, json};
use tempfile::TempDir;

const RECORD: &str = r#"{"version": 1, "size": "4x4", "seed": "42", "moves": "LURD"}"#;

struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Words are split at spaces; `_` in a word is a space.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_game2048"));
        command
            .args(line.split_whitespace().map(|word| word.replace('_', " ")))
            .current_dir(&self.0)
            .env("GAME2048_DATA_DIR", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    fn json(&self, line: &str, input: &str) -> Value {
        let (status, out, errors) = self.run(&format!("{line} --json"), input);
        assert_eq!(status, 0, "{errors}");
        serde_json::from_str(&out).unwrap()
    }
}

#[test]
fn a_saved_game_is_listed_exported_and_replayed() {
    let shell = Shell::new();
    let mut session = Session::open(
        Store::new(Folder::new(shell.0.path())),
        None,
        Some(42),
        Duration::from_secs(86_400),
    );
    for direction in Direction::parse_moves("LURD") {
        session.apply(
            game2048_session::Command::Move(direction.unwrap()),
            Duration::from_secs(86_400),
        );
    }
    drop(session);
    let game = &shell.json("games", "")[0];
    assert_eq!(
        [&game["date"], &game["score"], &shell.json("stats", "")[0]["unaided_best"]],
        [&json!("1970-01-02"), &json!(8), &json!(8)]
    );
    let record = shell.run(&format!("export {}", game["id"].as_str().unwrap()), "");
    assert_eq!(record, shell.run("export", ""));
    let end = shell.json("replay -", &record.1);
    assert_eq!(shell.json(&format!("replay {}", game["id"].as_str().unwrap()), ""), end);
    assert_eq!(
        json!([end["board"], end["score"], end["moves"], end["over"]]),
        json!(["0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4", 8, 4, false])
    );
}

#[test]
fn bad_input_exits_1_and_bad_usage_2_with_the_cause() {
    let shell = Shell::new();
    fs::write(shell.0.path().join("game.json"), RECORD.replace("LURD", "LUX")).unwrap();
    for (line, status, cause) in [
        ("replay game.json", 1, "error: game.json: move 3: 'X' is not a move"),
        ("review missing.json", 1, "error: missing.json: "),
        ("export", 1, "no game has been played yet"),
        ("review 0000002a", 1, "no such game"),
        ("simulate --games 0", 2, "1 or more"),
        ("hint 2_6/0_0", 1, "error: row 1, column 2: 6 is not a tile"),
        ("hint 123400000000000b --weights game.json", 1, "game.json: not a weights file"),
        ("train --out game.json", 1, "choose another --out"),
        ("simulate --csv no/such.csv", 1, "no/such.csv"),
        ("play", 1, "needs a terminal"),
        ("--seed -1", 2, "from 0 to 18446744073709551615"),
        ("play --size 9x9", 2, "from 2 to 8"),
        ("simulate --depth 2", 2, "--player ai"),
        ("hint --deep", 2, "--deep"),
    ] {
        let (code, out, errors) = shell.run(line, "");
        assert!(
            code == status && out.is_empty() && errors.contains(cause),
            "{line}: {code} {errors}"
        );
    }
}

#[test]
fn a_hint_values_each_legal_move_and_no_move_is_an_answer() {
    let shell = Shell::new();
    let hint = shell.json("hint -_-_-_2/-_-_-_-/-_-_-_-/-_-_-_- --depth 2", "");
    assert!(
        hint["moves"].as_object().unwrap().keys().eq(["down", "left"])
            && hint["moves"][hint["best"].as_str().unwrap()].is_number()
    );
    let over = shell.json("hint -", "2 4\n4 2\n");
    assert_eq!(over["board"], "2 4/4 2");
    assert_eq!([&over["best"], &over["moves"]], [&json!(null), &json!({})]);
}

#[test]
fn hint_lines_answers_one_a_line() {
    let lines = "\u{feff}2 4/0 0\r\n\r\n2 3/0 0\r\n2 4/4 2\r\n";
    let (status, out, errors) = Shell::new().run("hint --lines", lines);
    assert_eq!((status, out.as_str()), (1, "down\nerror\nnone\n"));
    assert!(errors.contains("line 3: row 1, column 2"), "{errors}");
}

#[test]
fn simulations_split_by_seed_range_and_write_csv() {
    let shell = Shell::new();
    let moves = |options: &str| {
        shell.json(&format!("simulate --player greedy {options}"), "")["moves"].as_u64().unwrap()
    };
    assert_eq!(
        moves("--games 30 --threads 2 --csv all.csv"),
        moves("--games 10 --threads 1") + moves("--games 20 --seed 10")
    );
    let csv = fs::read_to_string(shell.0.path().join("all.csv")).unwrap();
    assert!(csv.lines().count() == 31 && csv.lines().last().unwrap().starts_with("29,"));
    let large =
        shell.json("simulate --player ai --depth 1 --size 8x8 --games 2 --max-moves 50", "");
    assert_eq!(
        [&large["cut_short"], &large["reached"]["4"], &large["reached"]["2048"]],
        [&json!(2), &json!(1.0), &json!(0.0)]
    );
}

#[test]
fn a_review_numbers_its_mistakes_from_1() {
    let moves = "LLLLLDLLDLLLLULDLDLRLDLRDULULDDU";
    let review = Shell::new().json(
        "review -",
        &json!({"version": 1, "size": "3x3", "seed": "7", "moves": moves}).to_string(),
    );
    assert!(review["accuracy"].as_f64().unwrap() < 50.0 && review["mistakes"][0].is_object());
    for mistake in review["mistakes"].as_array().unwrap() {
        let played: Direction =
            moves[mistake["move"].as_u64().unwrap() as usize - 1..][..1].parse().unwrap();
        assert!(mistake["played"] == played.to_string() && mistake["best"] != mistake["played"]);
    }
}

#[test]
fn training_resumes_and_its_weights_play() {
    let shell = Shell::new();
    shell.json("train --network small --games 20 --out my.weights", "");
    let (status, _, remarks) = shell.run("train --games 30 --out my.weights", "");
    assert!(status == 0 && remarks.contains("Resuming after 20 games"));
    assert_eq!(
        shell.json("simulate --player ai --depth 1 --games 2 --weights my.weights", "")["games"],
        2
    );
    let (status, _, errors) = shell.run("train --games 1 --out my.weights.checkpoint", "");
    assert!(status == 1 && errors.contains("something other than"));
    std::fs::remove_file(shell.0.path().join("my.weights.checkpoint")).unwrap();
    let (status, _, errors) = shell.run("train --games 1 --out my.weights", "");
    assert!(status == 1 && errors.contains("no checkpoint"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let shell = Shell::new();
    let mut child = shell.command("simulate --games 1000000000 --csv -").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn completions_know_the_commands() {
    assert!(Shell::new().run("completions bash", "").1.contains("--max-moves"));
}
