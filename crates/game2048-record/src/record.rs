//! A game as how it began and the moves made.

use std::iter;

use game2048_core::{
    Board, Direction, Game, PlayError, Rules, Size, Spawn, SpawnError, Tile, Turn,
};

use crate::{error::RecordError, help::Help, problem::Problem};

/// How many tiles a game opens with, unless it starts from a board.
pub(crate) const OPENING_SPAWNS: usize = 2;

/// A spawn's cell and tile, in an eighth of a [`Spawn`]'s room: a record may hold millions.
pub(crate) type PackedSpawn = (u8, Tile);

/// A whole game that can be replayed, checked and shared. Every move in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game before its first move.
    pub(crate) opening: Game,
    /// Whether it began from a given board, with no opening spawns.
    pub(crate) from_board: bool,
    /// Spawns recorded elsewhere, by spawn number. The seed gives the ones after them.
    pub(crate) spawns: Vec<PackedSpawn>,
    pub(crate) moves: Vec<Direction>,
    /// The milliseconds that each move took, or nothing if the game was not timed.
    pub(crate) times: Vec<u32>,
    pub(crate) help: Help,
}

impl Record {
    /// The most bytes that are read.
    pub const MAX_BYTES: usize = 128 << 20;
    /// The most moves that are read. A game in play may have more.
    pub const MAX_MOVES: usize = 10_000_000;

    /// A game with no moves yet, whose spawns the seed decides.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::opening_as(Game::with_rules(rules, seed))
    }

    /// A game that starts from `board`, with no opening spawns. The size is the board's.
    pub fn from_board(rules: Rules, seed: u64, board: Board) -> Self {
        Self::from_position(rules, seed, board, 0)
    }

    /// A game that starts from a board, with points already scored.
    pub(crate) fn from_position(rules: Rules, seed: u64, board: Board, score: u64) -> Self {
        Self { from_board: true, ..Self::opening_as(Game::resume(rules, seed, board, score, 0)) }
    }

    /// A game recorded elsewhere, whose first two spawns open it.
    pub(crate) fn from_spawns(
        rules: Rules,
        seed: u64,
        spawns: Vec<PackedSpawn>,
    ) -> Result<Self, Problem> {
        let named: Vec<_> = spawns.iter().take(OPENING_SPAWNS).map(unpack).collect();
        let mut opening = Game::with_rules(rules, seed);
        // One more at a time, so that an error has a number.
        for count in 1..=named.len() {
            opening = Game::with_opening(rules, seed, &named[..count])
                .map_err(|error| spawn_problem(count as u64, rules.size(), error))?;
        }
        Ok(Self { spawns, ..Self::opening_as(opening) })
    }

    fn opening_as(opening: Game) -> Self {
        let (spawns, moves, times) = (Vec::new(), Vec::new(), Vec::new());
        Self { opening, from_board: false, spawns, moves, times, help: Help::default() }
    }

    /// This game with `moves` in place of its own, and no times. Recorded spawns stay, even past
    /// the last move.
    ///
    /// # Errors
    /// If a move cannot be played.
    pub fn with_moves(
        self,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Self, RecordError> {
        Ok(self.with_played_moves(moves)?)
    }

    /// The same for moves that were read, which are held to the limit.
    pub(crate) fn with_read_moves(self, moves: Vec<Direction>) -> Result<Self, Problem> {
        self.check_length(moves.len())?;
        self.with_played_moves(moves)
    }

    fn with_played_moves(
        self,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Self, Problem> {
        let mut game = self.opening();
        let mut played = Vec::new();
        for direction in moves {
            self.play(&mut game, direction).map_err(|error| match error {
                PlayError::Spawn(error) => {
                    spawn_problem(game.spawn_number() + 1, self.rules().size(), error)
                }
                _ => Problem::blocked_move(played.len() + 1, direction),
            })?;
            played.push(direction);
        }
        Ok(Self { moves: played, times: Vec::new(), ..self })
    }

    /// Refuses more `moves`, or more recorded spawns, than are read.
    pub(crate) fn check_length(&self, moves: usize) -> Result<(), Problem> {
        let longest = moves.max(self.spawns.len().saturating_sub(OPENING_SPAWNS));
        if longest > Self::MAX_MOVES { Err(Problem::too_large()) } else { Ok(()) }
    }

    /// This game with more marks of help.
    #[must_use]
    pub fn with_help(mut self, help: Help) -> Self {
        self.help.insert(help);
        self
    }

    /// Records one more spawn, after those that are recorded. It is checked when a move meets it.
    pub fn push_spawn(&mut self, spawn: Spawn) {
        self.spawns.push((spawn.cell().try_into().unwrap_or(u8::MAX), spawn.tile()));
    }

    /// Forgets all that came after the first `moves` moves, recorded spawns included.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.times.truncate(moves);
        self.spawns.truncate(moves.saturating_add(self.opening.spawn_number() as usize));
    }

    /// A name to save it under.
    pub fn file_name(&self) -> String {
        format!("2048-{}-{}-{}.json", self.rules().size(), self.seed(), self.moves.len())
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.opening.rules()
    }

    /// The seed, which gives every spawn that was not recorded. It is 0 for another program's game.
    pub fn seed(&self) -> u64 {
        self.opening.seed()
    }

    /// The game before its first move, with its starting score.
    pub fn opening(&self) -> Game {
        self.opening.clone()
    }

    /// The moves.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The help that the player had.
    pub fn help(&self) -> Help {
        self.help
    }

    /// Whether the size and the seed are all that it takes to begin this game.
    pub fn is_plain(&self) -> bool {
        self.rules() == Rules::default().with_size(self.rules().size())
            && !self.from_board
            && self.spawns.is_empty()
    }

    /// Plays a move of this game, with the recorded spawn if there is one.
    ///
    /// # Errors
    /// If nothing would move, or the recorded spawn is impossible. `game` is then unchanged.
    pub fn play(&self, game: &mut Game, direction: Direction) -> Result<Turn, PlayError> {
        match self.spawns.get(game.spawn_number() as usize) {
            Some(spawn) => game.play_with_spawn(direction, unpack(spawn)),
            None => game.play(direction),
        }
    }

    /// Plays the game through, showing `visit` each turn, and gives it as it ends.
    pub fn replay(&self, mut visit: impl FnMut(&Turn)) -> Game {
        let mut game = self.opening();
        for &direction in &self.moves {
            let Ok(turn) = self.play(&mut game, direction) else { break };
            visit(&turn);
        }
        game
    }

    /// What each move did.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut game = self.opening();
        self.moves.iter().map_while(move |&direction| self.play(&mut game, direction).ok())
    }

    /// The opening board, and then the board after each move.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        iter::once(self.opening.board()).chain(self.turns().map(|turn| turn.after()))
    }

    /// The two opening tiles in reading order, and then each move's spawn.
    ///
    /// A game that starts from a board has no opening spawns.
    pub fn spawns(&self) -> impl Iterator<Item = Spawn> {
        let opening = self.opening.board().tiles().filter(|_| !self.from_board);
        let opening = opening.map(|(cell, tile)| Spawn::new(cell, tile));
        opening.chain(self.turns().map(|turn| turn.spawn()))
    }
}

fn unpack(&(cell, tile): &PackedSpawn) -> Spawn {
    Spawn::new(cell.into(), tile)
}

pub(crate) fn spawn_problem(number: u64, size: Size, error: SpawnError) -> Problem {
    match error {
        SpawnError::Occupied(cell) => Problem::taken_cell(number, cell),
        _ => Problem::bad_spawn(number, size),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_past_the_limit_is_not_exported_until_it_is_shortened() {
        // Set directly, as playing so many would take seconds.
        let moves = vec![Direction::Left; Record::MAX_MOVES + 1];
        let mut record = Record { moves, ..Record::new(Rules::default(), 42) };
        assert_eq!(record.export(), Err(Problem::too_large()));
        record.truncate(1);
        assert_eq!(record.export(), Ok(record.to_json()));
    }
}
