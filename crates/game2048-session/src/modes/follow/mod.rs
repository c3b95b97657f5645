//! Following a game that is played elsewhere: the player enters each slide, and then its new tile.

mod correction;
mod labels;
mod state;
mod update;
mod view;

pub(crate) use state::Follow;
pub(super) use state::FollowAction;
