//! The network's tuples, and where a board's weights are in their tables.
//!
//! Four *base* tables of five cells hold most of the value. *Detail* tables of six cells correct
//! them for the patterns that come up often and are zero elsewhere, which keeps the file small.
//!
//! Boards with no tile above 2048 have four *opening* tables of their own. A pattern that is
//! harmless there is often fatal later, and one set of weights cannot say both.

use std::array::from_fn;

use bytemuck::zeroed_box;

use crate::bitboard::{Bitboard, three_cells_in_base};

pub const SHAPES: usize = 4;
pub const BASE_LEN: usize = 1 << 20;
/// No cell of an opening is above 11.
pub const OPENING_LEN: usize = 12 << 16;
pub const DETAIL_LEN: usize = 1 << 24;

/// The points that one unit of a weight stands for.
pub const STEP: f32 = 4.0;

/// A detail table as it is played from. Its cells count in base 15, with 32768 as 16384, which
/// saves a third of the memory.
pub const DENSE_LEN: usize = 15_usize.pow(6);

/// The place in a dense table of a detail index.
#[inline(always)]
pub fn dense(index: usize) -> usize {
    static THREE_CELLS: [u16; 1 << 12] = three_cells_in_base(15);
    usize::from(THREE_CELLS[index >> 12 & 0xfff]) * 15_usize.pow(3)
        + usize::from(THREE_CELLS[index & 0xfff])
}

/// The place of one symmetry of the board in a shape's detail table.
///
/// The shapes are the cells 0 1 2 3 4 5, 0 1 2 4 5 6, 4 5 6 7 8 9 and 4 5 6 8 9 10. A base table
/// leaves out the last cell, so its index is this modulo `BASE_LEN`.
#[inline(always)]
pub fn index(bits: u64, shape: usize) -> usize {
    let cells = bits >> (16 * (shape / 2));
    // The second three cells are the next three, or those of the row below.
    (cells & 0xfff | cells >> (4 * (shape % 2)) & 0xff_f000) as usize
}

/// Whether no tile is above 2048: 12 to 15 are the cells with both high bits set.
#[inline(always)]
pub fn is_opening(board: Bitboard) -> bool {
    board.0 & board.0 >> 1 & 0x4444_4444_4444_4444 == 0
}

/// How large a network to train. Larger ones play better, after longer training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NetworkSize {
    /// Four 5-tuples: 14 MiB in memory.
    Small = 0,
    /// Four 5-tuples and two 6-tuples: 58 MiB. The built-in network is one.
    #[default]
    Medium = 2,
    /// Four 5-tuples and four 6-tuples: 101 MiB.
    Large = 4,
}

impl NetworkSize {
    #[doc(hidden)]
    pub fn detail_tables(self) -> usize {
        self as usize
    }

    #[doc(hidden)]
    pub fn with_detail_tables(count: usize) -> Option<Self> {
        [Self::Small, Self::Medium, Self::Large]
            .into_iter()
            .find(|size| size.detail_tables() == count)
    }
}

/// The tables for boards with no tile above 2048.
pub struct Opening {
    pub bias: f32,
    pub tables: [Box<[i16; OPENING_LEN]>; SHAPES],
}

impl Opening {
    pub fn blank(bias: f32) -> Self {
        Self { bias, tables: from_fn(|_| zeroed_box()) }
    }

    #[inline]
    pub fn value(&self, afterstate: Bitboard) -> f32 {
        (self.bias + sum_of_fives(&self.tables, &afterstate.symmetries()) as f32 * STEP).max(0.0)
    }
}

/// The tables for all other boards.
pub struct Tuples {
    pub bias: f32,
    pub base: [Box<[i16; BASE_LEN]>; SHAPES],
    pub detail: Vec<Box<[i16; DENSE_LEN]>>,
}

impl Tuples {
    pub fn blank(size: NetworkSize, bias: f32) -> Self {
        let detail = (0..size.detail_tables()).map(|_| zeroed_box()).collect();
        Self { bias, base: from_fn(|_| zeroed_box()), detail }
    }

    #[inline]
    pub fn value(&self, afterstate: Bitboard) -> f32 {
        let (symmetries, mut sum) = (afterstate.symmetries(), 0);
        for (table, shape) in self.detail.iter().zip(0..SHAPES) {
            for bits in symmetries {
                sum += i32::from(table[dense(index(bits, shape))]);
            }
        }
        (self.bias + (sum + sum_of_fives(&self.base, &symmetries)) as f32 * STEP).max(0.0)
    }
}

#[inline(always)]
fn sum_of_fives<const LEN: usize>(
    tables: &[Box<[i16; LEN]>; SHAPES],
    symmetries: &[u64; 8],
) -> i32 {
    let mut sum = 0;
    for &bits in symmetries {
        for (shape, table) in tables.iter().enumerate() {
            sum += i32::from(table[index(bits, shape) % BASE_LEN]);
        }
    }
    sum
}
