//! The rule for sliding and merging, on every size. The vector paths are tested against it.

use crate::{Board, Direction, DirectionSet, Size, Tile, tile::face_value};

/// A board after its tiles have slid and before a new one spawns: an *afterstate*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    pub(crate) board: Board,
    pub(crate) points: u64,
}

impl Slide {
    /// The board after the slide.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The sum of the tiles that merges made.
    #[inline]
    pub const fn points(&self) -> u64 {
        self.points
    }
}

impl Board {
    /// Slides every line against the wall, or gives `None` if nothing would move.
    ///
    /// Equal neighbours merge, nearest the wall first, and a tile merges once. Nothing spawns.
    ///
    /// ```
    /// use game2048_core::{Board, Direction};
    ///
    /// let board: Board = "0 4 4 4
    ///                     0 0 0 0".parse()?;
    /// let slide = board.slide(Direction::Right).expect("the tiles can move");
    /// assert_eq!((slide.board().to_string().as_str(), slide.points()), ("0 0 4 8/0 0 0 0", 8));
    /// assert_eq!(board.slide(Direction::Up), None);
    /// # Ok::<(), game2048_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        #[cfg(feature = "std")]
        if crate::four_by_four::suits(self) {
            let slid = crate::four_by_four::slide(fearless_simd::Level::new(), self, direction);
            return slid.map(|(board, points)| Slide { board, points });
        }
        plain_slide(self, direction)
    }

    /// The directions in which a slide changes the board.
    #[inline]
    pub fn legal_moves(&self) -> DirectionSet {
        #[cfg(feature = "std")]
        if crate::four_by_four::suits(self) {
            return crate::four_by_four::legal_moves(self);
        }
        plain_legal_moves(self)
    }
}

pub(crate) fn plain_slide(board: &Board, direction: Direction) -> Option<Slide> {
    let slide = trace(board, direction, |_, _| ());
    (slide.board != *board).then_some(slide)
}

/// Slides, and tells `moved` the cell that each tile left and the cell that it ended in.
#[inline]
pub(crate) fn trace(
    board: &Board,
    direction: Direction,
    mut moved: impl FnMut(usize, usize),
) -> Slide {
    let mut after = Board::empty(board.size());
    let mut points = 0;
    for line in lines(board.size(), direction) {
        let mut packed = 0;
        // The last tile placed, while it may still merge.
        let mut open = 0;
        for from in (0..line.length).map(|place| line.cell(place)) {
            let tile = board.cells[from];
            if tile == 0 {
                continue;
            }
            let merges = merge(open, tile);
            packed += usize::from(!merges);
            let to = line.cell(packed - 1);
            after.cells[to] = tile + u8::from(merges);
            points += if merges { face_value(tile + 1) } else { 0 };
            open = if merges { 0 } else { tile };
            moved(from, to);
        }
    }
    Slide { board: after, points }
}

pub(crate) fn plain_legal_moves(board: &Board) -> DirectionSet {
    let can_move = |line: Line| {
        (1..line.length).any(|place| {
            let ahead = board.cells[line.cell(place - 1)];
            let tile = board.cells[line.cell(place)];
            tile != 0 && (ahead == 0 || merge(ahead, tile))
        })
    };
    Direction::ALL.into_iter().filter(|&way| lines(board.size(), way).any(can_move)).collect()
}

fn merge(ahead: u8, tile: u8) -> bool {
    ahead == tile && tile != Tile::MAX.exponent()
}

/// A row or column, counted from the wall that the tiles slide towards.
#[derive(Clone, Copy)]
struct Line {
    wall: usize,
    step: isize,
    length: usize,
}

impl Line {
    fn cell(self, place: usize) -> usize {
        self.wall.wrapping_add_signed(self.step * place as isize)
    }
}

fn lines(size: Size, direction: Direction) -> impl Iterator<Item = Line> {
    let width = size.width();
    let height = size.height();
    let first = match direction {
        Direction::Up => Line { wall: 0, step: width as isize, length: height },
        Direction::Down => {
            Line { wall: size.cells() - width, step: -(width as isize), length: height }
        }
        Direction::Left => Line { wall: 0, step: 1, length: width },
        Direction::Right => Line { wall: width - 1, step: -1, length: width },
    };
    let is_column = matches!(direction, Direction::Up | Direction::Down);
    let count = if is_column { width } else { height };
    let apart = if is_column { 1 } else { width };
    (0..count).map(move |number| Line { wall: first.wall + number * apart, ..first })
}
