//! Replays downloaded from 2048verse. `docs/formats.md` describes them.

use std::borrow::Cow;

use game2048_core::{Direction, Rules, Size, Tile};

use crate::problem::Problem;
use crate::record::{OPENING_SPAWNS, Record};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const STEP_LENGTH: usize = 3;
/// A time is a count of units from the start of one of these ranges: (start, unit), in milliseconds.
const TIME_RANGES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
const UNKNOWN_TIME: usize = 0x7ff;

/// A slide and then a spawn. The slides of the two opening steps mean nothing.
pub(super) struct Step {
    pub(super) slide: Direction,
    pub(super) tile: Option<Tile>,
    pub(super) column: usize,
    pub(super) row: usize,
    /// The milliseconds since the step before, if they are known.
    pub(super) time: Option<u32>,
}

/// 2048verse's steps are Latin-1, which some downloads keep and others turn into UTF-8. A UTF-8 file
/// that is cut inside a character keeps its U+FFFD at the end.
pub(super) fn decode<'a>(bytes: &[u8], text: &'a str) -> Cow<'a, str> {
    let is_utf8 =
        str::from_utf8(bytes.trim_ascii_end()).err().is_none_or(|e| e.error_len().is_none());
    let has_header = bytes.trim_ascii_start().first().is_some_and(u8::is_ascii_alphanumeric);
    if is_utf8 || !has_header {
        text.into()
    } else {
        bytes.iter().copied().map(char::from).collect()
    }
}

/// The problem with a character that is no digit.
pub(super) fn bad_character(step: usize, found: char) -> Problem {
    match found {
        char::REPLACEMENT_CHARACTER => Problem::cut_short(step),
        _ => Problem::bad_step(step, found),
    }
}

/// Gives `None` unless the text starts as one of these replays does: `ROWSxCOLUMNS-`.
pub(super) fn read(text: &str) -> Option<Result<Record, Problem>> {
    let (sides, rest) = text.trim().split_once('-')?;
    let (rows, columns) = sides.split_once(['x', 'X'])?;
    let size = Size::new(columns.parse().ok()?, rows.parse().ok()?);
    Some(size.map_err(|_| Problem::bad_size(sides)).and_then(|size| read_steps(size, rest)))
}

fn read_steps(size: Size, text: &str) -> Result<Record, Problem> {
    let (_tag, steps) = text.split_once('_').ok_or_else(|| Problem::cut_short(1))?;
    // An editor or a mail may have wrapped it over lines.
    let mut characters = steps.chars().filter(|c| !c.is_whitespace());
    let count = characters.clone().count().div_ceil(STEP_LENGTH).max(OPENING_SPAWNS);
    replay(size, count, |number| {
        let mut bits = 0;
        for _ in 0..STEP_LENGTH {
            let c = characters.next().ok_or_else(|| Problem::cut_short(number))?;
            bits = bits << 7 | digit(c).ok_or_else(|| bad_character(number, c))?;
        }
        let tile = [Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).copied();
        let (start, unit) = TIME_RANGES[bits >> 10 & 7];
        let time = (bits >> 10 != UNKNOWN_TIME).then_some(start + unit * (bits >> 13) as u32);
        Ok(Step {
            slide: DIRECTIONS[bits & 3],
            tile,
            column: bits >> 4 & 7,
            row: bits >> 7 & 7,
            time,
        })
    })
}

/// The game of `count` steps. `read_step` is given each one's number, from 1.
pub(super) fn replay(
    size: Size,
    count: usize,
    mut read_step: impl FnMut(usize) -> Result<Step, Problem>,
) -> Result<Record, Problem> {
    if count > Record::MAX_MOVES + OPENING_SPAWNS {
        return Err(Problem::too_large());
    }
    let (mut moves, mut spawns, mut times) = (Vec::new(), Vec::new(), Vec::new());
    for number in 1..=count {
        let Step { slide, tile, column, row, time } = read_step(number)?;
        let tile = tile.filter(|_| column < size.width() && row < size.height());
        let tile = tile.ok_or_else(|| Problem::bad_spawn(number, size))?;
        spawns.push(((row * size.width() + column) as u8, tile));
        if number > OPENING_SPAWNS {
            moves.push(slide);
            times.push(time.unwrap_or(0));
        }
    }
    let record = Record::from_spawns(Rules::default().with_size(size), 0, spawns)?;
    let record = record.with_read_moves(moves)?;
    if times.iter().any(|&time| time > 0) { record.with_checked_times(times) } else { Ok(record) }
}

fn digit(c: char) -> Option<usize> {
    let from = |first: char, value: usize| Some(c as usize - first as usize + value);
    match c {
        '0'..='9' => from('0', 0),
        'a'..='z' => from('a', 10),
        'A'..='Z' => from('A', 36),
        '\u{c0}'..='\u{ff}' => from('\u{c0}', 62),
        '\u{a4}' => Some(126),
        '\u{be}' => Some(127),
        _ => None,
    }
}
