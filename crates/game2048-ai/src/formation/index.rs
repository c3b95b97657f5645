//! Numbers the ways to fill a formation's free cells that have one tile sum, with no gaps.
//!
//! A *filling* is a bitboard with only the free tiles. It is split into two parts. Fillings are in
//! order of their upper part's sum, then of that part, and then of the lower part.

use crate::bitboard::three_cells_in_base;

/// The upper part is the cells from this bit on: five or six, as far as the locked tiles.
const UPPER_SHIFT: u32 = 16;
/// Where the first cell of the bottom row is.
const BOTTOM_SHIFT: u32 = 48;

pub(crate) struct Index {
    digits: Box<[u16; 1 << 12]>,
    three_digits: usize,
    /// For a part, read as a number: half its sum, and its rank among the parts with that sum.
    parts: Vec<(u16, u16)>,
    /// For each half sum, the parts that have it, in their places on the board.
    upper: Vec<Vec<u64>>,
    lower: Vec<Vec<u64>>,
}

/// The fillings with one tile sum.
pub struct Layer<'a> {
    index: &'a Index,
    half_sum: usize,
    /// For each half sum of the upper part: its first filling's rank, and the count of lower parts.
    runs: Vec<(u32, u32)>,
    pub len: usize,
}

impl Index {
    /// For 9 to 11 `cells`, with exponents below `base`.
    pub(super) fn new(cells: u32, base: u8) -> Self {
        let radix = usize::from(base);
        // The lower part is the top row and, unless it is locked, the first cell of the bottom row.
        let lower_cells = (cells - 5).min(5);
        let sums = (cells as usize) << (base - 2);
        let (mut upper, mut lower) = (vec![Vec::new(); sums], vec![Vec::new(); sums]);
        let mut parts = Vec::new();
        for number in 0..radix.pow(cells - lower_cells) {
            let exponents = (0..6).map(|cell| (number / radix.pow(cell) % radix) as u64);
            let half_sum: usize = exponents.clone().map(|exponent| (1 << exponent) / 2).sum();
            let bits = exponents.rev().fold(0, |bits, exponent| bits << 4 | exponent);
            // The numbers with fewer digits come first, so a part has the same rank in both lists.
            parts.push((half_sum as u16, upper[half_sum].len() as u16));
            upper[half_sum].push(bits << UPPER_SHIFT);
            if number < radix.pow(lower_cells) {
                lower[half_sum].push(bits & 0xffff | bits >> 16 << BOTTOM_SHIFT);
            }
        }
        let digits = Box::new(three_cells_in_base(base.into()));
        Self { digits, three_digits: radix.pow(3), parts, upper, lower }
    }

    pub(crate) fn layer(&self, half_sum: usize) -> Layer<'_> {
        let mut layer = Layer { index: self, half_sum, runs: Vec::new(), len: 0 };
        for (upper_sum, upper) in self.upper.iter().enumerate().take(half_sum + 1) {
            let lower = layer.lower(upper_sum).len();
            layer.runs.push((layer.len as u32, lower as u32));
            layer.len += upper.len() * lower;
        }
        layer
    }

    #[inline(always)]
    fn part(&self, bits: u64) -> (u16, u16) {
        let three = |bits: u64| usize::from(self.digits[bits as usize & 0xfff]);
        self.parts[three(bits) + self.three_digits * three(bits >> 12)]
    }
}

impl<'a> Layer<'a> {
    /// The place of a filling, which must have this layer's sum.
    #[inline(always)]
    pub fn rank(&self, filling: u64) -> usize {
        let (upper_sum, upper) = self.index.part(filling >> UPPER_SHIFT);
        let (_, lower) = self.index.part(filling & 0xffff | filling >> BOTTOM_SHIFT << 16);
        let (first, count) = self.runs[usize::from(upper_sum)];
        (first + u32::from(upper) * count + u32::from(lower)) as usize
    }

    /// All the fillings in order, in runs. Each run is every upper part with every lower part.
    pub fn runs(&self) -> impl Iterator<Item = (&'a [u64], &'a [u64])> {
        (0..self.runs.len()).map(|sum| (&self.index.upper[sum][..], self.lower(sum)))
    }

    fn lower(&self, upper_sum: usize) -> &'a [u64] {
        self.index.lower.get(self.half_sum - upper_sum).map_or(&[], Vec::as_slice)
    }
}
