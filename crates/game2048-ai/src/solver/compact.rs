//! Boards up to 4x4 laid in the top left corner of a bitboard.

use game2048_core::{Board, Size, Tile};

use super::space::{Outcome, Space};
use crate::bitboard::{Bitboard, ROWS};

/// Locked tiles are 14 and 15, chequered, so that neighbours never merge. All else is lower.
const LOCKED: u8 = 14;
/// With no more cells and no larger a sum, no tile can outgrow four bits.
const MOST_CELLS_UNLOCKED: usize = 12;
const LARGEST_SUM_UNLOCKED: u64 = 8192;

/// What is asked of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Objective {
    /// The points to come, and the chance of the goal or, past it, of the next new top tile.
    Points { goal: Tile },
    /// The chance of a new tile.
    Tile(Tile),
}

/// A state holds the free tiles only. A set of cells is the lowest bit of each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Compact {
    objective: Objective,
    free: u64,
    locked_tiles: u64,
    locked_bits: u64,
    /// For each direction, whether two locked tiles would merge.
    banned: [bool; 4],
    /// How far past the board's right and bottom edges a packed slide goes, in bits.
    margins: [u32; 2],
    /// The symmetries that keep the problem the same: an index into `Bitboard::symmetries`, and
    /// the shift that brings the board back to the corner.
    symmetries: Vec<(usize, u32)>,
}

fn pack(size: Size, exponent: impl Fn(usize) -> u8) -> u64 {
    let shift = |cell| 4 * (cell / size.width() * 4 + cell % size.width());
    (0..size.cells()).map(|cell| u64::from(exponent(cell)) << shift(cell)).sum()
}

/// The cells next to any of these, along rows and along columns.
fn neighbours(cells: u64) -> [u64; 2] {
    let across = cells << 4 & 0x1110_1110_1110_1110 | cells >> 4 & 0x0111_0111_0111_0111;
    [across, cells << 16 | cells >> 16]
}

impl Compact {
    /// `None` if the board or its tiles are too large.
    pub(crate) fn new(board: &Board, objective: Objective) -> Option<Self> {
        let size = board.size();
        let (least_locked, fits) = match objective {
            Objective::Points { .. } => (
                u8::MAX,
                size.cells() <= MOST_CELLS_UNLOCKED && board.tile_sum() <= LARGEST_SUM_UNLOCKED,
            ),
            Objective::Tile(target) => (target.exponent(), target.exponent() < LOCKED),
        };
        if !fits || size.width().max(size.height()) > 4 {
            return None;
        }
        let cells = |test: &dyn Fn(u8) -> bool| pack(size, |at| test(board.exponents()[at]).into());
        let free = cells(&|exponent| exponent < least_locked);
        let locked = cells(&|exponent| exponent >= least_locked);
        let would_merge = |axis: usize| {
            let locked = board.exponents().iter().filter(|&&exponent| exponent >= least_locked);
            locked
                .filter(|&&exponent| exponent < Tile::MAX.exponent())
                .map(|&exponent| cells(&|other| other == exponent))
                .any(|equals| neighbours(equals)[axis] & equals != 0)
        };
        let mut space = Self {
            objective,
            free,
            locked_tiles: (locked * u64::from(LOCKED)) | locked & 0x1010_0101_1010_0101,
            locked_bits: locked * 15,
            banned: [1, 0, 1, 0].map(would_merge),
            margins: [4 * (4 - size.width() as u32), 16 * (4 - size.height() as u32)],
            symmetries: Vec::new(),
        };
        space.symmetries = space.symmetries_keeping(free | locked);
        Some(space)
    }

    /// Whether a slide can end in this state of a 4x4 board: it has an empty cell, and all its tiles
    /// lie against one side.
    #[inline(always)]
    pub(crate) fn is_afterstate(&self, state: u64) -> bool {
        let empty = Bitboard(state).empty_cells() & self.free;
        let tiles = empty ^ 0x1111_1111_1111_1111;
        let beside_empty = [
            empty << 4 & 0x1110_1110_1110_1110,
            empty >> 4 & 0x0111_0111_0111_0111,
            empty << 16,
            empty >> 16,
        ];
        empty != 0 && beside_empty.into_iter().any(|cells| cells & tiles == 0)
    }

    /// How many boards at most share a state.
    pub(crate) fn symmetries(&self) -> usize {
        self.symmetries.len() + 1
    }

    fn symmetries_keeping(&self, board: u64) -> Vec<(usize, u32)> {
        // The last four symmetries exchange rows and columns.
        let count = if self.banned[0] == self.banned[1] { 8 } else { 4 };
        let keeps = |&(index, shift): &(usize, u32)| {
            [board, self.free]
                .into_iter()
                .all(|cells| Bitboard(cells).symmetries()[index] >> shift == cells)
        };
        (1..count)
            .map(|index| (index, Bitboard(board).symmetries()[index].trailing_zeros()))
            .filter(keeps)
            .collect()
    }

    #[inline(always)]
    fn keeps_locked(&self, after: u64) -> bool {
        after & self.locked_bits == self.locked_tiles
    }

    /// The state after each slide on 4x4, and whether that is legal and moves no locked tile. Unlike
    /// `slides`, it has no branches.
    #[inline(always)]
    pub(crate) fn slid(&self, position: u64) -> [(u64, bool); 4] {
        let board = position | self.locked_tiles;
        ROWS.slid(Bitboard(board)).map(|(Bitboard(after), _)| {
            (after ^ self.locked_tiles, (after != board) & self.keeps_locked(after))
        })
    }

    #[inline(always)]
    fn outcome(&self, position: u64, after: u64, points: f32) -> Outcome<u64> {
        if !self.keeps_locked(after) {
            return Outcome::FAILURE;
        }
        let after = after ^ self.locked_tiles;
        let gain = match self.objective {
            Objective::Points { goal } => {
                let is_milestone = points >= goal.value() as f32
                    && Bitboard(after).top_exponent()
                        > Bitboard(position).top_exponent().max(goal.exponent() - 1);
                [points.into(), is_milestone.into()]
            }
            Objective::Tile(target) => {
                let made = Bitboard(after).cells_with(target.exponent()) & self.free;
                if made != 0 {
                    return Outcome { gain: [1.0; 2], next: None };
                }
                [0.0; 2]
            }
        };
        Outcome { gain, next: Some(self.canonical(after)) }
    }
}

impl Space for Compact {
    type State = u64;

    fn state(&self, board: &Board) -> u64 {
        pack(board.size(), |cell| board.exponents()[cell].min(15)) & !self.locked_bits
    }

    #[inline(always)]
    fn canonical(&self, state: u64) -> u64 {
        if self.symmetries.is_empty() {
            return state;
        }
        let all = Bitboard(state).symmetries();
        self.symmetries.iter().fold(state, |least, &(index, shift)| least.min(all[index] >> shift))
    }

    #[inline(always)]
    fn slides(&self, position: u64) -> [Option<Outcome<u64>>; 4] {
        let board = position | self.locked_tiles;
        let slid = ROWS.slid(Bitboard(board));
        let shifts = [0, self.margins[0], self.margins[1], 0];
        let mut outcomes = [None; 4];
        for way in 0..4 {
            let (after, points) = slid[way];
            let after = after.0 >> shifts[way];
            if self.banned[way] {
                outcomes[way] = Some(Outcome::FAILURE);
            } else if after != board {
                outcomes[way] = Some(self.outcome(position, after, points));
            }
        }
        outcomes
    }

    #[inline(always)]
    fn for_each_spawn(&self, afterstate: u64, tile: Tile, mut visit: impl FnMut(u64)) {
        let mut empty = Bitboard(afterstate).empty_cells() & self.free;
        while empty != 0 {
            let cell = empty & empty.wrapping_neg();
            visit(self.canonical(afterstate | (cell * u64::from(tile.exponent()))));
            empty ^= cell;
        }
    }
}
