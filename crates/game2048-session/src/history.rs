//! A game's moves and a cursor among them: undo, redo and jumping.

use game2048_core::{Board, Direction, Game, Turn};

use crate::{Help, Record};

/// Moves between snapshots: a jump replays fewer than this, in a game of any length.
const STRIDE: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// Its moves run past the cursor when some have been undone.
    line: Record,
    cursor: usize,
    game: Game,
    /// The board and the score after 0, `STRIDE`, 2·`STRIDE`, … moves.
    snapshots: Vec<(Board, u64)>,
}

impl History {
    /// With the cursor after the last move.
    pub(crate) fn new(line: Record) -> Self {
        let game = line.opening.clone();
        let mut history =
            Self { snapshots: vec![(game.board(), game.score())], line, cursor: 0, game };
        while history.redo().is_some() {}
        history
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The whole line of play, undone moves included.
    pub(crate) fn line(&self) -> &Record {
        &self.line
    }

    pub(crate) fn len(&self) -> usize {
        self.line.moves.len()
    }

    /// A copy without the undone moves.
    pub(crate) fn up_to_cursor(&self) -> Self {
        let mut history = self.clone();
        history.forget_undone();
        history
    }

    /// The game up to the cursor.
    pub(crate) fn record(&self) -> Record {
        self.up_to_cursor().line
    }

    fn forget_undone(&mut self) {
        if self.cursor < self.len() {
            self.line.truncate(self.cursor);
            self.snapshots.truncate(self.cursor / STRIDE + 1);
        }
    }

    pub(crate) fn mark(&mut self, help: Help) {
        self.line.help.insert(help);
    }

    /// Plays a move, or gives `None` if it is blocked. Undone moves stay only if it repeats them.
    pub(crate) fn play(&mut self, direction: Direction) -> Option<Turn> {
        if !self.game.legal_moves().contains(direction) {
            return None;
        }
        if self.line.moves.get(self.cursor).is_some_and(|&next| next != direction) {
            self.forget_undone();
        }
        if self.cursor == self.len() {
            self.line.moves.push(direction);
        }
        self.redo().or_else(|| {
            // A spawn recorded past the last move does not fit this one, so the seed takes over.
            self.line.spawns.truncate(self.game.spawn_number() as usize);
            self.redo()
        })
    }

    pub(crate) fn redo(&mut self) -> Option<Turn> {
        let turn = self.line.play(&mut self.game, *self.line.moves.get(self.cursor)?).ok()?;
        self.cursor += 1;
        if self.cursor == self.snapshots.len() * STRIDE {
            self.snapshots.push((self.game.board(), self.game.score()));
        }
        Some(turn)
    }

    /// Gives the turn that was taken back.
    pub(crate) fn undo(&mut self) -> Option<Turn> {
        self.seek(self.cursor.checked_sub(1)?);
        self.line.play(&mut self.game.clone(), self.line.moves[self.cursor]).ok()
    }

    /// Goes to the position after `moves` moves, or to the last one.
    pub(crate) fn seek(&mut self, moves: usize) {
        let moves = moves.min(self.len());
        let (board, score) = self.snapshots[moves / STRIDE];
        self.cursor = moves - moves % STRIDE;
        let spawn_number = self.line.opening.spawn_number() + self.cursor as u64;
        self.game = Game::resume(self.game.rules(), self.game.seed(), board, score, spawn_number);
        while self.cursor < moves && self.redo().is_some() {}
    }
}
