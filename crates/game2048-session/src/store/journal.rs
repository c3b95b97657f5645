//! A saved game: lines that are only ever added to. `docs/formats.md` describes them.

use game2048_core::Direction;

use super::Fault;
use crate::{Help, Record, RecordError, history::History};

const MAGIC: &str = "game2048 journal ";
const VERSION: u64 = 1;
/// Ends a line that a crash left unfinished, so that the lines after it can be told from it.
const ABANDONED: &str = "~\n";

/// A game as its journal has it.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) history: History,
    /// Seconds since 1970.
    pub(crate) started: u64,
    /// Whether its first moves were taken over from a replay.
    pub(crate) inherited: bool,
}

/// What happened to a game since the last line was written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entries(String);

impl Entries {
    pub(crate) fn played(&mut self, direction: Direction) {
        self.0.push(direction.letter());
    }

    pub(crate) fn sought(&mut self, moves: usize) {
        self.0 += &format!(" @{moves} ");
    }

    pub(crate) fn marked(&mut self, help: Help) {
        help.names().for_each(|name| self.0 += &format!(" +{name} "));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn write_to(&self, journal: &mut String) {
        if !journal.ends_with('\n') {
            *journal += ABANDONED;
        }
        *journal += &line(self.0.trim());
    }
}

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

impl SavedGame {
    /// The whole game as a new journal.
    pub(super) fn to_journal(&self) -> String {
        let origin = if self.inherited { "inherited" } else { "own" };
        let mut opening = self.history.line().clone();
        // The moves follow as entries, which have no limit.
        let mut moves: String = opening.moves.drain(..).map(Direction::letter).collect();
        if self.history.cursor() < moves.len() {
            moves += &format!(" @{}", self.history.cursor());
        }
        let header = line(&format!("{} {origin} {}", self.started, opening.to_json()));
        format!("{MAGIC}{VERSION}\n{header}{}", if moves.is_empty() { moves } else { line(&moves) })
    }

    pub(super) fn from_journal(journal: &str) -> Result<Self, Fault> {
        let damaged =
            |number: usize, cause: &str| Fault::Damaged(format!("line {number}: {cause}"));
        let mut lines = journal.split_inclusive('\n');
        match lines.next().and_then(|line| line.strip_prefix(MAGIC)?.trim().parse().ok()) {
            Some(VERSION) => {}
            Some(newer @ 2..) => return Err(Fault::Newer(newer)),
            _ => return Err(damaged(1, "not a saved game")),
        }
        let header =
            lines.next().and_then(checked).ok_or_else(|| damaged(2, "the checksum is wrong"))?;
        let mut game = Self::from_header(header).map_err(|error| match error {
            RecordError::Newer(version) => Fault::Newer(version),
            other => damaged(2, &other.to_string()),
        })?;
        for (line, number) in lines.zip(3..) {
            if is_finished(line) {
                let entries =
                    checked(line).ok_or_else(|| damaged(number, "the checksum is wrong"))?;
                let mut entries = entries.split_whitespace();
                entries
                    .try_for_each(|entry| game.enter(entry))
                    .ok_or_else(|| damaged(number, "a move cannot be played"))?;
            }
        }
        Ok(game)
    }

    /// The game in the lines before the first damaged one, if they hold a move.
    pub(super) fn salvage(journal: &str) -> Option<Self> {
        let mut lines = journal.split_inclusive('\n');
        let first = lines.next()?;
        let sound = lines.take_while(|line| !is_finished(line) || checked(line).is_some());
        let game = Self::from_journal(&std::iter::once(first).chain(sound).collect::<String>());
        game.ok().filter(|game| game.history.len() > 0)
    }

    fn from_header(header: &str) -> Result<Self, RecordError> {
        let mut fields = header.splitn(3, ' ');
        let started = fields.next().unwrap_or_default().parse().map_err(crate::record::invalid)?;
        let inherited = fields.next() == Some("inherited");
        let record = Record::from_json(fields.next().unwrap_or_default())?;
        Ok(Self { history: History::new(record), started, inherited })
    }

    fn enter(&mut self, entry: &str) -> Option<()> {
        if let Some(moves) = entry.strip_prefix('@') {
            self.history.seek(moves.parse().ok()?);
        } else if let Some(name) = entry.strip_prefix('+') {
            self.history.mark(Help::named(name));
        } else {
            for direction in Direction::parse_moves(entry) {
                self.history.play(direction.ok()?)?;
            }
        }
        Some(())
    }
}
