//! The four directions, sets of them, and moves as text.

use core::{fmt, str::FromStr};

/// The way the tiles slide.
///
/// `direction as usize` is 0 to 3, clockwise from up: its place in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the bottom row.
    Down,
    /// Towards the first column.
    Left,
}

/// Text that is not a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a direction (write up, right, down or left, or U, R, D or L)")]
#[non_exhaustive]
pub struct ParseDirectionError;

/// A character that is not a move, from [`Direction::parse_moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {found:?} is not a move (moves are U, R, D and L)")]
#[non_exhaustive]
pub struct ParseMovesError {
    /// Which move it would have been, from 1.
    pub number: usize,
    /// The character.
    pub found: char,
}

impl Direction {
    /// Up, right, down, left.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction at this place in [`ALL`](Self::ALL), such as an agent's action; `None` above 3.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        match index {
            0 => Some(Self::Up),
            1 => Some(Self::Right),
            2 => Some(Self::Down),
            3 => Some(Self::Left),
            _ => None,
        }
    }

    /// `U`, `R`, `D` or `L`.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// Reads moves: the letters `U R D L` in either case, with any spaces or commas between.
    ///
    /// ```
    /// use game2048_core::Direction::{self, Left, Up};
    ///
    /// let moves: Result<Vec<_>, _> = Direction::parse_moves("L, u l").collect();
    /// assert_eq!(moves, Ok(vec![Left, Up, Left]));
    /// ```
    pub fn parse_moves(text: &str) -> impl Iterator<Item = Result<Self, ParseMovesError>> {
        let letters = text.chars().filter(|&c| c != ',' && !c.is_whitespace());
        letters.zip(1..).map(|(found, number)| {
            Self::from_letter(found).ok_or(ParseMovesError { number, found })
        })
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    const fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// Writes the word, in lower case.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// Reads the word or the letter, in either case.
impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        let text = text.trim();
        let by_word = Self::ALL.into_iter().find(|d| d.word().eq_ignore_ascii_case(text));
        by_word.or_else(|| Self::from_letter(text.parse().ok()?)).ok_or(ParseDirectionError)
    }
}

/// A set of directions, such as the legal moves. It iterates in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DirectionSet(pub(crate) u8);

/// For each set, its members in order.
const MEMBERS: [[Direction; 4]; 16] = {
    let mut members = [Direction::ALL; 16];
    let mut set = 1_usize;
    while set < 16 {
        let [second, third, fourth, _] = members[set & (set - 1)];
        members[set] = [Direction::ALL[set.trailing_zeros() as usize], second, third, fourth];
        set += 1;
    }
    members
};

impl DirectionSet {
    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// How many directions there are, 0 to 4.
    #[inline]
    pub const fn len(self) -> usize {
        // One hex digit a set: `count_ones` is a dozen instructions on plain x86-64.
        (0x4332_3221_3221_2110_u64 >> (self.0 * 4) & 7) as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member at `index`, from 0: with a random index below [`len`](Self::len), a random move.
    #[inline]
    pub const fn get(self, index: usize) -> Option<Direction> {
        if index >= self.len() {
            return None;
        }
        Some(MEMBERS[self.0 as usize & 15][index & 3])
    }

    /// The set as a mask, in which `direction` is the bit `1 << direction as u8`.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }
}

impl fmt::Debug for DirectionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Direction> for DirectionSet {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl IntoIterator for DirectionSet {
    type Item = Direction;
    type IntoIter = Directions;

    #[inline]
    fn into_iter(self) -> Directions {
        Directions(self)
    }
}

/// The iterator over a [`DirectionSet`].
#[derive(Clone, Debug)]
pub struct Directions(DirectionSet);

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = self.0.get(0)?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Directions {}
