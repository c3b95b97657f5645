//! Records, links, logs and other programs' files.

#![no_main]

use game2048_record::{Games, Opened, Problem, Record, open};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Games::read(bytes) {
        Ok(games) => games.iter().for_each(check),
        Err(problem) => check(Err(problem)),
    }
});

fn check(game: Result<Record, Problem>) {
    match game {
        Ok(record) => {
            assert_eq!(record.turns().count(), record.moves().len());
            assert_eq!(open(record.to_json().as_bytes()), Ok(Opened::Game(record)));
        }
        Err(problem) => {
            let message = problem.to_string();
            assert!(message.len() < 2500 && !message.contains(char::is_control), "{message}");
        }
    }
}
