//! The bytes of each part.

use super::WeightsError::{self, Damaged};
use super::chunks::{
    CHUNK, push_varint, read_rows, read_sparse, read_stream, take_bias, take_varint, take_word,
    write_rows, write_sparse, write_stream,
};
use crate::eval::survival::{Goal, SurvivalNetwork, WIDTH};
use crate::eval::tuples::{NetworkSize, Opening, Tuples};
use crate::formation::Book;

/// Entries in a chunk of the book, and in all of it.
const BOOK_CHUNK: usize = 1 << 15;
const MOST_ENTRIES: usize = 1 << 24;

/// The contents of a part: a header, and then chunks.
pub(super) trait Packed: Sized {
    fn write(&self, out: &mut Vec<u8>);

    /// Reads the header.
    fn begin(rest: &mut &[u8]) -> Result<Self, WeightsError>;

    /// Reads the chunk with this number. Gives `false` if there is no such chunk.
    fn read_chunk(&mut self, number: usize, rest: &mut &[u8]) -> Result<bool, WeightsError>;

    fn read_chunks(mut self, rest: &mut &[u8]) -> Result<Self, WeightsError> {
        let mut number = 0;
        while self.read_chunk(number, rest)? {
            number += 1;
        }
        Ok(self)
    }
}

fn write_tables<'a>(tables: impl Iterator<Item = &'a [i16]>, out: &mut Vec<u8>) {
    tables.flat_map(|table| table.chunks(CHUNK)).for_each(|chunk| write_sparse(chunk, out));
}

fn read_table_chunk<'a>(
    tables: impl Iterator<Item = &'a mut [i16]>,
    number: usize,
    rest: &mut &[u8],
) -> Result<bool, WeightsError> {
    let chunk = tables.flat_map(|table| table.chunks_mut(CHUNK)).nth(number);
    chunk.map_or(Ok(false), |chunk| read_sparse(rest, chunk).map(|()| true))
}

pub(super) fn take_size(rest: &mut &[u8]) -> Result<NetworkSize, WeightsError> {
    NetworkSize::with_detail_tables(take_word(rest)? as usize).ok_or(Damaged)
}

impl Packed for Opening {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.bias.to_le_bytes());
        write_tables(self.tables.iter().map(|table| &table[..]), out);
    }

    fn begin(rest: &mut &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::blank(take_bias(rest)?))
    }

    fn read_chunk(&mut self, number: usize, rest: &mut &[u8]) -> Result<bool, WeightsError> {
        read_table_chunk(self.tables.iter_mut().map(|table| &mut table[..]), number, rest)
    }
}

impl Packed for Tuples {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend((self.detail.len() as u32).to_le_bytes());
        out.extend(self.bias.to_le_bytes());
        write_tables(self.base.iter().map(|table| &table[..]), out);
        write_tables(self.detail.iter().map(|table| &table[..]), out);
    }

    fn begin(rest: &mut &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::blank(take_size(rest)?, take_bias(rest)?))
    }

    fn read_chunk(&mut self, number: usize, rest: &mut &[u8]) -> Result<bool, WeightsError> {
        let base = self.base.iter_mut().map(|table| &mut table[..]);
        let detail = self.detail.iter_mut().map(|table| &mut table[..]);
        read_table_chunk(base.chain(detail), number, rest)
    }
}

impl Packed for SurvivalNetwork {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend((self.goal as u32).to_le_bytes());
        self.rows.chunks(CHUNK / WIDTH).for_each(|rows| write_rows(rows, out));
    }

    fn begin(rest: &mut &[u8]) -> Result<Self, WeightsError> {
        let exponent = take_word(rest)?;
        let goal = Goal::ALL.into_iter().find(|&goal| goal as u32 == exponent);
        Ok(Self::blank(goal.ok_or(Damaged)?))
    }

    fn read_chunk(&mut self, number: usize, rest: &mut &[u8]) -> Result<bool, WeightsError> {
        let rows = self.rows.chunks_mut(CHUNK / WIDTH).nth(number);
        rows.map_or(Ok(false), |rows| read_rows(rest, rows).map(|()| true))
    }
}

impl Packed for Book {
    /// Writes each entry as its difference from the one before, less that one's move.
    fn write(&self, out: &mut Vec<u8>) {
        let mut last = 0;
        for entries in self.0.chunks(BOOK_CHUNK) {
            let mut steps = Vec::new();
            for entry in entries {
                push_varint(entry - last, &mut steps);
                last = entry & !3;
            }
            write_stream(&steps, out);
        }
    }

    fn begin(_: &mut &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::default())
    }

    fn read_chunk(&mut self, _: usize, rest: &mut &[u8]) -> Result<bool, WeightsError> {
        if rest.is_empty() {
            return Ok(false);
        }
        let mut steps = &read_stream(rest)?[..];
        while !steps.is_empty() {
            let last = self.0.last().map_or(0, |entry| entry & !3);
            let entry = last.checked_add(take_varint(&mut steps)?);
            self.0.push(entry.filter(|_| self.0.len() < MOST_ENTRIES).ok_or(Damaged)?);
        }
        Ok(true)
    }
}
