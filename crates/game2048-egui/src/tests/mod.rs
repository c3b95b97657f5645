//! The whole app, driven by keys, pointers and accessibility labels.

mod focus;
mod layout;
mod play;
mod pointer;
mod scrolling;
mod speech;
mod stillness;
mod window;
