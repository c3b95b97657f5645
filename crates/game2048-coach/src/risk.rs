//! The exact risk that the game ends within the next few moves.

use game2048_ai::Bitboard;
use game2048_core::{Board, Direction, Rules, Tile};

use crate::chance::rounded;
use crate::position::Position;

/// How many more moves a slide's risk looks ahead.
pub(crate) const RISK_MOVES: u8 = 3;
/// A move that adds this much risk is a fault: ten points, less the error of subtracting floats.
pub(crate) const SERIOUS_RISK: f32 = 0.099_95;

/// The risk of each slide within [`RISK_MOVES`]; 0 for a blocked one.
pub(crate) fn risks(board: &Board, rules: &Rules) -> [f32; 4] {
    Direction::ALL.map(|way| risk(board, way, RISK_MOVES, rules))
}

/// How often the game ends with a slide's spawn or within `moves` more moves, under the safest play.
pub(crate) fn risk(board: &Board, direction: Direction, moves: u8, rules: &Rules) -> f32 {
    let Some(slide) = board.slide(direction) else { return 0.0 };
    let fours = f32::from(rules.four_percent()) / 100.0;
    rounded(match Bitboard::from_board(&slide.board()) {
        Some(bits) => of_afterstate(bits, moves, fours),
        None => of_afterstate(slide.board(), moves, fours),
    })
}

fn of_afterstate<P: Position>(afterstate: P, moves: u8, fours: f32) -> f32 {
    if outlasts(afterstate, moves) {
        return 0.0;
    }
    let mut sum = 0.0;
    for (tile, share) in [(Tile::TWO, 1.0 - fours), (Tile::FOUR, fours)] {
        afterstate.for_each_with(tile, |board| sum += share * of_board(board, moves, fours));
    }
    sum / afterstate.empty() as f32
}

fn of_board<P: Position>(board: P, moves: u8, fours: f32) -> f32 {
    let mut afterstates = board.afterstates().into_iter().flatten();
    let Some(left) = moves.checked_sub(1) else { return f32::from(afterstates.next().is_none()) };
    if afterstates.clone().any(|after| outlasts(after, left)) {
        return 0.0;
    }
    afterstates.fold(1.0, |least, after| match least > 0.0 {
        true => of_afterstate(after, left, fours).min(least),
        false => least,
    })
}

/// Each move fills one cell at most.
fn outlasts<P: Position>(afterstate: P, moves: u8) -> bool {
    afterstate.empty() > u32::from(moves) + 1
}
