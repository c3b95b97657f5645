//! The coach, and the engine that it asks.

use std::task::{Poll, ready};

use game2048_ai::{Ai, Analysis, Effort, Player, TableKind};
use game2048_core::{Board, Direction, Rules, Tile, Turn};
use game2048_record::Record;

use crate::advice::Advice;
use crate::best_move::surest;
use crate::chance::{Chances, MoveChances, estimate};
use crate::judgement::Judgement;
use crate::level::Level;
use crate::review::Review;
use crate::risk::risks;
use crate::stakes::Stakes;

/// Advises on boards, judges moves and reviews games. It sees a board, never a seed.
///
/// Each call but a whole review takes about a millisecond, once [`prepare`](Self::prepare) has
/// given `true` for its board. None starts a thread.
#[derive(Clone, Debug)]
pub struct Coach {
    engine: Ai,
}

impl Coach {
    /// A coach that asks `engine`.
    pub fn new(engine: Ai) -> Self {
        Self { engine }
    }

    /// The coach with the built-in engine.
    #[cfg(feature = "embedded-weights")]
    pub fn embedded() -> Self {
        Self::new(Ai::embedded())
    }

    /// Its engine, to play with or to replace.
    pub fn engine_mut(&mut self) -> &mut Ai {
        &mut self.engine
    }

    /// Solves for about a millisecond, if advising on this board would have to solve it. Gives
    /// `true` once it would not. A frontend with no threads calls this until then.
    pub fn prepare(&mut self, board: &Board, rules: &Rules) -> bool {
        self.engine.prepare(board, rules)
            && self.engine.endgame(board, rules).is_ready()
            && self.solve_small(board, rules).is_ready()
    }

    /// Advises on a board.
    pub fn advise(&mut self, board: &Board, rules: &Rules, level: Level) -> Advice {
        let analysis = self.engine.analyse(board, rules);
        self.advise_from(&analysis, board, rules, level)
    }

    /// Advises on a board that has been analysed already.
    pub fn advise_from(
        &mut self,
        analysis: &Analysis,
        board: &Board,
        rules: &Rules,
        level: Level,
    ) -> Advice {
        let chances = self.chances(board, rules, level);
        // A formation lasts for hundreds of moves, so its chances under best play suit only an expert.
        let formation = analysis.exact().filter(|it| it.is_floor() && level == Level::Expert);
        let endgame = formation.or_else(|| finish(|| self.engine.endgame(board, rules)));
        Advice::new((*board, *rules, level), *analysis, chances, endgame.map(MoveChances::from))
    }

    /// Advises on making a new `target` with the larger tiles in place, by its exact chances alone.
    /// It works as [`Ai::solve`] does, and has an answer where that has.
    pub fn advise_toward(
        &mut self,
        board: &Board,
        rules: &Rules,
        target: Tile,
    ) -> Poll<Option<Advice>> {
        let exact = ready!(self.engine.solve(board, rules, target));
        let analysis = self.engine.analyse_with(Effort::Depth(2), board, rules);
        Poll::Ready(exact.map(|exact| Advice::toward(*board, *rules, analysis, exact.into())))
    }

    /// The [best move](Advice::best) alone, which is quicker to find than the whole advice.
    pub fn best_move(&mut self, board: &Board, rules: &Rules, level: Level) -> Option<Direction> {
        let Some(chances) = self.chances(board, rules, level) else {
            return self.engine.choose(board, &rules.with_size(board.size()));
        };
        surest(board, &chances.slides, risks(board, rules), || self.engine.analyse(board, rules))
    }

    /// Judges a move of a game, against the move that a hint gives.
    pub fn judge(&mut self, turn: &Turn, rules: &Rules, level: Level) -> Judgement {
        let (board, played) = (turn.before(), turn.direction());
        let advice = self.advise(&board, rules, level);
        let graded = match Stakes::level(&board) {
            same if same == level && level < Level::Expert => advice.chances(),
            other => self.chances(&board, rules, other).map(|chances| chances.slides),
        };
        Judgement {
            ended: turn.after().legal_moves().is_empty(),
            stakes: Stakes::new(&advice, graded, played),
            ..Judgement::new(advice, played)
        }
    }

    /// Judges every move of a game, at [the level that the game shows](Level::for_game).
    pub fn review(&mut self, record: &Record) -> Review {
        self.review_at(record, Level::for_game(record))
    }

    /// Judges every move of a game at this level.
    pub fn review_at(&mut self, record: &Record, level: Level) -> Review {
        let mut review = Review::new(level);
        for turn in record.turns() {
            review.push(self.judge(&turn, &record.rules(), level));
        }
        review
    }

    /// The chances of the milestone, exact or fitted.
    fn chances(&mut self, board: &Board, rules: &Rules, level: Level) -> Option<Chances> {
        let exact = finish(|| self.solve_small(board, rules));
        exact.map(Chances::from).or_else(|| estimate(board, rules, level))
    }

    /// The exact chances on a small board: from a table, or solved on the spot where that is quick.
    fn solve_small(&mut self, board: &Board, rules: &Rules) -> Poll<Option<MoveChances>> {
        // A small board has the same milestone at every level.
        let milestone = Level::Expert.milestone(board, rules);
        if TableKind::for_rules(&rules.with_size(board.size())).is_some_and(|it| it.is_whole_game())
            && let Some(exact) =
                self.engine.analyse_with(Effort::Positions(0), board, rules).exact()
            && exact.target() == milestone
        {
            return Poll::Ready(Some(exact.into()));
        }
        if !is_quick_to_solve(board, milestone) {
            return Poll::Ready(None);
        }
        self.engine.solve(board, rules, milestone).map(|exact| exact.map(MoveChances::from))
    }
}

/// Takes steps until there is an answer.
pub(crate) fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(answer) = step() {
            return answer;
        }
    }
}

/// The work grows with the tile sum that is still to be added. These take a second or two at most.
fn is_quick_to_solve(board: &Board, milestone: Tile) -> bool {
    let short_by = milestone.value().saturating_sub(board.tile_sum());
    match board.size().cells() {
        ..=6 => true,
        8 => short_by <= 128,
        9 => short_by <= 48,
        _ => false,
    }
}
