//! The width and height of a board.

use core::{fmt, str::FromStr};

/// The most cells that a board can have.
pub(crate) const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// A board's width and height, each 2 to 8. It is written `WIDTHxHEIGHT`; the default is 4x4.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Text or numbers that are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is WIDTHxHEIGHT with each side from 2 to 8, such as 4x4")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The shortest side.
    pub const MIN_SIDE: usize = 2;
    /// The longest side.
    pub const MAX_SIDE: usize = 8;
    /// 4x4, the size of the original game.
    pub const CLASSIC: Self = Self { width: 4, height: 4 };

    /// A size of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is not 2 to 8.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(SizeError);
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells. They are numbered from 0 in reading order: `row * width + column`.
    #[inline]
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = [b'0' + self.width, b'x', b'0' + self.height];
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Size({self})")
    }
}
