//! Grading the moves on one board, from the engine's values and the level's chances.

use game2048_ai::{Analysis, Exact};
use game2048_core::{Board, Direction, Rules, Tile};

use crate::chance::{Basis, Chances, Odds, rounded};
use crate::level::Level;
use crate::verdict::Verdict;

/// Sums in another order leave the values of mirrored moves this share apart.
const TIE: f32 = 1e-6;
/// A smaller chance is too small to take shares of, and a loss is taken as a share of this.
const LEAST_CHANCE: f32 = 0.02;
/// Two estimates that are closer than both of these are too often in the wrong order to judge by.
const CLEAR_GAP: f32 = 0.03;
const CLEAR_SHARE: f32 = 0.1;
/// A move is clearly surer than the best if it has this much more chance.
const CLEARLY_SURER: f32 = 0.04;

pub(crate) fn makes_milestone(board: &Board, direction: Direction, milestone: Tile) -> bool {
    let top = board.slide(direction).and_then(|slide| slide.board().top_tile());
    top >= Some(milestone) && top > board.top_tile()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub(crate) board: Board,
    pub(crate) milestone: Tile,
    pub(crate) chances: Option<Chances>,
    pub(crate) analysis: Analysis,
    pub(crate) endgame: Option<Odds>,
    pub(crate) best: Option<Direction>,
}

impl Appraisal {
    pub(crate) fn new(
        board: &Board,
        rules: &Rules,
        level: Level,
        chances: Option<Chances>,
        analysis: Analysis,
        endgame: Option<Exact>,
    ) -> Self {
        let milestone = level.milestone(board, rules);
        // A formation lasts for hundreds of moves, so its chances under best play suit only an expert.
        let formation = analysis.exact().filter(|it| it.is_floor() && level == Level::Expert);
        let endgame = formation
            .or(endgame)
            .map(|exact| Odds::locked(exact.target(), Direction::ALL.map(|way| exact.chance(way))));
        let appraisal = Self { board: *board, milestone, chances, analysis, endgame, best: None };
        Self { best: appraisal.choose(), ..appraisal }
    }

    /// This appraisal as it grades one move. A slide that leaves a formation has no exact chance, and
    /// is graded by the milestone.
    pub(crate) fn for_move(self, played: Direction) -> Self {
        Self { endgame: self.endgame.filter(|odds| odds.of(played).is_some()), ..self }
    }

    /// The engine's move, unless a certainty is better.
    fn choose(&self) -> Option<Direction> {
        let mut liking = self.analysis.ranked().map(|(way, _)| way);
        let slides = self.chances.map(|chances| chances.slides);
        if let Some(exact) = slides.filter(|odds| odds.is_exact) {
            return liking.find(|&way| exact.of(way) == Some(exact.highest()));
        }
        let first = self.analysis.best()?;
        let can_wait = slides.and_then(|odds| odds.of(first)) == Some(1.0);
        liking.find(|&way| !can_wait && self.makes_milestone(way)).or(Some(first))
    }

    pub(crate) fn makes_milestone(&self, direction: Direction) -> bool {
        makes_milestone(&self.board, direction, self.milestone)
    }

    pub(crate) fn basis(&self) -> Basis {
        match self.chances {
            Some(chances) if chances.slides.is_exact => Basis::Exact,
            Some(_) => Basis::Fitted,
            None => Basis::Rough,
        }
    }

    /// The chances that moves are graded by.
    pub(crate) fn odds(&self) -> Option<Odds> {
        self.endgame.or(self.chances.map(|chances| chances.slides))
    }

    /// The share of the chance of `better` that `played` gives up. Where there are no chances, the
    /// engine's values stand in.
    fn share_below(&self, better: Direction, played: Direction) -> f32 {
        let odds = self.for_move(played).odds();
        let [better, played] = [better, played].map(|way| match odds {
            Some(odds) => odds.of(way).unwrap_or(0.0),
            None => self.analysis.value(way).unwrap_or(0.0),
        });
        let share = rounded((better - played) / better.max(LEAST_CHANCE));
        let is_estimate = odds.is_some_and(|odds| !odds.is_exact);
        if is_estimate && better - played < CLEAR_GAP && share < CLEAR_SHARE { 0.0 } else { share }
    }

    /// The share that a legal move gives up. It is 0 unless the engine also prefers the best move,
    /// or the whole board is solved.
    pub(crate) fn share_lost(&self, played: Direction) -> f32 {
        let is_agreed =
            |&best: &Direction| self.basis() == Basis::Exact || self.prefers(best, played);
        let best = self.best.filter(is_agreed).filter(|_| !self.makes_milestone(played));
        best.map_or(0.0, |best| self.share_below(best, played))
    }

    fn prefers(&self, better: Direction, other: Direction) -> bool {
        self.analysis.value(better).map(|value| value * (1.0 - TIE)) > self.analysis.value(other)
    }

    pub(crate) fn verdict(&self, played: Direction) -> Option<Verdict> {
        let best = self.best.filter(|_| self.board.legal_moves().contains(played))?;
        let ties = match self.odds().filter(|_| self.basis() == Basis::Exact) {
            Some(exact) => exact.of(played) == exact.of(best),
            None => !self.prefers(best, played) && !self.prefers(played, best),
        };
        Some(Verdict::new(self.share_lost(played), ties))
    }

    pub(crate) fn surer(&self) -> Option<Direction> {
        let (odds, best) = (self.odds()?, self.best?);
        let surest = Direction::ALL.into_iter().find(|&way| odds.of(way) == Some(odds.highest()));
        surest.filter(|_| odds.of(best) <= Some(odds.highest() - CLEARLY_SURER))
    }
}

#[cfg(test)]
#[cfg(feature = "embedded-weights")]
mod tests {
    use Direction::{Down, Left, Right};
    use game2048_ai::{Ai, Effort};

    use super::*;

    #[test]
    fn only_a_slide_that_leaves_a_formation_is_graded_by_the_milestone() {
        let board = "16384 8192 4096 0/2048 1024 512 2/16 8 4 2/0 0 0 4".parse().unwrap();
        let (rules, target) = (Rules::default(), Tile::from_exponent(9).unwrap());
        let analysis = Ai::embedded().with_effort(Effort::Depth(1)).analyse(&board, &rules);
        let plain = Appraisal::new(&board, &rules, Level::Expert, None, analysis, None);
        let slides = Odds::fitted(plain.milestone, [0.8, 0.7, 0.6, 0.8].map(Some));
        let with = |left| Appraisal {
            chances: Some(Chances { board: 0.8, slides }),
            endgame: Some(Odds::locked(target, [Some(0.8), None, None, Some(left)])),
            ..plain
        };
        assert_eq!(with(0.4).for_move(Right).odds(), Some(slides));
        let shares = [Right, Down, Left].map(|way| with(0.4).share_below(Direction::Up, way));
        assert_eq!(shares, [0.125, 0.25, 0.5]);
        assert_eq!(with(0.0).share_below(Direction::Up, Left), 1.0);
    }
}
