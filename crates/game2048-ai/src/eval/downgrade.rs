//! Tile downgrading: the network sees a board with very large tiles as a smaller one.

use game2048_core::{Board, Size, Tile};

use crate::bitboard::Bitboard;

/// The largest exponent that the n-tuple network is trained on: 8192.
pub const LARGEST_TRAINED: u32 = 13;
/// Spawns fill gaps at 2 and 4, so those are no gaps.
const SPAWNED: u64 = 0b111;

/// The board for the n-tuple network, or `None` if it is not 4x4 or cannot be brought within its range.
pub(crate) fn downgrade(board: &Board) -> Option<Bitboard> {
    let fits = |exponents: &[u8]| exponents.iter().all(|&it| u32::from(it) <= LARGEST_TRAINED);
    let exponents = downgrade_until(fits, board)?;
    // Four bits cannot hold 65536, so no search may be able to make one.
    let sum: u64 = exponents.iter().map(|&exponent| 1 << exponent).sum();
    (sum < 65_000).then(|| Bitboard::new(&exponents))
}

/// The exponents of a 4x4 board, lowered until they `fit` or no value below the top one is missing.
///
/// Each time, every tile above the highest such gap is halved. Equal tiles stay equal and others
/// unequal, so the same moves are legal.
pub(super) fn downgrade_until(fit: impl Fn(&[u8]) -> bool, board: &Board) -> Option<[u8; 16]> {
    if board.size() != Size::CLASSIC {
        return None;
    }
    let mut exponents: [u8; 16] = board.exponents().try_into().ok()?;
    // Two of the largest tile do not merge, but their halves would.
    if exponents.iter().filter(|&&exponent| exponent == Tile::MAX.exponent()).count() > 1 {
        return None;
    }
    while !fit(&exponents) {
        let present = exponents.iter().fold(SPAWNED, |set, &exponent| set | 1 << exponent);
        let top = present.ilog2();
        let Some(gap) = (!present & ((1 << top) - 1)).checked_ilog2() else { break };
        exponents.iter_mut().for_each(|exponent| *exponent -= u8::from(u32::from(*exponent) > gap));
    }
    Some(exponents)
}
