//! The 4x4 game as the network values it, for a search.

use game2048_core::Rules;

use crate::bitboard::{Bitboard, ROWS, Rows, four_chance};
use crate::search::{Model, Scale, Source};
use crate::weights::Network;

pub(crate) struct NetworkEval<'a> {
    network: &'a Network,
    rows: &'a Rows,
    four_chance: f32,
}

impl<'a> NetworkEval<'a> {
    pub(crate) fn new(network: &'a Network, rules: &Rules) -> Self {
        Self { network, rows: &ROWS, four_chance: four_chance(rules) }
    }
}

impl Model for NetworkEval<'_> {
    type Position = Bitboard;

    #[inline]
    fn slides(&self, position: Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        self.rows.slides(position)
    }

    #[inline]
    fn for_each_spawn(&self, afterstate: Bitboard, visit: impl FnMut(Bitboard, f32, bool)) {
        afterstate.for_each_spawn(self.four_chance, visit);
    }

    #[inline]
    fn value(&self, afterstate: Bitboard) -> f32 {
        self.network.value(afterstate)
    }

    #[inline]
    fn key(afterstate: Bitboard) -> u64 {
        afterstate.0
    }

    fn has_one_empty_cell(afterstate: Bitboard) -> bool {
        afterstate.empty_cells().count_ones() == 1
    }

    fn source(&self) -> Source {
        Source::Tuples
    }

    fn scale(&self) -> Scale {
        Scale::Points
    }

    #[inline]
    fn cache_mark(&self) -> Option<u8> {
        Some(1)
    }
}
