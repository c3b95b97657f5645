//! The crate through its public API.

#![cfg(test)]

mod building;
mod records;
