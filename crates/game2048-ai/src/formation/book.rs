//! The book: the exact best move on the boards of the formations where that gains most.

use game2048_core::Direction;

use super::shape::Placed;

/// No layer has more fillings than this many bits can number.
const RANK_BITS: u32 = 27;

/// Entries in rising order. From the top, an entry's bits are its layer's number, its filling's rank
/// in that layer, and two for the move.
#[derive(Clone, Default)]
pub struct Book(pub Vec<u64>);

impl Book {
    pub fn entry(layer: usize, rank: usize, best: Direction) -> u64 {
        ((layer as u64) << RANK_BITS | rank as u64) << 2 | best as u64
    }

    pub fn best(&self, placed: &Placed<'_>) -> Option<Direction> {
        let first = Self::entry(placed.layer_number, placed.rank()?, Direction::ALL[0]);
        let entry = self.0.get(self.0.partition_point(|&entry| entry < first))?;
        let best = Direction::ALL.get(usize::try_from(entry - first).ok()?)?;
        Some(best.transformed(placed.symmetry.inverse()))
    }
}
