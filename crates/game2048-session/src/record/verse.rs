//! Replays downloaded from 2048verse. `docs/formats.md` describes them.

use game2048_core::{Direction, Rules, Size, Spawn, Tile};

use super::{Record, RecordError, invalid};

/// The steps that only place the opening tiles.
const OPENING_STEPS: usize = 2;

/// Gives `None` unless the text starts as one of these replays does: `ROWSxCOLUMNS-`.
pub(super) fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let (size, rest) = text.split_once('-')?;
    let (rows, columns) = size.split_once(['x', 'X'])?;
    let (rows, columns) = (rows.parse().ok()?, columns.parse().ok()?);
    let size =
        Size::new(columns, rows).map_err(|_| invalid("the header: each side must be from 2 to 8"));
    Some(size.and_then(|size| read_steps(size, rest)))
}

fn read_steps(size: Size, text: &str) -> Result<Record, RecordError> {
    let (_tag, steps) =
        text.split_once('_').ok_or_else(|| invalid("the header does not end in _"))?;
    let characters = steps.chars().count();
    if characters / 3 > Record::MAX_MOVES + OPENING_STEPS {
        return Err(RecordError::TooLarge);
    }
    let (mut digits, mut moves, mut spawns) = (steps.chars(), Vec::new(), Vec::new());
    for number in 1..=characters.div_ceil(3).max(OPENING_STEPS) {
        let step = read_step(size, &mut digits);
        let (direction, spawn) =
            step.map_err(|cause| invalid(format_args!("step {number}: {cause}")))?;
        spawns.push(spawn);
        moves.extend((number > OPENING_STEPS).then_some(direction));
    }
    Ok(Record { moves, ..Record::with_spawns(Rules::default().with_size(size), 0, spawns)? })
}

fn read_step(
    size: Size,
    digits: &mut impl Iterator<Item = char>,
) -> Result<(Direction, Spawn), String> {
    let mut bits = 0;
    for _ in 0..3 {
        let c = digits.next().ok_or("the replay is cut short")?;
        bits = bits << 7
            | digit(c).ok_or_else(|| format!("{c:?} is not a character of a 2048verse replay"))?;
    }
    let direction = [Direction::Up, Direction::Down, Direction::Left, Direction::Right][bits & 3];
    let tile =
        *[Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).ok_or("the new tile is not a 2 or a 4")?;
    let (column, row) = (bits >> 4 & 7, bits >> 7 & 7);
    if column >= size.width() || row >= size.height() {
        return Err(format!("row {}, column {} is not on a {size} board", row + 1, column + 1));
    }
    Ok((direction, Spawn::new(row * size.width() + column, tile)))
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
