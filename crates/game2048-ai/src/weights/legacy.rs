//! Weights files of versions 1 to 3, which have no parts.

use super::chunks::{CHUNK, read_sparse, take_bias};
use super::packing::{Packed, take_size};
use super::{Network, WeightsError};
use crate::eval::patterns::{
    FIRST_PHASE_ROW, FIRST_STAGE_ROW, PHASES, PHASES_A_HEAD, ROWS, STAGES, like_stage,
};
use crate::eval::survival::{Goal, Row, SurvivalNetwork};
use crate::eval::tuples::{Opening, Tuples};
use crate::formation::Book;

/// The survival network of version 3 ends at 32768. It has rows for this many stages, and for the
/// phases of stages with up to six large tiles.
const OLD_STAGES: usize = 64;
const OLD_PHASES: usize = 7 * PHASES;
const OLD_HEADS: usize = OLD_PHASES / PHASES_A_HEAD;

/// Fills the network from what follows the header.
pub(super) fn read(network: &Network, version: u32, mut body: &[u8]) -> Result<(), WeightsError> {
    let rest = &mut body;
    let (size, opening_bias, bias) = (take_size(rest)?, take_bias(rest)?, take_bias(rest)?);
    let opening = Opening::blank(opening_bias).read_chunks(rest)?;
    let tuples = Tuples::blank(size, bias).read_chunks(rest)?;
    // Version 2 ends with a network for a way of playing that is gone. It is left unread.
    let (survival, book) = match version {
        3 => (Some(read_survival(rest)?), Some(Book::default().read_chunks(rest)?)),
        _ => (None, None),
    };
    network.opening.fill(Some(opening));
    network.tuples.fill(Some(tuples));
    network.survival.fill(survival);
    network.book.fill(book);
    Ok(())
}

/// It plays as it did. The rows that it lacks are zeros, or copies that training can go on from.
fn read_survival(rest: &mut &[u8]) -> Result<SurvivalNetwork, WeightsError> {
    let mut old: Vec<Row> =
        bytemuck::zeroed_vec(FIRST_STAGE_ROW + OLD_STAGES + OLD_PHASES + OLD_HEADS);
    for chunk in bytemuck::cast_slice_mut(&mut old).chunks_mut(CHUNK) {
        read_sparse(rest, chunk)?;
    }
    let (patterns, others) = old.split_at(FIRST_STAGE_ROW);
    let (stages, others) = others.split_at(OLD_STAGES);
    let (phases, heads) = others.split_at(OLD_PHASES);

    let mut network = SurvivalNetwork::blank(Goal::Tile32768);
    let rows = &mut network.rows;
    rows[..FIRST_STAGE_ROW].copy_from_slice(patterns);
    for stage in 0..STAGES {
        rows[FIRST_STAGE_ROW + stage] = stages[like_stage(stage)];
    }
    // A stage with seven large tiles takes the rows of those with six.
    for (first, old, last) in
        [(FIRST_PHASE_ROW, phases, PHASES), (ROWS, heads, PHASES / PHASES_A_HEAD)]
    {
        rows[first..][..old.len()].copy_from_slice(old);
        rows[first + old.len()..][..last].copy_from_slice(&old[old.len() - last..]);
    }
    Ok(network)
}
