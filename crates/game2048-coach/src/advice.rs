//! What the coach says of a board.

use game2048_ai::Analysis;
use game2048_core::{Board, Direction, Rules, Tile};

use crate::best_move::surest;
use crate::chance::{Aim, Basis, Chances, MoveChances, from_search, makes};
use crate::level::Level;
use crate::reason::{Contrast, Merit, Reason, ReasonKind, leaves_corner};
use crate::risk::{SERIOUS_RISK, risk, risks};
use crate::verdict::Verdict;

/// Sums in another order leave the values of mirrored moves this share apart.
const TIE: f32 = 1e-6;
/// With no chances to go by, values that are closer than this share are not told apart.
const CLEAR_VALUE_SHARE: f32 = 0.01;
/// An endgame's chances judge an expert's moves while the engine's own is this near the highest.
const ENDGAME_TOLERANCE: f32 = 0.02;
/// With less chance than this, the large tiles have to move, and the endgame judges nothing.
const LEAST_ENDGAME_CHANCE: f32 = 0.05;

/// The best move on one board for one level, and how each other move compares with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    board: Board,
    pub(crate) rules: Rules,
    level: Level,
    analysis: Analysis,
    of_milestone: Option<Chances>,
    endgame: Option<MoveChances>,
    chances: Option<MoveChances>,
    risks: [f32; 4],
    best: Option<Direction>,
    /// In an endgame puzzle, the tile that every verdict is about.
    pub(crate) target: Option<Tile>,
    /// In a lesson, the only kind of reason to give.
    pub(crate) lesson: Option<ReasonKind>,
}

impl Advice {
    /// `chances` are those of the milestone, exact or fitted. Without them the engine judges.
    pub(crate) fn new(
        (board, rules, level): (Board, Rules, Level),
        analysis: Analysis,
        chances: Option<Chances>,
        endgame: Option<MoveChances>,
    ) -> Self {
        let mut advice = Self {
            board,
            rules,
            level,
            analysis,
            of_milestone: chances,
            endgame,
            chances: chances.map(|chances| chances.slides),
            risks: risks(&board, &rules),
            best: analysis.best(),
            target: None,
            lesson: None,
        };
        if let Some(chances) = &advice.chances {
            advice.best = surest(&board, chances, advice.risks, || analysis);
            return advice;
        }
        let searched = from_search(&analysis, &board, &rules, advice.milestone(), advice.risks);
        let is_of_milestone = |it: &MoveChances| matches!(it.aim, Aim::Milestone(_));
        let suits_engine = |exact: &MoveChances| {
            let least = LEAST_ENDGAME_CHANCE.max(exact.highest() - ENDGAME_TOLERANCE);
            analysis.best().and_then(|best| exact.of(best)) >= Some(least)
        };
        advice.of_milestone = searched.filter(is_of_milestone).map(Chances::from);
        advice.chances = endgame.filter(suits_engine).or(searched);
        advice
    }

    /// Advice that goes by the exact chances of one tile, and by nothing else.
    pub(crate) fn toward(
        board: Board,
        rules: Rules,
        analysis: Analysis,
        exact: MoveChances,
    ) -> Self {
        let advice =
            Self::new((board, rules, Level::Expert), analysis, Some(exact.into()), Some(exact));
        Self { of_milestone: None, target: exact.aim.tile(), ..advice }
    }

    /// The board that it is about.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The level that it is for.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The engine's move, and its values of the moves.
    pub fn analysis(&self) -> Analysis {
        self.analysis
    }

    /// The next tile to aim for.
    pub fn milestone(&self) -> Tile {
        self.target.unwrap_or_else(|| self.level.milestone(&self.board, &self.rules))
    }

    /// Where the chances of the milestone come from.
    pub fn basis(&self) -> Basis {
        self.of_milestone.map_or(Basis::Rough, |chances| chances.slides.basis)
    }

    /// How often the level's player makes the milestone after a slide, 0 to 1. It is `None` if the
    /// slide is not legal, the basis is [rough](Basis::Rough), or an expert's search cannot tell.
    pub fn chance(&self, direction: Direction) -> Option<f32> {
        self.of_milestone?.slides.of(direction)
    }

    /// How often the level's player makes the milestone from this board, choosing its own move.
    pub fn board_chance(&self) -> Option<f32> {
        Some(self.of_milestone?.board)
    }

    /// The exact chances of the next small tile, if the board is a solved 4x4 endgame.
    pub fn endgame(&self) -> Option<MoveChances> {
        self.endgame
    }

    /// The chances that the verdicts come from. They are the milestone's, except that an expert may
    /// get an endgame's or those of surviving. To show them, use [`groups`](Self::groups).
    pub fn chances(&self) -> Option<MoveChances> {
        self.chances
    }

    /// The exact risk that the game ends within three more moves of a slide, under the safest play.
    pub fn risk(&self, direction: Direction) -> f32 {
        self.risks[direction as usize]
    }

    /// The move to play; `None` if there is no legal move.
    ///
    /// Below the expert's level, and on a board that is solved whole, it has the highest chance, or
    /// one too near that to tell apart. Otherwise it is the engine's.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The legal moves: the best, and then the others by their verdicts and their chances.
    pub fn ranked(&self) -> impl Iterator<Item = Direction> + use<> {
        let mut moves: Vec<_> = self.analysis.ranked().map(|(way, _)| way).collect();
        let chance = |way| self.chances.and_then(|it| it.of(way)).unwrap_or(0.0);
        moves.sort_by(|&a, &b| chance(b).total_cmp(&chance(a)));
        moves.sort_by_key(|&way| (Some(way) != self.best, self.verdict(way), self.is_worse(way)));
        moves.into_iter()
    }

    /// What a move would be called; `None` if it is not legal.
    pub fn verdict(&self, direction: Direction) -> Option<Verdict> {
        let figures =
            |way| Some((self.chances.and_then(|it| it.of(way)), self.analysis.value(way)?));
        let ((chance, value), (best_chance, best_value)) =
            (figures(direction)?, figures(self.best?)?);
        let is_exact = self.chances.is_some_and(|it| it.basis == Basis::Exact);
        let ties = chance == best_chance
            && (is_exact || (value - best_value).abs() <= TIE * best_value.abs());
        Some(Verdict::new(self.share_lost(direction).max(self.added_risk(direction)), ties))
    }

    /// What is wrong with a move beside the best one, the weightiest first. There is nothing against
    /// a move that cannot be told from the best, or that has a higher chance.
    pub fn reasons(&self, direction: Direction) -> Vec<Reason> {
        let is_surer = |it: MoveChances| it.of(direction) > self.best.and_then(|best| it.of(best));
        let mut all_chances = self.chances.into_iter().chain(self.of_milestone.map(|it| it.slides));
        if !self.is_worse(direction) || all_chances.any(is_surer) {
            return Vec::new();
        }
        self.contrast(direction)
    }

    /// Why the best move is best: what sets it apart from the next best that differs in a plain way.
    pub fn merit(&self) -> Option<Merit> {
        let (best, milestone) = (self.best?, self.milestone());
        if self.makes_milestone(best) {
            return Some(Merit::MakesMilestone(milestone));
        }
        if self.board.legal_moves().len() == 1 {
            return Some(Merit::OnlyMove);
        }
        if self.ranked().any(|way| self.makes_milestone(way)) {
            return Some(Merit::Waits(milestone));
        }
        let mut rivals = Vec::from_iter(self.ranked().skip(1));
        rivals.sort_by_key(|&way| !self.is_worse(way));
        rivals.into_iter().find_map(|way| self.contrast(way).first().copied()).map(Merit::Avoids)
    }

    /// Whether there is a legal move, but each ends the game whatever spawns.
    pub fn is_lost(&self) -> bool {
        let ends = |way| self.risk(way) == 1.0 && risk(&self.board, way, 0, &self.rules) == 1.0;
        self.best.is_some() && self.board.legal_moves().into_iter().all(ends)
    }

    /// Whether the best move takes the largest tile from its corner. A player will want to see
    /// the [reasons](Self::reasons) against the others.
    pub fn leaves_corner(&self) -> bool {
        self.best.is_some_and(|best| leaves_corner(&self.board, best))
    }

    fn makes_milestone(&self, direction: Direction) -> bool {
        // A puzzle's tile does not count if the locked ones move to make it.
        let counts =
            self.target.is_none() || self.chances.and_then(|it| it.of(direction)) == Some(1.0);
        counts && makes(&self.board, direction, self.milestone())
    }

    /// Whether a move can be told to be worse than the best.
    pub(crate) fn is_worse(&self, direction: Direction) -> bool {
        self.share_lost(direction) > 0.0 || self.added_risk(direction) > 0.0
    }

    /// The share of the best move's chance that a move gives up, or 0 if they are too close to tell.
    /// Where it has no chance, the engine's values stand in.
    pub(crate) fn share_lost(&self, played: Direction) -> f32 {
        let Some(best) = self.best.filter(|_| !self.makes_milestone(played)) else { return 0.0 };
        if let Some(chances) = self.chances
            && let Some((best, played)) = chances.of(best).zip(chances.of(played))
        {
            return if chances.is_clear_gap(best, played) { 1.0 - played / best } else { 0.0 };
        }
        let values = self.analysis.value(best).zip(self.analysis.value(played));
        let share = values.map(|(best, played)| (best - played) / best.max(f32::MIN_POSITIVE));
        share.filter(|&share| share >= CLEAR_VALUE_SHARE).map_or(0.0, |share| share.min(1.0))
    }

    /// The risk that a move adds to the best move's, or 0 if that is not serious.
    pub(crate) fn added_risk(&self, played: Direction) -> f32 {
        let added = self.best.map_or(0.0, |best| self.risk(played) - self.risk(best));
        if added >= SERIOUS_RISK && self.target.is_none() { added.max(0.1) } else { 0.0 }
    }

    fn contrast(&self, played: Direction) -> Vec<Reason> {
        let contrast = |best| Contrast::new(&self.board, [played, best], &self.rules, self.risks);
        let Some(contrast) = self.best.and_then(contrast) else { return Vec::new() };
        contrast.reasons(self.share_lost(played), self.lesson)
    }
}
