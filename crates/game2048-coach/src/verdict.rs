//! A move's grade.

/// How good a move was, by the share of the chance that it gave up. The best is the least.
///
/// Ten points of added [risk](crate::Advice::risk) make a mistake too, and 25 a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The coach's own move, or one that it values the same.
    Best,
    /// Another move, which gave up less than 4% of the chance.
    Good,
    /// It gave up 4% of the chance or more.
    Inaccuracy,
    /// It gave up a tenth or more.
    Mistake,
    /// It gave up a quarter or more.
    Blunder,
}

impl Verdict {
    /// Best to worst.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub(crate) fn new(share_lost: f32, is_best: bool) -> Self {
        match share_lost {
            0.25.. => Self::Blunder,
            0.1.. => Self::Mistake,
            0.04.. => Self::Inaccuracy,
            _ if is_best => Self::Best,
            _ => Self::Good,
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// A name in lower case, which never changes.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
