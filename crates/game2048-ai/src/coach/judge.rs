//! Judging a move and its spawn.

use game2048_core::{Board, Direction, Rules, Turn};

use super::chances::{Chances, rounded};
use super::estimate::Estimate;
use super::judgement::fingerprint;
use super::reason::{every_move_loses, explain};
use super::{Judgement, Reasons, Verdict};
use crate::{Ai, Analysis, Effort};

/// Enough to pass the many moves that are plainly fine, in a tenth of the usual time.
const FIRST_LOOK: Effort = Effort::Positions(1500);
/// A move matters if some way to play it gives up this much.
const AT_STAKE: f32 = 0.01;

impl Ai {
    /// Judges a move against the best one, and its spawn against the other possible spawns.
    ///
    /// At the default effort it takes a short look first, and searches in full only before it
    /// finds fault. So the move that it sets against a fault is the one that a hint gives.
    pub fn judge(&mut self, turn: &Turn, rules: &Rules) -> Judgement {
        let chances = self.chances(&turn.before(), rules);
        let mut judgement = self.judge_by(chances, &turn.before(), turn.direction(), rules);
        judgement.ended = turn.after().legal_moves().is_empty();
        judgement.fingerprint = fingerprint(turn, rules);
        judgement.luck = self.luck(turn, rules);
        let is_made = turn.after().top_tile() >= Some(chances.milestone);
        let gain = match (is_made, judgement.ended) {
            (true, _) => 0.0,
            (false, true) => -judgement.chance_played,
            (false, false) => self.spawn_gain(turn, &chances, rules).unwrap_or(0.0),
        };
        let before = judgement.chance_played;
        judgement.spawn_gain = rounded(gain.clamp(-before, 1.0 - before));
        judgement
    }

    /// Judges a slide that a player tries, with no spawn; `None` if it is not legal.
    pub fn judge_slide(
        &mut self,
        board: &Board,
        direction: Direction,
        rules: &Rules,
    ) -> Option<Judgement> {
        board.slide(direction)?;
        let chances = self.chances(board, rules);
        Some(self.judge_by(chances, board, direction, rules))
    }

    /// The effort for a move on which little hangs.
    pub(super) fn light_effort(&self) -> Effort {
        if self.effort() == Effort::default() { FIRST_LOOK } else { self.effort() }
    }

    fn judge_by(
        &mut self,
        chances: Chances,
        board: &Board,
        played: Direction,
        rules: &Rules,
    ) -> Judgement {
        let effort = self.light_effort();
        let mut analysis = self.analyse_with(effort, board, rules);
        if effort != self.effort() && verdict(chances, &analysis, played).is_fault() {
            analysis = self.analyse(board, rules);
        }
        let verdict = verdict(chances, &analysis, played);
        let chances = chances.trusting(&analysis);
        let best = analysis.best().filter(|_| verdict != Verdict::Best).unwrap_or(played);
        let value = analysis.best_value();
        let loss =
            if best == played { 0.0 } else { value - analysis.value(played).unwrap_or(value) };
        let lowest = chances.slides.into_iter().flatten().fold(1.0, f32::min);
        Judgement {
            played,
            best,
            forced: board.legal_moves().len() == 1,
            value,
            loss,
            scale: analysis.scale(),
            luck: 0.5,
            milestone: chances.milestone,
            basis: chances.basis,
            chance_best: rounded(chances.highest()),
            chance_played: rounded(chances.of(played).unwrap_or(0.0)),
            verdict,
            reasons: match verdict.is_fault() {
                true => explain(board, played, best, rules),
                false => Reasons::default(),
            },
            spawn_gain: 0.0,
            lost: every_move_loses(board, rules),
            ended: false,
            mattered: chances.highest() - lowest >= AT_STAKE,
            fingerprint: 0,
        }
    }

    /// The chance after the spawn that came, less the mean over all that could have.
    fn spawn_gain(&mut self, turn: &Turn, chances: &Chances, rules: &Rules) -> Option<f32> {
        let afterstate = turn.before().slide(turn.direction())?.board();
        let (_, likelihood) =
            rules.spawns(&afterstate).find(|&(spawn, _)| spawn == turn.spawn())?;
        let mut estimate = Estimate::new(self, &turn.before(), rules);
        Some(
            estimate.after_spawn(&turn.after(), likelihood as f32)?
                - chances.of(turn.direction())?,
        )
    }

    fn luck(&mut self, turn: &Turn, rules: &Rules) -> f32 {
        let Some(slide) = turn.before().slide(turn.direction()) else { return 0.5 };
        let mut value = |board| self.analyse_with(Effort::Depth(1), &board, rules).best_value();
        let actual = value(turn.after());
        let others = rules.spawns(&slide.board()).filter_map(|(spawn, chance)| {
            let order = actual.partial_cmp(&value(slide.board().with_spawn(spawn).ok()?))?;
            Some(chance * f64::from(order as i8 + 1) / 2.0)
        });
        others.sum::<f64>() as f32
    }
}

fn verdict(chances: Chances, analysis: &Analysis, played: Direction) -> Verdict {
    chances.trusting(analysis).verdict(analysis, played).unwrap_or(Verdict::Best)
}
