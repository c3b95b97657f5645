//! Each reason, on boards where it holds and where it does not.

use game2048_core::Direction::{self, Down, Left, Right, Up};
use game2048_core::Rules;

use super::ReasonKind::{self, *};
use super::{Cells, Contrast, Reason};
use crate::risk::risks;

fn with_contrast<T>(board: &str, moves: [Direction; 2], look: impl Fn(&Contrast) -> T) -> T {
    let (board, rules) = (board.parse().unwrap(), Rules::default());
    look(&Contrast::new(&board, moves, &rules, risks(&board, &rules)).unwrap())
}

fn found(kind: ReasonKind, board: &str, played: Direction, best: Direction) -> Option<Reason> {
    with_contrast(board, [played, best], |it| it.all_reasons(0.0).find(|it| it.kind == kind))
}

/// The reason is given by its kind, its tile, its risk and its cells.
#[track_caller]
fn holds(
    board: &str,
    played: Direction,
    best: Direction,
    reason: (ReasonKind, u64, f32, &[usize]),
) {
    let (kind, tile, risk, cells) = reason;
    let facts = found(kind, board, played, best).map(|it| (it.tile.value(), it.risk, it.cells));
    assert_eq!(facts, Some((tile, risk, Cells::of(cells.iter().copied()))));
    assert_eq!(found(kind, board, best, played), None, "it holds of the best move too");
}

#[track_caller]
fn fails(kind: ReasonKind, board: &str, played: Direction, best: Direction) {
    assert_eq!(found(kind, board, played, best), None);
}

#[test]
fn ending_the_game() {
    holds("4 16/0 32", Left, Down, (EndsGame, 32, 1.0, &[1, 3]));
    holds("8 0 4/16 8 64", Left, Up, (EndsGame, 64, 0.9, &[2, 5]));
    // Both moves are as deadly.
    fails(EndsGame, "8 16/0 32", Left, Down);
}

#[test]
fn leaving_the_corner() {
    holds("64 8 4/0 2 0/2 0 0", Down, Up, (LeavesCorner, 64, 1.0, &[0]));
    // It slides into another corner.
    fails(LeavesCorner, "64 8 4/0 2 0/0 0 0", Down, Right);
    // The best move leaves it too.
    fails(LeavesCorner, "64 8 0/0 2 0/2 0 0", Down, Right);
}

#[test]
fn forcing_a_move_out_of_the_corner() {
    holds("128 32 16/0 32 8/0 0 0", Left, Up, (ForcesOutOfCorner, 128, 0.25, &[0]));
    // A new 2 or 4 would have a twin beside it, so some other move is always left.
    fails(ForcesOutOfCorner, "128 32 4/0 32 2/0 0 0", Left, Up);
}

#[test]
fn a_dead_end() {
    holds("16 0 16/2 16 8", Left, Up, (DeadEnd, 16, 0.9545, &[0, 2, 4, 5]));
    // Nearly all of the risk is in the next spawn, which is another reason.
    fails(DeadEnd, "4 32 32/4 8 32", Right, Down);
}

#[test]
fn breaking_the_chain() {
    holds("64 32 16/0 2 0/0 4 0", Down, Left, (BreaksChain, 32, 1.0, &[0, 1]));
    // The whole chain slides along together.
    fails(BreaksChain, "64 32 16/0 0 0/2 4 2", Down, Up);
}

#[test]
fn burying_a_tile() {
    holds("64 2 32/16 0 8/0 0 0", Left, Down, (BuriesTile, 2, 1.0, &[0, 1, 2, 5]));
    // It was buried already.
    fails(BuriesTile, "64 2 32/0 16 8/0 0 0", Left, Down);
    // It has a twin beside it.
    fails(BuriesTile, "64 2 32/16 0 2/0 0 0", Left, Down);
}

#[test]
fn missing_a_merge() {
    holds("16 16 0/2 4 0/0 0 0", Down, Left, (MissesMerge, 16, 1.0, &[0, 1]));
    fails(MissesMerge, "16 16 0/2 4 0/0 0 0", Right, Left);
    // It makes a larger one.
    fails(MissesMerge, "16 16 32/2 4 32/0 0 0", Down, Left);
}

#[test]
fn unlocking_the_row() {
    holds("64 32 0/4 0 8/0 0 0", Left, Up, (UnlocksRow, 64, 1.0, &[0, 1]));
    // A full row with a pair in it can still slide.
    fails(UnlocksRow, "64 32 0/4 0 32/0 0 0", Left, Up);
}

#[test]
fn missing_the_corner() {
    holds("0 64 0/0 2 0/0 0 0", Down, Left, (MissesCorner, 64, 1.0, &[1]));
    fails(MissesCorner, "0 64 0/0 2 0/0 0 0", Right, Left);
}

#[test]
fn missing_a_set_up() {
    holds("16 4 0/0 0 16/0 0 0", Up, Left, (MissesSetUp, 16, 1.0, &[0, 5]));
    // They are in line, if not side by side.
    fails(MissesSetUp, "16 0 0/0 0 16/0 0 0", Up, Left);
    // One of the two is not on the board yet.
    fails(MissesSetUp, "16 4 0/0 8 8/0 0 0", Up, Left);
}

#[test]
fn crowding() {
    holds("2 2 8/4 16 32/0 64 128", Down, Left, (Crowds, 128, 1.0, &[0, 1]));
    fails(Crowds, "2 2 8/4 16 32/0 64 128", Right, Left);
    // There is room to spare.
    fails(Crowds, "2 2 0/0 0 0/0 0 0", Down, Left);
}

#[test]
fn the_reason_about_the_largest_tiles_comes_first_and_a_weak_one_is_not_given() {
    let given = |board, moves| {
        with_contrast(board, moves, |it| {
            Vec::from_iter(it.reasons(0.0, None).iter().map(|it| it.kind))
        })
    };
    assert_eq!(given("512 64 32 8/0 0 0 0/0 0 0 0/16 16 0 0", [Down, Right])[0], LeavesCorner);
    let small = "2048 1024 512 256/4 4 0 0/0 0 0 0/0 2 0 0";
    assert!(found(MissesMerge, small, Up, Left).is_some());
    assert_eq!(given(small, [Up, Left]), []);
}
