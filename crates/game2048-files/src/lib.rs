#![doc = include_str!("../README.md")]

mod atomic;
mod lock;
mod names;
mod output;
mod printable;
mod read;
mod sync;

pub use atomic::{AtomicFile, remove_drafts, save, save_numbered, write};
pub use lock::FolderLock;
pub use output::{Output, OutputError, check_outputs};
pub use printable::printable;
pub use read::{read, read_from};
pub use sync::{sync, sync_folder};
