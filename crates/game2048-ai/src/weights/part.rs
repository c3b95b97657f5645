//! The parts of the weights, and which boards need them.

/// A part of the weights. Each is unpacked, and can be downloaded, apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The n-tuples for boards with no tile above 2048.
    Opening,
    /// The n-tuples for all later boards.
    Tuples,
    /// The survival network, which plays from 4096 on.
    Survival,
    /// The best moves of the 4x4 table, on the boards where they gain most.
    Book,
}

impl Part {
    /// Every part, in the order of the file, which is the order in which a game needs them.
    pub const ALL: [Self; 4] = [Self::Opening, Self::Tuples, Self::Survival, Self::Book];

    /// Whether the AI may read this part for a 4x4 board whose tiles have this sum.
    pub fn is_needed(self, tile_sum: u64) -> bool {
        /// More than is spawned in any search, or in a line that the coach shows.
        const LOOKAHEAD: u64 = 96;
        let least_sum = match self {
            Self::Opening => 0,
            Self::Tuples | Self::Survival => 4096,
            // The five tiles from 256 to 4096.
            Self::Book => 7936,
        };
        tile_sum.saturating_add(LOOKAHEAD) >= least_sum
    }
}
