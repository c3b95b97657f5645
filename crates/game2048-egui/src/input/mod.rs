//! Keys, swipes and clicks, as the session takes them.

mod clicks;
pub(crate) mod keys;
mod swipes;

pub(crate) use clicks::Clicks;
pub(crate) use swipes::{Gesture, Swipes, TAP_DRIFT};
