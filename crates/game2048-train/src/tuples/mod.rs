//! Training the n-tuple network by self-play.

mod checkpoint;
mod self_play;
#[cfg(test)]
mod tests;
mod trainer;
mod weights;

pub use trainer::Trainer;
