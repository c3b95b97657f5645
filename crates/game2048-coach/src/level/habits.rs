//! What a person likes in a board: lines in order, few tiles, and a chain along one edge.
//!
//! Scores are whole numbers, so a board and its mirror image tie exactly. The chances are fitted to
//! the play that follows from them: after a change, fit them again.

use std::sync::LazyLock;

use game2048_ai::Bitboard;
use game2048_core::Board;

const OUT_OF_ORDER: i32 = 8;
const UNMERGED: i32 = 30;
const CHAIN: i32 = 4;

/// The scores of one row or column.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// How far it is from rising or falling throughout.
    pub(crate) disorder: i32,
    /// What its tiles cost: the disorder, their number and sizes, and the steps between them.
    cost: i32,
    /// How much of its weight lies towards its first cell, and towards its last.
    pub(crate) lean: [i32; 2],
}

impl Line {
    fn new(exponents: impl Iterator<Item = u8>) -> Self {
        let (mut rise, mut fall, mut cost, mut lean) = (0, 0, 0, [0; 2]);
        let (mut last_cell, mut last_tile, mut total) = (None, None, 0);
        for (count, exponent) in (1..).zip(exponents.map(i32::from)) {
            let height = exponent.pow(2);
            let step = height - last_cell.replace(height).unwrap_or(height);
            rise += step.max(0);
            fall -= step.min(0);
            total += height;
            lean = [lean[0] + total, lean[1] + count * height];
            if exponent != 0 {
                let last = last_tile.replace(height);
                cost += exponent.pow(3) + (height - last.unwrap_or(height)).abs();
                cost += if last == Some(height) { 0 } else { UNMERGED };
            }
        }
        let disorder = rise.min(fall);
        Self { disorder, cost: cost + OUT_OF_ORDER * disorder, lean }
    }

    fn chain(&self) -> i32 {
        CHAIN * self.lean[0].max(self.lean[1])
    }
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let line = |row: u16| Line::new((0..4).map(|cell| (row >> (4 * cell) & 15) as u8));
    (0..=u16::MAX).map(line).collect()
});

#[inline]
pub(crate) fn rows(board: Bitboard) -> [Line; 4] {
    let lines = &LINES[..1 << 16];
    let row = |shift: u32| lines[usize::from((board.0 >> shift) as u16)];
    [row(0), row(16), row(32), row(48)]
}

#[inline]
fn score(rows: &[Line], columns: &[Line]) -> i32 {
    let chain = |lines: &[Line]| lines[0].chain().max(lines[lines.len() - 1].chain());
    let cost = |lines: &[Line]| lines.iter().map(|line| line.cost).sum::<i32>();
    chain(rows).max(chain(columns)) - cost(rows) - cost(columns)
}

#[inline]
pub(crate) fn of_bitboard(board: Bitboard) -> i32 {
    score(&rows(board), &rows(board.transposed()))
}

pub(crate) fn of_board(board: &Board) -> i32 {
    let (cells, width) = (board.exponents(), board.size().width());
    let row = |row: &[u8]| Line::new(row.iter().copied());
    let column = |column: usize| Line::new(cells[column..].iter().copied().step_by(width));
    score(&Vec::from_iter(cells.chunks(width).map(row)), &Vec::from_iter((0..width).map(column)))
}
