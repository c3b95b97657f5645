//! No command destroys work, and one that did only part of its job exits with 1.

#![cfg(test)]

use std::process::{Child, Command, Stdio};
use std::{fs, path::PathBuf};

use game2048_ai::Network;
use game2048_record::Record;
use tempfile::TempDir;

struct Shell(TempDir);

/// The exit status, and what it wrote to standard output and to standard error.
type Ended = (i32, String, String);

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn start(&self, line: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_game2048"));
        command.args(line.split(' ')).current_dir(&self.0).env("GAME2048_DATA_DIR", self.0.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, line: &str) -> Ended {
        end(self.start(line))
    }

    fn succeed(&self, line: &str) -> String {
        let (status, out, errors) = self.run(line);
        assert_eq!(status, 0, "{line}: {errors}");
        out
    }
}

/// It waits for every process that has the pipes, so an agent that ran on would hang the test.
fn end(child: Child) -> Ended {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn training_again_keeps_the_survival_network_and_the_book() {
    let shell = Shell::new();
    shell.succeed("train --network small --games 5 --threads 1 --out w");
    let first = fs::read(shell.path("w")).unwrap();
    shell.succeed("train-survival w --moves 2000");
    let with_survival = fs::read(shell.path("w")).unwrap();
    assert_ne!(first, with_survival);
    shell.succeed("train --network small --games 5 --threads 1 --out w");
    assert!(fs::read(shell.path("w")).unwrap() == with_survival);

    // The book comes last in the file.
    let built_in = Network::embedded().to_bytes();
    fs::write(shell.path("w"), &built_in).unwrap();
    for line in ["train --games 6 --out w", "train-survival w --moves 2000"] {
        shell.succeed(line);
        assert!(fs::read(shell.path("w")).unwrap().ends_with(&built_in[built_in.len() - 50_000..]));
    }
}

#[test]
fn records_replace_only_records_that_open() {
    let shell = Shell::new();
    for other in [
        r#"{"version": 1, "size": 512, "seed": 7, "layers": 4}"#,
        r#"{"version": 9, "size": "4x4", "seed": "7", "moves": ""}"#,
    ] {
        fs::write(shell.path("r"), other).unwrap();
        assert_eq!((shell.run("simulate --records r").0, shell.read("r").as_str()), (1, other));
    }
}

#[test]
fn one_flipped_bit_in_a_table_fails_the_run() {
    let shell = Shell::new();
    shell.succeed("tables build 4x2");
    let line = "simulate --player ai --size 4x2 --games 1 --tables";
    shell.succeed(line);
    let mut table = fs::read(shell.path("tables/4x2.table")).unwrap();
    table[1 << 20] ^= 1;
    fs::write(shell.path("tables/4x2.table"), table).unwrap();
    let (status, out, errors) = shell.run(line);
    assert!(status == 1 && out.is_empty() && errors.contains("tables build 4x2"), "{errors}");
}

#[test]
fn a_file_opens_as_the_only_argument_and_as_the_board_of_odds() {
    let shell = Shell::new();
    shell.succeed("simulate --games 1 --four-percent 100 --records game.json");
    assert_eq!(shell.succeed("game.json"), shell.succeed("replay game.json"));
    let record = Record::from_bytes(shell.read("game.json").as_bytes()).unwrap();
    assert!(record.spawns().all(|spawn| spawn.tile().value() == 4));

    fs::write(shell.path("board.txt"), "8 4\n2 0\n").unwrap();
    assert!(shell.succeed("odds board.txt --target 8 --json").contains(r#""locked":true"#));
    assert!(shell.succeed("odds board.txt --target 16 --json").contains(r#""locked":false"#));
}

#[test]
fn a_line_end_in_a_name_stays_in_the_line_of_its_error() {
    let shell = Shell::new();
    for line in [
        "simulate --player ai --weights a\nb",
        "train-survival a\nb",
        "a\nb",
        "simulate --size=a\nb",
    ] {
        let errors = shell.run(line).2;
        assert!(errors.contains(r"a\nb") && !errors.contains("a\nb"), "{errors}");
    }
}

#[cfg(unix)]
mod with_an_agent {
    use std::{thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Each game is one move on this board, where `left` is legal.
    const RUN: &str = "simulate --start 0,2/0,0 --max-moves 1 --csv c.csv --records r.jsonl";
    const PLAY: &str = "while read -r board; do echo left; done";

    impl Shell {
        fn start_agent(&self, script: &str, options: &str) -> Child {
            fs::write(self.path(r"my\agent.sh"), script).unwrap();
            self.start(&format!(r"{RUN} {options} -- sh my\agent.sh"))
        }

        fn wait_for(&self, name: &str) {
            for _ in 0..3000 {
                if self.path(name).exists() {
                    return;
                }
                thread::sleep(Duration::from_millis(10));
            }
            panic!("the agent never made {name}");
        }

        fn lines<const N: usize>(&self, names: [&str; N]) -> [usize; N] {
            names.map(|name| self.read(name).lines().count())
        }
    }

    fn send(child: &Child, signal: Signal) {
        kill_process(Pid::from_child(child), signal).unwrap();
    }

    #[test]
    fn a_run_that_did_not_finish_keeps_its_games_under_another_name() {
        let shell = Shell::new();
        shell.succeed(&format!("{RUN} --games 1000"));
        let (status, _, errors) =
            end(shell.start_agent("read -r b; echo left; read -r b", "--games 9"));
        assert!(status == 1 && errors.contains("r.unfinished.jsonl"), "{errors}");

        let script =
            "for n in 1 2; do read -r b; echo left; done; read -r b; touch asked; sleep 600";
        let child = shell.start_agent(script, "--games 9");
        shell.wait_for("asked");
        send(&child, Signal::INT);
        shell.wait_for("r.unfinished-2.jsonl");
        thread::sleep(Duration::from_millis(500));
        send(&child, Signal::INT);
        let (status, _, errors) = end(child);
        assert!(
            status == 1 && errors.contains("after 2 of 9") && errors.contains("killed"),
            "{errors}"
        );
        assert_eq!(shell.lines(["c.csv", "c.unfinished.csv", "c.unfinished-2.csv"]), [1001, 2, 3]);
        assert_eq!(
            shell.lines(["r.jsonl", "r.unfinished.jsonl", "r.unfinished-2.jsonl"]),
            [1000, 1, 2]
        );
    }

    #[test]
    fn a_failed_rename_loses_neither_output_nor_the_summary() {
        let shell = Shell::new();
        let (status, out, errors) =
            end(shell.start_agent(&format!("mkdir c.csv; {PLAY}"), "--games 3"));
        assert!(
            status == 1 && out.contains("Games       3") && errors.contains("c.new.csv"),
            "{errors}"
        );
        assert_eq!(shell.lines(["c.new.csv", "r.jsonl"]), [4, 3]);
    }

    #[test]
    fn an_agent_has_the_time_out_to_save_and_a_kill_is_reported() {
        let shell = Shell::new();
        let script = format!("{PLAY}; sleep 3; echo Saving; echo model > saved");
        assert_eq!(end(shell.start_agent(&script, "--games 3")).0, 0);
        assert_eq!(shell.read("saved"), "model\n");

        let script = format!("{PLAY}; sleep 600; true");
        let (status, _, errors) = end(shell.start_agent(&script, "--games 5 --agent-timeout 1"));
        assert!(status == 1 && errors.contains("the agent was killed"), "{errors}");
        assert_eq!(shell.lines(["r.jsonl"]), [5]);
    }

    #[test]
    fn a_hung_agent_behind_a_script_is_ended() {
        let (status, _, errors) =
            end(Shell::new().start_agent("sleep 600; true", "--agent-timeout 1"));
        assert!(status == 1 && errors.contains("no answer in 1s"), "{errors}");
    }

    #[test]
    fn time_spent_stopped_is_not_held_against_the_agent() {
        let shell = Shell::new();
        let script = "read -r b; touch asked; until [ -e go ]; do sleep 0.1; done; echo left";
        let child = shell.start_agent(script, "--games 1 --agent-timeout 3");
        shell.wait_for("asked");
        send(&child, Signal::STOP);
        thread::sleep(Duration::from_secs(4));
        send(&child, Signal::CONT);
        thread::sleep(Duration::from_millis(100));
        fs::write(shell.path("go"), "").unwrap();
        let (status, _, errors) = end(child);
        assert_eq!(status, 0, "{errors}");
    }
}
