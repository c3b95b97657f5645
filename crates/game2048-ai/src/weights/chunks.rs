//! The encodings of numbers. Arrays are cut into *chunks* that unpack in a millisecond or two.

use integer_encoding::VarInt;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::WeightsError::{self, Damaged};
use crate::eval::survival::{Row, WIDTH};

/// Weights in a chunk.
pub(super) const CHUNK: usize = 1 << 17;
/// A row's weights are all multiples of a power of two. This many powers are told apart.
const STEPS: u8 = 8;

pub(super) fn take_word(rest: &mut &[u8]) -> Result<u32, WeightsError> {
    let (word, after) = rest.split_first_chunk().ok_or(Damaged)?;
    *rest = after;
    Ok(u32::from_le_bytes(*word))
}

pub(super) fn take_bias(rest: &mut &[u8]) -> Result<f32, WeightsError> {
    Some(f32::from_bits(take_word(rest)?)).filter(|bias| bias.is_finite()).ok_or(Damaged)
}

pub(super) fn write_stream(bytes: &[u8], out: &mut Vec<u8>) {
    let stream = compress_to_vec(bytes, 9);
    out.extend((stream.len() as u32).to_le_bytes());
    out.extend(stream);
}

pub(super) fn read_stream(rest: &mut &[u8]) -> Result<Vec<u8>, WeightsError> {
    let length = take_word(rest)? as usize;
    let packed = rest.split_off(..length).ok_or(Damaged)?;
    decompress_to_vec_with_limit(packed, 4 * CHUNK).map_err(|_| Damaged)
}

pub(super) fn push_varint(number: impl VarInt, out: &mut Vec<u8>) {
    let mut bytes = [0; 10];
    let length = number.encode_var(&mut bytes);
    out.extend(&bytes[..length]);
}

#[inline]
pub(super) fn take_varint<N: VarInt>(rest: &mut &[u8]) -> Result<N, WeightsError> {
    let (number, length) = N::decode_var(rest).ok_or(Damaged)?;
    *rest = &rest[length..];
    Ok(number)
}

#[inline]
fn take_weight(rest: &mut &[u8]) -> Result<i16, WeightsError> {
    i16::try_from(take_varint::<i64>(rest)?).map_err(|_| Damaged)
}

/// Writes the weights that are not zero as two streams: the zeros before each, and its value.
pub(super) fn write_sparse(weights: &[i16], out: &mut Vec<u8>) {
    let (mut gaps, mut values, mut next) = (Vec::new(), Vec::new(), 0);
    for (index, &weight) in weights.iter().enumerate() {
        if weight != 0 {
            push_varint((index - next) as u64, &mut gaps);
            push_varint(i64::from(weight), &mut values);
            next = index + 1;
        }
    }
    write_stream(&gaps, out);
    write_stream(&values, out);
}

pub(super) fn read_sparse(rest: &mut &[u8], weights: &mut [i16]) -> Result<(), WeightsError> {
    let (gaps, values) = (read_stream(rest)?, read_stream(rest)?);
    let (mut gaps, mut values, mut places) = (&gaps[..], &values[..], weights.iter_mut());
    while !gaps.is_empty() {
        let place = places.nth(take_varint::<u64>(&mut gaps)? as usize);
        *place.ok_or(Damaged)? = take_weight(&mut values)?;
    }
    Ok(())
}

/// Writes a stream with each row's step as an exponent, or `STEPS` for a row of zeros. A stream for
/// each step follows, with the weights of its rows in those steps.
pub(super) fn write_rows(rows: &[Row], out: &mut Vec<u8>) {
    let (mut steps, mut streams) = (Vec::new(), [const { Vec::new() }; STEPS as usize]);
    for Row(row) in rows {
        let bits = row.iter().fold(0, |bits, weight| bits | weight);
        let step = if bits == 0 { STEPS } else { (bits.trailing_zeros() as u8).min(STEPS - 1) };
        steps.push(step);
        if let Some(stream) = streams.get_mut(usize::from(step)) {
            row.iter().for_each(|weight| push_varint(i64::from(weight >> step), stream));
        }
    }
    write_stream(&steps, out);
    streams.iter().for_each(|stream| write_stream(stream, out));
}

pub(super) fn read_rows(rest: &mut &[u8], rows: &mut [Row]) -> Result<(), WeightsError> {
    let steps = read_stream(rest)?;
    if steps.len() != rows.len() || steps.iter().any(|&step| step > STEPS) {
        return Err(Damaged);
    }
    for step in 0..STEPS {
        let mut stream = &read_stream(rest)?[..];
        for (Row(row), _) in rows.iter_mut().zip(&steps).filter(|&(_, &its)| its == step) {
            for weight in &mut row[..WIDTH] {
                *weight = take_weight(&mut stream)?.checked_mul(1 << step).ok_or(Damaged)?;
            }
        }
    }
    Ok(())
}
