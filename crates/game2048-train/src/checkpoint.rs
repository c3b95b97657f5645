//! What the checkpoints of both trainers share: a magic, a version, words, and their checksum.

use std::io::{self, BufReader, BufWriter, Read, Write};

const VERSION: u32 = 1;

/// A checkpoint that cannot be resumed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The bytes are some other kind of file.
    #[error("not a training checkpoint")]
    NotACheckpoint,
    /// The file is of a later version.
    #[error("the checkpoint is version {0}, and this program reads version {VERSION}: update it")]
    Newer(u32),
    /// The checksum or the contents are wrong.
    #[error("the checkpoint is damaged or cut short")]
    Damaged,
    /// Reading failed.
    #[error(transparent)]
    Io(io::Error),
}

pub(crate) struct WordWriter<W: Write> {
    writer: BufWriter<W>,
    checksum: crc32fast::Hasher,
}

impl<W: Write> WordWriter<W> {
    pub(crate) fn begin(writer: W, magic: &[u8; 8]) -> io::Result<Self> {
        let mut words = Self { writer: BufWriter::new(writer), checksum: crc32fast::Hasher::new() };
        words.writer.write_all(magic)?;
        words.words([VERSION])?;
        Ok(words)
    }

    pub(crate) fn words<const N: usize>(&mut self, words: [u32; N]) -> io::Result<()> {
        let bytes = words.map(u32::to_le_bytes);
        self.checksum.update(bytes.as_flattened());
        self.writer.write_all(bytes.as_flattened())
    }

    pub(crate) fn long(&mut self, number: u64) -> io::Result<()> {
        self.words([number as u32, (number >> 32) as u32])
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.writer.write_all(&self.checksum.finalize().to_le_bytes())?;
        self.writer.flush()
    }
}

pub(crate) struct WordReader<R> {
    reader: BufReader<R>,
    checksum: crc32fast::Hasher,
}

impl<R: Read> WordReader<R> {
    pub(crate) fn begin(reader: R, magic: &[u8; 8]) -> Result<Self, CheckpointError> {
        let (mut reader, mut found) = (BufReader::new(reader), [0; 8]);
        if reader.read_exact(&mut found).is_err() || found != *magic {
            return Err(CheckpointError::NotACheckpoint);
        }
        let mut words = Self { reader, checksum: crc32fast::Hasher::new() };
        match words.word()? {
            VERSION => Ok(words),
            0 => Err(CheckpointError::Damaged),
            newer => Err(CheckpointError::Newer(newer)),
        }
    }

    pub(crate) fn words<const N: usize>(&mut self) -> Result<[u32; N], CheckpointError> {
        let mut bytes = [[0; 4]; N];
        self.reader.read_exact(bytes.as_flattened_mut()).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => CheckpointError::Damaged,
            _ => CheckpointError::Io(error),
        })?;
        self.checksum.update(bytes.as_flattened());
        Ok(bytes.map(u32::from_le_bytes))
    }

    pub(crate) fn word(&mut self) -> Result<u32, CheckpointError> {
        self.words().map(|[word]| word)
    }

    pub(crate) fn long(&mut self) -> Result<u64, CheckpointError> {
        self.words().map(|[low, high]| u64::from(low) | u64::from(high) << 32)
    }

    pub(crate) fn finish(mut self) -> Result<(), CheckpointError> {
        let expected = self.checksum.clone().finalize();
        if self.word()? == expected { Ok(()) } else { Err(CheckpointError::Damaged) }
    }
}
