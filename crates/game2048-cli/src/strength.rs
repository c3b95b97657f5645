//! The AI as the options ask for it.

use std::path::{Path, PathBuf};
use std::{
    fs::File,
    io::{self, Read},
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use game2048_ai::{Ai, Effort, Loader, Network, Tables, WeightsError};
use game2048_core::Rules;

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

/// Reads a file that should hold weights, but no more of it than weights can fill.
pub(crate) fn read_weights(path: &Path) -> io::Result<Vec<u8>> {
    /// Above the largest network with nothing packed.
    const MOST_BYTES: u64 = 256 << 20;
    const HEADER_BYTES: u64 = 12;
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    (&mut file).take(HEADER_BYTES).read_to_end(&mut bytes)?;
    // A header alone is "cut short". Any other fault in it will not be mended by reading on.
    if Loader::new(&bytes).is_err_and(|error| error == WeightsError::Damaged) {
        file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// With the tables in the data folder. The built-in weights are unpacked only if a game under `rules` can use them.
pub(crate) fn ai(strength: &Strength, rules: &Rules) -> Result<Ai> {
    let ai = match &strength.weights {
        Some(path) => {
            let name = || path.display().to_string();
            let network = Network::from_bytes(&read_weights(path).with_context(name)?);
            Ai::with_network(network.with_context(name)?)
        }
        None if Ai::uses_network(rules) => Ai::embedded(),
        None => Ai::without_network(),
    };
    Ok(ai.with_tables(Tables::open(&crate::tables::folder())).with_effort(
        strength
            .depth
            .map(Effort::Depth)
            .or(strength.positions.map(Effort::Positions))
            .unwrap_or_default(),
    ))
}
