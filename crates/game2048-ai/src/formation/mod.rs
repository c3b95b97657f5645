//! Formations: large tiles that stay in a corner while the next one is made in the cells left free.

mod book;
mod choice;
mod index;
mod shape;
mod solve;

pub use book::Book;
pub use choice::slide_values;
pub use index::Layer;
pub use shape::{FORMATIONS, Formation, Placed, layer_number};
