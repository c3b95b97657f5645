//! An expert's chances, from the engine's own search.

use game2048_ai::{Analysis, Scale, Source};
use game2048_core::{Board, Direction, Rules, Tile};

use super::{Aim, Basis, MoveChances, SUREST_ESTIMATE, makes};

/// An engine that is out of danger makes a milestone up to this one in 98% of games or more. So the
/// chance of such a milestone is the chance of surviving.
const LAST_SAFE_MILESTONE: u64 = 16384;

/// `None` where the search's values are no chances, or its network was not trained.
pub(crate) fn from_search(
    analysis: &Analysis,
    board: &Board,
    rules: &Rules,
    milestone: Tile,
) -> Option<MoveChances> {
    if analysis.scale() != Scale::Survival
        || analysis.source() == Source::Solution
        || rules.four_percent() != Rules::default().four_percent()
    {
        return None;
    }
    let survival = |way| Some(analysis.value(way)?.min(SUREST_ESTIMATE));
    let of_milestone = |way| if makes(board, way, milestone) { Some(1.0) } else { survival(way) };
    let can_wait = |best| !makes(board, best, milestone);
    let passes_it_up =
        analysis.best().is_some_and(can_wait) && !Direction::ALL.into_iter().all(can_wait);
    let (aim, slides) = match milestone.value() <= LAST_SAFE_MILESTONE && !passes_it_up {
        true => (Aim::Milestone(milestone), Direction::ALL.map(of_milestone)),
        false => (Aim::Survival, Direction::ALL.map(survival)),
    };
    Some(MoveChances::new(aim, Basis::Searched, slides))
}
