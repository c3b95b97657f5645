//! All that the screen says, as typed data. A frontend lays it out, and decides nothing else.

mod action;
mod bookmark;
mod card;
mod palette;
mod row;
mod screen;
pub(crate) mod speech;
mod timeline;

pub use crate::input::Offer;
pub use action::{Action, Icon};
pub use bookmark::Bookmark;
pub use card::{Card, Place, Tone};
pub use palette::{Palette, Rgb};
pub(crate) use row::Side;
pub use row::{Badge, Bar, Figure, Item, Miniature, MoveBar, Row, Split};
pub use screen::{BoardView, Page, PageId, View, tile_label};
pub use timeline::{Mark, Timeline};
