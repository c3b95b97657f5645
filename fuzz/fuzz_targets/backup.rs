//! Backups.

#![no_main]

use game2048_fuzz::store_with;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut store = store_with(&[]);
    if store.restore(bytes).is_ok() {
        _ = store.games().statistics();
        let again = store.restore(bytes).expect("it restored before");
        assert_eq!(again.added, 0);
    } else {
        assert!(store.games().games.is_empty());
    }
});
