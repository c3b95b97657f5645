//! The survival trainer's whole state as a file. `docs/formats.md` describes it.

use std::io::{self, Read, Write};

use game2048_ai::Bitboard;
use game2048_ai::internals::patterns::{HEADS, ROWS};

use super::descent::{Descent, Learning};
use super::starts::{KEPT, Starts};
use super::trainer::SurvivalTrainer;
use crate::checkpoint::{CheckpointError, WordReader, WordWriter};

const MAGIC: &[u8; 8] = b"2048SURV";

impl SurvivalTrainer {
    /// Writes all that [`resume`](Self::resume) needs to carry on exactly: about 100 MB.
    ///
    /// # Errors
    /// If writing fails.
    pub fn save(&self, writer: impl Write) -> io::Result<()> {
        let mut out = WordWriter::begin(writer, MAGIC)?;
        out.words([self.is_guided.into()])?;
        out.long(self.moves)?;
        for boards in &self.starts.0 {
            out.words([boards.len() as u32])?;
            boards.iter().try_for_each(|board| out.long(board.0))?;
        }
        for (weights, learning) in self.descent.rows() {
            out.words([learning.visits, learning.squares.to_bits()])?;
            out.words(weights.map(f32::to_bits))?;
        }
        out.finish()
    }

    /// Reads what [`save`](Self::save) wrote.
    ///
    /// # Errors
    /// If it is another kind of file, of a later version, damaged or unreadable.
    pub fn resume(reader: impl Read) -> Result<Self, CheckpointError> {
        let mut words = WordReader::begin(reader, MAGIC)?;
        let (is_guided, moves) = (words.word()? != 0, words.long()?);
        let mut starts = Starts::default();
        for boards in &mut starts.0 {
            for _ in 0..words.word()? {
                let board = Bitboard(words.long()?);
                if boards.len() == KEPT || board.empty_cells() == 0 {
                    return Err(CheckpointError::Damaged);
                }
                boards.push(board);
            }
        }
        let mut rows = Vec::new();
        for _ in 0..ROWS + HEADS {
            let learning =
                Learning { visits: words.word()?, squares: f32::from_bits(words.word()?) };
            rows.push((words.words()?.map(f32::from_bits), learning));
        }
        words.finish()?;
        Ok(Self { descent: Descent::of_rows(&rows), starts, is_guided, moves, guide: None })
    }
}
