#![doc = include_str!("../README.md")]

mod board;
mod error;
mod fields;
mod foreign;
mod fork;
mod games;
mod help;
mod json;
mod link;
mod log;
mod open;
mod problem;
mod record;
mod text;
mod times;

pub use board::read_board;
pub use error::RecordError;
pub use games::{Games, holds_only_records};
pub use help::Help;
pub use link::is_link;
pub use open::{Opened, open};
pub use problem::Problem;
pub use record::Record;
pub use text::decode_text;
pub use times::{decode_times, encode_times};
