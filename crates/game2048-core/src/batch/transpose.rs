//! From one array a cell to one array a game.

use fearless_simd::{prelude::*, u8x16};

use super::lanes::{LANES, Lanes, TILES_BELOW};
use super::vectors::{Vectors, vectorized};

/// Each game's board, as exponents.
pub(super) fn boards(vectors: Vectors, cells: &[Lanes; 16]) -> [[u8; 16]; LANES] {
    let mut boards = [[0; 16]; LANES];
    vectorized!(vectors, simd => for (number, boards) in boards.chunks_exact_mut(16).enumerate() {
        let ceiling = u8x16::splat(simd, TILES_BELOW);
        let mut rows = [ceiling; 16];
        for (row, cell) in rows.iter_mut().zip(cells) {
            let codes = u8x16::from_fn(simd, |lane| cell.0[16 * number + lane] as u8);
            *row = ceiling.saturating_sub(codes);
        }
        // Four perfect shuffles transpose a 16x16 matrix.
        for _ in 0..4 {
            let old = rows;
            for row in 0..8 {
                (rows[2 * row], rows[2 * row + 1]) = old[row].interleave(old[row + 8]);
            }
        }
        for (board, row) in boards.iter_mut().zip(rows) {
            *board = row.into();
        }
    });
    boards
}
