//! 2048verse's earlier replays, of one character a step.

use game2048_core::{Direction, Size, Tile};

use super::verse::{Step, bad_character, replay};
use crate::problem::Problem;
use crate::record::{OPENING_SPAWNS, Record};

/// The digits after the 95 printable characters of ASCII.
const LAST_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// Each size that may follow the header, which names its rows first, with its width and height.
const SIZES: [(&str, usize, usize); 4] =
    [("2x4", 4, 2), ("3x3", 3, 3), ("3x4", 4, 3), ("4x4", 4, 4)];
/// A sentence that starts with "replay" can pass for a shorter game.
const FEWEST_BARE_MOVES: usize = 10;

pub(super) fn read(text: &str) -> Option<Result<Record, Problem>> {
    let after_word = text.trim_start().strip_prefix("replay")?;
    let marked = after_word.strip_prefix(['_', ':']).map(|rest| {
        let sized = SIZES.iter().find_map(|&(name, width, height)| {
            Some((Size::new(width, height).ok()?, rest.strip_prefix(name)?))
        });
        let (size, steps) = sized.unwrap_or((Size::CLASSIC, rest));
        read_trimmed(size, steps)
    });
    if matches!(marked, Some(Ok(_))) {
        return marked;
    }
    // The header may be the word alone, and then `_` or `:` is a step.
    let bare = read_trimmed(Size::CLASSIC, after_word).ok();
    bare.filter(|record| record.moves().len() >= FEWEST_BARE_MOVES).map(Ok).or(marked)
}

fn read_trimmed(size: Size, steps: &str) -> Result<Record, Problem> {
    // A space is a step, so spaces at the end are dropped only if they cannot be played.
    let whole = steps.trim_end_matches(|c: char| c.is_whitespace() && c != ' ');
    match read_steps(size, whole) {
        Err(_) if whole.ends_with(' ') => read_steps(size, whole.trim_end()),
        record => record,
    }
}

fn read_steps(size: Size, steps: &str) -> Result<Record, Problem> {
    let mut characters = steps.chars().filter(|c| !matches!(c, '\r' | '\n'));
    let count = characters.clone().count();
    if count < OPENING_SPAWNS {
        return Err(Problem::cut_short(count + 1));
    }
    replay(size, count, |number| {
        let c = characters.next().ok_or_else(|| Problem::cut_short(number))?;
        let bits = digit(c).ok_or_else(|| bad_character(number, c))?;
        let tile = Some([Tile::TWO, Tile::FOUR][bits >> 4 & 1]);
        Ok(Step {
            slide: Direction::ALL[bits >> 5],
            tile,
            column: bits >> 2 & 3,
            row: bits & 3,
            time: None,
        })
    })
}

fn digit(c: char) -> Option<usize> {
    // Windows saves `ƒ` as a byte that Latin-1 leaves to a control character.
    let c = if c == '\u{83}' { 'ƒ' } else { c };
    match c {
        ' '..='~' => Some(c as usize - ' ' as usize),
        _ => LAST_DIGITS.chars().position(|digit| digit == c).map(|place| 95 + place),
    }
}
