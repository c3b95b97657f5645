//! A 4x4 board in 64 bits. Its slides are tables that the core fills in.

use std::sync::LazyLock;

use game2048_core::{Board, Direction, Rules, Size};
use rand::{Rng, RngExt};

/// The chance that a spawn is a 4.
#[inline]
pub(crate) fn four_chance(rules: &Rules) -> f32 {
    f32::from(rules.four_percent()) / 100.0
}

/// A 4x4 board for fast players: four bits of exponent a cell, with cell 0 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

/// For each of the 65,536 rows: the row after a slide left, after a slide right, and the points.
#[derive(Debug)]
pub struct Rows(Box<[(u16, u16, u32); 1 << 16]>);

/// The slides of every row.
pub static ROWS: LazyLock<Rows> = LazyLock::new(|| {
    let mut rows = Rows(bytemuck::zeroed_box());
    for (cells, row) in (0..).zip(rows.0.iter_mut()) {
        let board = Bitboard(cells).unpack();
        let [(left, points), (right, _)] = [Direction::Left, Direction::Right].map(|way| {
            let slide = board.slide(way);
            slide.map_or((cells, 0), |it| (Bitboard::new(it.board().exponents()).0, it.points()))
        });
        *row = (left as u16, right as u16, points as u32);
    }
    rows
});

/// Every three packed cells as a number in `base`. A cell too large for it counts as the top digit.
pub(crate) const fn three_cells_in_base(base: u16) -> [u16; 1 << 12] {
    const fn digit(bits: usize, base: u16) -> u16 {
        let cell = bits as u16 & 15;
        if cell < base { cell } else { base - 1 }
    }
    let (mut table, mut cells) = ([0; 1 << 12], 0);
    while cells < table.len() {
        let first_two = digit(cells >> 8, base) * base + digit(cells >> 4, base);
        table[cells] = first_two * base + digit(cells, base);
        cells += 1;
    }
    table
}

impl Bitboard {
    /// Packs sixteen exponents. Those above 15 become 15.
    pub fn new(exponents: &[u8]) -> Self {
        let cells = exponents.iter().rev().map(|&exponent| u64::from(exponent.min(15)));
        Self(cells.fold(0, |bits, cell| bits << 4 | cell))
    }

    /// `None` unless the board is 4x4 and its tiles sum to less than 65,000. Four bits cannot hold
    /// 65536, so no search may be able to make one.
    pub fn from_board(board: &Board) -> Option<Self> {
        (board.size() == Size::CLASSIC && board.tile_sum() < 65_000)
            .then(|| Self::new(board.exponents()))
    }

    /// The afterstate and the points of each legal slide, in the order of `Direction::ALL`.
    #[inline]
    pub fn slides(self) -> [Option<(Self, f32)>; 4] {
        ROWS.slides(self)
    }

    /// The same tiles as a [`Board`].
    pub fn unpack(self) -> Board {
        let exponents: [u8; 16] = std::array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as u8);
        Board::from_exponents(Size::CLASSIC, &exponents).unwrap_or_default()
    }

    /// The lowest bit of each empty cell.
    #[inline]
    pub fn empty_cells(self) -> u64 {
        let any = self.0 | self.0 >> 2;
        !(any | any >> 1) & 0x1111_1111_1111_1111
    }

    /// The lowest bit of each cell that has a tile with this exponent.
    #[inline]
    pub fn cells_with(self, exponent: u8) -> u64 {
        Self(self.0 ^ (u64::from(exponent) * 0x1111_1111_1111_1111)).empty_cells()
    }

    /// The exponent of the largest tile.
    #[inline]
    pub fn top_exponent(self) -> u8 {
        (0..16).map(|cell| (self.0 >> (4 * cell) & 15) as u8).fold(0, u8::max)
    }

    /// The board after a random spawn. It must have an empty cell.
    pub fn spawn(self, four_percent: u8, random: &mut impl Rng) -> Self {
        let mut empty = self.empty_cells();
        for _ in 0..random.random_range(0..empty.count_ones()) {
            empty &= empty - 1;
        }
        let is_four = random.random_range(0..100) < four_percent;
        Self(self.0 | (empty & empty.wrapping_neg()) << u32::from(is_four))
    }

    /// The board with the contents of two random cells exchanged.
    pub fn swap_cells(self, random: &mut impl Rng) -> Self {
        let [first, second] = [0; 2].map(|_| 4 * random.random_range(0..16));
        let difference = (self.0 >> first ^ self.0 >> second) & 15;
        Self(self.0 ^ (difference << first | difference << second))
    }

    /// Visits what each spawn makes, with its chance and whether it is a 4.
    #[inline(always)]
    pub fn for_each_spawn(self, four_chance: f32, mut visit: impl FnMut(Self, f32, bool)) {
        let mut empty = self.empty_cells();
        let share = 1.0 / empty.count_ones() as f32;
        while empty != 0 {
            let two = empty & empty.wrapping_neg();
            visit(Self(self.0 | two), share * (1.0 - four_chance), false);
            visit(Self(self.0 | two << 1), share * four_chance, true);
            empty ^= two;
        }
    }

    /// The board with its rows as columns.
    #[inline]
    pub fn transposed(self) -> Self {
        let exchange = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(exchange(exchange(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// The board with each row reversed.
    #[inline]
    pub(crate) fn mirrored(self) -> Self {
        let bits = (self.0 & 0x0f0f_0f0f_0f0f_0f0f) << 4 | (self.0 >> 4) & 0x0f0f_0f0f_0f0f_0f0f;
        Self((bits & 0x00ff_00ff_00ff_00ff) << 8 | (bits >> 8) & 0x00ff_00ff_00ff_00ff)
    }

    /// The board with its rows in reverse order.
    #[inline]
    pub(crate) fn flipped(self) -> Self {
        let bits = (self.0 & 0x00ff_00ff_00ff_00ff) << 8 | (self.0 >> 8) & 0x00ff_00ff_00ff_00ff;
        Self(bits.swap_bytes())
    }

    /// The board turned and mirrored in all eight ways.
    #[inline]
    pub fn symmetries(self) -> [u64; 8] {
        let four = |board: Self| {
            [board.0, board.mirrored().0, board.flipped().0, board.mirrored().flipped().0]
        };
        let ([a, b, c, d], [e, f, g, h]) = (four(self), four(self.transposed()));
        [a, b, c, d, e, f, g, h]
    }
}

impl Rows {
    /// The afterstate and the points of each direction, in the order of `Direction::ALL`.
    #[inline]
    pub fn slides(&self, board: Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        self.slid(board).map(|slide| (slide.0 != board).then_some(slide))
    }

    /// The same, with the board itself where nothing moves.
    #[inline(always)]
    pub fn slid(&self, board: Bitboard) -> [(Bitboard, f32); 4] {
        let (left, right, across) = self.both_ways(board);
        let (up, down, along) = self.both_ways(board.transposed());
        let (across, along) = (across as f32, along as f32);
        [(up.transposed(), along), (right, across), (down.transposed(), along), (left, across)]
    }

    #[inline]
    fn both_ways(&self, board: Bitboard) -> (Bitboard, Bitboard, u32) {
        let (mut left, mut right, mut points) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let (to_left, to_right, gain) = self.0[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(to_left) << shift;
            right |= u64::from(to_right) << shift;
            points += gain;
        }
        (Bitboard(left), Bitboard(right), points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_symmetries_are_those_of_the_core() {
        let board = Bitboard(0xfedc_ba98_7654_3210);
        let found = board.symmetries().map(|bits| Bitboard(bits).unpack());
        assert!(board.unpack().symmetries().all(|(_, expected)| found.contains(&expected)));
    }
}
