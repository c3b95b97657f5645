//! A saved game as lines that are only ever added to. `docs/formats.md` describes them.

use game2048_core::Direction;
use game2048_record::{Help, Record, RecordError};

use super::error::{Cause, Damage};
use crate::game::{Entry, Origin, SavedGame};

const MAGIC: &str = "game2048 journal ";
const VERSION: u64 = 1;
/// Ends a line that a crash left unfinished, so that the lines after it can be told from it.
const ABANDONED: &str = "~\n";
// These two are written as kinds of help, since a reader ignores the kinds that it does not know.
const CHALLENGE: &str = "+challenge";
const INHERITED: &str = "+inherited";

fn line(text: &str) -> String {
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}

fn checked(line: &str) -> Option<&str> {
    let (checksum, text) = line.trim_end().split_once(' ')?;
    (u32::from_str_radix(checksum, 16) == Ok(crc32fast::hash(text.as_bytes()))).then_some(text)
}

/// Whether a line was written whole, and so must be sound.
fn is_finished(line: &str) -> bool {
    let text = line.trim_end();
    line.ends_with('\n') && !text.is_empty() && !text.ends_with(ABANDONED.trim_end())
}

/// Whether an unfinished line is a sound one with another character in place of its line end. A
/// crash cuts a line short, and so cannot leave that.
fn has_damaged_end(line: &str) -> bool {
    let mut characters = line.chars();
    let last = characters.next_back();
    last.is_some_and(|last| !last.is_whitespace() && !ABANDONED.starts_with(last))
        && checked(characters.as_str()).is_some()
}

/// The journal of a game that has just begun, with any moves that it took over.
pub(super) fn begin(game: &SavedGame) -> String {
    let origin = if game.origin() == Origin::Inherited { "inherited" } else { "own" };
    let header = format!("{} {origin} {}", game.started(), game.history().start().to_json());
    let mut journal = format!("{MAGIC}{VERSION}\n{}", line(&header));
    // The moves follow as entries, which have no limit.
    let moves: Vec<_> = game.history().moves().iter().copied().map(Entry::Moved).collect();
    append(&mut journal, &moves);
    journal
}

/// Whether it has no more lines than [`begin`] writes: the version, the opening and the moves.
pub(super) fn is_as_begun(journal: &str) -> bool {
    journal.lines().nth(3).is_none()
}

/// Adds the entries as one line.
pub(super) fn append(journal: &mut String, entries: &[Entry]) {
    let mut text = String::new();
    for entry in entries {
        match entry {
            Entry::Moved(direction) => text.push(direction.letter()),
            Entry::Sought(moves) => text += &format!(" @{moves} "),
            Entry::Helped(help) => help.names().for_each(|name| text += &format!(" +{name} ")),
            Entry::Challenged => text += &format!(" {CHALLENGE} "),
            Entry::Inherited => text += &format!(" {INHERITED} "),
        }
    }
    if !text.is_empty() {
        if !journal.ends_with('\n') {
            *journal += ABANDONED;
        }
        *journal += &line(text.trim());
    }
}

pub(super) fn read(journal: &str) -> Result<SavedGame, Cause> {
    let mut lines = journal.split_inclusive('\n');
    match lines.next().and_then(|line| line.strip_prefix(MAGIC)?.trim().parse().ok()) {
        Some(VERSION) => {}
        Some(newer @ 2..) => return Err(Cause::Newer(newer)),
        _ => return Err(Cause::Damaged(Damage::NotAGame)),
    }
    let header = lines.next().and_then(checked).ok_or(Cause::Damaged(Damage::Checksum(2)))?;
    let mut game = read_header(header)?;
    let whole = lines.zip(3..).filter(|(line, _)| is_finished(line) || has_damaged_end(line));
    for (line, number) in whole {
        let words = checked(line).ok_or(Cause::Damaged(Damage::Checksum(number)))?;
        if !words.split_whitespace().all(|word| enter(&mut game, word)) {
            return Err(Cause::Damaged(Damage::Unplayable(number)));
        }
    }
    Ok(game)
}

/// The whole, sound lines before the first damaged one.
pub(super) fn sound_part(journal: &str) -> String {
    let mut lines = journal.split_inclusive('\n');
    let first = lines.next();
    let sound = lines.filter(|line| is_finished(line)).take_while(|line| checked(line).is_some());
    first.into_iter().chain(sound).collect()
}

fn read_header(header: &str) -> Result<SavedGame, Cause> {
    let unplayable = || Cause::Damaged(Damage::Unplayable(2));
    let mut fields = header.splitn(3, ' ');
    let started = fields.next().and_then(|field| field.parse().ok()).ok_or_else(unplayable)?;
    let origin = if fields.next() == Some("inherited") { Origin::Inherited } else { Origin::Own };
    match Record::from_bytes(fields.next().unwrap_or_default().as_bytes()) {
        Ok(record) => Ok(SavedGame::new(&record, origin, started)),
        Err(RecordError::Newer(version)) => Err(Cause::Newer(version)),
        Err(_) => Err(unplayable()),
    }
}

/// Gives whether the word could be played.
fn enter(game: &mut SavedGame, word: &str) -> bool {
    if word == CHALLENGE {
        game.enter(Entry::Challenged)
    } else if word == INHERITED {
        game.enter(Entry::Inherited)
    } else if let Some(name) = word.strip_prefix('+') {
        game.enter(Entry::Helped(Help::named(name)))
    } else if let Some(moves) = word.strip_prefix('@') {
        moves.parse().is_ok_and(|moves| game.enter(Entry::Sought(moves)))
    } else {
        Direction::parse_moves(word).all(|read| read.is_ok_and(|way| game.enter(Entry::Moved(way))))
    }
}
