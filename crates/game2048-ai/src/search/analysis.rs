//! What the AI finds on one board.

use game2048_core::{Direction, Tile};

/// What the values of an [`Analysis`] mean. A search gives 0 to a slide that surely ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// The points that the network expects to make from here, the move's own included.
    ///
    /// A board with tiles above 8192 is valued as the smaller one that plays the same, so its
    /// values compare with each other but understate the points. On a small board that is solved
    /// they are exact.
    Points,
    /// The chance of surviving, from 0 to 1: for some hundreds of moves by the survival network's
    /// estimate, or to the target of a solved endgame.
    Survival,
    /// A heuristic's rating of the board, from 0 (lost) to 100.
    Heuristic,
}

/// What chose the best move of an [`Analysis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A table. On 4x4 the values are those of a short search on the survival network.
    Table,
    /// A solution that was worked out on the spot.
    Solution,
    /// The book. The values are those of the search on the survival network.
    Book,
    /// The search on the survival network.
    Survival,
    /// The search on the n-tuple network.
    Tuples,
    /// The search on the heuristic, or on a [`Searcher`](crate::Searcher)'s own evaluation.
    Heuristic,
}

impl Scale {
    /// A name in lower case, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Survival => "survival",
            Self::Heuristic => "tidiness",
        }
    }
}

impl Source {
    /// A name in lower case, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Solution => "solution",
            Self::Book => "book",
            Self::Survival => "survival",
            Self::Tuples => "tuples",
            Self::Heuristic => "heuristic",
        }
    }
}

/// The AI's move on one board, and the value of every legal move as it was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    pub(crate) best: Option<Direction>,
    pub(crate) source: Source,
    pub(crate) values: [Option<f32>; 4],
    pub(crate) scale: Scale,
    pub(crate) depth: u8,
    pub(crate) exact: Option<Exact>,
}

/// The move with the highest key. Ties go to the first in the order of `Direction::ALL`.
pub(crate) fn highest<K: PartialOrd>(keys: [Option<K>; 4]) -> Option<Direction> {
    let key = |way: Direction| keys[way as usize].as_ref();
    let legal = Direction::ALL.into_iter().filter(|&way| key(way).is_some());
    legal.reduce(|best, way| if key(way) > key(best) { way } else { best })
}

impl Analysis {
    /// One whose best move has the highest value.
    pub(crate) fn new(source: Source, scale: Scale, values: [Option<f32>; 4]) -> Self {
        Self { best: highest(values), source, values, scale, depth: 1, exact: None }
    }

    /// The value of a move; `None` if it is not legal.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The legal moves and their values: the best move, and then the others from the highest value
    /// down. Ties keep the order of `Direction::ALL`.
    pub fn ranked(&self) -> impl Iterator<Item = (Direction, f32)> + use<> {
        let mut moves = Direction::ALL.map(|direction| Some((direction, self.value(direction)?)));
        let rank = |entry: &Option<(Direction, f32)>| {
            entry.map_or(0.0, |(way, value)| match self.best == Some(way) {
                true => f32::INFINITY,
                false => value,
            })
        };
        moves.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        moves.into_iter().flatten()
    }

    /// The move that the AI plays; `None` if there is no legal move.
    ///
    /// It has the highest value unless the book or the 4x4 table chose it, or it merges the two
    /// largest tiles for nearly as high a value.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// What chose the best move.
    pub fn source(&self) -> Source {
        self.source
    }

    /// What the values mean.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// How many of the player's moves the search looked ahead.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// The exact chances that a table or a solution gave. The best move may not have the highest:
    /// on a small board it aims for the most points, and on 4x4 it may move the locked tiles.
    pub fn exact(&self) -> Option<Exact> {
        self.exact
    }

    /// The highest value of any move; 0 if there is no legal move.
    pub fn best_value(&self) -> f32 {
        self.values.into_iter().flatten().reduce(f32::max).unwrap_or(0.0)
    }
}

/// The exact chance of making a new tile after each slide, under best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exact {
    pub(crate) target: Tile,
    pub(crate) chances: [Option<f32>; 4],
    pub(crate) is_floor: bool,
}

impl Exact {
    /// The tile to make. On a board that is solved whole it is the next milestone: the goal, or
    /// twice the top tile once the goal is reached.
    pub fn target(&self) -> Tile {
        self.target
    }

    /// The chance after a slide, from 0 to 1; `None` if it is not legal. A slide that moves a
    /// locked tile has 0 in a solution, and `None` in the 4x4 table.
    pub fn chance(&self, direction: Direction) -> Option<f32> {
        self.chances[direction as usize]
    }

    /// Whether tiles as large as the target were locked. The true chances may then be higher.
    pub fn is_floor(&self) -> bool {
        self.is_floor
    }
}
