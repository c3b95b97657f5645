//! `import`, `backup` and `restore`, and what the commands print of names and times.

#![cfg(test)]

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

const RECORD: &str = r#"{"version":1,"size":"4x4","seed":"42","moves":"LURD"}"#;

fn command(folder: &Path, store: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game2048"));
    command.args(arguments).current_dir(folder).env("GAME2048_DATA_DIR", store);
    command
}

/// The exit status, and all that was printed.
fn run(mut command: Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn games_are_imported_once_and_a_backup_carries_them_to_another_store() {
    let folder = TempDir::new().unwrap();
    let run = |store, arguments: &[&str]| run(command(folder.path(), store, arguments));
    for (name, text) in [("record", RECORD), ("gnome", "2 2\n4 8\n2 0\n444\n"), ("bad", "hello")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, printed) = run("one", &["import", "record", "bad", "gnome", "record"]);
    assert_eq!(status, 1);
    for part in
        ["gnome: score 444", "4 moves (here already)", "bad: not a game", "1 file could not"]
    {
        assert!(printed.contains(part), "{printed}");
    }
    assert_eq!(run("one", &["backup", "all.json"]).0, 0);
    assert!(run("two", &["restore", "all.json"]).1.starts_with("Added 2 games"));
    assert!(run("two", &["restore", "all.json"]).1.contains("2 were here already"));
    assert_eq!(run("two", &["games", "--json"]), run("one", &["games", "--json"]));
    assert!(run("two", &["restore", "record"]).1.contains("record: not a backup"));
}

#[test]
fn escape_sequences_in_a_name_never_reach_the_terminal() {
    let folder = TempDir::new().unwrap();
    let name = "no/\u{1b}]0;title\u{7}\u{9b}2J";
    for arguments in [
        &["replay"][..],
        &["review"],
        &["import"],
        &["restore"],
        &["backup"],
        &["export"],
        &["simulate", "--csv"],
        &["train", "--out"],
        &["hint", "2 2/0 0", "--weights"],
    ] {
        let (status, printed) =
            run(command(folder.path(), "store", &[arguments, &[name]].concat()));
        assert!(
            status != 0 && !printed.contains(['\u{1b}', '\u{7}', '\u{9b}']),
            "{arguments:?}: {printed:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_list_is_in_local_time_and_in_english_in_every_locale() {
    let folder = TempDir::new().unwrap();
    let store =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../game2048-session/tests/data/store-v1");
    let mut games = command(folder.path(), store.to_str().unwrap(), &["games"]);
    games.env("TZ", "NZDT-13").env("LC_ALL", "ru_RU.UTF-8");
    let printed = run(games).1;
    assert!(printed.contains("2027-01-17 01:00") && printed.contains("in play"), "{printed}");
}
