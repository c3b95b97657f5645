//! Reading and replacing weights files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use game2048_ai::{Loader, WeightsError};

/// Added to the name of a file while it is written.
pub(crate) const DRAFT: &str = "game2048-draft";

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

/// Writes beside the file and then renames, so that a crash leaves the old one whole.
pub(crate) fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let draft = path.with_added_extension(DRAFT);
    let written =
        File::create(&draft).and_then(|mut file| write(&mut file).and_then(|()| file.sync_data()));
    written.and_then(|()| fs::rename(&draft, path)).with_context(|| path.display().to_string())
}
