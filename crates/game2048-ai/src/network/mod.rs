//! The n-tuple network that values a 4x4 afterstate.
//!
//! Four *base* tables of five cells hold most of the value. *Detail* tables of six cells correct
//! them for the patterns that come up often and are zero elsewhere, which keeps the file small.

mod file;

use std::fmt;

use crate::packed::{Packed, zeroed};
pub use file::{Loader, WeightsError};

pub(crate) const SHAPES: usize = 4;
pub(crate) const BASE_LEN: usize = 1 << 20;
pub(crate) const DETAIL_LEN: usize = 1 << 24;

/// The points that one unit of a base weight stands for.
pub(crate) const BASE_STEP: f32 = 32.0;

/// The points that each byte of a detail table stands for: fine near zero, coarse far from it.
pub(crate) static DETAIL_LEVELS: [f32; 256] = {
    let mut levels = [0.0; 256];
    let mut byte = 0;
    while byte < 256 {
        let level = byte as u8 as i8 as f32;
        levels[byte] = level * (64.0 + level * level / 64.0);
        byte += 1;
    }
    levels
};

/// The place of one view of the board in each shape's detail table.
///
/// The shapes are the cells 0 1 2 3 4 5, 0 1 2 4 5 6, 4 5 6 7 8 9 and 4 5 6 8 9 10. A base table
/// leaves out the last cell, so its index is this modulo `BASE_LEN`.
#[inline(always)]
pub(crate) fn indexes(view: u64) -> [usize; SHAPES] {
    let line = |cells: u64| (cells & 0xff_ffff) as usize;
    let block = |cells: u64| (cells & 0xfff | cells >> 4 & 0xff_f000) as usize;
    [line(view), block(view), line(view >> 16), block(view >> 16)]
}

/// How large a network to train. Larger ones play better, after longer training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NetworkSize {
    /// Four 5-tuples: 8 MiB in memory.
    Small,
    /// Four 5-tuples and two 6-tuples: 40 MiB. The built-in network is one.
    #[default]
    Medium,
    /// Four 5-tuples and four 6-tuples: 72 MiB.
    Large,
}

impl NetworkSize {
    pub(crate) fn detail_tables(self) -> usize {
        match self {
            Self::Small => 0,
            Self::Medium => 2,
            Self::Large => 4,
        }
    }

    pub(crate) fn with_detail_tables(count: usize) -> Option<Self> {
        [Self::Small, Self::Medium, Self::Large]
            .into_iter()
            .find(|size| size.detail_tables() == count)
    }
}

/// Trained weights that estimate the points still to come in a 4x4 game.
pub struct Network {
    pub(crate) bias: f32,
    pub(crate) base: [Box<[i16; BASE_LEN]>; SHAPES],
    pub(crate) detail: Vec<Box<[i8; DETAIL_LEN]>>,
}

impl Network {
    pub(crate) fn blank(size: NetworkSize, bias: f32) -> Self {
        let detail = (0..size.detail_tables()).map(|_| zeroed()).collect();
        Self { bias, base: std::array::from_fn(|_| zeroed()), detail }
    }

    /// The points expected after this afterstate.
    #[inline]
    pub(crate) fn value(&self, afterstate: Packed) -> f32 {
        let views = afterstate.symmetries().map(indexes);
        let mut detail = 0.0;
        for (table, shape) in self.detail.iter().zip(0..SHAPES) {
            let level = |view: &[usize; SHAPES]| {
                DETAIL_LEVELS[usize::from(table[view[shape] % DETAIL_LEN] as u8)]
            };
            detail += views.iter().map(level).sum::<f32>();
        }
        let mut base = 0;
        for view in views {
            for (table, index) in self.base.iter().zip(view) {
                base += i32::from(table[index % BASE_LEN]);
            }
        }
        (self.bias + base as f32 * BASE_STEP + detail).max(0.0)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("detail_tables", &self.detail.len()).finish_non_exhaustive()
    }
}
