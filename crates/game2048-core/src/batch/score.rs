//! A game's score from its board, so that no step has to sum points.

use super::lanes::encode;
use crate::{Tile, tile::face_value};

/// Added to each cell's share, to make every one positive.
const LIFT: u64 = 4;

/// The share of the score, (e − 3)·2^e lifted, for each code that a cell can hold.
static SHARES: [u64; 256] = {
    let mut shares = [LIFT; 256];
    let mut exponent = Tile::MAX.exponent();
    while exponent > 0 {
        let value = face_value(exponent);
        shares[encode(exponent) as usize] = exponent as u64 * value + LIFT - 3 * value;
        exponent -= 1;
    }
    shares
};

/// The score of a game that built these tiles from `spawns` new ones.
///
/// A tile 2^e built from 2s scored (e − 1)·2^e, and each spawned 4 saved 4 of those points. The
/// 4s number `tile_sum / 2 − spawns`, which leaves Σ (e − 3)·2^e + 4·spawns.
#[inline(always)]
pub(super) fn implied_score(codes: &[i8], spawns: u64) -> i128 {
    let share = |code: i8| SHARES[usize::from(code as u8)];
    // Each share is under 2^63, so two fit a `u64`.
    let (pairs, odd) = codes.as_chunks();
    let pairs: i128 = pairs.iter().map(|&[a, b]| i128::from(share(a) + share(b))).sum();
    let odd = i128::from(odd.first().map_or(0, |&last| share(last)));
    pairs + odd - i128::from(codes.len() as u64 * LIFT) + 4 * i128::from(spawns)
}
