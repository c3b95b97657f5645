//! The n-tuple trainer's whole state as a file. `docs/formats.md` describes it.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use game2048_ai::NetworkSize;

use super::{trainer::Trainer, weights::Weights};
use crate::checkpoint::{CheckpointError, WordReader, WordWriter};

const MAGIC: &[u8; 8] = b"2048CKPT";
/// Stands for a place after the last weight.
const END: u32 = u32::MAX;

impl Weights {
    fn state(&self, place: usize) -> Option<[&AtomicU32; 4]> {
        let errors = self.errors.get(place)?;
        Some([&errors.visits, &self.values[place].0, &errors.signed.0, &errors.absolute.0])
    }
}

impl Trainer {
    /// Writes all that [`resume`](Self::resume) needs to carry on exactly.
    ///
    /// # Errors
    /// If writing fails.
    pub fn save(&self, writer: impl Write) -> io::Result<()> {
        let mut out = WordWriter::begin(writer, MAGIC)?;
        out.words([self.size().detail_tables() as u32])?;
        out.long(self.seed)?;
        out.long(self.games)?;
        for (place, state) in (0..).map_while(|place| Some((place, self.weights.state(place)?))) {
            if state[0].load(Relaxed) != 0 {
                out.words([place as u32])?;
                out.words(state.map(|word| word.load(Relaxed)))?;
            }
        }
        out.words([END])?;
        out.finish()
    }

    /// Reads what [`save`](Self::save) wrote.
    ///
    /// # Errors
    /// If it is another kind of file, of a later version, damaged or unreadable.
    pub fn resume(reader: impl Read) -> Result<Self, CheckpointError> {
        let mut words = WordReader::begin(reader, MAGIC)?;
        let size = NetworkSize::with_detail_tables(words.word()? as usize)
            .ok_or(CheckpointError::Damaged)?;
        let (seed, games) = (words.long()?, words.long()?);
        let weights = Weights::new(size);
        while let Some(place) = Some(words.word()?).filter(|&place| place != END) {
            for word in weights.state(place as usize).ok_or(CheckpointError::Damaged)? {
                word.store(words.word()?, Relaxed);
            }
        }
        words.finish()?;
        Ok(Self { weights, seed, games })
    }
}
