//! `game2048._native`: the engine on plain values and flat arrays.
//!
//! The Python half of the package checks types and shapes, allocates the arrays, and is what users
//! see. `python/game2048/_native.pyi` declares all that is here.

mod boards;
mod coach;
mod convert;
mod episodes;
mod evaluation;
mod game;
mod interrupt;
mod odds;
mod one_hot;
mod players;
mod record;
mod rollouts;
mod vector;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::boards::{
        afterstates, canonical, draw_board, exponents_of, read_board, spawn, spawn_chances,
        symmetries,
    };
    #[pymodule_export]
    use crate::convert::{Rules, read_action, read_actions};
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::players::{choose, choose_at_random};
    #[pymodule_export]
    use crate::record::{Games, Record};
    #[pymodule_export]
    use crate::rollouts::rollouts;
    #[pymodule_export]
    use crate::vector::{Vector, seed_after};
    #[pymodule_export]
    use crate::{
        coach::Coach,
        episodes::Options,
        evaluation::Evaluation,
        odds::{solve, solve_each},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LARGEST_EXPONENT: u8 = game2048_core::Tile::MAX.exponent();
}
