//! Boards to look for puzzles among.

use game2048_core::{Board, Size, Symmetry};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::order::SNAKE;

/// A way to turn a board, so that no one direction is always the answer.
pub(super) fn symmetry(random: &mut impl Rng) -> Symmetry {
    Symmetry::ALL[random.random_range(0..Symmetry::ALL.len())]
}

/// A chain that falls from the top left corner, and small tiles and gaps in the other cells.
pub(super) fn chain(random: &mut impl Rng) -> Option<Board> {
    let mut cells = [0; 16];
    let links = random.random_range(2..=6);
    let mut link: u8 = random.random_range(8..=9);
    for (place, cell) in SNAKE.into_iter().enumerate() {
        if place < links && link >= 3 {
            cells[cell] = link;
            link -= if random.random_bool(0.8) { 1 } else { 2 };
        } else if random.random_bool(0.7) {
            cells[cell] = random.random_range(1..=link.clamp(3, 5));
        }
    }
    Board::from_exponents(Size::CLASSIC, &cells).ok()
}

/// The exponent of the tile to make in an endgame.
pub(super) const TARGET: u8 = 6;
/// The cells of an endgame's large tiles, from the largest down, and three cells near the last.
const ENDGAME_LAYOUTS: [([usize; 8], [usize; 3]); 3] = [
    // Two rows.
    ([0, 1, 2, 3, 7, 6, 5, 4], [8, 9, 10]),
    // The 2x3 block, and two more tiles under it.
    ([0, 1, 2, 4, 5, 6, 8, 9], [10, 12, 13]),
    // The five-tile corner, and three more tiles down the side.
    ([0, 1, 2, 4, 5, 8, 9, 12], [6, 10, 13]),
];

/// A formation of large tiles down to a 64, and another 64 to make around it.
pub(super) fn endgame(random: &mut impl Rng) -> Option<Board> {
    let (chain, near) = ENDGAME_LAYOUTS.choose(random)?;
    let mut cells = [0; 16].map(|_| random.random_range(0..TARGET - 1));
    for (&cell, exponent) in chain.iter().rev().zip(TARGET..) {
        cells[cell] = exponent;
    }
    // Half of the work is done, which keeps the solving short.
    cells[*near.choose(random)?] = TARGET - 1;
    Board::from_exponents(Size::CLASSIC, &cells).ok()
}
