//! What can be wrong with weights.

use super::file::VERSION;

/// Bytes that are not usable weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes are some other kind of file.
    #[error("not a weights file (`game2048 train` makes one)")]
    NotWeights,
    /// The file is of a later version.
    #[error(
        "the weights are version {0}, and this program reads up to version {VERSION}: update it"
    )]
    Newer(u32),
    /// The checksum or the contents are wrong.
    #[error("the weights are damaged or cut short (the checksum or the contents are wrong)")]
    Damaged,
}
