//! The AI: which solution, table or search answers each board.

use std::sync::{Arc, atomic::AtomicBool};
use std::task::{Poll, ready};

use game2048_core::{Board, Direction, Rules, Size, Tile};

use crate::eval::{HeuristicEval, NetworkEval, downgrade};
use crate::formation::{FORMATIONS, Placed, slide_values};
use crate::player::Player;
use crate::search::{
    Analysis, BoardModel, Effort, Exact, Expectimax, Scale, Source, Watch, highest,
};
use crate::solver::{Endgame, Solutions, Values};
use crate::tablebase::{TableKind, Tables};
use crate::top_merge::preferring_top_merge;
use crate::weights::Network;

/// The least budget of positions that also solves 4x4 endgames.
const SOLVING_BUDGET: u32 = 10_000;
/// Below this chance, it is better to move the locked tiles than to play the endgame.
const LEAST_ENDGAME_CHANCE: f32 = 0.05;
/// A board with less risk than this gets less effort, in proportion.
const RISK_FOR_FULL_EFFORT: f32 = 0.5;
/// Where the 4x4 table has the chances, the search only decides between nearly equal ones.
const EFFORT_WITH_TABLE: Effort = Effort::Positions(500);

/// An expectimax search that plays exactly where a board is solved. It evaluates with a [`Network`]
/// on 4x4, and with a heuristic elsewhere. It sees a board, never a seed.
#[derive(Clone, Debug)]
pub struct Ai {
    network: Option<Arc<Network>>,
    effort: Effort,
    search: Expectimax,
    tables: Tables,
    solutions: Solutions,
}

impl Ai {
    /// The AI with the built-in network.
    #[cfg(feature = "embedded-weights")]
    pub fn embedded() -> Self {
        Self::with_network(Network::embedded())
    }

    /// The AI with this network.
    pub fn with_network(network: Arc<Network>) -> Self {
        Self { network: Some(network), ..Self::without_network() }
    }

    /// The AI that uses its heuristic on every board.
    pub fn without_network() -> Self {
        let (effort, search, tables, solutions) = Default::default();
        Self { network: None, effort, search, tables, solutions }
    }

    /// This AI with another effort.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// This AI with these tables, in place of any that it had.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables, ..self }
    }

    /// While `stop` is set, an analysis ends at once with the best that it has found so far.
    #[must_use]
    pub fn stop_on(mut self, stop: Arc<AtomicBool>) -> Self {
        self.search.stop = Some(stop);
        self
    }

    /// How hard it searches.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Its network, if it has one.
    pub fn network(&self) -> Option<&Network> {
        self.network.as_deref()
    }

    /// Whether a network is of any use under `rules`, so that a caller need not load one in vain.
    pub fn uses_network(rules: &Rules) -> bool {
        rules.size() == Size::CLASSIC
    }

    /// Solves for about a millisecond, if [`analyse`](Self::analyse) would have to solve this
    /// board first. Gives `true` once it would not. To cancel, just stop calling it.
    pub fn prepare(&mut self, board: &Board, rules: &Rules) -> bool {
        let endgame = self.solved_to_play(self.effort, board, &rules.with_size(board.size()));
        endgame.is_none_or(|endgame| self.solutions.advance(&endgame, board).is_some())
    }

    /// The exact chances of a new `target`, with the tiles that large or larger locked. While it is
    /// `Pending`, each call solves for about a millisecond. The last few solutions are kept.
    ///
    /// The answer is `None` if a side is longer than 4, or the target is not from 8 to 8192. It
    /// sets no limit on memory, as [`Problem`](crate::odds::Problem) does.
    pub fn solve(&mut self, board: &Board, rules: &Rules, target: Tile) -> Poll<Option<Exact>> {
        let slides = ready!(self.solutions.step(board, &rules.with_size(board.size()), target));
        let is_floor = board.top_tile() >= Some(target);
        let chances = slides.map(|slides| slides.map(|chance| Some(chance? as f32)));
        Poll::Ready(chances.map(|chances| Exact { target, chances, is_floor }))
    }

    /// [Solves](Self::solve) a 4x4 *endgame*: a board whose large tiles leave eight cells or fewer
    /// in which to make a new 64, 128 or 256. The answer is `None` for any other board, and with an
    /// effort of under 10,000 positions.
    pub fn endgame(&mut self, board: &Board, rules: &Rules) -> Poll<Option<Exact>> {
        match endgame_target(self.effort, board) {
            Some(target) => self.solve(board, rules, target),
            None => Poll::Ready(None),
        }
    }

    /// Values every legal move. Of the rules, only the chance of a 4 matters to the values.
    pub fn analyse(&mut self, board: &Board, rules: &Rules) -> Analysis {
        self.analyse_with(self.effort, board, rules)
    }

    /// The same, and shows `watch` the result of each depth as a search deepens.
    pub fn analyse_watched(
        &mut self,
        board: &Board,
        rules: &Rules,
        mut watch: impl FnMut(&Analysis),
    ) -> Analysis {
        self.answer(self.effort, board, rules, &mut watch)
    }

    /// The same with another effort, for this board only.
    pub fn analyse_with(&mut self, effort: Effort, board: &Board, rules: &Rules) -> Analysis {
        self.answer(effort, board, rules, &mut |_| ())
    }

    fn answer(&mut self, effort: Effort, board: &Board, rules: &Rules, watch: Watch) -> Analysis {
        let rules = &rules.with_size(board.size());
        if let Effort::Depth(_) = effort {
            return self.search(effort, board, rules, watch);
        }
        if let Some(slides) = self.tables.slides(board, rules) {
            let goal = Rules::default().with_size(board.size()).goal();
            return solved_whole(Source::Table, slides, board, goal);
        }
        if let Some(solved) = self.by_solution(effort, board, rules) {
            return solved;
        }
        let exact = self.tables.formation(board, rules);
        let its_effort = if exact.is_some() { EFFORT_WITH_TABLE } else { effort };
        let Some(searched) = self.search_for_survival(its_effort, board, rules, watch) else {
            let searched = self.search(effort, board, rules, watch);
            return preferring_top_merge(Analysis { exact, ..searched }, board);
        };
        if let Some(Exact { chances, .. }) = exact {
            let best = highest(slide_values(chances, searched.values));
            return Analysis { best, source: Source::Table, exact, ..searched };
        }
        if let Some(best) = self.book_move(board, rules) {
            return Analysis { best: Some(best), source: Source::Book, ..searched };
        }
        preferring_top_merge(searched, board)
    }

    /// What has to be solved to choose a move: a tiny board, or an endgame with tiles beyond any
    /// network. A network plays other endgames better, since it may move the large tiles.
    fn solved_to_play(&self, effort: Effort, board: &Board, rules: &Rules) -> Option<Endgame> {
        let Effort::Positions(_) = effort else { return None };
        if let Some(whole) = Endgame::whole(board, rules) {
            return Some(whole);
        }
        let target = endgame_target(effort, board).filter(|_| downgrade(board).is_none())?;
        if self.network.as_ref().and_then(|it| it.for_survival(board, rules)).is_some() {
            return None;
        }
        Endgame::locked(board, rules, target)
    }

    fn by_solution(&mut self, effort: Effort, board: &Board, rules: &Rules) -> Option<Analysis> {
        let endgame = self.solved_to_play(effort, board, rules)?;
        let slides = loop {
            match self.solutions.advance(&endgame, board) {
                Some(slides) => break slides,
                None if self.search.is_stopped() => return None,
                None => {}
            }
        };
        let Some(target) = endgame.target else {
            return Some(solved_whole(Source::Solution, slides, board, rules.goal()));
        };
        let chances = nth(slides, 0);
        let exact = Some(Exact { target, chances, is_floor: true });
        let solved =
            Analysis { exact, ..Analysis::new(Source::Solution, Scale::Survival, chances) };
        (solved.best_value() >= LEAST_ENDGAME_CHANCE).then_some(solved)
    }

    fn search_for_survival(
        &mut self,
        effort: Effort,
        board: &Board,
        rules: &Rules,
        watch: Watch,
    ) -> Option<Analysis> {
        let (model, packed) = self.network.as_ref()?.for_survival(board, rules)?;
        let shallow = self.search.analyse(&model, packed, Effort::Depth(1), &mut |_| ());
        let parts = (RISK_FOR_FULL_EFFORT / (1.0 - shallow.best_value())).max(1.0);
        Some(self.search.analyse(&model, packed, effort.divided(parts as u32), watch))
    }

    /// The 4x4 table knows more than the book, which is made from it.
    fn book_move(&self, board: &Board, rules: &Rules) -> Option<Direction> {
        let network = self.network.as_ref().filter(|_| !self.tables.has(TableKind::FourByFour))?;
        let placed = Placed::find(&FORMATIONS, board, rules)?;
        network.for_survival(board, rules)?;
        let best = network.book()?.best(&placed)?;
        board.legal_moves().contains(best).then_some(best)
    }

    fn search(&mut self, effort: Effort, board: &Board, rules: &Rules, watch: Watch) -> Analysis {
        if let Some(network) = &self.network
            && let Some(packed) = network.for_points(board)
        {
            let model = NetworkEval::new(network, rules);
            return self.search.analyse(&model, packed, less_if_safe(effort, board), watch);
        }
        let heuristic = HeuristicEval::new(board);
        let evaluate = &|afterstate: &Board| heuristic.value(afterstate);
        let model = BoardModel { evaluate, rules: *rules, scale: Scale::Heuristic, lost: 0.0 };
        self.search.analyse(&model, *board, effort, watch)
    }
}

/// A long game is seldom lost while it has few large tiles, so it gets less effort then.
fn less_if_safe(effort: Effort, board: &Board) -> Effort {
    let tiles_from = |least| board.tiles().filter(|(_, tile)| tile.value() >= least).count();
    if tiles_from(2048) > 0 && tiles_from(128) <= 4 { effort.divided(10) } else { effort }
}

fn endgame_target(effort: Effort, board: &Board) -> Option<Tile> {
    let Effort::Positions(SOLVING_BUDGET..) = effort else { return None };
    Endgame::target_of(board)
}

fn nth(slides: [Option<Values>; 4], value: usize) -> [Option<f32>; 4] {
    slides.map(|values| Some(values?[value] as f32))
}

fn solved_whole(
    source: Source,
    slides: [Option<Values>; 4],
    board: &Board,
    goal: Tile,
) -> Analysis {
    let target = board.top_tile().and_then(Tile::doubled).map_or(goal, |next| next.max(goal));
    let exact = Exact { target, chances: nth(slides, 1), is_floor: false };
    // A 4 can also spawn, and the solver counts only the tiles that slides make.
    let exact = (target > Tile::FOUR).then_some(exact);
    Analysis { exact, ..Analysis::new(source, Scale::Points, nth(slides, 0)) }
}

impl Player for Ai {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        let legal = board.legal_moves();
        if legal.len() < 2 {
            return legal.get(0);
        }
        // The search would add only values to the book's move.
        if let Effort::Positions(_) = self.effort
            && let Some(best) = self.book_move(board, rules)
        {
            return Some(best);
        }
        self.analyse(board, rules).best()
    }
}
