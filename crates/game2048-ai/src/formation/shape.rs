//! The formations that are solved, and how a board is recognised as one.

use std::sync::OnceLock;

use game2048_core::{Board, Direction, Rules, Size, Symmetry, Tile};

use super::index::{Index, Layer};
use crate::bitboard::Bitboard;
use crate::search::Exact;
use crate::solver::{Compact, Objective, Space};

/// The locked cells, in the bottom right corner. The first five are the *corner*, the first six the
/// *block*, and all seven the *long block*.
const LOCKED_CELLS: [usize; 7] = [15, 14, 13, 11, 10, 9, 12];
/// A game counts as lost once its free tiles sum to this much more than the target.
const SURPLUS: usize = 96;
/// That takes from the chances of the boards near it. So only those with less surplus than this are
/// looked up, where it takes less than a tenth of a percentage point.
const SURPLUS_LOOKED_UP: usize = 48;

/// A *stage* of a game adds one 512 to the board, in two halves that each make a 256. The block serves
/// the last stage before 32768, and the second half of the six stages that have five large tiles. The
/// corner serves the first half of those, and the second half of about ten that have four. The
/// long block serves the last stage before 65536.
pub static FORMATIONS: [Formation; 4] = [
    Formation::new(6, 9, 1),
    Formation::new(6, 8, 6),
    Formation::new(5, 8, 16),
    Formation::new(7, 9, 1),
];

/// Some locked cells, and a target to make in the others. The locked tiles may have any values
/// from the target up, as long as no two are equal.
pub struct Formation {
    locked: usize,
    pub target_exponent: u8,
    /// About how often a game plays it on the way to the tile that it serves.
    pub times_a_game: u8,
    index: OnceLock<Index>,
    space: OnceLock<Option<Compact>>,
}

/// A board in a formation, turned so that its locked tiles are at the bottom right.
pub struct Placed<'a> {
    formation: &'a Formation,
    pub(super) symmetry: Symmetry,
    board: Board,
    pub layer: Layer<'a>,
    pub layer_number: usize,
}

/// Numbers the layers of all the formations in a list.
pub fn layer_number(formation: usize, half_sum: usize) -> usize {
    512 * formation + half_sum
}

impl Formation {
    pub const fn new(locked: usize, target_exponent: u8, times_a_game: u8) -> Self {
        Self {
            locked,
            target_exponent,
            times_a_game,
            index: OnceLock::new(),
            space: OnceLock::new(),
        }
    }

    fn target(&self) -> Tile {
        Tile::from_exponent(self.target_exponent).unwrap_or(Tile::MAX)
    }

    /// How many half sums the free tiles can have.
    pub fn layers(&self) -> usize {
        ((1 << self.target_exponent) + SURPLUS) / 2 + 1
    }

    /// How many of those, from 0, are looked up.
    pub fn layers_looked_up(&self) -> usize {
        ((1 << self.target_exponent) + SURPLUS_LOOKED_UP) / 2
    }

    pub fn layer(&self, half_sum: usize) -> Layer<'_> {
        let index = || Index::new(16 - self.locked as u32, self.target_exponent);
        self.index.get_or_init(index).layer(half_sum)
    }

    /// Its locked tiles as a tidy game has them: each twice the next, down to the target.
    pub fn locked_tiles(&self) -> Bitboard {
        let tiles = LOCKED_CELLS[..self.locked].iter().rev().zip(u64::from(self.target_exponent)..);
        Bitboard(tiles.map(|(cell, exponent)| exponent << (4 * cell)).sum())
    }

    /// Its slides and spawns.
    pub(crate) fn space(&self) -> Option<&Compact> {
        let space = || Compact::new(&self.locked_tiles().unpack(), Objective::Tile(self.target()));
        self.space.get_or_init(space).as_ref()
    }

    /// The filling after each slide from a filling, and whether that is legal and moves no locked tile.
    pub fn slid(&self, filling: u64) -> [(u64, bool); 4] {
        self.space().map_or([(filling, false); 4], |space| space.slid(filling))
    }

    /// The board as this formation has it, and the half sum of its free tiles.
    fn orient(&self, board: &Board) -> Option<(Symmetry, Board, usize)> {
        let is_large = |exponent: u8| exponent >= self.target_exponent;
        let (mut large, mut values, mut half_sum) = (0, 0_u64, 0);
        for &exponent in board.exponents() {
            if is_large(exponent) {
                (large, values) = (large + 1, values | 1 << exponent);
            } else {
                half_sum += (1 << exponent) / 2;
            }
        }
        let fits = [large, values.count_ones() as usize] == [self.locked; 2]
            && half_sum < self.layers_looked_up();
        let (symmetry, board) = fits.then(|| board.symmetries())?.find(|(_, board)| {
            LOCKED_CELLS[..self.locked].iter().all(|&cell| is_large(board.exponents()[cell]))
        })?;
        Some((symmetry, board, half_sum))
    }
}

impl<'a> Placed<'a> {
    /// In the first of the formations that the board is in. They are solved for the usual share of 4s.
    pub fn find(formations: &'a [Formation], board: &Board, rules: &Rules) -> Option<Self> {
        if board.size() != Size::CLASSIC || rules.four_percent() != Rules::default().four_percent()
        {
            return None;
        }
        formations.iter().enumerate().find_map(|(number, formation)| {
            let (symmetry, board, half_sum) = formation.orient(board)?;
            let (layer, layer_number) = (formation.layer(half_sum), layer_number(number, half_sum));
            Some(Self { formation, symmetry, board, layer, layer_number })
        })
    }

    pub(super) fn rank(&self) -> Option<usize> {
        Some(self.layer.rank(self.formation.space()?.state(&self.board)))
    }

    /// The chance of each slide that moves no locked tile, given that of each afterstate by its rank in
    /// the layer.
    pub(crate) fn chances(&self, of: impl Fn(usize) -> Option<f32>) -> Option<Exact> {
        let values = |afterstate| Some([of(self.layer.rank(afterstate))?.into(); 2]);
        let space = self.formation.space()?;
        let slides = space.slide_values(&self.board, values)?;
        let slid = space.slid(space.state(&self.board));
        let chances = Direction::ALL.map(|way| {
            let way = way.transformed(self.symmetry) as usize;
            let (_, keeps_locked) = slid[way];
            slides[way].filter(|_| keeps_locked).map(|[chance, _]| chance as f32)
        });
        Some(Exact { target: self.formation.target(), chances, is_floor: true })
    }
}
