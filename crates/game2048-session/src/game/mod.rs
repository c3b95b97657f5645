//! One game: its moves, the results that it has reached, and the animation of its last change.

mod animation;
mod celebration;
mod fingerprint;
mod history;
mod saved_game;
mod seed;

pub(crate) use animation::{Animation, Change};
pub use animation::{Scene, Sprite};
pub use celebration::{Burst, Occasion};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use history::History;
pub(crate) use saved_game::{Challenge, Entry, Origin, Outcome, SavedGame};
pub use seed::{ParseSeedError, parse_seed};
pub(crate) use seed::{daily_seed, fresh_seed};
