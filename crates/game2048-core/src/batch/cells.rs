//! The tiles of a group, in the form that its size's kernels take, and what can be read from them.

use alloc::boxed::Box;
use core::array;

use super::classic::Tiles;
use super::grid::Grid;
use super::lanes::{EMPTY, LANES, Lanes, decode, encode};
use super::openings::Opening;
use super::score::implied_score;
use super::transpose;
use super::vectors::{Vectors, vectorized};
use crate::{Board, Direction, DirectionSet, Size, tile::face_value};

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the usual size is spared a pointer")]
pub(super) enum Cells {
    Classic(Tiles),
    Other(Box<Grid>),
}

impl Cells {
    pub(super) fn empty(size: Size) -> Self {
        if size == Size::CLASSIC {
            Self::Classic(Tiles::EMPTY)
        } else {
            Self::Other(Box::new(Grid::empty(size)))
        }
    }

    #[inline(always)]
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Classic(_) => Size::CLASSIC,
            Self::Other(grid) => grid.size,
        }
    }

    /// Puts a new game's two tiles in `lane`, and gives its legal moves.
    #[inline(always)]
    pub(super) fn open(&mut self, lane: usize, opening: Opening<'_>) -> DirectionSet {
        if let Self::Classic(tiles) = self {
            // Built in a register: bytes that were stored one by one are slow to load as a vector.
            let mut exponents = 0_u128;
            tiles.cells.iter_mut().for_each(|cell| cell.0[lane] = EMPTY);
            for spawn in opening.spawns(16) {
                tiles.cells[spawn.cell()].0[lane] = encode(spawn.tile().exponent());
                exponents |= u128::from(spawn.tile().exponent()) << (8 * spawn.cell());
            }
            return Board::classic(exponents.to_le_bytes()).legal_moves();
        }
        let mut board = Board::empty(self.size());
        for spawn in opening.spawns(board.size().cells()) {
            board.cells[spawn.cell()] = spawn.tile().exponent();
        }
        self.put(lane, &board);
        board.legal_moves()
    }

    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, board: &Board) {
        let put = |cells: &mut [Lanes]| {
            for (cell, &exponent) in cells.iter_mut().zip(&board.cells) {
                cell.0[lane] = encode(exponent);
            }
        };
        match self {
            Self::Classic(tiles) => put(&mut tiles.cells),
            Self::Other(grid) => put(&mut grid.cells[..grid.size.cells()]),
        }
    }

    pub(super) fn forget_points(&mut self, lane: usize) {
        let merges = match self {
            Self::Classic(tiles) => &mut tiles.merges[..],
            Self::Other(grid) => &mut grid.merges[..grid.size.cells() / 2],
        };
        merges.iter_mut().for_each(|merges| merges.0[lane] = EMPTY);
    }

    #[inline(always)]
    pub(super) fn board_and_implied_score(&self, lane: usize, spawns: u64) -> (Board, i128) {
        match self {
            Self::Classic(tiles) => {
                let codes: [i8; 16] = array::from_fn(|cell| tiles.cells[cell].0[lane]);
                (Board::classic(codes.map(decode)), implied_score(&codes, spawns))
            }
            Self::Other(grid) => {
                let mut codes = [EMPTY; _];
                for (code, cell) in codes.iter_mut().zip(grid.board_cells()) {
                    *code = cell.0[lane];
                }
                let mut board = Board::empty(grid.size);
                board.cells = codes.map(decode);
                (board, implied_score(&codes[..grid.size.cells()], spawns))
            }
        }
    }

    /// Writes as many boards as fit, one after another.
    pub(super) fn write_boards(&self, vectors: Vectors, output: &mut [u8]) {
        match self {
            Self::Classic(tiles) => {
                let boards = transpose::sixteen_cells(vectors, &tiles.cells);
                output.copy_from_slice(&boards.as_flattened()[..output.len()]);
            }
            Self::Other(grid) => {
                transpose::write_boards_in_a_row(vectors, &grid.cells, grid.size.cells(), output);
            }
        }
    }

    /// The exponent of each game's largest tile.
    pub(super) fn top_exponents(&self, vectors: Vectors) -> [u8; LANES] {
        let cells = match self {
            Self::Classic(tiles) => &tiles.cells[..],
            Self::Other(grid) => grid.board_cells(),
        };
        vectorized!(vectors, _ => {
            // As an unsigned byte, a larger tile has a smaller code, and a gap the largest of all.
            let mut least = [EMPTY as u8; LANES];
            for cell in cells {
                for (least, &code) in least.iter_mut().zip(&cell.0) {
                    *least = (code as u8).min(*least);
                }
            }
            least.iter_mut().for_each(|code| *code = decode(*code as i8));
            least
        })
    }

    /// The points of each game's last slide.
    pub(super) fn points(&self, vectors: Vectors) -> [u64; LANES] {
        match self {
            Self::Classic(tiles) => sum_merges(vectors, &tiles.merges),
            Self::Other(grid) => grid_points(vectors, grid),
        }
    }

    /// Writes the four slides of as many games as there are `points` for.
    pub(super) fn write_slides(
        &self,
        vectors: Vectors,
        boards: &mut [u8],
        points: &mut [[u64; 4]],
    ) {
        for direction in Direction::ALL {
            let (way, ways) = (direction as usize, Lanes([direction as i8; LANES]));
            let made = match self {
                Self::Classic(tiles) => {
                    let mut tiles = tiles.clone();
                    vectorized!(vectors, simd => tiles.slide::<_, true>(simd, &ways));
                    transpose::write_boards(vectors, &tiles.cells, 16, &mut boards[16 * way..], 64);
                    sum_merges(vectors, &tiles.merges)
                }
                Self::Other(grid) => {
                    let (mut grid, cells) = (Grid::clone(grid), grid.size.cells());
                    grid.slide(vectors, &ways);
                    let boards = &mut boards[cells * way..];
                    transpose::write_boards(vectors, &grid.cells, cells, boards, 4 * cells);
                    grid_points(vectors, &grid)
                }
            };
            points.iter_mut().zip(made).for_each(|(four, made)| four[way] = made);
        }
    }
}

fn sum_merges(vectors: Vectors, merges: &[Lanes; 8]) -> [u64; LANES] {
    vectorized!(vectors, _ => {
        let mut points = [0; LANES];
        for (lane, points) in points.iter_mut().enumerate() {
            for merges in merges {
                *points += face_value(decode(merges.0[lane]));
            }
        }
        points
    })
}

/// The places past the last merge stay empty, so they can be summed eight at a time, as on 4x4.
fn grid_points(vectors: Vectors, grid: &Grid) -> [u64; LANES] {
    let mut points = [0; LANES];
    for merges in grid.merges.as_chunks().0.iter().take((grid.size.cells() / 2).div_ceil(8)) {
        let more = sum_merges(vectors, merges);
        points.iter_mut().zip(more).for_each(|(points, more)| *points += more);
    }
    points
}
