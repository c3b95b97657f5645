#![doc = include_str!("../README.md")]

mod coach;
mod command;
mod history;
mod keys;
mod link;
mod palette;
mod record;
mod replay;
mod session;
mod settings;
mod statistics;
mod store;
mod timeline;
pub mod wording;

pub use command::Command;
pub use keys::{Key, Panel};
pub use palette::{Palette, Rgb};
pub use record::{Help, Record, RecordError, decode_text};
pub use replay::Replay;
pub use session::{Banner, Hint, Mode, Notice, Session};
pub use settings::{Pace, Settings, Speed, Theme};
pub use statistics::Statistics;
#[cfg(not(target_arch = "wasm32"))]
pub use store::Folder;
pub use store::{
    Chunked, GameId, GameSummary, KeyValue, Listing, ParseGameIdError, Storage, Store, StoreError,
};
pub use timeline::{Scene, Sprite};
