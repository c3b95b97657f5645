//! The record of a game that went on under another seed.

use game2048_core::{Game, Turn};

use crate::Record;

impl Record {
    /// This game and then the `later` turns, with `seed` for the spawns after those: the record of
    /// a [fork](Game::fork). Every spawn so far is named, and times are dropped.
    ///
    /// The turns must follow from the end of this game. It ends before the first that does not.
    #[must_use]
    pub fn forked(&self, later: impl IntoIterator<Item = Turn>, seed: u64) -> Self {
        let mut spawns: Vec<_> = self.spawns().collect();
        let (mut moves, mut board) = (self.moves.clone(), self.replay(|_| ()).board());
        for turn in later {
            if turn.before() != board {
                break;
            }
            board = turn.after();
            moves.push(turn.direction());
            spawns.push(turn.spawn());
        }
        let start = &self.opening;
        Self {
            opening: Game::resume(
                start.rules(),
                seed,
                start.board(),
                start.score(),
                start.spawn_number(),
            ),
            from_board: self.from_board,
            spawns: spawns.iter().map(|spawn| (spawn.cell() as u8, spawn.tile())).collect(),
            moves,
            times: Vec::new(),
            help: self.help,
        }
    }
}
