//! A board, a selected cell, and the edits that can be undone.

use game2048_core::{Board, Direction, Game, Rules, Tile};

use crate::coaching::Hint;
use crate::context::{Context, ModeKind};
use crate::view::Side;

/// The exponent of the largest tile that has a button or can be typed: 131072.
pub(super) const LARGEST_KEY: u8 = 17;

#[derive(Debug)]
pub(crate) struct Editor {
    /// Only its board and its rules mean anything.
    pub(super) game: Game,
    pub(super) cell: usize,
    /// The digits that have been typed into the selected cell so far.
    pub(super) typed: String,
    pub(super) earlier: Vec<Board>,
    pub(super) undone: Vec<Board>,
    pub(super) hint: Hint,
}

/// The actions that only this mode has.
#[derive(Hash)]
pub(super) enum EditorAction {
    Step(Direction),
    /// Into the selected cell.
    Put(Option<Tile>),
    /// A digit of the selected cell's number.
    Type(char),
    Clear,
    TakeOwnGame,
    ChooseSize,
    Resize(Side),
}

impl Editor {
    /// From the game, it opens on the board that the player set up last, if there is one. From
    /// anywhere else it opens on `shown`, and an undo brings that board back.
    pub(crate) fn new(shown: Board, context: &Context) -> Self {
        let kept = context.profile.editor;
        let board = kept.filter(|_| context.shown.kind == ModeKind::Play).unwrap_or(shown);
        let earlier = Vec::from_iter(kept.filter(|&kept| kept != board));
        let (game, hint) = position(board);
        Self { game, cell: 0, typed: String::new(), earlier, undone: Vec::new(), hint }
    }
}

/// The coach advises unasked.
pub(super) fn position(board: Board) -> (Game, Hint) {
    let mut hint = Hint::default();
    hint.ask();
    (Game::from_board(Rules::default(), 0, board), hint)
}
