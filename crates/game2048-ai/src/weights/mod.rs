//! Trained weights: their parts, and their file. `docs/formats.md` describes it.

mod chunks;
mod error;
mod file;
mod legacy;
mod network;
mod packing;
mod part;
mod slot;

pub use error::WeightsError;
pub use network::Network;
pub use part::Part;
