//! The AI through its public API.

#![cfg(test)]
#![cfg(feature = "embedded-weights")]

mod odds;
mod search;
mod simulation;
mod solved;
mod training;
