//! The AI through its public API.

#![cfg(test)]
#![cfg(feature = "embedded-weights")]

mod odds;
mod random_play;
mod search;
mod simulation;
mod solved;
mod weights;
