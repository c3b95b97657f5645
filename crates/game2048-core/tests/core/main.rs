//! The core through its public API.

#![cfg(test)]

mod expected;
mod faults;
mod notation;
mod properties;
#[cfg(feature = "serde")]
mod serde;
