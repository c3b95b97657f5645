//! The AI as the options ask for it.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use game2048_ai::{Ai, Effort, Tables};
use game2048_coach::Level;
use game2048_core::Rules;

use crate::weights::load_network;

#[derive(Args)]
pub(crate) struct Strength {
    /// Search this many of the player's moves deep, 1 to 8; 1 looks no further than the slide
    #[arg(long, value_name = "D", value_parser = value_parser!(u8).range(1..=8))]
    pub(crate) depth: Option<u8>,
    /// Search as deep as about this many positions a move allow (the default way)
    #[arg(long, value_name = "N", conflicts_with = "depth")]
    pub(crate) positions: Option<u32>,
    /// Use weights from `game2048 train` in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub(crate) weights: Option<PathBuf>,
}

pub(crate) fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

impl Strength {
    /// Refuses weights that a game under `rules` would not use.
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        let (size, is_used) = (rules.size(), self.weights.is_none() || Ai::uses_network(rules));
        ensure!(is_used, "--weights is for 4x4 boards, and this one is {size}");
        Ok(())
    }
}

/// With the tables in the data folder. The built-in weights are unpacked only if a game under `rules` can use them.
pub(crate) fn ai(strength: &Strength, rules: &Rules) -> Result<Ai> {
    strength.check(rules)?;
    let ai = match &strength.weights {
        Some(path) => Ai::with_network(load_network(path)?),
        None if Ai::uses_network(rules) => Ai::embedded(),
        None => Ai::without_network(),
    };
    let effort = strength.depth.map(Effort::Depth).or(strength.positions.map(Effort::Positions));
    let tables = Tables::open(&crate::tables::folder());
    Ok(ai.with_tables(tables).with_effort(effort.unwrap_or_default()))
}
