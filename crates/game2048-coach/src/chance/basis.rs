//! How far a chance can be trusted.

/// Where a chance comes from. The surest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The board is solved, and this is the chance under best play.
    Exact,
    /// It is fitted to playouts by the level's player.
    Fitted,
    /// It comes from the engine's own search.
    Searched,
    /// No chance has been measured for such a board, so none is given. The engine's values alone
    /// rank the moves.
    Rough,
}

impl Basis {
    /// A name in lower case, which never changes.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
