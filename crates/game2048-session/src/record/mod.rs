//! A game as how it began and the moves made.

mod help;
mod json;
mod text;
mod verse;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use game2048_core::{Board, Direction, Game, PlayError, Rules, Spawn, Turn};

pub use help::Help;
pub use text::decode_text;

/// A whole game that can be replayed, checked and shared. Every move in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game before its first move.
    pub(crate) opening: Game,
    /// Whether it began from a given board, with no opening spawns.
    pub(crate) from_board: bool,
    /// Spawns recorded elsewhere, by spawn number. The seed gives the ones after them.
    pub(crate) spawns: Vec<Spawn>,
    pub(crate) moves: Vec<Direction>,
    pub(crate) help: Help,
}

/// Bytes that are not a game. The message gives the place and the cause; add the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is past [`Record::MAX_BYTES`] or [`Record::MAX_MOVES`].
    #[error("too large (a record holds at most 128 MiB and 10,000,000 moves)")]
    TooLarge,
    /// It is of a later version.
    #[error("the record is version {0}, and this program reads version 1: update it")]
    Newer(u64),
    /// It is malformed, or breaks the rules.
    #[error("{0}")]
    Invalid(String),
    /// Reading failed.
    #[error("{0}")]
    Unreadable(String),
}

pub(crate) fn invalid(cause: impl ToString) -> RecordError {
    RecordError::Invalid(cause.to_string())
}

impl Record {
    /// The most bytes that are read.
    pub const MAX_BYTES: usize = 128 << 20;
    /// The most moves that are read.
    pub const MAX_MOVES: usize = 10_000_000;

    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        let opening = Game::with_rules(rules, seed);
        Self {
            opening,
            from_board: false,
            spawns: Vec::new(),
            moves: Vec::new(),
            help: Help::default(),
        }
    }

    pub(crate) fn from_board(rules: Rules, seed: u64, board: Board) -> Self {
        Self {
            opening: Game::from_board(rules, seed, board),
            from_board: true,
            ..Self::new(rules, seed)
        }
    }

    fn with_spawns(rules: Rules, seed: u64, spawns: Vec<Spawn>) -> Result<Self, RecordError> {
        let opening = Game::with_opening(rules, seed, &spawns);
        let opening =
            opening.map_err(|error| invalid(format_args!("the opening tiles: {error}")))?;
        Ok(Self { opening, spawns, ..Self::new(rules, seed) })
    }

    /// Reads a JSON record, a 2048verse replay or a shared replay link, told apart by content.
    ///
    /// # Errors
    /// If it is none of those, is too large or too new, or has a move that cannot be played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode_text(bytes);
        let record = if text.trim_start().starts_with('{') {
            json::read(&text)?
        } else if let Some(record) = verse::read(text.trim()) {
            record?
        } else if let Some(json) = crate::link::replay_json(&text) {
            json::read(&decode_text(&json?))?
        } else if text.trim().is_empty() {
            return Err(invalid("it is empty"));
        } else {
            return Err(invalid(
                "line 1: not a game (expected a JSON record or a 2048verse replay)",
            ));
        };
        record.check()?;
        Ok(record)
    }

    /// Reads a file as [`from_bytes`](Self::from_bytes) does. The path `-` is standard input.
    ///
    /// # Errors
    /// If reading fails, or what was read is not a game.
    pub fn from_file(path: &Path) -> Result<Self, RecordError> {
        let (limit, mut bytes) = (Self::MAX_BYTES as u64 + 1, Vec::new());
        let read = if path == "-" {
            io::stdin().take(limit).read_to_end(&mut bytes)
        } else if fs::metadata(path).is_ok_and(|metadata| metadata.len() >= limit) {
            return Err(RecordError::TooLarge);
        } else {
            File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes))
        };
        read.map_err(|error| RecordError::Unreadable(error.to_string()))?;
        Self::from_bytes(&bytes)
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Reads the record that opens a saved game, which has no moves.
    pub(crate) fn from_json(text: &str) -> Result<Self, RecordError> {
        let record = json::read(text)?;
        record.check()?;
        Ok(record)
    }

    /// A name to save it under.
    pub fn file_name(&self) -> String {
        format!("2048-{}-{}-{}.json", self.rules().size(), self.opening.seed(), self.moves.len())
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.opening.rules()
    }

    /// The moves.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The help that the player had.
    pub fn help(&self) -> Help {
        self.help
    }

    /// Plays the game through, showing `visit` each turn, and gives it as it ends.
    pub fn replay(&self, mut visit: impl FnMut(&Turn)) -> Game {
        let mut game = self.opening.clone();
        self.moves
            .iter()
            .map_while(|&way| self.play(&mut game, way).ok())
            .for_each(|turn| visit(&turn));
        game
    }

    /// Whether the size and the seed are all that it takes to begin this game.
    pub(crate) fn is_plain(&self) -> bool {
        self.rules() == Rules::default().with_size(self.rules().size())
            && !self.from_board
            && self.spawns.is_empty()
    }

    /// Plays a move of this game, with the recorded spawn if there is one.
    pub(crate) fn play(&self, game: &mut Game, direction: Direction) -> Result<Turn, PlayError> {
        match self.spawns.get(game.spawn_number() as usize) {
            Some(&spawn) => game.play_with_spawn(direction, spawn),
            None => game.play(direction),
        }
    }

    /// Forgets all that came after the first `moves` moves.
    pub(crate) fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.spawns.truncate(self.opening.spawn_number() as usize + moves);
    }

    fn check(&self) -> Result<(), RecordError> {
        let mut game = self.opening.clone();
        for (&direction, number) in self.moves.iter().zip(1..) {
            self.play(&mut game, direction).map_err(|error| match error {
                PlayError::Blocked(_) => {
                    invalid(format_args!("move {number} ({direction}) moves nothing on this board"))
                }
                other => invalid(format_args!("move {number} ({direction}): {other}")),
            })?;
        }
        Ok(())
    }
}
