//! The long commands that make weights stop and carry on.

#![cfg(test)]
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process};

/// Interrupts the command just after it has written `cue` to standard error, and gives all that it
/// wrote there.
fn interrupted(folder: &Path, line: &str, cue: &str) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_game2048"))
        .args(line.split(' '))
        .current_dir(folder)
        .env("GAME2048_DATA_DIR", folder)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut errors = String::new();
    for line in BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap) {
        if line.contains(cue) {
            thread::sleep(Duration::from_millis(200));
            kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        }
        errors += &(line + "\n");
    }
    assert_eq!(child.wait().unwrap().code(), Some(1), "{errors}");
    errors
}

#[test]
fn train_all_carries_on_from_the_step_and_the_move_at_which_it_was_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("w"), include_bytes!("../../game2048-ai/tests/data/v1.weights")).unwrap();
    fs::write(folder.join("w.steps"), " 1\r\n").unwrap();
    let errors = interrupted(folder, "train-all --out w", "Step 2 of 5");
    assert!(errors.contains("carries on") && !errors.contains("Step 1"), "{errors}");

    let errors = interrupted(folder, "train-survival w --tables", "no cue");
    assert!(errors.contains("a run without --tables"), "{errors}");

    let errors = interrupted(folder, "train-all --out w --moves 1 --threads 1", "Building the 4x4");
    assert!(errors.contains("Resuming after") && errors.contains("Step 3 of 5"), "{errors}");
    assert_eq!(fs::read_to_string(folder.join("w.steps")).unwrap(), "2\n");
    assert!(!folder.join("w.survival").exists());

    fs::write(folder.join("w.steps"), "my notes").unwrap();
    assert!(interrupted(folder, "train-all --out w", "no cue").contains("a count of steps"));
}
