//! The marks of a large merge, a new top tile and a win. They are drawn over the tiles, and hold
//! nothing up.

use game2048_core::{Tile, Turn};

/// Smaller tiles only pop.
const LEAST_RINGED: u8 = 6;

/// What a [`Burst`] marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// A merge of two large tiles.
    Merge,
    /// A tile larger than any before it in the game.
    TopTile,
    /// The game's goal.
    Win,
}

/// A ring, and perhaps sparks, that spread from a tile that has just been made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Burst {
    /// What it marks.
    pub occasion: Occasion,
    /// The tile that was made.
    pub tile: Tile,
    /// Where it was made.
    pub cell: usize,
    /// How far beyond the tile it spreads, in cells.
    pub reach: f32,
    /// From 0 to 1.
    pub progress: f32,
}

impl Burst {
    /// One for each large merge of `turn`.
    pub(super) fn all_of(turn: &Turn, goal: Tile) -> Vec<Self> {
        let (after, top_before) = (turn.after(), turn.before().top_tile());
        let mut merged: Vec<_> =
            turn.motions().filter(|motion| motion.merged).map(|motion| motion.to).collect();
        merged.sort_unstable();
        merged.dedup();
        let burst = |cell| {
            let tile = after.get(cell)?;
            let occasion = match Some(tile) > top_before {
                true if tile == goal => Occasion::Win,
                _ if tile.exponent() < LEAST_RINGED => return None,
                true => Occasion::TopTile,
                false => Occasion::Merge,
            };
            let size = f32::from(tile.exponent().saturating_sub(LEAST_RINGED).min(8));
            let reach = match occasion {
                Occasion::Merge => 0.12 + 0.05 * size,
                Occasion::TopTile => 0.35 + 0.08 * size,
                Occasion::Win => 1.2,
            };
            Some(Self { occasion, tile, cell, reach, progress: 0.0 })
        };
        merged.into_iter().filter_map(burst).collect()
    }

    /// How long it lasts at normal speed.
    pub(super) fn seconds(&self) -> f32 {
        match self.occasion {
            Occasion::Merge => 0.35,
            Occasion::TopTile => 0.75,
            Occasion::Win => 1.8,
        }
    }
}
