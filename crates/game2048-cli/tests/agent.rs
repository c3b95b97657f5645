//! `simulate --agent`, with the command's own `hint --lines` and a few shell scripts as agents.

#![cfg(test)]

use std::{fs, path::Path, process::Command};

use game2048_ai::{Ai, Effort, Simulation};
use game2048_coach::{Coach, Level};
use game2048_core::{Board, Rules};
use serde_json::Value;

const GAME2048: &str = env!("CARGO_BIN_EXE_game2048");

/// The exit status, and what it wrote to standard output and to standard error.
fn simulate(folder: &Path, agent: &str, options: &str) -> (i32, String, String) {
    let mut command = Command::new(GAME2048);
    command.args(["simulate", "--agent", agent]).args(options.split_whitespace());
    let output = command.current_dir(folder).env("GAME2048_DATA_DIR", folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn engine() -> String {
    format!("{} hint --lines --depth 1", shlex::try_quote(GAME2048).unwrap())
}

#[test]
fn an_agent_gets_the_results_of_the_same_player_in_rust() {
    let folder = tempfile::tempdir().unwrap();
    let simulation = Simulation::new(6).first_seed(9).move_limit(200);
    let mut coach = Coach::new(Ai::embedded().with_effort(Effort::Depth(1)));
    let hint = move |board: &Board, rules: &Rules| coach.best_move(board, rules, Level::Expert);
    let expected = simulation.run(hint, |_| ()).unwrap();
    for threads in [1, 2] {
        let options = format!("--games 6 --seed 9 --max-moves 200 --threads {threads} --json");
        let (status, out, errors) = simulate(folder.path(), &engine(), &options);
        assert_eq!(status, 0, "{errors}");
        let found: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(found["mean_score"], expected.mean_score());
        assert!(
            found["reached_intervals"]["2"][1] == 1.0 && found["survival"]["4"] == 1.0,
            "{out}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_agent_that_fails_is_named_with_its_seed_and_board() {
    let folder = tempfile::tempdir().unwrap();
    for (agent, cause) in [
        ("sh -c 'exit 3'", "exited with no answer (exit status: 3)"),
        ("sleep 600", "no answer in 1s"),
        ("yes ''", "no answer in 1s"),
        ("yes sideways", "answered \"sideways\""),
        ("yes '\u{1b}[31m'", "answered \"\\u{1b}[31m\""),
        ("cat /dev/zero", "which is not up, right, down, left"),
        ("yes LEFT", "chose left, which moves nothing"),
        ("yes 0", "chose up, which moves nothing"),
        ("no-such-agent", "cannot start the agent"),
        ("yes $HOME;left", "answered \"$HOME;left\""),
    ] {
        let (status, out, errors) = simulate(folder.path(), agent, "--seed 42 --agent-timeout 1");
        assert_eq!((status, out.as_str()), (1, ""), "{agent}");
        let place = errors.contains("seed 42, move ") && errors.contains("on the board ");
        assert!(place && errors.contains(cause), "{agent}: {errors}");
    }
    assert_eq!(simulate(folder.path(), "'unclosed", "").0, 2);
}

#[cfg(unix)]
#[test]
fn the_games_before_a_failure_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        format!("for i in $(seq 25); do read -r board; echo \"$board\"; done | {}", engine());
    fs::write(folder.path().join("agent.sh"), script).unwrap();
    let options = "--max-moves 10 --csv games.csv --records games.jsonl";
    let lines = |name| fs::read_to_string(folder.path().join(name)).unwrap().lines().count();
    let (status, out, errors) = simulate(folder.path(), "sh agent.sh", options);
    assert!(
        status == 1 && errors.contains("seed 2, move 6") && out.contains("Games       2"),
        "{errors}"
    );
    assert_eq!((lines("games.csv"), lines("games.jsonl")), (3, 2));
    // A run with no games leaves them as they are.
    assert_eq!(simulate(folder.path(), "true", options).0, 1);
    assert_eq!((lines("games.csv"), lines("games.jsonl")), (3, 2));
}
