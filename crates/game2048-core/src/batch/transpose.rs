//! From one array a cell to one array a game.

use fearless_simd::{prelude::*, u8x16};

use super::lanes::{LANES, Lanes, TILES_BELOW};
use super::vectors::{Vectors, vectorized};

/// Writes as many games' boards as fit, as exponents, with one beginning every `stride` bytes.
///
/// `cells` is padded to a multiple of 16, and a board has the first `length` of them.
#[inline(always)]
pub(super) fn write_boards(
    vectors: Vectors,
    cells: &[Lanes],
    length: usize,
    output: &mut [u8],
    stride: usize,
) {
    for (cells, first) in cells.as_chunks().0.iter().zip((0..length).step_by(16)) {
        let parts = sixteen_cells(vectors, cells);
        let places = output.chunks_mut(stride).map(|board| &mut board[first..length]);
        for (place, part) in places.zip(&parts) {
            match place.first_chunk_mut() {
                Some(whole) => *whole = *part,
                None => place.copy_from_slice(&part[..place.len()]),
            }
        }
    }
}

/// The same with no room between the boards.
pub(super) fn write_boards_in_a_row(
    vectors: Vectors,
    cells: &[Lanes],
    length: usize,
    output: &mut [u8],
) {
    // Sixteen bytes are copied even where a board has fewer left. They run over into the next
    // boards, which are written after them, so the last part of every board goes first.
    for (number, cells) in cells.as_chunks().0[..length.div_ceil(16)].iter().enumerate().rev() {
        let parts = sixteen_cells(vectors, cells);
        for (start, part) in (16 * number..output.len()).step_by(length).zip(&parts) {
            let place = &mut output[start..];
            match place.first_chunk_mut() {
                Some(whole) => *whole = *part,
                None => place.copy_from_slice(&part[..place.len()]),
            }
        }
    }
}

/// Sixteen cells of each game, as exponents.
pub(super) fn sixteen_cells(vectors: Vectors, cells: &[Lanes; 16]) -> [[u8; 16]; LANES] {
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
