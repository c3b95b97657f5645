//! A seeded game.

use core::fmt;

use crate::{
    Board, Direction, DirectionSet, Rules, Slide, Spawn, SpawnError, Turn, stream::Stream,
};

/// How many tiles a game opens with.
pub(crate) const OPENING_SPAWNS: usize = 2;

/// A game in progress: a board, a score and the seed that decides every spawn.
///
/// A seed gives the same spawns on every platform and in every version. To undo, keep a clone. To
/// search, use [`fork`](Self::fork).
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    legal: DirectionSet,
    score: u64,
    rules: Rules,
    stream: Stream,
}

/// A move that cannot be played. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// No tile can move that way.
    #[error("{0} moves nothing on this board")]
    Blocked(Direction),
    /// The spawn given to [`Game::play_with_spawn`] is impossible.
    #[error(transparent)]
    Spawn(#[from] SpawnError),
}

impl Game {
    /// A 4x4 game under the original rules.
    pub fn new(seed: u64) -> Self {
        Self::with_rules(Rules::default(), seed)
    }

    /// A game under other rules.
    pub fn with_rules(rules: Rules, seed: u64) -> Self {
        Self::from_board(rules, seed, Board::empty(rules.size())).opened()
    }

    /// A game whose opening tiles the caller names, as when it was recorded elsewhere.
    ///
    /// The first two of `spawns` are placed. If there are fewer, the seed gives the rest.
    ///
    /// # Errors
    /// If a spawn is impossible.
    pub fn with_opening(rules: Rules, seed: u64, spawns: &[Spawn]) -> Result<Self, SpawnError> {
        let named = &spawns[..spawns.len().min(OPENING_SPAWNS)];
        let board =
            named.iter().copied().try_fold(Board::empty(rules.size()), Board::with_spawn)?;
        Ok(Self::resume(rules, seed, board, 0, named.len() as u64).opened())
    }

    /// A game that starts from `board`, with no opening spawns. The size is the board's.
    pub fn from_board(rules: Rules, seed: u64, board: Board) -> Self {
        Self::resume(rules, seed, board, 0, 0)
    }

    /// A game picked up at a board, a score and a [spawn number](Self::spawn_number).
    ///
    /// ```
    /// use game2048_core::{Direction, Game};
    ///
    /// let mut game = Game::new(42);
    /// game.play(Direction::Left)?;
    /// let copy = Game::resume(game.rules(), 42, game.board(), game.score(), game.spawn_number());
    /// assert_eq!(copy, game);
    /// # Ok::<(), game2048_core::PlayError>(())
    /// ```
    pub fn resume(rules: Rules, seed: u64, board: Board, score: u64, spawn_number: u64) -> Self {
        let rules = rules.with_size(board.size());
        Self {
            board,
            legal: board.legal_moves(),
            score,
            rules,
            stream: Stream::new(seed, spawn_number),
        }
    }

    /// The same board and score with another future, which `seed` decides.
    ///
    /// Search on forks. A clone gets the very tiles that this game will get, so a search on clones
    /// sees the future. The fork's own [seed](Self::seed) is `seed` scrambled, so that no small
    /// number, nor this game's seed, brings this game's tiles.
    ///
    /// ```
    /// use game2048_core::{Direction, Game};
    ///
    /// let mut game = Game::new(42);
    /// let mut fork = game.fork(42);
    /// assert_eq!((fork.board(), fork.score()), (game.board(), game.score()));
    /// assert_ne!(fork.play(Direction::Left)?.spawn(), game.play(Direction::Left)?.spawn());
    /// # Ok::<(), game2048_core::PlayError>(())
    /// ```
    #[must_use]
    pub fn fork(&self, seed: u64) -> Self {
        let mut seed = scramble(seed);
        if seed == self.seed() {
            seed = !seed;
        }
        Self { stream: Stream::new(seed, self.spawn_number()), ..*self }
    }

    fn opened(mut self) -> Self {
        while self.spawn_number() < OPENING_SPAWNS as u64 {
            if let Some(spawn) = self.rules.spawn(&self.board, self.stream.next_word()) {
                self.board.cells[spawn.cell()] = spawn.tile().exponent();
            }
        }
        self.legal = self.board.legal_moves();
        self
    }

    /// Slides, then spawns a tile. Play may go on after a win.
    ///
    /// # Errors
    /// If nothing would move. The game is then unchanged, and no randomness is used.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> Result<Turn, PlayError> {
        if !self.legal.contains(direction) {
            return Err(PlayError::Blocked(direction));
        }
        let word = self.stream.next_word();
        #[cfg(feature = "std")]
        if crate::four_by_four::suits(&self.board) {
            let before = self.board;
            let tile = self.rules.spawned_tile(word);
            let level = fearless_simd::Level::new();
            let played = crate::four_by_four::play(level, &mut self.board, direction, word, tile);
            self.legal = played.legal_moves();
            self.score = self.score.saturating_add(played.points);
            let spawn = Spawn::new(played.spawn_cell(), tile);
            return Ok(Turn { before, direction, points: played.points, spawn });
        }
        self.play_plainly(direction, word)
    }

    fn play_plainly(&mut self, direction: Direction, word: u32) -> Result<Turn, PlayError> {
        let slide = self.board.slide(direction).ok_or(PlayError::Blocked(direction))?;
        let spawn = self.rules.spawn(&slide.board, word).ok_or(PlayError::Blocked(direction))?;
        self.advance(direction, slide, spawn)
    }

    /// Slides, then places the spawn that the caller names. The seed's word for it is skipped.
    ///
    /// # Errors
    /// If nothing would move, or the spawn is impossible after the slide.
    pub fn play_with_spawn(
        &mut self,
        direction: Direction,
        spawn: Spawn,
    ) -> Result<Turn, PlayError> {
        let slide = self.board.slide(direction).ok_or(PlayError::Blocked(direction))?;
        let turn = self.advance(direction, slide, spawn)?;
        self.stream.next_word();
        Ok(turn)
    }

    fn advance(
        &mut self,
        direction: Direction,
        slide: Slide,
        spawn: Spawn,
    ) -> Result<Turn, PlayError> {
        let turn = Turn { before: self.board, direction, points: slide.points, spawn };
        self.board = slide.board.with_spawn(spawn)?;
        self.legal = self.board.legal_moves();
        self.score = self.score.saturating_add(slide.points);
        Ok(turn)
    }

    /// The tiles.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The points so far. It saturates at `u64::MAX`.
    #[inline]
    pub const fn score(&self) -> u64 {
        self.score
    }

    /// The directions that [`play`](Self::play) accepts now.
    #[inline]
    pub const fn legal_moves(&self) -> DirectionSet {
        self.legal
    }

    /// Whether no move is left. A game can be both over and won.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.legal.is_empty()
    }

    /// Whether the [goal](Rules::goal) tile has been reached.
    pub fn is_won(&self) -> bool {
        self.board.top_tile() >= Some(self.rules.goal())
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.stream.seed()
    }

    /// How many tiles have spawned, the opening ones included: the number of the next spawn.
    pub const fn spawn_number(&self) -> u64 {
        self.stream.position()
    }
}

/// The output function of SplitMix64, which gives each number a different one.
const fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("seed", &self.seed())
            .field("board", &self.board)
            .field("score", &self.score)
            .field("spawn_number", &self.spawn_number())
            .finish()
    }
}
