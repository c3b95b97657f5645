//! Merging the two largest tiles as soon as that costs next to nothing.
//!
//! The merge can nearly always wait, so a search values it and the other moves alike, and would
//! choose among them by the noise in its network.

use game2048_core::{Board, Direction};

use crate::search::{Analysis, Scale, highest};

/// The exponent of the least tile that this holds for: 1024.
const LEAST_TOP: u8 = 10;
const CORNERS: [usize; 4] = [0, 3, 12, 15];
/// The share of the highest value that a merge may give up, into a corner and elsewhere.
const MARGIN_IN_CORNER: f32 = 0.01;
const MARGIN_ELSEWHERE: f32 = 0.002;
/// The n-tuples' values are less sure across a new largest tile, and the AI all but never loses that
/// early from a board with this many empty cells. So on such a board the margin is wider.
const ROOMY: usize = 5;
const MARGIN_IF_ROOMY: f32 = 0.15;

/// The same analysis, with such a merge as its best move if there is one within the margin.
pub(crate) fn preferring_top_merge(analysis: Analysis, board: &Board) -> Analysis {
    let cells = board.exponents();
    let top = cells.iter().copied().fold(LEAST_TOP, u8::max);
    // The heuristic's values lie too close together for these margins.
    if analysis.scale == Scale::Heuristic || cells.iter().filter(|&&it| it == top).count() < 2 {
        return analysis;
    }
    let merges = Direction::ALL.map(|way| {
        let merge = board.motions(way).find(|it| it.merged && it.tile.exponent() == top)?;
        let (is_cornered, value) = (CORNERS.contains(&merge.to), analysis.value(way)?);
        let is_roomy = board.slide(way)?.board().empty_cells().count() >= ROOMY;
        let margin = match analysis.scale {
            Scale::Points if is_roomy => MARGIN_IF_ROOMY,
            _ if is_cornered => MARGIN_IN_CORNER,
            _ => MARGIN_ELSEWHERE,
        };
        let is_near = value > (1.0 - margin) * analysis.best_value();
        is_near.then_some((is_cornered, value))
    });
    Analysis { best: highest(merges).or(analysis.best), ..analysis }
}
