//! What a program that drives a game can ask of a session.

use game2048_core::{Board, Direction, Size};

use crate::store::GameId;

/// One thing that the player asks for. A command that makes no sense in the current mode is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Plays a move. In a replay or the editor, it plays on from the position with that move.
    Move(Direction),
    /// Takes a move or an edit back, or steps back in a replay. Where one game took over from
    /// another, returns to that one.
    Undo,
    /// Plays an undone move again, or steps on in a replay.
    Redo,
    /// Starts a game. The old one stays in the store.
    NewGame {
        /// By default, that of the current game.
        size: Option<Size>,
        /// By default, a fresh one.
        seed: Option<u64>,
    },
    /// Goes to the player's attempt at the 4x4 game whose seed is today's UTC date, as YYYYMMDD, or
    /// starts one.
    DailyChallenge,
    /// Puts away the notice, or else the banner, or else the replay or the editor.
    Dismiss,
    /// Closes all that is shown over the game or in its place.
    BackToGame,
    /// Asks the coach about the position.
    Hint,
    /// Starts or stops autoplay, or the playing of a replay. Any command but a change of pace stops
    /// them too.
    ToggleRunning,
    /// Raises the pace.
    Faster,
    /// Lowers the pace.
    Slower,
    /// Opens the current game as a replay.
    Replay,
    /// Reviews the replay, or else the current game. While a review runs, stops it.
    ToggleReview,
    /// Shows the replay's position after this many moves, or its last.
    Seek(usize),
    /// Shows the position before the next worse mistake, or the worst if none is shown.
    NextMistake,
    /// Starts a game from the position in the replay or the editor. From the end of an unfinished
    /// saved game, carries on with that game.
    PlayFromHere,
    /// Shows this board in the position editor.
    Edit(Board),
    /// Follows a game that is played elsewhere, from this board or else from its two opening tiles.
    /// A move then only slides, and a letter or a tap says where the new tile appeared.
    Follow(Option<Board>),
    /// Carries on with a saved game.
    ResumeGame(GameId),
}

impl Command {
    /// A new game of the same size, on a fresh seed.
    pub const NEW_GAME: Self = Self::NewGame { size: None, seed: None };
}
