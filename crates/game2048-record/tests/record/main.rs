//! The crate through its public API.

#![cfg(test)]

mod boards;
mod building;
mod decoration;
mod imports;
mod limits;
mod links;
mod logs;
mod pastes;
mod problems;
mod properties;
mod records;
mod times;
