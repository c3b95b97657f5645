//! Training checkpoints. The checksum is put right, or no change would get past it.

#![no_main]

use game2048_train::Trainer;

const MAGIC_LENGTH: usize = 8;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    if let Some((words, checksum)) =
        bytes.get_mut(MAGIC_LENGTH..).and_then(|rest| rest.split_last_chunk_mut::<4>())
    {
        *checksum = crc32fast::hash(words).to_le_bytes();
    }
    _ = Trainer::resume(&bytes[..]);
});
