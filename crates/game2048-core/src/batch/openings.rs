//! How the games on given seeds begin.

use core::array;

use super::blocks::{Blocks, STREAMS};
use super::chacha::BLOCK;
use super::draw::Draw;
use super::vectors::Vectors;
use crate::{Rules, Spawn, game::OPENING_SPAWNS, spawn::empty_cell_rank};

/// The blocks that a new game needs before its group next refills.
const OPENING_BLOCKS: usize = 2;

/// The starts of several seeds' streams.
#[derive(Clone)]
pub(super) struct Openings {
    seeds: [u64; STREAMS],
    /// It ends up holding each stream's first block.
    blocks: Blocks,
    /// A block of padding, and then a row for each spawn number.
    draws: [[Draw; STREAMS]; BLOCK + OPENING_BLOCKS * BLOCK],
}

impl Openings {
    pub(super) const fn new(rules: Rules) -> Self {
        Self { seeds: [0; STREAMS], blocks: Blocks::new(rules), draws: [[0; STREAMS]; _] }
    }

    pub(super) fn make(&mut self, vectors: Vectors, seeds: [u64; STREAMS]) {
        self.seeds = seeds;
        for number in (0..OPENING_BLOCKS).rev() {
            self.blocks.make(vectors, &seeds, &[number as u64; STREAMS]);
            self.draws[BLOCK + number * BLOCK..][..BLOCK].copy_from_slice(&self.blocks.draws);
        }
    }

    /// The opening of the seed at this place.
    #[inline]
    pub(super) fn get(&self, place: usize) -> Opening<'_> {
        Opening { openings: self, place: place % STREAMS }
    }
}

/// The openings of one seed after another.
#[derive(Clone)]
pub(super) struct NextOpenings {
    ready: Openings,
    used: usize,
}

impl NextOpenings {
    pub(super) fn new(vectors: Vectors, rules: Rules, first_seed: u64) -> Self {
        let mut ready = Openings::new(rules);
        ready.make(vectors, seeds_from(first_seed));
        Self { ready, used: 0 }
    }

    pub(super) fn next_seed(&self) -> u64 {
        self.ready.seeds[0].wrapping_add(self.used as u64)
    }

    #[inline]
    pub(super) fn next(&mut self, vectors: Vectors) -> Opening<'_> {
        if self.used == STREAMS {
            self.ready.make(vectors, seeds_from(self.next_seed()));
            self.used = 0;
        }
        self.used += 1;
        self.ready.get(self.used - 1)
    }
}

fn seeds_from(first: u64) -> [u64; STREAMS] {
    array::from_fn(|place| first.wrapping_add(place as u64))
}

/// The start of one seed's stream.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    openings: &'a Openings,
    place: usize,
}

impl Opening<'_> {
    #[inline(always)]
    pub(super) fn seed(self) -> u64 {
        self.openings.seeds[self.place]
    }

    /// Sixteen draws, from the one for spawn number `first`, which is from -16 to 16. Those before
    /// the stream's start are 0.
    #[inline(always)]
    pub(super) fn draws_from(self, first: isize) -> impl Iterator<Item = Draw> {
        let rows = &self.openings.draws[BLOCK.wrapping_add_signed(first)..][..BLOCK];
        rows.iter().map(move |row| row[self.place % STREAMS])
    }

    /// The two tiles that the game opens with, on a board of so many cells.
    #[inline(always)]
    pub(super) fn spawns(self, cells: usize) -> [Spawn; OPENING_SPAWNS] {
        let first_word = self.openings.blocks.words[0][self.place];
        let first_cell = empty_cell_rank(first_word, cells as u32);

        let second_word = self.openings.blocks.words[1][self.place];
        let second_rank = empty_cell_rank(second_word, cells as u32 - 1);
        let second_cell = second_rank + u32::from(second_rank >= first_cell);

        let rules = self.openings.blocks.rules;
        [
            Spawn::new(first_cell as usize, rules.spawned_tile(first_word)),
            Spawn::new(second_cell as usize, rules.spawned_tile(second_word)),
        ]
    }
}
