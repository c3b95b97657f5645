//! What a player sees in a board: the corner, the chain, the locked row, buried tiles and pairs.

use game2048_core::{Board, Direction, Size, Tile};

/// A smaller tile is still loose change, and no part of a shape.
const LEAST_LINK: u8 = 3;
/// A tile that is more than this many doublings below another does not continue its chain.
const WIDEST_LINK: u8 = 3;

pub(super) fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let width = size.width();
    let around = [
        cell.checked_sub(width),
        (!cell.is_multiple_of(width)).then(|| cell - 1),
        (cell % width + 1 < width).then_some(cell + 1),
        Some(cell + width).filter(|&below| below < size.cells()),
    ];
    around.into_iter().flatten()
}

pub(super) fn is_corner(size: Size, cell: usize) -> bool {
    neighbours(size, cell).count() == 2
}

fn top_cells(board: &Board) -> impl Iterator<Item = usize> + use<> {
    let top = board.top_tile();
    board.tiles().filter(move |&(_, tile)| Some(tile) == top).map(|(cell, _)| cell)
}

/// The corner that holds the largest tile, or one of them.
pub(super) fn corner(board: &Board) -> Option<usize> {
    top_cells(board).find(|&cell| is_corner(board.size(), cell))
}

/// Where a slide takes the tile in `cell`.
pub(super) fn destination(board: &Board, direction: Direction, cell: usize) -> usize {
    board.motions(direction).find(|motion| motion.from == cell).map_or(cell, |motion| motion.to)
}

/// Whether a slide pulls the largest tile from its corner, and leaves none as large in any.
pub(crate) fn leaves_corner(board: &Board, direction: Direction) -> bool {
    let (Some(cell), Some(slide)) = (corner(board), board.slide(direction)) else { return false };
    !is_corner(board.size(), destination(board, direction, cell))
        && corner(&slide.board()).is_none()
}

/// The cells from the largest tile on, each the largest neighbour of the last that is smaller.
pub(super) fn chain(board: &Board) -> Vec<usize> {
    let cells = board.exponents();
    let mut chain: Vec<usize> = corner(board).or(top_cells(board).next()).into_iter().collect();
    while let Some(&last) = chain.last() {
        let links = cells[last].saturating_sub(WIDEST_LINK).max(LEAST_LINK)..cells[last];
        let next = neighbours(board.size(), last)
            .filter(|cell| links.contains(&cells[*cell]))
            .max_by_key(|&cell| cells[cell]);
        let Some(next) = next else { break };
        chain.push(next);
    }
    chain
}

/// The row or the column of the cornered tile, whichever holds more.
pub(super) fn home_line(board: &Board) -> Option<Vec<usize>> {
    let (cell, size) = (corner(board)?, board.size());
    let row = (0..size.cells()).filter(|other| other / size.width() == cell / size.width());
    let column = (0..size.cells()).filter(|other| other % size.width() == cell % size.width());
    let sum = |line: &Vec<usize>| -> u64 {
        line.iter().filter_map(|&cell| board.get(cell)).map(Tile::value).sum()
    };
    [column.collect(), row.collect()].into_iter().max_by_key(sum)
}

/// Whether nothing can slide along a line: it is full, and has no pair.
pub(super) fn is_locked(board: &Board, line: &[usize]) -> bool {
    line.iter().all(|&cell| board.get(cell).is_some())
        && line.windows(2).all(|pair| board.get(pair[0]) != board.get(pair[1]))
}

pub(crate) fn is_top_row_locked(board: &Board) -> bool {
    is_locked(board, &Vec::from_iter(0..board.size().width()))
}

/// Whether every neighbour of a tile is larger, and two of them at least four times as large.
pub(super) fn is_buried(board: &Board, cell: usize) -> bool {
    let cells = board.exponents();
    let around = || neighbours(board.size(), cell).map(|other| cells[other]);
    cells[cell] != 0
        && around().all(|other| other > cells[cell])
        && around().filter(|&other| other > cells[cell] + 1).count() >= 2
}

/// The largest tile that a slide merges with its equal.
pub(super) fn largest_merge(board: &Board, direction: Direction) -> Option<Tile> {
    board.motions(direction).filter(|motion| motion.merged).map(|motion| motion.tile).max()
}

/// The cells of the largest two equal tiles that are side by side.
pub(super) fn largest_pair(board: &Board) -> Option<(Tile, [usize; 2])> {
    let pairs = board.tiles().filter_map(|(cell, tile)| {
        let twin = neighbours(board.size(), cell).find(|&other| board.get(other) == Some(tile))?;
        Some((tile, [cell, twin]))
    });
    pairs.filter(|(tile, _)| tile.doubled().is_some()).max_by_key(|&(tile, _)| tile)
}
