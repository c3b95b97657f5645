//! Boards drawn at random in the shapes that players build.

use game2048_core::{Board, Size};
use rand::{Rng, RngExt};

/// The cells in the order of a snake from the top left.
const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

/// A chain that falls from the top left corner, and small tiles and gaps in the other cells.
pub(super) fn lesson(dice: &mut impl Rng) -> Option<Board> {
    let mut cells = [0; 16];
    let links = dice.random_range(3..=6);
    let mut link: u8 = dice.random_range(9..=10);
    for (place, cell) in SNAKE.into_iter().enumerate() {
        if place < links && link >= 3 {
            cells[cell] = link;
            link -= if dice.random_bool(0.8) { 1 } else { 2 };
        } else if dice.random_bool(0.8) {
            cells[cell] = dice.random_range(1..=link.clamp(3, 5));
        }
    }
    Board::from_exponents(Size::CLASSIC, &cells).ok()
}
