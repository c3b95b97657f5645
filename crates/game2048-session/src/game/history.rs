//! A game's moves, their times, and a cursor among them: undo, redo and jumping.

use game2048_core::{Board, Direction, Game, Spawn, Tile, Turn};
use game2048_record::{Help, Record};

use super::fingerprint::Fingerprint;

/// Moves between snapshots: a jump replays fewer than this, in a game of any length.
const STRIDE: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// How the game began, the help that it had, and any spawns recorded elsewhere. It has no moves.
    start: Record,
    /// They run past the cursor when some have been undone.
    moves: Vec<Direction>,
    cursor: usize,
    game: Game,
    /// The board and the score after 0, `STRIDE`, 2·`STRIDE`, … moves.
    snapshots: Vec<(Board, u64)>,
    /// Of the opening, and then of the position after each move.
    line: Vec<Fingerprint>,
    /// Of the positions that were undone and then replaced by other moves.
    abandoned: Vec<Fingerprint>,
    /// The milliseconds on the game's clock. An undo does not turn it back.
    clock: u64,
    /// What the clock showed at each move. A game that is not timed has fewer of these than moves.
    made_at: Vec<u64>,
    /// Each top tile above the opening's, with the number of moves that it took.
    top_tiles: Vec<(Tile, usize)>,
}

impl History {
    /// With the cursor after the last move.
    pub(crate) fn new(record: &Record) -> Self {
        let game = record.opening();
        let mut clock = 0;
        let made_at = Vec::from_iter(record.times().unwrap_or_default().iter().map(|&time| {
            clock += u64::from(time);
            clock
        }));
        let mut history = Self {
            start: record.clone().with_moves([]).unwrap_or_else(|_| record.clone()),
            moves: record.moves().to_vec(),
            cursor: 0,
            snapshots: vec![(game.board(), game.score())],
            line: vec![Fingerprint::of_opening(&game)],
            abandoned: Vec::new(),
            clock,
            made_at,
            top_tiles: Vec::new(),
            game,
        };
        while history.redo().is_some() {}
        history
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn start(&self) -> &Record {
        &self.start
    }

    /// The whole line of play, undone moves included.
    pub(crate) fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn help(&self) -> Help {
        self.start.help()
    }

    /// The game up to the cursor.
    pub(crate) fn record(&self) -> Record {
        let mut start = self.start.clone();
        if self.cursor < self.len() {
            start.truncate(self.cursor);
        }
        // Each has been played before, and so is legal.
        let moves = self.moves[..self.cursor].iter().copied();
        let record = start.with_moves(moves).unwrap_or_else(|_| self.start.clone());
        let Some(made_at) = self.made_at() else { return record };
        let gaps = made_at[..self.cursor].iter().zip([&0].into_iter().chain(made_at));
        let times = gaps.map(|(at, before)| (at - before).try_into().unwrap_or(u32::MAX));
        record.clone().with_times(times.collect()).unwrap_or(record)
    }

    /// Whether every move has its time. A game with no moves has yet to start its clock.
    pub(crate) fn is_timed(&self) -> bool {
        self.made_at.len() == self.len()
    }

    /// What the clock showed at each move, if the game has times.
    pub(crate) fn made_at(&self) -> Option<&[u64]> {
        (self.is_timed() && self.len() > 0).then_some(&self.made_at)
    }

    /// The milliseconds on the clock, if the game has times.
    pub(crate) fn duration_ms(&self) -> Option<u64> {
        self.made_at().map(|_| self.clock)
    }

    /// Each top tile that was made up to the cursor, with its time, if the game has times.
    pub(crate) fn splits(&self) -> Option<Vec<(Tile, u64)>> {
        let made_at = self.made_at()?;
        let made = self.top_tiles.iter().take_while(|(_, moves)| *moves <= self.cursor);
        Some(made.map(|&(tile, moves)| (tile, made_at[moves - 1])).collect())
    }

    pub(crate) fn wait(&mut self, milliseconds: u32) {
        self.clock += u64::from(milliseconds);
    }

    fn forget_undone(&mut self) {
        if self.cursor < self.len() {
            self.moves.truncate(self.cursor);
            self.start.truncate(self.cursor);
            self.made_at.truncate(self.cursor);
            self.top_tiles.retain(|(_, moves)| *moves <= self.cursor);
            self.abandoned.extend(self.line.drain(self.cursor + 1..));
            self.snapshots.truncate(self.cursor / STRIDE + 1);
        }
    }

    pub(crate) fn mark(&mut self, help: Help) {
        self.start = self.start.clone().with_help(help);
    }

    /// Plays a move, or gives `None` if it is blocked. Undone moves stay only if it repeats them.
    pub(crate) fn play(&mut self, direction: Direction) -> Option<Turn> {
        if !self.game.legal_moves().contains(direction) {
            return None;
        }
        if self.moves.get(self.cursor).is_some_and(|&next| next != direction) {
            self.forget_undone();
        }
        if self.cursor == self.len() {
            self.moves.push(direction);
        }
        self.redo().or_else(|| {
            // A spawn recorded past the last move does not fit this one, so the seed takes over.
            self.start.truncate(self.cursor);
            self.redo()
        })
    }

    /// Plays a move that took so long. One that repeats an undone move keeps that move's time.
    pub(crate) fn play_timed(&mut self, direction: Direction, milliseconds: u32) -> Option<Turn> {
        let turn = self.play(direction)?;
        self.wait(milliseconds);
        if self.made_at.len() + 1 == self.cursor {
            self.made_at.push(self.clock);
        }
        Some(turn)
    }

    /// Plays a move with the spawn that it had elsewhere, in a game whose spawns are all named.
    pub(crate) fn play_named(&mut self, direction: Direction, spawn: Spawn) -> Option<Turn> {
        let turn = self.game.clone().play_with_spawn(direction, spawn).ok()?;
        if self.line.get(self.cursor + 1) != Some(&self.position().after(&turn)) {
            self.forget_undone();
            self.start.truncate(self.cursor);
            self.start.push_spawn(spawn);
            self.moves.push(direction);
        }
        self.redo().filter(|played| *played == turn)
    }

    pub(crate) fn redo(&mut self) -> Option<Turn> {
        let turn = self.start.play(&mut self.game, *self.moves.get(self.cursor)?).ok()?;
        self.cursor += 1;
        if self.cursor == self.line.len() {
            self.line.push(self.end().after(&turn));
            let top =
                self.game.board().top_tile().filter(|&top| Some(top) > turn.before().top_tile());
            self.top_tiles.extend(top.map(|tile| (tile, self.cursor)));
        }
        if self.cursor == self.snapshots.len() * STRIDE {
            self.snapshots.push((self.game.board(), self.game.score()));
        }
        Some(turn)
    }

    /// Goes to the position after `moves` moves, or to the last one.
    pub(crate) fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.len());
        self.game = self.game_after(self.cursor);
    }

    /// The turn that was played after `moves` moves.
    pub(crate) fn turn(&self, moves: usize) -> Option<Turn> {
        let direction = *self.moves.get(moves)?;
        self.start.play(&mut self.game_after(moves), direction).ok()
    }

    /// The turn that led to the cursor.
    pub(crate) fn last_turn(&self) -> Option<Turn> {
        self.turn(self.cursor.checked_sub(1)?)
    }

    fn game_after(&self, moves: usize) -> Game {
        let (board, score) = self.snapshots[moves / STRIDE];
        let snapshot = moves - moves % STRIDE;
        let opening_spawns = self.start.opening().spawn_number();
        let spawn_number = opening_spawns + snapshot as u64;
        let mut game =
            Game::resume(self.game.rules(), self.game.seed(), board, score, spawn_number);
        for &direction in &self.moves[snapshot..moves] {
            // Each has been played before, and so is legal.
            let _ = self.start.play(&mut game, direction);
        }
        game
    }

    /// The fingerprint of the opening, and then that of the position after each move.
    pub(crate) fn line(&self) -> &[Fingerprint] {
        &self.line
    }

    /// The fingerprint of the whole line, undone moves included.
    pub(crate) fn end(&self) -> Fingerprint {
        self.line[self.line.len() - 1]
    }

    /// The fingerprint of the moves up to the cursor, which are those of its record.
    pub(crate) fn position(&self) -> Fingerprint {
        self.line[self.cursor]
    }

    /// Whether it is the same game as `other`, played as far or further.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        self.line.get(other.len()) == Some(&other.end())
    }

    /// Whether it was once where `other` ends, and that was then undone and replaced.
    pub(crate) fn has_abandoned(&self, other: &Self) -> bool {
        self.abandoned.contains(&other.end())
    }
}
