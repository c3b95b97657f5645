//! How an endgame puzzle stands as it is played on.

use game2048_core::{Board, Tile};

use super::search::Puzzle;

/// How the task of an endgame puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The tile is still to be made.
    Open,
    /// It has been made, with the large tiles in place.
    Made,
    /// A large tile has moved, or the game is over.
    Lost,
}

impl Puzzle {
    /// In an endgame, the tile to make. [`Coach::advise_toward`](crate::Coach::advise_toward) judges
    /// the moves after the first.
    pub fn target(&self) -> Option<Tile> {
        self.advice.target
    }

    /// How an endgame stands on a board that play has come to; `None` for another topic.
    pub fn progress(&self, board: &Board) -> Option<Progress> {
        let target = self.target()?;
        let large = |board: &Board| board.tiles().filter(move |&(_, tile)| tile >= target);
        Some(if large(&self.board).any(|(cell, tile)| board.get(cell) != Some(tile)) {
            Progress::Lost
        } else if large(board).count() > large(&self.board).count() {
            Progress::Made
        } else if board.legal_moves().is_empty() {
            Progress::Lost
        } else {
            Progress::Open
        })
    }
}
