//! `import`, `backup` and `restore`, and what the commands print of names and times.

#![cfg(test)]

use std::{collections::BTreeMap, fs, path::Path, process::Command};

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
        ["gnome: score 444", "4 moves (here already)", "bad: not a game", "1 game could not"]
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
fn no_command_destroys_a_file_of_another_kind_or_one_that_it_uses() {
    let folder = TempDir::new().unwrap();
    let run =
        |store, line: &str| run(command(folder.path(), store, &Vec::from_iter(line.split(' '))));
    fs::write(folder.path().join("game.json"), RECORD).unwrap();
    for line in ["import game.json", "backup good.json", "simulate --games 2 --csv old.csv"] {
        assert_eq!(run("store", line).0, 0, "{line}");
        assert_eq!(run("store", line).0, 0, "{line}, again");
    }
    let contents = || {
        let entries = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        BTreeMap::from_iter(entries.map(|path| (path.clone(), fs::read(path).ok())))
    };
    let before = contents();
    for (store, line, cause) in [
        ("mistyped", "backup good.json", "mistyped"),
        ("game.json", "backup good.json", "game.json"),
        ("store", "backup game.json", "is not a backup"),
        ("store", "simulate --csv game.json", "is not a CSV file"),
        ("store", "simulate --records good.json", "is not a file of records"),
        ("store", "simulate --player ai --weights old.csv --csv old.csv", "also an input"),
        ("store", "simulate --csv new --records ./new", "two outputs"),
        ("store", "simulate --csv - --records -", "two outputs"),
        ("store", "simulate --csv old.csv --records missing/new", "missing/new"),
        ("store", "train --out good.json", "something other than"),
        ("store", "import good.json", "`game2048 restore`"),
    ] {
        let (status, printed) = run(store, line);
        assert!(status == 1 && printed.contains(cause), "{line}: {printed}");
        assert_eq!(contents(), before, "{line}");
    }
}

#[test]
fn a_backup_that_would_lose_a_game_needs_force_and_force_spares_other_files() {
    let folder = TempDir::new().unwrap();
    let run =
        |store, line: &str| run(command(folder.path(), store, &Vec::from_iter(line.split(' '))));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for (store, seed) in [("one", "42"), ("two", "43")] {
        run(store, &format!("simulate --size 2x2 --games 1 --seed {seed} --records game.json"));
        assert_eq!(run(store, "import game.json").0, 0);
    }
    assert_eq!(run("one", "backup all.json"), (0, "Wrote 1 game to all.json\n".to_owned()));
    let (backup, record) = (read("all.json"), read("game.json"));
    let (status, printed) = run("two", "backup all.json");
    assert!(status == 1 && printed.contains("--force"), "{printed}");
    assert_eq!(run("two", "backup game.json --force").0, 1);
    assert_eq!(run("mistyped", "backup all.json --force").0, 1);
    assert_eq!((read("all.json"), read("game.json")), (backup, record));
    assert_eq!(run("two", "backup all.json --force").0, 0);
    assert_eq!(read("all.json"), run("two", "backup -").1);
}

#[test]
fn a_file_of_simulated_games_is_imported_whole_or_picked_from() {
    let folder = TempDir::new().unwrap();
    let run = |line: &str| run(command(folder.path(), "store", &Vec::from_iter(line.split(' '))));
    run("simulate --size 2x2 --games 3 --records all");
    run("simulate --size 2x2 --games 1 --seed 2 --records last");
    assert_eq!(run("replay all --game 3"), run("replay last"));
    assert_eq!(run("review all --game 3"), (0, run("review last").1));
    for line in ["replay all", "review all"] {
        assert!(run(line).1.contains("all: it holds 3 games (pick one with --game N"));
    }
    assert!(run("replay all --game 4").1.contains("only 3 games"));
    assert!(run("import all").1.contains("all, game 3: score"));
    assert_eq!(run("games").1.lines().count(), 1 + 3);
}

#[test]
#[cfg(unix)]
fn a_name_stays_text_when_a_command_succeeds() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &[&str]| run(command(folder.path(), "store", arguments));
    let name = "t\u{1b}[31m\u{202e}";
    let train = ["train", "--network", "small", "--games", "1", "--out", name];
    assert!(run(&train).1.starts_with(r"Wrote t\u{1b}[31m\u{202e} after"));
    assert!(run(&[&train[..], &["--json"]].concat()).1.contains(r#""t\u001b[31m\u202e""#));
}

#[test]
fn escape_sequences_in_a_name_never_reach_the_terminal() {
    let folder = TempDir::new().unwrap();
    let name = "no/\u{1b}]0;title\u{7}\u{9b}2J\u{202e}";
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
            status != 0 && !printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{arguments:?}: {printed:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_list_is_in_local_time_and_in_english_in_every_locale() {
    let folder = TempDir::new().unwrap();
    let backup = include_str!("data/backup.json");
    fs::write(folder.path().join("backup.json"), backup).unwrap();
    run(command(folder.path(), "store", &["restore", "backup.json"]));
    let mut games = command(folder.path(), "store", &["games"]);
    games.env("TZ", "NZDT-13").env("LC_ALL", "ru_RU.UTF-8");
    let printed = run(games).1;
    assert!(printed.contains("2027-01-17 01:00") && printed.contains("in play"), "{printed}");
}

#[test]
fn a_partial_backup_is_written_and_fails() {
    let folder = TempDir::new().unwrap();
    let run =
        |store, line: &str| run(command(folder.path(), store, &Vec::from_iter(line.split(' '))));
    run("one", "simulate --size 2x2 --games 300 --records all");
    let printed = run("one", "import all").1;
    assert_eq!(printed.lines().count(), 300);
    fs::write(folder.path().join(format!("one/games/{}.journal", &printed[..8])), "?").unwrap();
    let (status, printed) = run("one", "backup part.json");
    assert!(
        status == 1 && printed.contains("partial: it holds 299 games, but 1 file"),
        "{printed}"
    );
    assert!(run("two", "restore part.json").1.starts_with("Added 299 games"));
}

#[test]
fn a_games_times_are_listed_and_are_null_where_it_has_none() {
    let folder = TempDir::new().unwrap();
    let run = |line: &str| run(command(folder.path(), "store", &Vec::from_iter(line.split(' '))));
    let json = |line| serde_json::from_str::<serde_json::Value>(&run(line).1).unwrap();
    let times = game2048_record::encode_times(&[0, 500, 500, 61_000, 250]);
    let timed = RECORD.replace(r#"LURD""#, &format!(r#"LURDL","packed_times":"{times}""#));
    fs::write(folder.path().join("timed"), timed).unwrap();
    fs::write(folder.path().join("untimed"), RECORD).unwrap();
    run("import timed untimed");
    for (replay, moves) in [(json("replay timed --json"), 5), (json("replay untimed --json"), 4)] {
        let games = json("games --json");
        let game = games.as_array().unwrap().iter().find(|game| game["moves"] == moves).unwrap();
        for fields in [&replay, game] {
            let times = [fields.get("duration_ms").unwrap(), fields.get("splits").unwrap()];
            match moves {
                5 => assert!(*times[0] == 62_250 && times[1]["8"] == 62_250, "{fields}"),
                _ => assert!(times.iter().all(|field| field.is_null())),
            }
        }
    }
    assert!(run("replay timed").1.contains("Time 1:02: 8 in 1:02"));
}
