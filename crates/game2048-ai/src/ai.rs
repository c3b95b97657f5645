//! The AI: which model values a board, and how deep to search it.

use std::{fmt, sync::Arc};

use game2048_core::{Board, Direction, Rules};

use crate::search::{Learnt, Model, Search, Table};
use crate::{Network, Player, downgrade, heuristic::Tidiness};

/// No budget buys more depth than this: a line that is forced is cheap at any depth.
const DEEPEST: u8 = 12;
/// A move that leads by this share of its value is seldom overturned by looking further.
const CLEAR_LEAD: f32 = 0.02;
const BUDGET_WHEN_CLEAR: f32 = 0.1;
/// A position that search finds this much worse than it looked holds a danger worth more thought.
const DANGEROUS_DROP: f32 = 0.02;
const BUDGET_IN_DANGER: f32 = 4.0;

/// How hard the [`Ai`] thinks. It is never counted in time, so results repeat exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Every line of this many of the player's moves. 1 looks no further than the slide.
    Depth(u8),
    /// Deeper and deeper while the next depth is likely to fit in about this many positions.
    ///
    /// Crowded boards have few spawns, so it sees furthest where the danger is. It spends less
    /// when one move is clearly best, and more when the position is worse than it looked.
    Positions(u32),
}

/// About a millisecond a move, or less.
impl Default for Effort {
    fn default() -> Self {
        Self::Positions(20_000)
    }
}

/// What the values of an [`Analysis`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// The points that the network expects to make from here, the move's own included.
    ///
    /// A board with tiles above 8192 is valued as the smaller one that plays the same, so its
    /// values compare with each other but understate the points.
    Points,
    /// How tidy the board will be, from 0 (lost) to 100, by a rule of thumb.
    Tidiness,
}

/// The value of every legal move on one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    values: [Option<f32>; 4],
    scale: Scale,
    depth: u8,
}

impl Analysis {
    /// The value of a move; `None` if it is not legal.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The legal moves and their values, best first. Ties keep the order of `Direction::ALL`.
    pub fn ranked(&self) -> impl Iterator<Item = (Direction, f32)> + use<> {
        let mut moves = Direction::ALL.map(|direction| Some((direction, self.value(direction)?)));
        let value = |entry: &Option<(Direction, f32)>| entry.map_or(-1.0, |(_, value)| value);
        moves.sort_by(|a, b| value(b).total_cmp(&value(a)));
        moves.into_iter().flatten()
    }

    /// The best move; `None` if there is no legal move.
    pub fn best(&self) -> Option<Direction> {
        self.ranked().next().map(|(direction, _)| direction)
    }

    /// What the values mean.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// How many of the player's moves the search looked ahead.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub(crate) fn best_value(&self) -> f32 {
        self.values.into_iter().flatten().fold(0.0, f32::max)
    }

    /// The share of its value by which the best move leads the second.
    fn lead(&self) -> f32 {
        self.ranked()
            .nth(1)
            .map_or(1.0, |(_, second)| 1.0 - second / self.best_value().max(f32::MIN_POSITIVE))
    }
}

/// An expectimax search. It uses a [`Network`] on 4x4 under the usual odds of a 4, and a rule of
/// thumb elsewhere. It sees a board, never a seed.
#[derive(Clone)]
pub struct Ai {
    network: Option<Arc<Network>>,
    effort: Effort,
    table: Table,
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

    /// The AI that uses its rule of thumb on every board.
    pub fn without_network() -> Self {
        Self { network: None, effort: Effort::default(), table: Table::new() }
    }

    /// This AI with another effort.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    pub(crate) fn effort(&self) -> Effort {
        self.effort
    }

    /// Whether a network is of any use under `rules`, so that a caller need not load one in vain.
    pub fn uses_network(rules: &Rules) -> bool {
        let usual = Rules::default();
        rules.size() == usual.size() && rules.four_percent() == usual.four_percent()
    }

    /// Values every legal move. Of the rules, only the chance of a 4 matters.
    pub fn analyse(&mut self, board: &Board, rules: &Rules) -> Analysis {
        self.analyse_with(self.effort, board, rules)
    }

    pub(crate) fn analyse_with(
        &mut self,
        effort: Effort,
        board: &Board,
        rules: &Rules,
    ) -> Analysis {
        let rules = rules.with_size(board.size());
        let network = self.network.as_deref().filter(|_| Self::uses_network(&rules));
        match network.and_then(|network| Some((network, downgrade::for_network(board)?))) {
            Some((network, packed)) => {
                deepen(Learnt::new(network, &rules), packed, Scale::Points, effort, &mut self.table)
            }
            None => deepen(
                Tidiness::new(board, rules),
                *board,
                Scale::Tidiness,
                effort,
                &mut self.table,
            ),
        }
    }
}

fn deepen<M: Model>(
    model: M,
    position: M::Position,
    scale: Scale,
    effort: Effort,
    table: &mut Table,
) -> Analysis {
    let four_penalty = u8::from(matches!(effort, Effort::Positions(_)));
    let mut search = Search::new(model, table, four_penalty);
    let mut to_depth = |depth: u8| {
        let before = search.positions;
        let analysis = Analysis { values: search.moves(position, depth), scale, depth };
        (analysis, (search.positions - before) as f32)
    };
    let budget = match effort {
        Effort::Depth(depth) => return to_depth(depth.max(1)).0,
        Effort::Positions(positions) => positions as f32,
    };
    let (glance, mut earlier_cost) = to_depth(1);
    let (mut analysis, mut cost) = to_depth(2);
    while analysis.depth < DEEPEST && cost > earlier_cost {
        let mut allowance = budget;
        if analysis.lead() > CLEAR_LEAD {
            allowance *= BUDGET_WHEN_CLEAR;
        }
        if analysis.best_value() < (1.0 - DANGEROUS_DROP) * glance.best_value() {
            allowance *= BUDGET_IN_DANGER;
        }
        if cost * cost / earlier_cost > allowance {
            break;
        }
        earlier_cost = cost;
        (analysis, cost) = to_depth(analysis.depth + 1);
    }
    analysis
}

impl Player for Ai {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        match board.legal_moves() {
            forced if forced.len() < 2 => forced.get(0),
            _ => self.analyse(board, rules).best(),
        }
    }
}

impl fmt::Debug for Ai {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ai")
            .field("network", &self.network)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}
