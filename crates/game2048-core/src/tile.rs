//! A numbered tile.

use core::{fmt, num::NonZeroU8, str::FromStr};

/// A tile: a power of two from 2 to 2^57.
///
/// ```
/// use game2048_core::Tile;
///
/// let tile = Tile::new(2048)?;
/// assert_eq!(tile.exponent(), 11);
/// assert!(Tile::new(6).is_err());
/// # Ok::<(), game2048_core::TileError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

/// A number that is not a [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a tile (tiles are 2, 4, 8, … up to 2^57)")]
#[non_exhaustive]
pub struct TileError;

impl Tile {
    /// The 2 tile.
    pub const TWO: Self = Self(NonZeroU8::MIN);
    /// The 4 tile.
    pub const FOUR: Self = Self(NonZeroU8::MIN.saturating_add(1));
    /// The largest tile, 2^57, so that any board's sum fits a `u64`. Two of them do not merge.
    pub const MAX: Self = Self(NonZeroU8::MIN.saturating_add(56));

    /// The tile with this face value.
    ///
    /// # Errors
    /// If `value` is not a power of two from 2 to 2^57.
    pub fn new(value: u64) -> Result<Self, TileError> {
        Self::from_exponent(value.trailing_zeros() as u8)
            .filter(|_| value.is_power_of_two())
            .ok_or(TileError)
    }

    /// The tile 2^`exponent`, or `None` unless `exponent` is 1 to 57.
    #[inline]
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent) {
            Some(exponent) if exponent.get() <= Self::MAX.exponent() => Some(Self(exponent)),
            _ => None,
        }
    }

    /// The face value.
    #[inline]
    pub const fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// The power of two: 1 for a 2, 11 for 2048.
    #[inline]
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// What two of these merge into; `None` for [`Tile::MAX`].
    #[inline]
    pub const fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.exponent() + 1)
    }
}

/// The face value of a cell that holds `exponent`: 0 if it is empty.
#[inline(always)]
pub(crate) const fn face_value(exponent: u8) -> u64 {
    1_u64.wrapping_shl(exponent as u32) & !1
}

impl FromStr for Tile {
    type Err = TileError;

    fn from_str(text: &str) -> Result<Self, TileError> {
        Self::new(text.trim().parse().map_err(|_| TileError)?)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}
