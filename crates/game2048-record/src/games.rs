//! A file that may hold many games.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use crate::open::{Opened, open_other};
use crate::text::{decode_text, into_text};
use crate::{json, log::Log, problem::Problem, record::Record};

/// The games in a file: whatever [`open`](crate::open()) reads, many records as `simulate --records`
/// writes them, or a log of many games.
///
/// It takes about as much memory as the file. A [`Record`] is made only when it is asked for.
#[derive(Debug)]
pub struct Games(Contents);

#[derive(Debug)]
pub(crate) enum Contents {
    One(Box<Opened>),
    /// The text, and the place of each record in it.
    Records(String, Vec<Range<usize>>),
    Log(Log),
}

impl Contents {
    pub(crate) fn one(opened: Opened) -> Self {
        Self::One(Box::new(opened))
    }
}

impl Games {
    /// Finds the games in a file's contents.
    ///
    /// # Errors
    /// As [`open`](crate::open()), except that there may be several games.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_vec(bytes[..bytes.len().min(Record::MAX_BYTES + 1)].to_vec())
    }

    /// The same as [`read`](Self::read), with no copy of the contents.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn from_vec(bytes: Vec<u8>) -> Result<Self, Problem> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(Problem::too_large());
        }
        let text = decode_text(&bytes);
        // A record comes first, since its other fields may hold anything.
        let places = json::find(&text);
        let Some(first) = places.first() else { return open_other(&bytes, &text).map(Self) };
        Ok(Self(match json::read(&text[first.clone()]) {
            // A log may have a version and a seed too.
            Err(problem)
                if problem.kind() != "newer-version"
                    && let Some(Ok(log)) = Log::read_json(&text)
                    && log.only_board().is_none() =>
            {
                Contents::Log(log)
            }
            record if places.len() == 1 => Contents::one(Opened::Game(record?)),
            _ => {
                drop(text);
                Contents::Records(into_text(bytes), places)
            }
        }))
    }

    /// How many games there are, sound or not: at least one.
    pub fn count(&self) -> usize {
        match &self.0 {
            Contents::One(_) => 1,
            Contents::Records(_, places) => places.len(),
            Contents::Log(log) => log.count(),
        }
    }

    /// The game with this number, from 1. A board or a challenge is a game with no moves.
    ///
    /// # Errors
    /// If there is no such game, or it is damaged.
    pub fn game(&self, number: usize) -> Result<Record, Problem> {
        match &self.0 {
            _ if !(1..=self.count()).contains(&number) => {
                Err(Problem::out_of_range("game", number, 1, self.count()))
            }
            Contents::One(opened) => Ok(Opened::clone(opened).into()),
            Contents::Records(text, places) => json::read(&text[places[number - 1].clone()]),
            Contents::Log(log) => log.game(number - 1),
        }
    }

    /// Each game in turn. A damaged one does not end the others.
    pub fn iter(&self) -> impl Iterator<Item = Result<Record, Problem>> {
        (1..=self.count()).map(|number| self.game(number))
    }

    pub(crate) fn into_only(self) -> Result<Opened, Problem> {
        match self.0 {
            Contents::One(opened) => Ok(*opened),
            Contents::Log(log) if log.count() == 1 => log.game(0).map(Opened::Game),
            Contents::Log(log) if let Some(problem) = log.first_stray_row() => Err(problem),
            _ => Err(Problem::many_games(self.count())),
        }
    }
}

/// Whether a file holds records that open and nothing else, so that records may replace it.
/// It may be of any length.
///
/// # Errors
/// If it cannot be read.
pub fn holds_only_records(file: impl Read) -> io::Result<bool> {
    const PART: u64 = 16 << 20;
    let mut file = BufReader::new(file);
    while !file.fill_buf()?.is_empty() {
        let mut part = Vec::new();
        file.by_ref().take(PART).read_to_end(&mut part)?;
        file.by_ref().take(Record::MAX_BYTES as u64).read_until(b'\n', &mut part)?;
        let (text, mut end) = (decode_text(&part), 0);
        for place in json::find(&text) {
            if !text[end..place.start].trim().is_empty()
                || json::read(&text[place.clone()]).is_err()
            {
                return Ok(false);
            }
            end = place.end;
        }
        if !text[end..].trim().is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}
