//! Other programs' files. Each reader gives `None` unless the text looks like its program's.
//!
//! `docs/formats.md` describes them. Playing on from any of them uses seed 0.

mod andstatus;
mod gnome;
mod older_verse;
mod original;
mod verse;
pub(crate) mod verse_position;

use game2048_core::{Board, Size};

use crate::{problem::Problem, record::Record};

/// Reads a file, given both as it is and as decoded.
pub(crate) fn read(bytes: &[u8], text: &str) -> Option<Result<Record, Problem>> {
    let steps = verse::decode(bytes, text);
    (verse::read(&steps).or_else(|| older_verse::read(&steps))).or_else(|| {
        [andstatus::read, original::read, gnome::read].iter().find_map(|read| read(text))
    })
}

/// The size that another program's file gives.
fn checked_size(width: usize, height: usize) -> Result<Size, Problem> {
    Size::new(width, height).map_err(|_| Problem::bad_size(format_args!("{width}x{height}")))
}

fn square_board(exponents: &[u8]) -> Result<Board, Problem> {
    let side = exponents.len().isqrt();
    Board::from_exponents(checked_size(side, side)?, exponents).map_err(Problem::bad_field)
}
