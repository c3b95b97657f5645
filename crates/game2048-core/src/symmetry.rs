//! The ways to turn and flip a board that leave the game the same.

use crate::{Board, Direction};

/// A way to turn or flip a board.
///
/// The rules do not tell a board from its turned or flipped copy, as long as the moves turn with it:
///
/// ```
/// use game2048_core::{Board, Direction, Symmetry};
///
/// let board: Board = "2 4
///                     0 8".parse()?;
/// let turn = Symmetry::TurnClockwise;
/// assert_eq!(board.transformed(turn).to_string(), "0 2/8 4");
/// assert_eq!(Direction::Left.transformed(turn), Direction::Up);
/// # Ok::<(), game2048_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// The first column changes places with the last.
    FlipLeftRight,
    /// The top row changes places with the bottom one.
    FlipUpDown,
    /// Half a turn.
    TurnHalf,
    /// Rows become columns, and the top left corner stays.
    Transpose,
    /// A quarter turn, which takes the top row to the last column.
    TurnClockwise,
    /// A quarter turn, which takes the top row to the first column.
    TurnAnticlockwise,
    /// Rows become columns, and the top right corner stays.
    AntiTranspose,
}

impl Symmetry {
    /// All eight. The first four keep a board's width and height, and the rest swap them.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::FlipLeftRight,
        Self::FlipUpDown,
        Self::TurnHalf,
        Self::Transpose,
        Self::TurnClockwise,
        Self::TurnAnticlockwise,
        Self::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnClockwise => Self::TurnAnticlockwise,
            Self::TurnAnticlockwise => Self::TurnClockwise,
            own_inverse => own_inverse,
        }
    }

    // Each symmetry is a transposition and then two flips, any of which may be left out. The
    // variants are in the order that gives each of the three a bit.

    const fn transposes(self) -> bool {
        self as u8 & 4 != 0
    }

    const fn flips_left_right(self) -> bool {
        self as u8 & 1 != 0
    }

    const fn flips_up_down(self) -> bool {
        self as u8 & 2 != 0
    }
}

impl Direction {
    /// The move that does on a [transformed](Board::transformed) board what this does on the
    /// board itself.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let transposed = match self {
            _ if !symmetry.transposes() => self,
            Self::Up => Self::Left,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
            Self::Down => Self::Right,
        };
        match transposed {
            Self::Left if symmetry.flips_left_right() => Self::Right,
            Self::Right if symmetry.flips_left_right() => Self::Left,
            Self::Up if symmetry.flips_up_down() => Self::Down,
            Self::Down if symmetry.flips_up_down() => Self::Up,
            unflipped => unflipped,
        }
    }
}

impl Board {
    /// This board turned or flipped. A quarter turn of a 5x3 board is a 3x5 board.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = if symmetry.transposes() { self.size().transposed() } else { self.size() };
        let mut board = Self::empty(size);
        for row in 0..size.height() {
            let y = if symmetry.flips_up_down() { size.height() - 1 - row } else { row };
            for column in 0..size.width() {
                let x =
                    if symmetry.flips_left_right() { size.width() - 1 - column } else { column };
                let source = if symmetry.transposes() {
                    x * size.height() + y
                } else {
                    y * size.width() + x
                };
                board.cells[row * size.width() + column] = self.cells[source];
            }
        }
        board
    }

    /// Each symmetry that keeps this board's size, with the board that it gives: eight for a square
    /// and four otherwise, in the order of [`Symmetry::ALL`]. Some of the boards may be equal.
    pub fn symmetries(&self) -> impl Iterator<Item = (Symmetry, Self)> + use<> {
        let board = *self;
        let is_square = board.size().width() == board.size().height();
        let possible = Symmetry::ALL.into_iter().filter(move |way| is_square || !way.transposes());
        possible.map(move |symmetry| (symmetry, board.transformed(symmetry)))
    }

    /// The one board that stands for all of this board's [symmetries](Self::symmetries), as a key
    /// for a table: the one whose [exponents](Self::exponents) sort last, which puts the largest
    /// corner at the top left.
    ///
    /// ```
    /// use game2048_core::Board;
    ///
    /// let board: Board = "0 2/4 8".parse()?;
    /// assert_eq!(board.canonical().to_string(), "8 4/2 0");
    /// assert_eq!(board.transformed(board.canonical_symmetry()), board.canonical());
    /// # Ok::<(), game2048_core::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.last_in_order().1
    }

    /// The first symmetry that gives the [canonical](Self::canonical) board. Its
    /// [inverse](Symmetry::inverse) carries a move on that board back to this one.
    pub fn canonical_symmetry(&self) -> Symmetry {
        self.last_in_order().0
    }

    fn last_in_order(&self) -> (Symmetry, Self) {
        self.symmetries().fold((Symmetry::Identity, *self), |last, next| {
            if next.1.cells > last.1.cells { next } else { last }
        })
    }
}
