//! What the coach says of a move.

use game2048_core::Direction;

use crate::advice::Advice;
use crate::chance::{Aim, Basis, MoveChances};
use crate::reason::Reason;
use crate::stakes::Stakes;
use crate::verdict::Verdict;

/// The loss of a smaller chance than this says little to a player, beside a risk of the end.
const SMALL_CHANCE: f32 = 0.1;

/// What the coach thinks of one move. The tile that came after it plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The advice on the board before the move.
    pub advice: Advice,
    /// The move that was played.
    pub played: Direction,
    /// The [best move](Advice::best), or the one played if that was as good.
    pub best: Direction,
    /// The grade.
    pub verdict: Verdict,
    /// The weightiest reason against the move, if it was [a fault](Verdict::is_fault).
    pub reason: Option<Reason>,
    /// Whether the game was over after the spawn.
    pub ended: bool,
    pub(crate) stakes: Stakes,
}

impl Advice {
    /// Judges a slide on this board; `None` if it is not legal. For a move that is to count in a
    /// review's accuracy, use [`Coach::judge`](crate::Coach::judge).
    pub fn judge(&self, played: Direction) -> Option<Judgement> {
        self.verdict(played).map(|_| Judgement::new(*self, played))
    }
}

impl Judgement {
    pub(crate) fn new(advice: Advice, played: Direction) -> Self {
        let verdict = advice.verdict(played).unwrap_or(Verdict::Best);
        let best = advice.best().filter(|_| verdict != Verdict::Best).unwrap_or(played);
        let reason =
            if verdict.is_fault() { advice.reasons(played).first().copied() } else { None };
        Self { advice, played, best, verdict, reason, ended: false, stakes: Stakes::default() }
    }

    /// The chances to show with the verdict: the advice's, or those of surviving three more moves
    /// where that risk says more. For a fault, the best move's is clearly the higher.
    pub fn chances(&self) -> Option<MoveChances> {
        let advice = &self.advice;
        let own = advice.chances().filter(|it| it.of(self.played).and(it.of(self.best)).is_some());
        let by_chance = Verdict::new(advice.share_lost(self.played), false);
        let says_it =
            own.is_some_and(|it| it.highest() >= SMALL_CHANCE) && by_chance == self.verdict;
        if advice.added_risk(self.played) == 0.0 || says_it {
            return own;
        }
        let survives = |way| advice.verdict(way).map(|_| 1.0 - advice.risk(way));
        Some(MoveChances::new(Aim::NextMoves, Basis::Exact, Direction::ALL.map(survives)))
    }

    /// The chance that the move gave up, 0 to 1. Where it has none, the share of the engine's value.
    pub fn cost(&self) -> f32 {
        let best = self.advice.chances().and_then(|it| it.of(self.played).and(it.of(self.best)));
        best.unwrap_or(1.0) * self.advice.share_lost(self.played)
    }
}
