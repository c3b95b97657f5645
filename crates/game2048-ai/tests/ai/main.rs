//! The AI through its public API.

#![cfg(test)]
#![cfg(feature = "embedded-weights")]

mod search;
mod simulation;
mod training;
