#![doc = include_str!("../README.md")]

mod calendar;
mod coaching;
mod compose;
mod context;
mod effect;
mod game;
mod host;
mod i18n;
mod input;
mod modes;
mod notices;
mod pages;
mod profile;
mod screens;
mod session;
mod shared;
mod store;
mod store_link;
mod store_worker;
mod transfer;
pub mod view;

pub use coaching::wording;
pub use game::{Burst, Occasion, ParseSeedError, Scene, Sprite, parse_seed};
pub use host::{Host, HostKind, Request, SavedKind};
pub use i18n::{Argument, Message, Words};
pub use input::{Command, Input, Key};
pub use profile::{Pace, Settings, Speed, Theme};
pub use session::Session;
#[cfg(not(target_arch = "wasm32"))]
pub use store::Folder;
pub use store::{
    Backup, BackupError, Chunked, GameId, GameSummary, Importer, KeyValue, Listing,
    ParseGameIdError, Restored, Statistics, Storage, Store, StoreError,
};
pub use transfer::may_replace;
pub use view::{Bookmark, Palette, Rgb, View, tile_label};
