//! Chances on a 4x4 board that is not solved.
//!
//! The likeliest lines are played out as the level's player would play them, and the model values
//! their ends. A crowded board has few spawns, so the lines run furthest where the danger is.

use std::sync::LazyLock;

use game2048_ai::Bitboard;
use game2048_core::{Board, Rules, Tile};

use super::features::Features;
use super::perceptron::Perceptron;
use super::{Aim, Basis, Chances, MoveChances, SUREST_ESTIMATE, rounded};
use crate::level::{Level, LevelPlayer};

/// A line goes on while each cell that could be filled next is at least this likely.
const LEAST_SHARE: f32 = 0.07;
/// Each move makes a line count for less, so that even a certain one ends.
const FADING: f32 = 0.8;
/// A slip that is rarer than this is not worth the time to value.
const RARE: f32 = 0.001;
/// The model was fitted up to this milestone.
const LAST_MILESTONE: u64 = 32768;

/// `cargo run --release --example chances -- fit` makes the file.
static MODEL: LazyLock<Option<Perceptron>> =
    LazyLock::new(|| Perceptron::from_bytes(include_bytes!("../../weights/levels.chances")));

/// `None` for the expert, and where the model was not fitted.
pub(crate) fn estimate(board: &Board, rules: &Rules, level: Level) -> Option<Chances> {
    let (player, bits) = (LevelPlayer::new(level)?, Bitboard::from_board(board)?);
    let (milestone, four_percent) = (level.milestone(board, rules), rules.four_percent());
    let model = MODEL.as_ref().filter(|_| milestone.value() <= LAST_MILESTONE)?;
    let lines = Lines { model, level, player, milestone, four_percent };
    let slides = bits.slides().map(|slide| Some(lines.afterstate(slide?.0, 1.0)));
    let slides = MoveChances::new(Aim::Milestone(milestone), Basis::Fitted, slides);
    let weighted = lines.player.policy(bits).into_iter().zip(slides.slides);
    let board = rounded(weighted.filter_map(|(share, chance)| Some(share * chance?)).sum());
    Some(Chances { board, slides })
}

struct Lines<'a> {
    model: &'a Perceptron,
    level: Level,
    player: LevelPlayer,
    milestone: Tile,
    four_percent: u8,
}

impl Lines<'_> {
    /// `share` is how likely the line to the afterstate is.
    fn afterstate(&self, afterstate: Bitboard, share: f32) -> f32 {
        if afterstate.cells_with(self.milestone.exponent()) != 0 {
            return 1.0;
        }
        if !goes_on(afterstate, share) {
            let features = Features::new(afterstate, self.level, self.four_percent);
            return self.model.run(&features, self.level).chance.min(SUREST_ESTIMATE);
        }
        let (mut chance, fours) = (0.0, f32::from(self.four_percent) / 100.0);
        afterstate.for_each_spawn(fours, |board, likelihood, _| {
            if likelihood > 0.0 {
                chance += likelihood * self.board(board, FADING * share * likelihood);
            }
        });
        chance
    }

    fn board(&self, board: Bitboard, share: f32) -> f32 {
        let afterstates = board.slides().map(|slide| Some(slide?.0));
        let (mut chance, mut total) = (0.0, 0.0);
        for (afterstate, weight) in afterstates.into_iter().zip(self.player.policy(board)) {
            if let Some(afterstate) = afterstate.filter(|_| weight >= RARE) {
                chance += weight * self.afterstate(afterstate, share * weight);
                total += weight;
            }
        }
        chance / f32::max(total, RARE)
    }
}

fn goes_on(afterstate: Bitboard, share: f32) -> bool {
    share >= LEAST_SHARE * afterstate.empty_cells().count_ones() as f32
}
