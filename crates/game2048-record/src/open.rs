//! Tells by its content what a player has opened or pasted.

use game2048_core::{Board, Rules, Size};

use crate::link::{self, Link};
use crate::{board, error::RecordError, foreign, json, log::Log, problem::Problem};
use crate::{
    games::{Contents, Games},
    record::Record,
    text::decode_text,
};

/// The `format` field of the apps' backups.
const BACKUP: &str = "\"game2048 backup\"";

/// What a file, a link or pasted text turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never kept in numbers")]
pub enum Opened {
    /// A record, a replay link, a log of boards or another program's game.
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
/// If it is none of those, is too large or too new, has a move that cannot be played, or holds
/// several games. [`Games`] reads those.
pub fn open(bytes: &[u8]) -> Result<Opened, Problem> {
    Games::read(bytes)?.into_only()
}

/// Reads all that is not a record.
pub(crate) fn open_other(bytes: &[u8], text: &str) -> Result<Contents, Problem> {
    if text.trim().is_empty() {
        return Err(Problem::empty());
    }
    if text.contains(BACKUP) {
        return Err(Problem::backup());
    }
    if let Some(link) = link::read(text) {
        return Ok(Contents::one(match link? {
            Link::Replay(bytes) => Opened::Game(json::read(&decode_text(&bytes))?),
            Link::Challenge { size, seed } => Opened::Challenge { size, seed },
        }));
    }
    let code = fenced(text).unwrap_or(text);
    if let Some(game) = foreign::read(bytes, text).or_else(|| foreign::read(code.as_bytes(), code))
    {
        return Ok(Contents::one(Opened::Game(game?)));
    }
    let data = after_comments(code);
    if json::has_objects(data) {
        return match Log::read_json(data).ok_or_else(|| json::why_not_a_record(data))?? {
            log if let Some(board) = log.only_board() => Ok(Contents::one(Opened::Board(board))),
            log => Ok(Contents::Log(log)),
        };
    }
    match board::read_board(text) {
        Err(_) if let Some(log) = Log::read(code) => log.map(Contents::Log),
        Err(_) if !board::resembles(text) => Err(Problem::unknown_format()),
        board => Ok(Contents::one(Opened::Board(board?))),
    }
}

fn after_comments(mut text: &str) -> &str {
    while text.starts_with(['#', '/']) {
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text
}

/// What lies between the first code fence and the last, if a chat has put the text in them.
fn fenced(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("```")?;
    let (code, _) = rest.rsplit_once("```")?;
    let is_language = |line: &str| line.trim().chars().all(|c| c.is_ascii_alphabetic());
    Some(code.split_once('\n').filter(|(first, _)| is_language(first)).map_or(code, |cut| cut.1))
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
}
