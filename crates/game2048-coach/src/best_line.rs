//! How play would go on after the best move.

use game2048_ai::Effort;
use game2048_core::{Board, Direction, Game, Rules, Spawn, Tile, Turn};

use crate::chance::makes;
use crate::coach::{Coach, finish};
use crate::judgement::Judgement;
use crate::order::order_after;
use crate::reason::{ReasonKind, leaves_corner};

/// As many as a person can follow.
const MOVES: usize = 3;

impl Coach {
    /// A line of three moves: a judgement's best move, and then the best at its level. If its reason
    /// is that two tiles could have been lined up, the second move merges them.
    ///
    /// Each has a middling spawn, so that luck does not flatter the line. It is shorter if the game
    /// or the puzzle ends.
    pub fn best_line(&mut self, judgement: &Judgement) -> Vec<Turn> {
        let (advice, rules) = (&judgement.advice, judgement.advice.rules);
        let set_up = judgement.reason.filter(|reason| reason.kind == ReasonKind::MissesSetUp);
        let mut to_make = set_up.and_then(|reason| reason.tile.doubled());
        let mut game = Game::from_board(rules, 0, advice.board());
        let (mut line, mut next) = (Vec::new(), Some(judgement.best));
        while let Some(turn) = next.and_then(|way| self.play_middling(&mut game, way, &rules)) {
            line.push(turn);
            let is_solved = |tile| makes(&turn.before(), turn.direction(), tile);
            if line.len() == MOVES || advice.target.is_some_and(is_solved) {
                break;
            }
            let board = game.board();
            let best = match advice.target {
                Some(tile) => {
                    finish(|| self.advise_toward(&board, &rules, tile)).and_then(|it| it.best())
                }
                None => self.best_move(&board, &rules, advice.level()),
            };
            next = to_make.take().and_then(|tile| making(&board, tile, best)).or(best);
        }
        line
    }

    fn play_middling(&mut self, game: &mut Game, way: Direction, rules: &Rules) -> Option<Turn> {
        let spawn = self.middling_spawn(&game.board().slide(way)?.board(), rules)?;
        game.play_with_spawn(way, spawn).ok()
    }

    /// The median: a better spawn and a worse one each come no more than half the time.
    fn middling_spawn(&mut self, afterstate: &Board, rules: &Rules) -> Option<Spawn> {
        let mut spawns = Vec::new();
        for (spawn, likelihood) in rules.spawns(afterstate) {
            let after = afterstate.with_spawn(spawn).ok()?;
            let value =
                self.engine_mut().analyse_with(Effort::Depth(1), &after, rules).best_value();
            spawns.push((value, spawn, likelihood));
        }
        spawns.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut passed = 0.0;
        spawns.into_iter().find_map(|(_, spawn, likelihood)| {
            passed += likelihood;
            (passed >= 0.5).then_some(spawn)
        })
    }
}

/// A slide that makes `tile`: the best move if it does, or else the one that keeps the best order.
fn making(board: &Board, tile: Tile, best: Option<Direction>) -> Option<Direction> {
    let order = order_after(board);
    let merit = |way| (Some(way) == best, !leaves_corner(board, way), order[way as usize]);
    let merging = Direction::ALL.into_iter().filter(|&way| makes(board, way, tile));
    merging.reduce(|first, second| if merit(second) > merit(first) { second } else { first })
}
