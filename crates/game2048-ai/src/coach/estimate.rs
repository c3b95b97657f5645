//! Chances on a board that is not solved.
//!
//! The likeliest lines are played out as depth 1 would play them, and a model values their ends.
//! A crowded board has few spawns, so the lines run furthest where the danger is.

use game2048_core::{Board, Direction, Rules, Size, Tile};

use super::model::features::{self, Worth};
use super::model::{FITTED, ROUGH};
use super::{Basis, milestone};
use crate::{Ai, Analysis, Effort, Scale};

/// With more empty cells than this, it hardly matters which of them is filled.
const MOST_EMPTY: usize = 12;
/// A line goes on while each cell that could be filled next is at least this likely.
const LEAST_SHARE: f32 = 0.14;
/// Each move makes a line count for less, so that even a certain one ends.
const FADING: f32 = 0.9;

/// A board, and the built-in network's value of it at depth 1. The fitted model suits no other.
const PROBE: [u8; 16] = [9, 7, 4, 2, 5, 6, 3, 1, 1, 2, 0, 0, 3, 0, 1, 0];
const PROBE_VALUE: f32 = 176_378.22;

pub(super) struct Estimate<'a> {
    ai: &'a mut Ai,
    rules: Rules,
    milestone: Tile,
    basis: Basis,
}

impl<'a> Estimate<'a> {
    pub(super) fn new(ai: &'a mut Ai, board: &Board, rules: &Rules) -> Self {
        let goal = milestone(board, rules);
        let is_fitted = goal == milestone(board, &Rules::default())
            && ai.analyse_with(Effort::Depth(1), board, rules).scale() == Scale::Points
            && has_built_in_network(ai);
        let basis = if is_fitted { Basis::Fitted } else { Basis::Rough };
        Self { ai, rules: rules.with_size(board.size()), milestone: goal, basis }
    }

    pub(super) fn basis(&self) -> Basis {
        self.basis
    }

    /// The chance of each slide, in the order of `Direction::ALL`.
    pub(super) fn slides(&mut self, board: &Board) -> [Option<f32>; 4] {
        let glance = self.glance(board);
        Direction::ALL.map(|direction| self.slide(board, &glance, direction, None))
    }

    /// The chance on a board that a spawn of this likelihood has led to, just as it counted in
    /// the chance of the slide before. It is `None` if that slide's spawns were not looked at.
    pub(super) fn after_spawn(&mut self, board: &Board, likelihood: f32) -> Option<f32> {
        (board.empty_cells().count() < MOST_EMPTY).then(|| self.position(board, likelihood))
    }

    fn glance(&mut self, board: &Board) -> Analysis {
        if self.basis == Basis::Fitted {
            return self.ai.analyse_with(Effort::Depth(1), board, &self.rules);
        }
        // Odds that are all but the usual ones set aside a network that the models do not know.
        let nudge = u8::from(Ai::uses_network(&self.rules));
        let rules = self.rules.with_four_percent(self.rules.four_percent() + nudge);
        let effort = Effort::Depth(features::rough_depth(board));
        self.ai.analyse_with(effort, board, &rules.unwrap_or(self.rules))
    }

    fn position(&mut self, board: &Board, share: f32) -> f32 {
        let glance = self.glance(board);
        let slide = glance.best().and_then(|best| self.slide(board, &glance, best, Some(share)));
        slide.unwrap_or(0.0)
    }

    /// `share` is how likely the line to `board` is, unless the line starts there.
    fn slide(
        &mut self,
        board: &Board,
        glance: &Analysis,
        direction: Direction,
        share: Option<f32>,
    ) -> Option<f32> {
        let slide = board.slide(direction)?;
        let afterstate = slide.board();
        if afterstate.top_tile() >= Some(self.milestone) {
            return Some(1.0);
        }
        let empty = afterstate.empty_cells().count();
        match share {
            None if empty <= MOST_EMPTY => Some(self.over_spawns(&afterstate, 1.0)),
            Some(share) if share / empty as f32 >= LEAST_SHARE => {
                Some(self.over_spawns(&afterstate, FADING * share))
            }
            _ => {
                let value = glance.value(direction)?;
                let (model, worth) = match glance.scale() {
                    Scale::Points => (&FITTED, Worth::from_points(value, slide.points())),
                    _ => (&ROUGH, Worth::from_tidiness(value)),
                };
                Some(model.chance(&features::of(&afterstate, worth, self.milestone, &self.rules)))
            }
        }
    }

    fn over_spawns(&mut self, afterstate: &Board, share: f32) -> f32 {
        let mut chance = 0.0;
        for (spawn, likelihood) in self.rules.spawns(afterstate) {
            if let Ok(board) = afterstate.with_spawn(spawn) {
                chance += likelihood * f64::from(self.position(&board, share * likelihood as f32));
            }
        }
        (chance as f32).min(1.0)
    }
}

fn has_built_in_network(ai: &mut Ai) -> bool {
    let probe = Board::from_exponents(Size::CLASSIC, &PROBE).unwrap_or_default();
    let glance = ai.analyse_with(Effort::Depth(1), &probe, &Rules::default());
    (glance.best_value() - PROBE_VALUE).abs() < 1.0
}
