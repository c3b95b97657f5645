//! Boards and moves, as a screen reader hears them.

use game2048_core::{Board, Turn};

use crate::game::Change;
use crate::i18n::{Message, message};

fn contents(board: &Board, cell: usize) -> Message {
    board.get(cell).map_or_else(|| message!("spoken-empty"), Message::of)
}

/// `message` with the cell's row, column and contents.
fn about_cell(message: Message, board: &Board, cell: usize) -> Message {
    let width = board.size().width();
    let placed = message.with("row", cell / width + 1).with("column", cell % width + 1);
    placed.with("contents", contents(board, cell))
}

pub(crate) fn cell(board: &Board, cell: usize) -> Message {
    about_cell(message!("spoken-cell"), board, cell)
}

pub(crate) fn board(board: &Board) -> Message {
    let width = board.size().width();
    Message::sentences((0..board.size().height()).map(|row| {
        let cells = (0..width).map(|column| contents(board, row * width + column));
        message!("spoken-row", row = row + 1, cells = Message::list(cells))
    }))
}

pub(crate) fn change(change: &Change) -> Vec<Message> {
    match change {
        Change::Started => vec![message!("spoken-started")],
        Change::Jumped => Vec::new(),
        Change::Played(turn) => played(turn),
        Change::Slid(turn) => {
            vec![message!("spoken-slide", slide = Message::slide(turn.direction()))]
        }
        Change::Placed(turn) => {
            vec![about_cell(message!("spoken-spawn"), &turn.after(), turn.spawn().cell())]
        }
        Change::Undone(turn) => vec![message!("spoken-undone", direction = turn.direction())],
        Change::Blocked(direction) => {
            vec![message!("spoken-blocked", slide = Message::slide(*direction))]
        }
    }
}

fn played(turn: &Turn) -> Vec<Message> {
    let after = turn.after();
    let mut merged: Vec<_> =
        turn.motions().filter(|motion| motion.merged).map(|motion| motion.to).collect();
    merged.sort_unstable();
    merged.dedup();
    let mut sentences = vec![message!("spoken-slide", slide = Message::slide(turn.direction()))];
    if !merged.is_empty() {
        let tiles = merged.into_iter().map(|cell| contents(&after, cell));
        sentences.push(message!("spoken-made", tiles = Message::list(tiles)));
    }
    sentences.push(about_cell(message!("spoken-spawn"), &after, turn.spawn().cell()));
    sentences
}
