//! The coach, and the engine that it asks.

use std::task::Poll;

use game2048_ai::{Ai, Analysis, Effort, Player};
use game2048_core::{Board, Direction, Rules, Turn};
use game2048_record::Record;

use crate::advice::Advice;
use crate::appraisal::{Appraisal, makes_milestone};
use crate::best_line::best_line;
use crate::chance::{Chances, SmallBoards, estimate};
use crate::judgement::{Judgement, fingerprint};
use crate::level::Level;
use crate::review::Review;
use crate::stakes::Stakes;

/// A best line takes many searches, so each is short.
const BEST_LINE_EFFORT: Effort = Effort::Positions(1500);
/// As many as a person can follow.
const BEST_LINE_MOVES: usize = 3;

/// Advises on boards, judges moves and reviews games. It sees a board, never a seed.
///
/// Each call but a whole review takes about a millisecond, once [`prepare`](Self::prepare) has
/// given `true` for its board. None starts a thread.
#[derive(Clone, Debug)]
pub struct Coach {
    engine: Ai,
    small_boards: SmallBoards,
}

impl Coach {
    /// A coach whose best moves are those of `engine`.
    pub fn new(engine: Ai) -> Self {
        Self { engine, small_boards: SmallBoards::default() }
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
            && self.solve(board, rules).is_ready()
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
        Advice::new(self.appraise(*analysis, board, rules, level), rules, level)
    }

    /// The [best move](Advice::best) alone, which is quicker to find than the whole advice.
    pub fn best_move(&mut self, board: &Board, rules: &Rules, level: Level) -> Option<Direction> {
        let milestone = level.milestone(board, rules);
        let is_near = Direction::ALL.into_iter().any(|way| makes_milestone(board, way, milestone));
        // Only a certainty overrules the engine, whose move alone needs no endgame solved.
        if !is_near && self.exact(board, rules).is_none() {
            return self.engine.choose(board, &rules.with_size(board.size()));
        }
        let analysis = self.engine.analyse(board, rules);
        self.appraise(analysis, board, rules, level).best
    }

    /// Judges a move of a game, against the move that a hint gives.
    pub fn judge(&mut self, turn: &Turn, rules: &Rules, level: Level) -> Judgement {
        Judgement {
            ended: turn.after().legal_moves().is_empty(),
            fingerprint: fingerprint(turn, rules),
            ..self.judge_legal(&turn.before(), turn.direction(), rules, level)
        }
    }

    /// Judges a slide that a player tries, with no spawn; `None` if it is not legal.
    pub fn judge_slide(
        &mut self,
        board: &Board,
        direction: Direction,
        rules: &Rules,
        level: Level,
    ) -> Option<Judgement> {
        board.slide(direction).map(|_| self.judge_legal(board, direction, rules, level))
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

    /// A line of three moves: the slide in `direction`, and then the engine's own.
    ///
    /// Each has a middling spawn, so that neither of two lines is flattered by luck. The line is
    /// shorter if the game ends, and empty if the slide is not legal.
    pub fn best_line(&mut self, board: &Board, direction: Direction, rules: &Rules) -> Vec<Turn> {
        let is_default = self.engine.effort() == Effort::default();
        let effort = if is_default { BEST_LINE_EFFORT } else { self.engine.effort() };
        best_line(&mut self.engine, effort, board, direction, rules).take(BEST_LINE_MOVES).collect()
    }

    fn judge_legal(
        &mut self,
        board: &Board,
        played: Direction,
        rules: &Rules,
        level: Level,
    ) -> Judgement {
        let analysis = self.engine.analyse(board, rules);
        let appraisal = self.appraise(analysis, board, rules, level);
        let graded = match Stakes::level(board) {
            same if same == level => appraisal.chances,
            other => self.chances(board, rules, other),
        };
        let stakes = Stakes::new(&analysis, graded.map(|it| it.slides), played);
        Judgement::new(&appraisal, played, rules, stakes)
    }

    fn appraise(
        &mut self,
        analysis: Analysis,
        board: &Board,
        rules: &Rules,
        level: Level,
    ) -> Appraisal {
        let endgame = loop {
            if let Poll::Ready(endgame) = self.engine.endgame(board, rules) {
                break endgame;
            }
        };
        Appraisal::new(board, rules, level, self.chances(board, rules, level), analysis, endgame)
    }

    fn chances(&mut self, board: &Board, rules: &Rules, level: Level) -> Option<Chances> {
        self.exact(board, rules).or_else(|| estimate(board, rules, level, self.engine.network()))
    }

    fn exact(&mut self, board: &Board, rules: &Rules) -> Option<Chances> {
        loop {
            if let Poll::Ready(chances) = self.solve(board, rules) {
                return chances;
            }
        }
    }

    fn solve(&mut self, board: &Board, rules: &Rules) -> Poll<Option<Chances>> {
        // A small board has the same milestone at every level.
        let milestone = Level::Expert.milestone(board, rules);
        self.small_boards.step(&mut self.engine, board, rules, milestone)
    }
}
