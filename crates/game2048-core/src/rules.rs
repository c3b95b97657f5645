//! What can differ from one game to another.

use core::hash::{Hash, Hasher};

use crate::{Size, Tile};

/// The size, the chance of a 4 and the goal. The default is the original game.
///
/// ```
/// use game2048_core::Rules;
///
/// let rules = Rules::default().with_size("3x3".parse()?).with_four_percent(25)?;
/// assert_eq!(rules.goal().value(), 256);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Eq)]
pub struct Rules {
    size: Size,
    four_percent: u8,
    goal: Option<Tile>,
}

/// A chance above 100 percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the chance of a 4 is a percentage from 0 to 100")]
#[non_exhaustive]
pub struct FourPercentError;

impl Rules {
    /// These rules on a board of another size.
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// These rules with another chance that a spawn is a 4.
    ///
    /// # Errors
    /// If it is above 100.
    pub const fn with_four_percent(self, four_percent: u8) -> Result<Self, FourPercentError> {
        if four_percent > 100 {
            return Err(FourPercentError);
        }
        Ok(Self { four_percent, ..self })
    }

    /// These rules with another winning tile.
    #[must_use]
    pub const fn with_goal(self, goal: Tile) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// How many spawns in a hundred are 4s: 10 by default.
    #[inline]
    pub const fn four_percent(&self) -> u8 {
        self.four_percent
    }

    /// The tile that wins: by default 2048, or 2^(cells − 1) where that is less.
    pub fn goal(&self) -> Tile {
        let by_size = Tile::from_exponent((self.size.cells() as u8 - 1).min(11));
        self.goal.or(by_size).unwrap_or(Tile::MAX)
    }

    /// The goal, unless it follows from the size.
    #[cfg(feature = "serde")]
    pub(crate) const fn chosen_goal(&self) -> Option<Tile> {
        self.goal
    }

    fn in_effect(&self) -> (Size, u8, Tile) {
        (self.size, self.four_percent, self.goal())
    }
}

/// A goal that was set to the default is the default.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.in_effect() == other.in_effect()
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.in_effect().hash(state);
    }
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self { size: Size::CLASSIC, four_percent: 10, goal: None }
    }
}
