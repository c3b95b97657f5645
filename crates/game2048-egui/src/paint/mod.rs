//! Lays the view out and paints it.

mod actions;
pub(crate) mod board;
mod bursts;
mod buttons;
mod cards;
mod charts;
mod clock;
mod column;
mod field;
pub(crate) mod fonts;
mod grid;
mod header;
mod headings;
mod icon;
pub(crate) mod layout;
mod page;
mod pictures;
mod renderer;
mod screen;
pub(crate) mod style;
mod text;
mod timeline;
pub(crate) mod zoom;

pub(crate) use renderer::Renderer;
