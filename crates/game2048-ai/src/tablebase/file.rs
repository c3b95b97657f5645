//! A table's file: numbered layers of bytes, in blocks that each have a checksum.
//!
//! A table is too large to check whole each time it is opened, so every block is checked as it is
//! read. `docs/formats.md` describes the format.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

const MAGIC: &[u8; 8] = b"2048TABL";
/// It rises whenever a layer's bytes would change their meaning. A table is then built again.
const VERSION: u64 = 1;
const BLOCK: usize = 512;
const PAYLOAD: usize = BLOCK - 4;
/// No table has more layers.
const MOST_LAYERS: u64 = 1 << 12;

/// It covers the block's number too, so that a block in the wrong place is noticed.
fn checksum(number: u64, payload: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(number as u32);
    hasher.update(payload);
    hasher.finalize().to_le_bytes()
}

fn is_intact(number: u64, block: &[u8; BLOCK]) -> bool {
    block[PAYLOAD..] == checksum(number, &block[..PAYLOAD])
}

/// How the last block begins.
fn signature(name: &str) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes(), name.as_bytes()].concat()
}

pub(super) struct Writer<'a> {
    out: BufWriter<&'a File>,
    block: Vec<u8>,
    blocks: u64,
    layers: Vec<Range<u64>>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(out: &'a File) -> Self {
        let out = BufWriter::with_capacity(1 << 20, out);
        Self { out, block: Vec::new(), blocks: 0, layers: Vec::new() }
    }

    pub(super) fn add_layer(&mut self, number: usize, bytes: &[u8]) -> io::Result<()> {
        self.layers.resize(self.layers.len().max(number + 1), 0..0);
        self.layers[number] = self.write(bytes)?;
        Ok(())
    }

    /// Writes where the layers are, and last the block that makes the file a table.
    pub(super) fn finish(mut self, name: &str) -> io::Result<()> {
        let index = self.layers.iter().flat_map(bounds).collect::<Vec<_>>();
        let index = self.write(&index)?;
        self.end_block()?;
        self.write(&[signature(name), bounds(&index)].concat())?;
        self.end_block()?;
        self.out.flush()
    }

    fn write(&mut self, mut bytes: &[u8]) -> io::Result<Range<u64>> {
        let start = self.blocks * PAYLOAD as u64 + self.block.len() as u64;
        let place = start..start + bytes.len() as u64;
        while !bytes.is_empty() {
            let (now, later) = bytes.split_at(bytes.len().min(PAYLOAD - self.block.len()));
            self.block.extend(now);
            if self.block.len() == PAYLOAD {
                self.end_block()?;
            }
            bytes = later;
        }
        Ok(place)
    }

    fn end_block(&mut self) -> io::Result<()> {
        self.block.resize(PAYLOAD, 0);
        self.out.write_all(&self.block)?;
        self.out.write_all(&checksum(self.blocks, &self.block))?;
        self.block.clear();
        self.blocks += 1;
        Ok(())
    }
}

fn bounds(place: &Range<u64>) -> Vec<u8> {
    [place.start.to_le_bytes(), place.end.to_le_bytes()].concat()
}

fn places(bytes: &[u8]) -> impl Iterator<Item = Range<u64>> {
    let pairs = bytes.as_chunks::<8>().0.as_chunks::<2>().0;
    pairs.iter().map(|&[start, end]| u64::from_le_bytes(start)..u64::from_le_bytes(end))
}

pub(super) struct Reader {
    file: Mutex<File>,
    blocks: u64,
    layers: Vec<Range<u64>>,
    is_damaged: AtomicBool,
}

impl Reader {
    /// `None` unless it is the whole of this version's table of that name.
    pub(super) fn open(file: File, name: &str) -> Option<Self> {
        let length = file.metadata().ok()?.len();
        let mut reader = Self {
            file: Mutex::new(file),
            blocks: length.is_multiple_of(BLOCK as u64).then_some(length / BLOCK as u64)?,
            layers: Vec::new(),
            is_damaged: AtomicBool::new(false),
        };
        let last = reader.read_blocks(reader.blocks.checked_sub(1)?, 1)?.pop()?;
        let index = places(last.strip_prefix(&signature(name)[..])?).next()?;
        let length =
            index.end.checked_sub(index.start).filter(|&bytes| bytes <= 16 * MOST_LAYERS)?;
        let mut bytes = vec![0; length as usize];
        reader.read_at(index.start, &mut bytes)?;
        reader.layers = places(&bytes).collect();
        let end = reader.blocks * PAYLOAD as u64;
        let is_inside = |layer: &Range<u64>| layer.start <= layer.end && layer.end <= end;
        reader.layers.iter().all(is_inside).then_some(reader)
    }

    /// Whether a read has failed. None succeeds after that.
    pub(super) fn is_damaged(&self) -> bool {
        self.is_damaged.load(Relaxed)
    }

    /// Reads and checks every block.
    pub(super) fn is_whole(&self) -> bool {
        let file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = BufReader::with_capacity(1 << 20, &*file);
        let mut block = [0; BLOCK];
        file.rewind().is_ok()
            && (0..self.blocks)
                .all(|number| file.read_exact(&mut block).is_ok() && is_intact(number, &block))
    }

    /// The bytes in a layer; 0 if there is no such layer.
    pub(super) fn layer_len(&self, layer: usize) -> u64 {
        self.layers.get(layer).map_or(0, |place| place.end - place.start)
    }

    /// Fills `bytes` from `offset` in a layer.
    pub(super) fn read(&self, layer: usize, offset: u64, bytes: &mut [u8]) -> Option<()> {
        if self.is_damaged() {
            return None;
        }
        let is_inside = offset + bytes.len() as u64 <= self.layer_len(layer);
        let place = self.layers.get(layer).filter(|_| is_inside);
        let read = place.and_then(|place| self.read_at(place.start + offset, bytes));
        if read.is_none() {
            self.is_damaged.store(true, Relaxed);
        }
        read
    }

    fn read_at(&self, mut place: u64, mut bytes: &mut [u8]) -> Option<()> {
        const MOST_AT_ONCE: usize = 256;
        while !bytes.is_empty() {
            let count = bytes.len().div_ceil(PAYLOAD).min(MOST_AT_ONCE);
            for block in self.read_blocks(place / PAYLOAD as u64, count)? {
                let payload = &block[(place % PAYLOAD as u64) as usize..PAYLOAD];
                let now = bytes.split_off_mut(..bytes.len().min(payload.len()))?;
                now.copy_from_slice(&payload[..now.len()]);
                place += now.len() as u64;
            }
        }
        Some(())
    }

    fn read_blocks(&self, first: u64, count: usize) -> Option<Vec<[u8; BLOCK]>> {
        let mut blocks = vec![[0; BLOCK]; count];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(first.checked_mul(BLOCK as u64)?)).ok()?;
        file.read_exact(blocks.as_flattened_mut()).ok()?;
        drop(file);
        (first..).zip(&blocks).all(|(number, block)| is_intact(number, block)).then_some(blocks)
    }
}
