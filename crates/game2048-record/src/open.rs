//! One door for whatever a player opens or pastes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use game2048_core::{Board, Rules, Size};

use crate::link::{self, Link};
use crate::{board, error::RecordError, foreign, json, problem::Problem};
use crate::{record::Record, text::decode_text, text::fenced};

/// What a file, a link or pasted text turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never kept in numbers")]
pub enum Opened {
    /// A record, a replay link or another program's game.
    Game(Record),
    /// A position, with no score and no history.
    Board(Board),
    /// A link to a new game.
    Challenge {
        /// The size of its board.
        size: Size,
        /// Its seed.
        seed: u64,
    },
}

/// Reads a record, a link, another program's game or a board, told apart by content.
///
/// # Errors
/// If it is none of those, is too large or too new, or has a move that cannot be played.
pub fn open(bytes: &[u8]) -> Result<Opened, Problem> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(Problem::too_large());
    }
    let text = decode_text(bytes);
    let text = fenced(&text).filter(|_| text.trim_start().starts_with("```")).unwrap_or(&text);
    if text.trim().is_empty() {
        return Err(Problem::empty());
    }
    // Two braces open a board in C, and never JSON.
    let after_brace = text.trim_start().strip_prefix('{');
    if after_brace.is_some_and(|rest| !rest.trim_start().starts_with('{')) {
        return open_json(text);
    }
    if let Some(link) = link::read(text) {
        return match link? {
            Link::Replay(bytes) => json::read(&decode_text(&bytes)).map(Opened::Game),
            Link::Challenge { size, seed } => Ok(Opened::Challenge { size, seed }),
        };
    }
    if let Some(game) = foreign::read(text) {
        return game.map(Opened::Game);
    }
    match board::read_board(text) {
        Err(_) if !board::resembles(text) => Err(Problem::unknown_format()),
        board => board.map(Opened::Board),
    }
}

/// A record comes first, since it may hold any other field besides its own.
fn open_json(text: &str) -> Result<Opened, Problem> {
    let problem = match json::read(text) {
        Err(problem) if problem.is_in_json() => problem,
        record => return record.map(Opened::Game),
    };
    if let Some(game) = foreign::read(text) {
        return game.map(Opened::Game);
    }
    if let Some(board) = board::in_json(text) {
        return board.map(Opened::Board);
    }
    Err(if json::resembles(text) { problem } else { Problem::unknown_format() })
}

/// Reads a file as [`open`] does. The path `-` is standard input.
///
/// # Errors
/// If reading fails, or what was read cannot be opened.
pub fn open_file(path: &Path) -> Result<Opened, Problem> {
    let past_limit = Record::MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let read = if path == "-" {
        io::stdin().take(past_limit).read_to_end(&mut bytes)
    } else if fs::metadata(path).is_ok_and(|metadata| metadata.len() >= past_limit) {
        return Err(Problem::too_large());
    } else {
        File::open(path).and_then(|file| file.take(past_limit).read_to_end(&mut bytes))
    };
    read.map_err(Problem::unreadable)?;
    open(&bytes)
}

/// A board becomes a game that starts on it with seed 0, and a challenge a game with no moves.
impl From<Opened> for Record {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::Game(record) => record,
            Opened::Board(board) => Self::from_board(Rules::default(), 0, board),
            Opened::Challenge { size, seed } => Self::new(Rules::default().with_size(size), seed),
        }
    }
}

impl Record {
    /// Reads whatever [`open`] does, as a game. A board or a challenge is one with no moves.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Ok(open(bytes)?.into())
    }

    /// Reads a file as [`from_bytes`](Self::from_bytes) does. The path `-` is standard input.
    ///
    /// # Errors
    /// If reading fails, or what was read is not a game.
    pub fn from_file(path: &Path) -> Result<Self, RecordError> {
        Ok(open_file(path)?.into())
    }
}
