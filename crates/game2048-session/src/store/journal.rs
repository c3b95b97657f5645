//! A saved game as lines that are only ever added to. `docs/formats.md` describes them.

use std::mem::discriminant;

use game2048_core::{Direction, Spawn, Tile};
use game2048_record::{Help, Record, RecordError, decode_times, encode_times};

use super::error::{Cause, Damage};
use crate::game::{Entry, Origin, SavedGame};

const MAGIC: &str = "game2048 journal ";
const VERSION: u64 = 2;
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
    let origin = match game.origin() {
        Origin::Own => "own",
        Origin::Inherited => "inherited",
        Origin::Followed => "followed",
    };
    let header = format!("{} {origin} {}", game.started(), game.history().start().to_json());
    let mut journal = format!("{MAGIC}{VERSION}\n{}", line(&header));
    // The moves follow as entries, which have no limit.
    append(&mut journal, &game.entries_after(0, 0));
    journal
}

/// Makes a journal one of today's version, if `entry` needs that. Gives whether it has changed.
pub(super) fn upgrade_for(journal: &mut String, entry: Entry) -> bool {
    let is_new_word = matches!(entry, Entry::Timed(..) | Entry::Followed(..) | Entry::Waited(_));
    if !is_new_word || version(journal) == Some(VERSION) {
        return false;
    }
    journal.replace_range(..journal.find('\n').unwrap_or(0), &format!("{MAGIC}{VERSION}"));
    true
}

fn version(journal: &str) -> Option<u64> {
    journal.lines().next()?.strip_prefix(MAGIC)?.trim().parse().ok()
}

/// Whether it has no more lines than [`begin`] writes: the version, the opening and the moves.
pub(super) fn is_as_begun(journal: &str) -> bool {
    journal.lines().nth(3).is_none()
}

/// Adds the entries as one line.
pub(super) fn append(journal: &mut String, entries: &[Entry]) {
    let is_one_run =
        |one: &Entry, next: &Entry| one.is_move() && discriminant(one) == discriminant(next);
    let text = Vec::from_iter(entries.chunk_by(is_one_run).map(words)).join(" ");
    if !text.trim().is_empty() {
        if !journal.ends_with('\n') {
            *journal += ABANDONED;
        }
        *journal += &line(text.trim());
    }
}

/// The words for moves of one kind, or for one other entry.
fn words(run: &[Entry]) -> String {
    let (mut text, mut times) = (String::new(), Vec::new());
    for entry in run {
        match *entry {
            Entry::Moved(direction) => text.push(direction.letter()),
            Entry::Timed(direction, time) => {
                text.push(direction.letter());
                times.push(time);
            }
            Entry::Followed(direction, spawn) => {
                text += &format!(" {}{}={}", direction.letter(), spawn.cell(), spawn.tile());
            }
            Entry::Waited(time) => text += &format!("*{time}"),
            Entry::Sought(moves) => text += &format!("@{moves}"),
            Entry::Helped(help) => help.names().for_each(|name| text += &format!(" +{name}")),
            Entry::Challenged => text += CHALLENGE,
            Entry::Inherited => text += INHERITED,
        }
    }
    if !times.is_empty() {
        text += &format!(" :{}", encode_times(&times));
    }
    text.trim_start().to_owned()
}

pub(super) fn read(journal: &str) -> Result<SavedGame, Cause> {
    let mut lines = journal.split_inclusive('\n').skip(1);
    match version(journal) {
        Some(1..=VERSION) => {}
        Some(newer @ 1..) => return Err(Cause::Newer(newer)),
        _ => return Err(Cause::Damaged(Damage::NotAGame)),
    }
    let header = lines.next().and_then(checked).ok_or(Cause::Damaged(Damage::Checksum(2)))?;
    let mut game = read_header(header)?;
    let whole = lines.zip(3..).filter(|(line, _)| is_finished(line) || has_damaged_end(line));
    for (line, number) in whole {
        let words = checked(line).ok_or(Cause::Damaged(Damage::Checksum(number)))?;
        let mut words = words.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let times = words.next_if(|next| next.starts_with(':')).map(|next| &next[1..]);
            enter(&mut game, word, times).ok_or(Cause::Damaged(Damage::Unplayable(number)))?;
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
    let origin = match fields.next() {
        Some("inherited") => Origin::Inherited,
        Some("followed") => Origin::Followed,
        _ => Origin::Own,
    };
    match Record::from_bytes(fields.next().unwrap_or_default().as_bytes()) {
        Ok(record) => Ok(SavedGame::new(&record, origin, started)),
        Err(RecordError::Newer(version)) => Err(Cause::Newer(version)),
        Err(_) => Err(unplayable()),
    }
}

/// Gives `None` if the word cannot be played. `times` are those of its moves.
fn enter(game: &mut SavedGame, word: &str, times: Option<&str>) -> Option<()> {
    let directions = || Direction::parse_moves(word).map(Result::ok);
    let entry = if let Some(times) = times {
        let times = decode_times(times).filter(|times| times.len() == directions().count())?;
        let mut moves = directions().zip(times);
        return moves.try_for_each(|(way, time)| game.play(Entry::Timed(way?, time)).map(drop));
    } else if word == CHALLENGE {
        Entry::Challenged
    } else if word == INHERITED {
        Entry::Inherited
    } else if let Some(name) = word.strip_prefix('+') {
        Entry::Helped(Help::named(name))
    } else if let Some(moves) = word.strip_prefix('@') {
        Entry::Sought(moves.parse().ok()?)
    } else if let Some(time) = word.strip_prefix('*') {
        Entry::Waited(time.parse().ok()?)
    } else if let Some((place, tile)) = word.split_once('=') {
        let (cell, tile) = (place.get(1..)?.parse().ok()?, Tile::new(tile.parse().ok()?).ok()?);
        Entry::Followed(directions().next()??, Spawn::new(cell, tile))
    } else {
        return directions().try_for_each(|way| game.play(Entry::Moved(way?)).map(drop));
    };
    game.enter(entry).then_some(())
}
