//! The `tables distil` command.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use game2048_ai::Tables;

use crate::output::{name_of, print};
use crate::progress::ShareBar;
use crate::weights::{add_to, load_to_change};

pub(crate) fn add(file: &Path, stop: &AtomicBool) -> Result<()> {
    let (network, folder) = (load_to_change(file)?, crate::tables::folder());
    let bar = ShareBar::new("Distilling");
    let book = game2048_train::distil(&network, &Tables::open(&folder), stop, |it| bar.set(it))
        .with_context(|| format!("cannot distil the table in {}", name_of(&folder)))?;
    drop(bar);
    add_to(file, &network, &book)?;
    print(format_args!("Added a book to {}", name_of(file)))
}
