//! The kernels for 4x4, with every loop unrolled.

mod gaps;
mod sliding;
mod spawning;

pub(super) use sliding::Tiles;
pub(super) use spawning::spawn;
