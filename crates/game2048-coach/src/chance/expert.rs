//! An expert's chances, from the engine's own search.
//!
//! The survival network values a board for play with no search, so it understates what the engine
//! can do, and most of all on an untidy board. The exact chance of surviving three more moves
//! overstates it. A move gets a chance only where the two are close.

use game2048_ai::{Analysis, Scale, Source};
use game2048_core::{Board, Direction, Rules, Tile};

use super::{Aim, Basis, MoveChances, SUREST_ESTIMATE, makes};

const WIDEST_GAP: f32 = 0.15;
/// An engine that is out of danger makes a milestone up to this one in 98% of games or more. So the
/// chance of such a milestone is the chance of surviving.
const LAST_SAFE_MILESTONE: u64 = 16384;

/// `None` where the search's values are no chances, where its network was not trained, and where the
/// best move has no chance.
pub(crate) fn from_search(
    analysis: &Analysis,
    board: &Board,
    rules: &Rules,
    milestone: Tile,
    risks: [f32; 4],
) -> Option<MoveChances> {
    if analysis.scale() != Scale::Survival
        || analysis.source() == Source::Solution
        || rules.four_percent() != Rules::default().four_percent()
    {
        return None;
    }
    let survival = |way: Direction| {
        let value = analysis.value(way)?.min(SUREST_ESTIMATE);
        (1.0 - risks[way as usize] - value <= WIDEST_GAP).then_some(value)
    };
    let is_made = |way| makes(board, way, milestone);
    let of_milestone = |way| if is_made(way) { Some(1.0) } else { survival(way) };
    let best = analysis.best()?;
    let waits = !is_made(best) && Direction::ALL.into_iter().any(is_made);
    let (aim, slides) = match milestone.value() <= LAST_SAFE_MILESTONE && !waits {
        true => (Aim::Milestone(milestone), Direction::ALL.map(of_milestone)),
        false => (Aim::Survival, Direction::ALL.map(survival)),
    };
    slides[best as usize].map(|_| MoveChances::new(aim, Basis::Searched, slides))
}
