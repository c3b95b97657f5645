//! A saved game as lines that are only ever added to. `docs/store.md` describes them.

use game2048_core::Direction;
use game2048_record::{Help, Record, RecordError};

use super::fault::{Damage, Fault};
use crate::saved_game::{Entry, SavedGame};

const MAGIC: &str = "game2048 journal ";
const VERSION: u64 = 1;
/// Ends a line that a crash left unfinished, so that the lines after it can be told from it.
const ABANDONED: &str = "~\n";
/// Written as a kind of help, since a reader ignores those that it does not know.
const CHALLENGE: &str = "+challenge";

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

/// The journal of a game that has just begun, with any moves that it took over.
pub(super) fn begin(game: &SavedGame) -> String {
    let origin = if game.is_inherited { "inherited" } else { "own" };
    let header = format!("{} {origin} {}", game.started, game.history.start().to_json());
    let mut journal = format!("{MAGIC}{VERSION}\n{}", line(&header));
    // The moves follow as entries, which have no limit.
    let moves: Vec<_> = game.history.moves().iter().copied().map(Entry::Moved).collect();
    append(&mut journal, &moves);
    journal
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
        }
    }
    if !text.is_empty() {
        if !journal.ends_with('\n') {
            *journal += ABANDONED;
        }
        *journal += &line(text.trim());
    }
}

pub(super) fn read(journal: &str) -> Result<SavedGame, Fault> {
    let mut lines = journal.split_inclusive('\n');
    match lines.next().and_then(|line| line.strip_prefix(MAGIC)?.trim().parse().ok()) {
        Some(VERSION) => {}
        Some(newer @ 2..) => return Err(Fault::Newer(newer)),
        _ => return Err(Fault::Damaged(Damage::NotAGame)),
    }
    let header = lines.next().and_then(checked).ok_or(Fault::Damaged(Damage::Checksum(2)))?;
    let mut game = read_header(header)?;
    for (line, number) in lines.zip(3..).filter(|(line, _)| is_finished(line)) {
        let words = checked(line).ok_or(Fault::Damaged(Damage::Checksum(number)))?;
        if !words.split_whitespace().all(|word| enter(&mut game, word)) {
            return Err(Fault::Damaged(Damage::Unplayable(number)));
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

fn read_header(header: &str) -> Result<SavedGame, Fault> {
    let unplayable = || Fault::Damaged(Damage::Unplayable(2));
    let mut fields = header.splitn(3, ' ');
    let started = fields.next().and_then(|field| field.parse().ok()).ok_or_else(unplayable)?;
    let is_inherited = fields.next() == Some("inherited");
    match Record::from_bytes(fields.next().unwrap_or_default().as_bytes()) {
        Ok(record) if is_inherited => Ok(SavedGame::inherited(&record, started)),
        Ok(record) => Ok(SavedGame::new(&record, started)),
        Err(RecordError::Newer(version)) => Err(Fault::Newer(version)),
        Err(_) => Err(unplayable()),
    }
}

/// Gives whether the word could be played.
fn enter(game: &mut SavedGame, word: &str) -> bool {
    if word == CHALLENGE {
        game.enter(Entry::Challenged)
    } else if let Some(name) = word.strip_prefix('+') {
        game.enter(Entry::Helped(Help::named(name)))
    } else if let Some(moves) = word.strip_prefix('@') {
        moves.parse().is_ok_and(|moves| game.enter(Entry::Sought(moves)))
    } else {
        Direction::parse_moves(word).all(|read| read.is_ok_and(|way| game.enter(Entry::Moved(way))))
    }
}
