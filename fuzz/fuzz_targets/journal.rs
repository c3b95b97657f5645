//! A saved game's journal. Each line gets its checksum here, or no change would get past it.

#![no_main]

use game2048_fuzz::store_with;

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut journal = String::from("game2048 journal 2\n");
    for line in lines.split_inclusive('\n') {
        // A line that opens with `!` goes in as it is, as damage.
        let checksum = crc32fast::hash(line.trim_end_matches('\n').as_bytes());
        journal += &line.strip_prefix('!').map_or(format!("{checksum:08x} {line}"), str::to_owned);
    }
    let store = store_with(&[("games/0000002a.journal", &journal)]);
    _ = store.games().statistics();
    if let Ok(record) = store.record("0000002a".parse().ok()) {
        assert_eq!(record.turns().count(), record.moves().len());
    }
    if let Ok(backup) = store.backup() {
        let mut restored = store_with(&[]);
        restored.restore(backup.text.as_bytes()).expect("a backup restores");
        if backup.problems.is_empty() {
            assert_eq!(restored.games().games, store.games().games);
        }
    }
});
