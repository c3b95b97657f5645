//! Reading weights files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use game2048_ai::{Loader, WeightsError};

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
