//! Reasons in what the next spawns can do.

use super::contrast::{Choice, Contrast};
use super::shape::leaves_corner;
use super::{Reason, ReasonKind};
use crate::risk::{SERIOUS_RISK, risk};

/// A risk is a reason only if the best move's is at least this much smaller.
const LEAST_EXTRA_RISK: f32 = 0.03;
/// Unless it is serious, it must also be this part of what the move gave up, or the real reason is another.
const LEAST_PART: f32 = 0.5;

impl Contrast<'_> {
    pub(super) fn ends_game(&self, share_lost: f32) -> Option<Reason> {
        self.ending(ReasonKind::EndsGame, share_lost, |choice| self.risk_at_once(choice))
    }

    pub(super) fn dead_end(&self, share_lost: f32) -> Option<Reason> {
        let within = |choice: &Choice| self.risks[choice.direction as usize];
        let reason = self.ending(ReasonKind::DeadEnd, share_lost, within)?;
        (reason.risk - self.risk_at_once(&self.played) >= LEAST_EXTRA_RISK).then_some(reason)
    }

    fn risk_at_once(&self, choice: &Choice) -> f32 {
        risk(self.board, choice.direction, 0, self.rules)
    }

    fn ending(
        &self,
        kind: ReasonKind,
        share_lost: f32,
        of: impl Fn(&Choice) -> f32,
    ) -> Option<Reason> {
        let least = (LEAST_PART * share_lost).clamp(LEAST_EXTRA_RISK, SERIOUS_RISK);
        let risk = of(&self.played);
        let reason = || Reason::new(kind, self.top, self.around_the_gaps(), f32::INFINITY);
        (risk - of(&self.best) >= least).then(|| Reason { risk, ..reason() })
    }

    pub(super) fn forces_out_of_corner(&self) -> Option<Reason> {
        self.best.cornered()?;
        let (cell, tile) = self.played.cornered()?;
        let risk = self.forced_out(&self.played);
        let added = risk - self.forced_out(&self.best);
        let cells = self.sources(&self.played, [cell]);
        let reason = Reason::new(ReasonKind::ForcesOutOfCorner, tile, cells, added);
        (added >= LEAST_EXTRA_RISK).then_some(Reason { risk, ..reason })
    }

    /// How often the spawn leaves only moves that pull the largest tile from its corner.
    fn forced_out(&self, choice: &Choice) -> f32 {
        let is_forced = |&(spawn, _): &(_, f64)| {
            choice.after.with_spawn(spawn).is_ok_and(|board| {
                let legal = board.legal_moves();
                !legal.is_empty() && legal.into_iter().all(|way| leaves_corner(&board, way))
            })
        };
        self.rules.spawns(&choice.after).filter(is_forced).map(|(_, chance)| chance).sum::<f64>()
            as f32
    }
}
