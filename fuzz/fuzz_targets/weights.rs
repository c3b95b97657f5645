//! Weights files. The checksum is put right, or no change would get past it.

#![no_main]

use game2048_ai::Network;

const CHECKSUM: std::ops::Range<usize> = 12..16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    if let Some(checksum) = bytes.get(CHECKSUM.end..).map(crc32fast::hash) {
        bytes[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    }
    _ = Network::from_bytes(&bytes);
});
