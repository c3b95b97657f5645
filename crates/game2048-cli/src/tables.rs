//! The `tables` command.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use clap::{Args, Subcommand};
use game2048_ai::{TableKind, TableState, Tables};
use game2048_session::Folder;
use serde_json::{Value, json};

use crate::arguments::{Format, Threads};
use crate::output::{name_of, print, remark};
use crate::{interrupt, progress::ShareBar, train::book};

/// Build, list or remove the solved tables that make the coach stronger
#[derive(Args)]
#[command(
    after_help = "Examples:\n  game2048 tables build 3x3\n  game2048 simulate --player ai --size 3x3 --tables"
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Build a table, unless an intact one is there
    Build {
        /// 3x3, 4x2 or 4x4
        name: TableKind,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        format: Format,
    },
    /// Check each table, and show what the missing ones would cost
    List(Format),
    /// Add a book of the 4x4 table's most useful moves to a weights file, which then needs no table
    Distil {
        /// Weights with a survival network. Any book that they have is replaced
        file: PathBuf,
    },
    /// Remove a table
    Remove {
        /// 3x3, 4x2 or 4x4
        name: TableKind,
    },
}

/// Where the tables are kept.
pub(crate) fn folder() -> PathBuf {
    Folder::standard().path().join("tables")
}

/// For a measurement. The table is checked whole, since play would go on without a part that is damaged.
pub(crate) fn open_sound(kind: TableKind) -> Result<Tables> {
    ensure!(
        matches!(Tables::check(&folder(), kind), TableState::Ready(_)),
        "there is no sound {kind} table (`game2048 tables build {kind}` makes it)"
    );
    Ok(Tables::open(&folder()))
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let folder = &folder();
    match arguments.action {
        Action::Build { name, ref threads, format } => {
            let state = build(name, threads.count(), &*interrupt::flag()?)?;
            print(if format.json { to_json(name, state).to_string() } else { to_text(name, state) })
        }
        Action::List(format) => {
            let mut states = TableKind::ALL.iter().map(|&kind| (kind, Tables::check(folder, kind)));
            if format.json {
                return print(Value::from_iter(states.map(|(kind, state)| to_json(kind, state))));
            }
            states.try_for_each(|(kind, state)| print(to_text(kind, state)))
        }
        Action::Distil { ref file } => book::add(file, &*interrupt::flag()?),
        Action::Remove { name } => {
            match Tables::remove(folder, name).with_context(|| context(name))? {
                true => print(format_args!("Removed the {name} table")),
                false => print(format_args!("There is no {name} table to remove")),
            }
        }
    }
}

fn context(kind: TableKind) -> String {
    format!("the {kind} table in {}", name_of(&folder()))
}

/// Builds a table, unless an intact one is there.
pub(crate) fn build(kind: TableKind, threads: usize, stop: &AtomicBool) -> Result<TableState> {
    let folder = &folder();
    match Tables::check(folder, kind) {
        ready @ TableState::Ready(_) => return Ok(ready),
        TableState::Unusable => remark(format_args!("The {kind} table is {UNUSABLE}.")),
        _ => {}
    }
    remark(format_args!("Building the {kind} table takes {}.", cost(kind)));
    let bar = ShareBar::new("Building");
    Tables::build(folder, kind, threads, stop, |share| bar.set(share))
        .with_context(|| context(kind))?;
    Ok(Tables::check(folder, kind))
}

const UNUSABLE: &str = "damaged or out of date";

fn amount(size: ByteSize) -> String {
    format!("{size:.*}", usize::from(size >= ByteSize::gib(1)))
}

fn cost(kind: TableKind) -> String {
    let cost = kind.cost();
    let time = indicatif::HumanDuration(cost.time);
    format!("about {time}, {} of disk and {} of memory", amount(cost.disk), amount(cost.memory))
}

fn to_text(kind: TableKind, state: TableState) -> String {
    match state {
        TableState::Ready(size) => format!("{kind}  ready, {}", amount(size)),
        TableState::Unusable => {
            format!("{kind}  {UNUSABLE}; `game2048 tables build {kind}` replaces it")
        }
        _ => format!("{kind}  not built; it takes {}", cost(kind)),
    }
}

fn to_json(kind: TableKind, state: TableState) -> Value {
    let (state, bytes) = match state {
        TableState::Ready(size) => ("ready", Some(size.0)),
        TableState::Unusable => ("damaged", None),
        _ => ("missing", None),
    };
    json!({"name": kind.name(), "state": state, "bytes": bytes})
}
