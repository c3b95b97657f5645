//! Other programs' files. Each reader gives `None` unless the text looks like its program's.

mod verse;

use crate::{problem::Problem, record::Record};

pub(crate) fn read(text: &str) -> Option<Result<Record, Problem>> {
    verse::read(text)
}
