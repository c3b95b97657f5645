//! Why training from the 4x4 table can fail.

/// Work that could not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// The stop flag was set.
    #[error("stopped before it was done")]
    Stopped,
    /// The 4x4 table is not there, or is damaged.
    #[error("the 4x4 table is missing or damaged (`game2048 tables build 4x4` makes it)")]
    NoTable,
    /// The weights have no survival network to go on from.
    #[error("the weights have no survival network (`game2048 train-survival` adds one)")]
    NoSurvivalNetwork,
}
