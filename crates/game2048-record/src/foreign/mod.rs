//! Other programs' files. Each reader gives `None` unless the text looks like its program's.
//!
//! `docs/formats.md` describes them. Playing on from any of them uses seed 0.

mod andstatus;
mod gnome;
mod older_verse;
mod original;
mod verse;

use crate::{problem::Problem, record::Record};

pub(crate) fn read(text: &str) -> Option<Result<Record, Problem>> {
    let readers = [verse::read, older_verse::read, andstatus::read, original::read, gnome::read];
    readers.iter().find_map(|read| read(text))
}
