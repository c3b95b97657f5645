//! The `hint` and `review` commands, run as a script would run them.

#![cfg(test)]

use std::fs::{self, File};
use std::process::Command;

use game2048_core::{Board, Direction, Game};
use serde_json::{Value, json};

const MIB: usize = 1 << 20;
const TIGHT: &str = "512 256 64 8/16 128 32 4/64 16 8 64/0 32 128 16";

/// Whether it succeeded, and what it wrote to standard output and to standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    fs::write(&path, input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_game2048"));
    command.args(arguments).env("GAME2048_DATA_DIR", folder.path());
    let output = command.stdin(File::open(path).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn printed(arguments: &[&str], input: &str) -> String {
    let (succeeded, out, errors) = run(arguments, input);
    assert!(succeeded, "{errors}");
    out
}

fn parsed(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&printed(arguments, input)).unwrap()
}

fn record(moves: &str) -> String {
    json!({"version": 1, "size": "4x4", "seed": "42", "moves": moves}).to_string()
}

/// Always the first legal move, to the end.
fn lost_game() -> String {
    let mut game = Game::new(42);
    let turns = std::iter::from_fn(|| game.play(game.legal_moves().get(0)?).ok());
    record(&turns.map(|turn| turn.direction().letter()).collect::<String>())
}

#[test]
fn a_hint_gives_chances_and_says_why_the_corner_must_be_left() {
    let hint = parsed(&["hint", TIGHT, "--json", "--level", "casual"], "");
    assert_eq!(
        json!([hint["best"], hint["level"], hint["milestone"], hint["chances"]["left"]]),
        json!(["down", "casual", 1024, 0.0])
    );
    let keen = parsed(&["hint", TIGHT, "--json", "--level", "keen"], "");
    assert_eq!(
        json!([keen["level"], keen["milestone"], keen["exact"]]),
        json!(["keen", 2048, false])
    );
    assert_eq!(hint["reasons"]["left"][0], "ends_game");
    let text = printed(&["hint", TIGHT], "");
    assert!(text.contains("leaves the corner") && text.contains("It ends the game"), "{text}");
}

#[test]
fn a_hint_is_the_engines_unless_a_level_is_named() {
    let board = "2 8 16 128/2 32 64 8/8 16 32 4/16 4 4 2";
    let hint = parsed(&["hint", board, "--json"], "");
    let engines = game2048_ai::Ai::embedded().analyse(&board.parse().unwrap(), &Default::default());
    assert_eq!(json!([hint["level"], hint["best"]]), json!(["expert", engines.best()]));
    assert_eq!(printed(&["hint", "--lines"], board).trim(), hint["best"]);
    let beginners = printed(&["hint", "--lines", "--level", "beginner"], board);
    assert!(["right\n", "up\n"].contains(&beginners.as_str()), "{beginners}");
}

#[test]
fn weights_are_refused_on_a_board_that_would_not_use_them() {
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../game2048-ai/tests/data/v1.weights");
    let board = "2 0 0 0 0/0 0 0 0 0/0 0 4 0 0/0 0 0 0 0/0 0 0 0 0";
    for command in [
        &["hint", board][..],
        &["hint", "--lines"],
        &["simulate", "--player", "ai", "--size", "5x5"],
    ] {
        let (succeeded, _, errors) = run(&[command, &["--weights", weights]].concat(), board);
        assert!(!succeeded && errors.contains("--weights is for 4x4 boards"), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_that_is_cut_short_says_so() {
    use std::process::Stdio;

    let mut command = Command::new(env!("CARGO_BIN_EXE_game2048"));
    let board = "2 0 0 0 0/0 0 0 0 0/0 0 4 0 0/0 0 0 0 0/0 0 0 0 0";
    command.args(["hint", board, "--depth", "8", "--json"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let catches_ctrl_c = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_ctrl_c() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["stopped"], true);
    assert!(String::from_utf8(output.stderr).unwrap().contains("stopped: "));
}

#[test]
fn a_hint_says_what_is_exact_what_is_rough_and_what_is_lost() {
    let solved = parsed(&["hint", "0 4/2 8", "--json"], "");
    assert!(solved["exact"] == true && solved["milestone"] == 16);
    assert!(printed(&["hint", "2 0 0 0 0/0 0 0 0 0/0 0 4 0 0"], "").contains("only ranks"));
    let lost = printed(&["hint", "8 16/0 32"], "");
    assert!(lost.contains("Every move ends the game") && !lost.contains("Best"), "{lost}");
}

#[test]
fn a_hint_reads_its_board_from_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, TIGHT).unwrap();
    assert_eq!(
        printed(&["hint", file.path().to_str().unwrap()], ""),
        printed(&["hint", TIGHT], "")
    );
}

#[test]
fn a_reviews_rows_open_again_as_its_game() {
    let rows = printed(&["review", "-", "--moves"], &record("LURD"));
    assert_eq!(
        parsed(&["replay", "-", "--json"], &rows)["board"],
        parsed(&["replay", "-", "--json"], &record("LUR"))["board"]
    );
}

#[test]
fn a_board_past_the_limit_is_refused_whole() {
    let padded = format!("2 4/0 0{}/8 8", " ".repeat(MIB));
    let wide: Vec<u8> = padded.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [padded.into_bytes(), wide] {
        let (succeeded, out, errors) = run(&["hint", "-"], input);
        assert!(!succeeded && out.is_empty() && errors.contains("1 MiB"), "{errors}");
    }
}

#[test]
fn lines_end_in_any_way_and_an_overlong_one_is_one_error() {
    let input = format!("2 4/0 0\r2 4/4 2\r\n{}\r\n[[2, 0], [4, 0]]", "2".repeat(3 * MIB));
    let (succeeded, out, errors) = run(&["hint", "--lines"], input);
    assert_eq!((succeeded, out.as_str()), (false, "down\nnone\nerror\nright\n"));
    assert!(errors.contains("line 3: too long") && errors.len() < 200, "{errors}");
}

#[test]
fn a_review_tells_where_and_why_a_game_was_lost() {
    let review = parsed(&["review", "-", "--json"], &lost_game());
    let worst = &review["mistakes"][0];
    assert!(worst["chance_best"].as_f64() > worst["chance_played"].as_f64(), "{worst}");
    assert!(worst["verdict"] == "blunder" && worst["reasons"][0].is_string(), "{worst}");
    assert!(review["accuracy"].as_f64().unwrap() < 50.0 && review["turning_point"].is_object());
    let story = printed(&["review", "-"], &lost_game());
    let heading = format!("Move {} · Blunder", worst["move"]);
    for part in [
        "The end began at move",
        "The habit that cost most",
        &heading,
        "Your chance of making ",
        "Played: ",
        "[",
    ] {
        assert!(story.contains(part), "{part}: {story}");
    }
    let all = printed(&["review", "-", "--all"], &lost_game());
    assert!((5..=6).contains(&story.matches("Played: ").count()), "{story}");
    for (name, label) in
        [("inaccuracy", " · Inaccuracy"), ("mistake", " · Mistake"), ("blunder", " · Blunder")]
    {
        assert_eq!(review["verdicts"][name], all.matches(label).count(), "{all}");
    }
}

#[test]
fn a_review_with_nothing_to_judge_gives_no_praise() {
    assert!(printed(&["review", "-"], &record("")).contains("no moves to review"));
    let short = printed(&["review", "-"], &record("LURD"));
    assert!(
        short.contains("Too little has been at stake") && !short.contains("Your accuracy"),
        "{short}"
    );
}

#[test]
fn moves_are_listed_alike_as_csv_and_as_json_lines() {
    let csv = printed(&["review", "-", "--moves"], &record("LURD"));
    let lines = printed(&["review", "-", "--moves", "--json"], &record("LURD"));
    let table: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((table.len(), lines.lines().count()), (5, 4));
    let mut game = Game::new(42);
    for (cells, line) in table[1..].iter().zip(lines.lines()) {
        let row: Value = serde_json::from_str(line).unwrap();
        let cell = |name: &str| cells[table[0].iter().position(|&it| it == name).unwrap()];
        let (board, direction): (Board, Direction) = (game.board(), cell("move").parse().unwrap());
        let slide = board.slide(direction).unwrap();
        assert_eq!(cells.len(), table[0].len());
        for (name, expected) in [("board", board), ("afterstate", slide.board())] {
            assert!(cell(name) == expected.to_string() && row[name] == expected.to_string());
        }
        assert!(cell("points") == slide.points().to_string() && row["points"] == slide.points());
        for way in Direction::ALL {
            let value = row["values"][way.to_string()].as_f64().map(|value| value as f32);
            assert_eq!(cell(&way.to_string()).parse().ok(), value);
            assert_eq!(value.is_some(), board.legal_moves().contains(way));
            assert_eq!(value.is_some(), cell("legal").contains(way.letter()));
        }
        game.play(direction).unwrap();
    }
}
