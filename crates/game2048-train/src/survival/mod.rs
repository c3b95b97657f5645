//! Training the survival network, one stage of a game at a time.

mod checkpoint;
mod descent;
mod guide;
mod play;
mod starts;
mod trainer;

pub use trainer::SurvivalTrainer;
