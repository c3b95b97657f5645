//! The game or the board that a command is given.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use game2048_core::Board;
use game2048_record::{Games, Record, decode_text, read_board};
use game2048_session::{Folder, Store};

use crate::output::{counted, grouped, name_of};

#[derive(Args)]
pub(crate) struct GameFile {
    /// A record, another program's game, or an ID from `game2048 games`; - for standard input
    file: PathBuf,
    /// Which game to take from a file of several, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
}

impl GameFile {
    /// Reads the file, or the saved game with that ID if there is no such file.
    pub(crate) fn read(&self) -> Result<Record> {
        let id = self.file.to_str().and_then(|name| name.parse().ok());
        if let Some(id) = id.filter(|_| !self.file.exists() && self.game.is_none()) {
            return Ok(Store::new(Folder::standard()).record(Some(id))?);
        }
        self.pick().with_context(|| name_of(&self.file))
    }

    fn pick(&self) -> Result<Record> {
        let games = Games::from_vec(read_file(&self.file)?)?;
        ensure!(
            games.count() == 1 || self.game.is_some(),
            "it holds {} games (pick one with --game N, counting from 1)",
            grouped(games.count() as u64)
        );
        let count = counted(games.count(), "game");
        ensure!(self.game <= Some(games.count()), "it holds only {count}");
        Ok(games.game(self.game.unwrap_or(1))?)
    }
}

/// The contents of a file of games, or of a backup.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    game2048_files::read(path, Record::MAX_BYTES).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => {
            io::Error::other(format!("too large (the limit is {} MiB)", Record::MAX_BYTES >> 20))
        }
        _ => error,
    })
}

/// A BOARD argument: its text, the name of a file that holds it, or `-` for standard input.
pub(crate) fn board_argument(text: &str) -> Result<Board> {
    let path = Path::new(text);
    // A file comes first, since a path such as `run2/4 8/2.txt` has rows of numbers too.
    if text != "-" && !path.exists() {
        return Ok(read_board(text)?);
    }
    let read = || anyhow::Ok(read_board(&decode_text(&read_file(path)?))?);
    read().with_context(|| name_of(path))
}
