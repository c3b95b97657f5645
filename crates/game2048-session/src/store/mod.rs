//! Saved games and the player's profile, in a folder or a browser. `docs/store.md` has the rules.

mod backup;
mod error;
mod files;
mod id;
mod import;
mod journal;
mod kept_review;
mod listing;
mod merge;
mod open_games;
mod profile_files;
mod restore;
mod statistics;
mod storage;
#[expect(clippy::module_inception, reason = "the type that the module is named for")]
mod store;
mod stored_game;

pub(crate) use backup::is_backup;
pub use backup::{Backup, BackupError};
pub use error::StoreError;
pub use id::{GameId, ParseGameIdError};
pub use import::Importer;
pub(crate) use kept_review::{Grade, KeptReview};
pub use listing::{GameSummary, Listing};
pub(crate) use open_games::{GameHandle, GameRef, StoreEvent};
pub use restore::Restored;
pub use statistics::Statistics;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Folder;
pub use storage::{Chunked, KeyValue, Storage};
pub(crate) use store::LOCK_TRIES;
pub use store::Store;
