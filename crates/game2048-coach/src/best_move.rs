//! Choosing the best move by its chance, and among equal chances by what a person can carry on.

use game2048_ai::Analysis;
use game2048_core::{Board, Direction};

use crate::chance::{Basis, MoveChances, makes};
use crate::order::order_after;
use crate::risk::SERIOUS_RISK;

/// An estimate within both of these of the highest ties with it.
const TIE_GAP: f32 = 0.02;
const TIE_SHARE: f32 = 0.1;
/// Slides whose order differs by less than this are left to the engine. It is a 4 in the corner, or
/// a 64 at the start of the second row.
const TIE_ORDER: f32 = 4.0;

/// The surest move. Ties go to a move with no serious extra risk, then to one that makes the tile,
/// then to one that keeps the tiles in order, and then to the engine's choice.
pub(crate) fn surest(
    board: &Board,
    chances: &MoveChances,
    risks: [f32; 4],
    analyse: impl FnOnce() -> Analysis,
) -> Option<Direction> {
    let is_exact = chances.basis == Basis::Exact;
    let (gap, share) = if is_exact { (0.0, 0.0) } else { (TIE_GAP, TIE_SHARE) };
    let chance = |way| chances.of(way).unwrap_or(0.0);
    let mut moves = Vec::from_iter(board.legal_moves());
    keep_least(&mut moves, gap, |way| -chance(way));
    keep_least(&mut moves, SERIOUS_RISK, |way| risks[way as usize]);
    let highest = moves.iter().copied().map(chance).fold(0.0, f32::max);
    keep_least(&mut moves, share * highest, |way| -chance(way));
    let is_made = |way| chances.aim.tile().is_some_and(|tile| makes(board, way, tile));
    keep_least(&mut moves, 0.0, |way| f32::from(!is_made(way)));
    if !is_exact && moves.len() > 1 {
        let order = order_after(board);
        keep_least(&mut moves, TIE_ORDER, |way| -order[way as usize]);
    }
    match moves[..] {
        [only] => Some(only),
        _ => analyse().ranked().map(|(way, _)| way).find(|way| moves.contains(way)),
    }
}

/// Keeps the moves whose cost is within `margin` of the least.
fn keep_least(moves: &mut Vec<Direction>, margin: f32, cost: impl Fn(Direction) -> f32) {
    let least = moves.iter().map(|&way| cost(way)).fold(f32::INFINITY, f32::min);
    moves.retain(|&way| cost(way) <= least + margin);
}
