//! The 4x4 table as a guide to self-play.
//!
//! Left to itself, the network settles on building each 256 along the long side of the large tiles.
//! The table builds it along the short side, which loses a fifth fewer games but takes more skill.
//! The network never tries that by itself, so in some games the table overrules its mistakes.

use game2048_ai::formation::{FORMATIONS, Layer};
use game2048_ai::internals::LoadedLayer;
use game2048_ai::{Bitboard, Tables};

use crate::TrainError;

/// A move that gives up less of the exact chance than this is no mistake.
const TOLERANCE: f32 = 0.0005;

/// A formation, with every layer that is looked up.
struct Loaded {
    target_exponent: u8,
    /// The lowest bit of each locked cell.
    locked: u64,
    layers: Vec<(Layer<'static>, LoadedLayer)>,
}

pub(super) struct Guide(Vec<Loaded>);

/// The lowest bit of each cell whose exponent is at least this.
fn cells_from(board: Bitboard, least: u8) -> u64 {
    const LOW: u64 = 0x0101_0101_0101_0101;
    // With a byte to each cell, adding 16 - least carries into its fifth bit.
    let carries = |cells: u64| (((cells & (15 * LOW)) + u64::from(16 - least) * LOW) >> 4) & LOW;
    carries(board.0) | carries(board.0 >> 4) << 4
}

impl Guide {
    /// Reads the whole table into memory.
    pub(super) fn load(tables: &Tables) -> Result<Self, TrainError> {
        let mut guide = Vec::new();
        for (number, formation) in FORMATIONS.iter().enumerate() {
            let layer = |sum| Some((formation.layer(sum), tables.load_layer(number, sum)?));
            let layers: Option<_> = (0..formation.layers_looked_up()).map(layer).collect();
            guide.push(Loaded {
                target_exponent: formation.target_exponent,
                locked: cells_from(formation.locked_tiles(), 1),
                layers: layers.ok_or(TrainError::NoTable)?,
            });
        }
        Ok(Self(guide))
    }

    /// The afterstate with the highest exact chance, if `chosen` is a mistake. A slide that leaves
    /// the formation is none, so that the network learns for itself when the large tiles may move.
    pub(super) fn correction(&self, position: Bitboard, chosen: Bitboard) -> Option<Bitboard> {
        let (formation, symmetry) = self.0.iter().find_map(|formation| {
            let large = cells_from(position, formation.target_exponent);
            let images = Bitboard(large).symmetries();
            Some((formation, images.iter().position(|&image| image == formation.locked)?))
        })?;
        let (placed, locked_bits) = (position.symmetries()[symmetry], 15 * formation.locked);
        let half = |cell: u32| (1 << ((placed & !locked_bits) >> (4 * cell) & 15)) / 2;
        let (layer, chances) = formation.layers.get((0..16).map(half).sum::<usize>())?;
        let chance = |afterstate: Bitboard| {
            let image = Bitboard(afterstate.symmetries()[symmetry]);
            let stays = cells_from(image, formation.target_exponent) == formation.locked
                && (image.0 ^ placed) & locked_bits == 0;
            stays.then(|| chances.chance(layer.rank(image.0 & !locked_bits)))?
        };
        let own = chance(chosen)?;
        let others = position.slides().into_iter().flatten().filter(|&(after, _)| after != chosen);
        let valued = others.filter_map(|(after, _)| Some((chance(after)?, after)));
        let (highest, best) = valued.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (highest > own + TOLERANCE).then_some(best)
    }
}
