//! The time that each move took, and the duration and splits that follow from it.

use base64::alphabet::URL_SAFE;
use game2048_core::Tile;

use crate::{error::RecordError, problem::Problem, record::Record};

/// A digit holds five bits of a time. A digit of this or more has another after it.
const BASE: u32 = 32;

/// Writes times as the `packed_times` field of a record has them: in letters, digits, `-` and `_`.
///
/// A time takes one character below 32 ms, two below 1,024 ms and three below 32 s. Two such texts
/// can be joined.
///
/// ```
/// assert_eq!(game2048_record::encode_times(&[0, 250, 1500]), "A6H8uB");
/// ```
pub fn encode_times(times: &[u32]) -> String {
    let digit = |value: u32| char::from(URL_SAFE.as_str().as_bytes()[value as usize]);
    let mut text = String::new();
    for mut rest in times.iter().copied() {
        while rest >= BASE {
            text.push(digit(BASE + rest % BASE));
            rest /= BASE;
        }
        text.push(digit(rest));
    }
    text
}

/// Reads what [`encode_times`] writes. `None` if the text is anything else, or is cut short.
pub fn decode_times(text: &str) -> Option<Vec<u32>> {
    let (mut times, mut time, mut weight) = (Vec::new(), 0_u32, 1_u32);
    for character in text.chars() {
        let digit = URL_SAFE.as_str().find(character)? as u32;
        time = time.checked_add((digit % BASE).checked_mul(weight)?)?;
        if digit < BASE {
            times.push(time);
            (time, weight) = (0, 1);
        } else {
            weight = weight.checked_mul(BASE)?;
        }
    }
    (weight == 1).then_some(times)
}

impl Record {
    /// This game with the milliseconds that each move took, counted from the move before it.
    ///
    /// # Errors
    /// Unless there is one time for each move.
    pub fn with_times(self, times: Vec<u32>) -> Result<Self, RecordError> {
        Ok(self.with_checked_times(times)?)
    }

    pub(crate) fn with_checked_times(self, times: Vec<u32>) -> Result<Self, Problem> {
        if times.len() != self.moves.len() {
            return Err(Problem::bad_times(self.moves.len()));
        }
        Ok(Self { times, ..self })
    }

    /// The milliseconds that each move took. `None` if the game was not timed, or has no moves.
    pub fn times(&self) -> Option<&[u32]> {
        (!self.times.is_empty()).then_some(&self.times)
    }

    /// The milliseconds on the clock at the last move.
    pub fn duration_ms(&self) -> Option<u64> {
        Some(self.times()?.iter().copied().map(u64::from).sum())
    }

    /// Each top tile above the opening board's, with the milliseconds on the clock when it was made.
    pub fn splits(&self) -> Option<Vec<(Tile, u64)>> {
        let (mut top, mut clock, mut splits) = (self.opening.board().top_tile(), 0, Vec::new());
        for (turn, &time) in self.turns().zip(self.times()?) {
            clock += u64::from(time);
            let tile = turn.after().top_tile();
            if tile > top {
                top = tile;
                splits.extend(tile.map(|tile| (tile, clock)));
            }
        }
        Some(splits)
    }
}
