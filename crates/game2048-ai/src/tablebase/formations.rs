//! The 4x4 table: the chance of each afterstate of each formation.
//!
//! Most fillings are no afterstate, or have no chance. So a layer begins with a bit for each, and
//! then has only the chances of those whose bit is set.

use super::build::{Build, TableError};
use super::file::Reader;
use crate::formation::{Formation, Placed, layer_number};
use crate::search::Exact;

/// The bits come in groups of this many, each after a count of the bits set before it.
const GROUP: usize = 512;
const GROUP_BYTES: usize = 4 + GROUP / 8;
const CERTAIN: f32 = u16::MAX as f32;

pub(super) fn build(formations: &[Formation], build: &mut Build<'_>) -> Result<(), TableError> {
    let fillings =
        |it: &Formation| (0..it.layers()).map(|sum| it.layer(sum).len as f64).sum::<f64>();
    let (all, mut done) = (formations.iter().map(fillings).sum::<f64>(), 0.0);
    for (number, formation) in formations.iter().enumerate() {
        formation.solve(build.pool, |half_sum, chances| {
            build.writer.add_layer(layer_number(number, half_sum), &compress(chances))?;
            done += chances.len() as f64;
            build.reached(done / all)
        })?;
    }
    Ok(())
}

fn compress(chances: &[f32]) -> Vec<u8> {
    let (mut groups, mut kept) = (Vec::new(), Vec::<[u8; 2]>::new());
    for group in chances.chunks(GROUP) {
        let (mut bits, mut values, mut count) = ([0; GROUP / 8], [[0; 2]; GROUP], 0);
        for (place, chance) in group.iter().enumerate() {
            let value = (chance * CERTAIN + 0.5) as u16;
            bits[place / 8] |= u8::from(value != 0) << (place % 8);
            values[count] = value.to_le_bytes();
            count += usize::from(value != 0);
        }
        groups.extend((kept.len() as u32).to_le_bytes());
        groups.extend(bits);
        kept.extend(&values[..count]);
    }
    groups.extend(kept.as_flattened());
    groups
}

/// `read` fills some bytes from an offset in a layer that has this many fillings.
fn look_up(
    read: impl Fn(usize, &mut [u8]) -> Option<()>,
    fillings: usize,
    rank: usize,
) -> Option<f32> {
    let mut group = [0; GROUP_BYTES];
    read(rank / GROUP * GROUP_BYTES, &mut group)?;
    let (before, bits) = group.split_first_chunk()?;
    let (byte, bit) = (rank % GROUP / 8, 1 << (rank % 8));
    let mut value = [0; 2];
    if bits[byte] & bit != 0 {
        let earlier = bits[..byte].iter().map(|bits| bits.count_ones()).sum::<u32>();
        let kept = u32::from_le_bytes(*before) as usize
            + (earlier + (bits[byte] & (bit - 1)).count_ones()) as usize;
        read(fillings.div_ceil(GROUP) * GROUP_BYTES + 2 * kept, &mut value)?;
    }
    Some(f32::from(u16::from_le_bytes(value)) / CERTAIN)
}

pub(super) fn chances(reader: &Reader, placed: &Placed<'_>) -> Option<Exact> {
    let read = |offset, bytes: &mut [u8]| reader.read(placed.layer_number, offset as u64, bytes);
    placed.chances(|rank| look_up(read, placed.layer.len, rank))
}

/// A layer of the 4x4 table that is read into memory at once.
#[derive(Debug)]
pub struct LoadedLayer {
    bytes: Vec<u8>,
    fillings: usize,
}

impl LoadedLayer {
    pub(super) fn read(reader: &Reader, number: usize, fillings: usize) -> Option<Self> {
        let mut bytes = vec![0; reader.layer_len(number) as usize];
        reader.read(number, 0, &mut bytes)?;
        Some(Self { bytes, fillings })
    }

    /// The chance of the afterstate with this rank.
    pub fn chance(&self, rank: usize) -> Option<f32> {
        let read = |offset, bytes: &mut [u8]| {
            bytes.copy_from_slice(self.bytes.get(offset..offset + bytes.len())?);
            Some(())
        };
        look_up(read, self.fillings, rank)
    }
}
