#![doc = include_str!("../README.md")]

mod checkpoint;
mod distil;
mod error;
mod lookahead;
mod stages;
mod survival;
mod tuples;

pub use checkpoint::CheckpointError;
pub use distil::distil;
pub use error::TrainError;
pub use stages::{StageKind, Stages};
pub use survival::SurvivalTrainer;
pub use tuples::Trainer;
