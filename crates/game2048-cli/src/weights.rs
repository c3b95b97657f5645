//! Reading weights files, and adding to them.

use std::io::{self, Read};
use std::sync::Arc;
use std::{fs::File, path::Path};

use anyhow::{Context, Result};
use game2048_ai::{Network, WeightsError};
use game2048_files::{Output, check_outputs};

use crate::output::name_of;

pub(crate) fn load_network(path: &Path) -> Result<Arc<Network>> {
    let name = || name_of(path);
    Network::from_bytes(&read_weights(path).with_context(name)?).with_context(name)
}

/// Reads a weights file, or only the start of a file of another kind or a later version.
pub(crate) fn read_weights(path: &Path) -> io::Result<Vec<u8>> {
    /// Above the largest network with nothing packed.
    const MOST_BYTES: usize = 256 << 20;
    const HEADER_BYTES: u64 = 12;
    let (file, mut header) = (File::open(path)?, Vec::new());
    (&file).take(HEADER_BYTES).read_to_end(&mut header)?;
    // A good header with nothing after it reads as cut short.
    if Network::check(&header).err() != Some(WeightsError::Damaged) {
        return Ok(header);
    }
    game2048_files::read_from(header.chain(file), MOST_BYTES)
}

/// Loads weights that will be written back, so that a long run does not fail only at its end.
pub(crate) fn load_to_change(file: &Path) -> Result<Arc<Network>> {
    let network = load_network(file)?;
    // Loading has shown that it holds weights, but it may not be writable.
    check_outputs([&Output::new(file, |_| Ok(()))], &[])?;
    Ok(network)
}

/// Writes the `new` parts to the file of the `old` weights, whose other parts stay.
pub(crate) fn add_to(file: &Path, old: &Network, new: &Network) -> Result<()> {
    game2048_files::save(file, &new.to_bytes_replacing(old)).with_context(|| name_of(file))
}
