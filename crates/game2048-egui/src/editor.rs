//! The position editor's selected cell, and the changes made through it.

use eframe::egui::Key;
use game2048_core::{Board, Direction, Size, Tile};
use game2048_session::Command;

#[derive(Debug, Default)]
pub(crate) struct Editor {
    cell: usize,
}

impl Editor {
    pub(crate) fn cell(&self, size: Size) -> usize {
        self.cell.min(size.cells() - 1)
    }

    pub(crate) fn select(&mut self, cell: usize) {
        self.cell = cell;
    }

    pub(crate) fn step(&mut self, direction: Direction, size: Size) {
        let (column, row) = (self.cell(size) % size.width(), self.cell(size) / size.width());
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        let column = column.saturating_add_signed(across).min(size.width() - 1);
        self.cell = row.saturating_add_signed(down).min(size.height() - 1) * size.width() + column;
    }

    pub(crate) fn put(&self, mut board: Board, tile: Option<Tile>) -> Option<Command> {
        board.set(self.cell(board.size()), tile).ok()?;
        Some(Command::Edit(board))
    }

    pub(crate) fn press(&self, key: Key, board: Board) -> Option<Command> {
        let tile = board.get(self.cell(board.size()));
        let tile = match key {
            Key::Plus | Key::Equals | Key::Space => {
                tile.map_or(Some(Tile::TWO), |tile| tile.doubled().or(Some(tile)))
            }
            Key::Minus => tile.and_then(|tile| Tile::from_exponent(tile.exponent() - 1)),
            Key::Backspace | Key::Delete | Key::Num0 => None,
            _ => return None,
        };
        self.put(board, tile)
    }
}
