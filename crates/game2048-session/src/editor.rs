//! The position editor: a board, a selected cell, and the edits that can be undone.

use game2048_core::{Board, Direction, Game, Rules, Tile};

#[derive(Debug)]
pub(crate) struct Editor {
    /// Only its board and its rules mean anything.
    game: Game,
    cell: usize,
    earlier: Vec<Board>,
    undone: Vec<Board>,
    /// Whether it holds the player's work, and not only a copy of a game's board.
    pub(crate) is_worked_on: bool,
}

impl Editor {
    pub(crate) fn new(board: Board, is_worked_on: bool) -> Self {
        let game = Game::from_board(Rules::default(), 0, board);
        Self { game, cell: 0, earlier: Vec::new(), undone: Vec::new(), is_worked_on }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn cell(&self) -> usize {
        self.cell.min(self.game.rules().size().cells() - 1)
    }

    pub(crate) fn select(&mut self, cell: usize) {
        self.cell = cell;
    }

    /// The cell beside the selected one, or that one at the board's edge.
    pub(crate) fn neighbour(&self, direction: Direction) -> usize {
        let size = self.game.rules().size();
        let cell = self.cell();
        let column = cell % size.width();
        match direction {
            Direction::Up => cell.checked_sub(size.width()).unwrap_or(cell),
            Direction::Down if cell + size.width() < size.cells() => cell + size.width(),
            Direction::Left if column > 0 => cell - 1,
            Direction::Right if column + 1 < size.width() => cell + 1,
            _ => cell,
        }
    }

    pub(crate) fn tile(&self) -> Option<Tile> {
        self.game.board().get(self.cell())
    }

    /// The board with `tile` in the selected cell.
    pub(crate) fn with(&self, tile: Option<Tile>) -> Board {
        let mut board = self.game.board();
        // The selected cell is always on the board.
        let _ = board.set(self.cell(), tile);
        board
    }

    pub(crate) fn edit(&mut self, board: Board) {
        if board != self.game.board() {
            let before = self.replace(board);
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        let undone = self.earlier.pop().map(|board| self.replace(board));
        self.undone.extend(undone);
    }

    pub(crate) fn redo(&mut self) {
        let before = self.undone.pop().map(|board| self.replace(board));
        self.earlier.extend(before);
    }

    fn replace(&mut self, board: Board) -> Board {
        std::mem::replace(&mut self.game, Game::from_board(Rules::default(), 0, board)).board()
    }
}
