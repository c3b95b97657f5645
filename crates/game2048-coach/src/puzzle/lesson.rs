//! Boards on which one idea alone separates the right move from the wrong ones.

use game2048_core::{Board, Direction, Rules};
use rand::Rng;

use super::draw;
use crate::advice::Advice;
use crate::coach::Coach;
use crate::reason::{Contrast, ReasonKind, is_top_row_locked, leaves_corner};
use crate::topic::Topic;

/// Most drawn boards fail on their shape alone, which is quick to see.
const DRAWS: usize = 40;

pub(super) fn attempt(topic: Topic, coach: &mut Coach, random: &mut impl Rng) -> Option<Advice> {
    let (board, answer, kind) = (0..DRAWS).find_map(|_| {
        let board = draw::chain(random).filter(|board| board.legal_moves().len() >= 3)?;
        let teaching = |answer| Some((board, answer, teaches(topic, &board, answer)?));
        board.legal_moves().into_iter().find_map(teaching)
    })?;
    let symmetry = draw::symmetry(random);
    let mut advice = coach.advise(&board.transformed(symmetry), &Rules::default(), topic.level());
    advice.lesson = Some(kind);
    let is_taught = advice.best() == Some(answer.transformed(symmetry))
        && advice.ranked().skip(1).all(|wrong| !advice.reasons(wrong).is_empty());
    is_taught.then_some(advice)
}

/// The lesson's kind of reason, if it holds against every other move.
fn teaches(topic: Topic, board: &Board, answer: Direction) -> Option<ReasonKind> {
    let after = board.slide(answer)?.board();
    let (kind, is_shown) = match topic {
        Topic::Corner => (ReasonKind::LeavesCorner, after.get(0) >= board.get(0)),
        // Were the corner at stake too, it would give the answer away.
        Topic::Chain => (
            ReasonKind::BreaksChain,
            !Direction::ALL.into_iter().any(|way| leaves_corner(board, way)),
        ),
        Topic::LockedRow => {
            (ReasonKind::UnlocksRow, !is_top_row_locked(board) && is_top_row_locked(&after))
        }
        Topic::Endgame => return None,
    };
    let holds = |wrong| {
        Contrast::new(board, [wrong, answer], &Rules::default(), [0.0; 4])
            .is_some_and(|contrast| !contrast.reasons(0.0, Some(kind)).is_empty())
    };
    (is_shown && board.legal_moves().into_iter().all(|way| way == answer || holds(way)))
        .then_some(kind)
}
