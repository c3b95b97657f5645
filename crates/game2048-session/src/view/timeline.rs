//! A game from its first move to its last, as a graph to seek in.

use game2048_core::Tile;

use super::card::Tone;
use crate::i18n::Message;

/// Its height is the largest tile made plus the chance of the next, so each milestone is a step up.
/// Heights are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timeline {
    /// Its name for a screen reader.
    pub caption: Message,
    /// The moves made to reach the position on show.
    pub position: usize,
    /// The moves in all.
    pub length: usize,
    /// Points of the graph, in order: the moves made, and a height.
    pub graph: Vec<(usize, f32)>,
    /// The height at which each tile has been made, the lowest first.
    pub levels: Vec<(Tile, f32)>,
    /// The mistakes, in order.
    pub marks: Vec<Mark>,
}

/// A mistake on a [`Timeline`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The moves made before it.
    pub moves: usize,
    /// The graph's height there.
    pub height: f32,
    /// The colour of its verdict.
    pub tone: Tone,
}
