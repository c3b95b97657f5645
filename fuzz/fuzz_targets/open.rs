//! Records, links and other programs' files.

#![no_main]

use game2048_record::{Opened, Record, open};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match open(bytes).map(Record::from) {
        Ok(record) => {
            assert_eq!(record.turns().count(), record.moves().len());
            assert_eq!(open(record.to_json().as_bytes()), Ok(Opened::Game(record)));
        }
        Err(problem) => {
            let message = problem.to_string();
            assert!(message.len() < 2500 && !message.contains(char::is_control), "{message}");
        }
    }
});
