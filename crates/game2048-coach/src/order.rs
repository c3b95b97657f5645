//! How well each slide keeps the order that a player has built.
//!
//! A person lines the tiles up along a snake from one corner, and cannot carry on from a board
//! whose snake has been broken up, however good that board is for the engine.

use game2048_ai::Bitboard;
use game2048_core::Board;

/// The cells in the order of a snake from the top left.
pub(crate) const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/// The order hardly depends on the share of 4s.
const FOURS: f32 = 0.1;

/// For each slide, the mean over its spawns of the order after the best reply. The order is the sum
/// of the tiles along the snake that suits the board best, each cell counting for half of the last.
/// It is 0 for a blocked slide, and on a board that is not 4x4.
pub(crate) fn order_after(board: &Board) -> [f32; 4] {
    let Some(board) = Bitboard::from_board(board) else { return [0.0; 4] };
    let orders = board.symmetries().map(along_snake);
    let turn = (0..orders.len()).max_by(|&a, &b| orders[a].total_cmp(&orders[b])).unwrap_or(0);
    let after_reply = |board: Bitboard| {
        let replies = board.slides().into_iter().flatten();
        replies.map(|(after, _)| along_snake(after.symmetries()[turn])).fold(0.0, f32::max)
    };
    board.slides().map(|slide| {
        let mut mean = 0.0;
        if let Some((after, _)) = slide {
            after.for_each_spawn(FOURS, |board, chance, _| mean += chance * after_reply(board));
        }
        mean
    })
}

fn along_snake(bits: u64) -> f32 {
    let tiles = SNAKE.map(|cell| 1_u64 << (bits >> (4 * cell) & 15) & !1);
    tiles.into_iter().fold(0, |sum, tile| 2 * sum + tile) as f32 / (1 << 15) as f32
}
