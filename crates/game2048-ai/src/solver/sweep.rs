//! The solver: forwards through the layers to list them, and backwards to value them.
//!
//! A move adds 2 or 4 to the tile sum, so boards fall into layers by sum. Even layers hold the
//! positions of one sum, and odd layers its afterstates. A slide leads one layer on, a spawned 2
//! one layer on, and a spawned 4 three.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use foldhash::fast::FixedState;
use game2048_core::{Board, Rules, Tile};

use super::space::{Space, Values};
use crate::pool::Pool;

/// The furthest that a board leads, in layers.
const REACH: usize = 3;
/// The boards that one thread takes at a time.
const CHUNK: usize = 1024;
/// A step this short takes a small part of a millisecond on one thread.
pub(crate) const SHORT_STEP: usize = CHUNK;
/// A step this long keeps a pool busy, and still ends soon enough to heed a stop.
pub(crate) const LONG_STEP: usize = 32 * CHUNK;

pub(crate) type Valued<State> = HashMap<State, Values, FixedState>;

#[derive(Clone)]
pub(crate) struct Sweep<S: Space> {
    space: S,
    /// Each tile that can spawn, its chance, and how many layers on it leads.
    spawns: Vec<(Tile, f64, usize)>,
    /// The layers that are listed and not yet valued. The last is the current one.
    listed: Vec<Vec<S::State>>,
    /// How much of the current layer is done.
    done: usize,
    /// Going forwards: the layers after the current one.
    found: [HashSet<S::State, FixedState>; REACH],
    /// Going forwards: afterstates that are to be listed whether or not they are reached, by layer.
    wanted: BTreeMap<usize, Vec<S::State>>,
    /// Going backwards: the current layer, and those after it that are still needed.
    valued: VecDeque<Valued<S::State>>,
    boards_listed: u64,
    boards_valued: u64,
}

/// The values of a layer of afterstates that the sweep has no more use for.
pub(crate) struct Finished<State> {
    /// Half of what its tile sum is above that of the start.
    pub(crate) layer: usize,
    pub(crate) values: Valued<State>,
}

/// Every board with one tile, and its chance as the first of a game.
fn first_tiles(rules: &Rules) -> impl Iterator<Item = (Board, f64)> {
    let empty = Board::empty(rules.size());
    let spawns = rules.spawns(&empty);
    spawns.filter_map(move |(spawn, chance)| Some((empty.with_spawn(spawn).ok()?, chance)))
}

impl<S: Space> Sweep<S> {
    /// Solves the slides of a board, or with none, a whole game.
    pub(crate) fn new(space: S, board: Option<&Board>, rules: &Rules) -> Self {
        let four = f64::from(rules.four_percent()) / 100.0;
        let mut spawns = vec![(Tile::TWO, 1.0 - four, 1), (Tile::FOUR, four, REACH)];
        spawns.retain(|&(_, chance, _)| chance > 0.0);
        let mut found: [HashSet<_, _>; REACH] = Default::default();
        match board {
            Some(board) => {
                let slides = space.slides(space.state(board));
                found[0].extend(slides.into_iter().filter_map(|slide| slide?.next));
            }
            None => first_tiles(rules).for_each(|(board, _)| {
                found[board.tile_sum() as usize - 2].insert(space.canonical(space.state(&board)));
            }),
        }
        Self {
            space,
            spawns,
            listed: vec![Vec::new()],
            done: 0,
            found,
            wanted: BTreeMap::new(),
            valued: VecDeque::new(),
            boards_listed: 0,
            boards_valued: 0,
        }
    }

    /// Before the first step: solves one more board, whose tile sum is `2 * above` over the start's.
    pub(crate) fn also_solve(&mut self, board: &Board, above: usize) {
        let slides = self.space.slides(self.space.state(board));
        let afterstates = slides.into_iter().filter_map(|slide| slide?.next);
        self.wanted.entry(2 * above + 1).or_default().extend(afterstates);
    }

    pub(crate) fn is_listing(&self) -> bool {
        self.valued.is_empty()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.listed.is_empty()
    }

    /// The boards found so far.
    pub(crate) fn boards(&self) -> u64 {
        self.boards_listed + self.found.iter().map(|layer| layer.len() as u64).sum::<u64>()
    }

    /// The share of the work that is done, if there are about `expected` boards in all.
    pub(crate) fn progress(&self, expected: f64) -> f64 {
        let listed = self.boards_listed as f64;
        if self.is_listing() {
            0.5 * (listed / expected.max(1.0)).min(1.0)
        } else {
            0.5 + 0.5 * self.boards_valued as f64 / listed.max(1.0)
        }
    }

    /// About the most memory that the boards found so far will take.
    pub(crate) fn bytes(&self) -> u64 {
        let found = self.found.iter().map(HashSet::len);
        let widest = self.listed.iter().map(Vec::len).chain(found).max().unwrap_or(0);
        // A hash table may be half empty.
        let valued = (REACH + 1) * 2 * size_of::<(S::State, Values)>();
        self.boards() * size_of::<S::State>() as u64 + widest as u64 * valued as u64
    }

    /// Works through at most `most` boards.
    pub(crate) fn step(&mut self, most: usize, pool: &Pool) -> Option<Finished<S::State>> {
        let layer = self.listed.last()?;
        let boards = &layer[self.done..layer.len().min(self.done + most)];
        if boards.is_empty() {
            return self.next_layer();
        }
        self.done += boards.len();
        if self.is_listing() {
            for found in pool.map(boards.chunks(CHUNK), |boards| self.successors(boards)) {
                self.found.iter_mut().zip(found).for_each(|(layer, found)| add(layer, found));
            }
        } else {
            let values = pool.map(boards.chunks(CHUNK), |boards| self.values(boards));
            self.valued[0].extend(boards.iter().copied().zip(values.into_iter().flatten()));
            self.boards_valued += boards.len() as u64;
        }
        None
    }

    fn holds_positions(&self) -> bool {
        self.listed.len() % 2 == 1
    }

    fn next_layer(&mut self) -> Option<Finished<S::State>> {
        self.done = 0;
        if !self.wanted.is_empty() || self.found.iter().any(|layer| !layer.is_empty()) {
            self.found[0].extend(self.wanted.remove(&self.listed.len()).unwrap_or_default());
            self.boards_listed += self.found[0].len() as u64;
            self.listed.push(self.found[0].drain().collect());
            self.found.rotate_left(1);
            return None;
        }
        if self.is_listing() {
            self.found = Default::default();
        } else {
            self.listed.pop();
        }
        let boards = self.listed.last()?.len();
        self.valued.push_front(Valued::with_capacity_and_hasher(boards, FixedState::default()));
        let values = self.valued.drain(self.valued.len().min(REACH + 1)..).next()?;
        let number = self.listed.len() + REACH;
        (number % 2 == 1).then_some(Finished { layer: number / 2, values })
    }

    fn successors(&self, boards: &[S::State]) -> [Vec<S::State>; REACH] {
        let mut found: [Vec<_>; REACH] = Default::default();
        for &board in boards {
            if self.holds_positions() {
                let slides = self.space.slides(board);
                if !slides.iter().flatten().any(|slide| slide.is_perfect()) {
                    slides.iter().flatten().for_each(|slide| found[0].extend(slide.next));
                }
            } else {
                for &(tile, _, reach) in &self.spawns {
                    self.space.for_each_spawn(board, tile, |next| found[reach - 1].push(next));
                }
            }
        }
        found
    }

    fn values(&self, boards: &[S::State]) -> Vec<Values> {
        if self.holds_positions() {
            boards.iter().map(|&position| self.best(position)).collect()
        } else {
            boards.iter().map(|&afterstate| self.expected(afterstate)).collect()
        }
    }

    #[inline]
    fn look_up(&self, reach: usize, board: S::State) -> Option<Values> {
        self.valued.get(reach)?.get(&board).copied()
    }

    fn best(&self, position: S::State) -> Values {
        let mut best = [0.0; 2];
        for slide in self.space.slides(position).iter().flatten() {
            // An afterstate is missing only if another slide is perfect.
            let values = slide.values(|next| self.look_up(1, next)).unwrap_or_default();
            best = [values[0].max(best[0]), values[1].max(best[1])];
        }
        best
    }

    fn expected(&self, afterstate: S::State) -> Values {
        let (mut sum, mut weight) = ([0.0; 2], 0.0);
        for &(tile, chance, reach) in &self.spawns {
            self.space.for_each_spawn(afterstate, tile, |position| {
                let values = self.look_up(reach, position).unwrap_or_default();
                sum = [sum[0] + chance * values[0], sum[1] + chance * values[1]];
                weight += chance;
            });
        }
        sum.map(|sum| sum / weight)
    }

    /// When it is done: the value of each slide of the board that it started from.
    pub(crate) fn slides(&self, board: &Board) -> [Option<Values>; 4] {
        self.space.slide_values(board, |next| self.look_up(1, next)).unwrap_or_default()
    }

    /// When it is done: the value of a whole game.
    pub(crate) fn opening(&self, rules: &Rules) -> f64 {
        let weighted = first_tiles(rules).filter_map(|(board, chance)| {
            let state = self.space.canonical(self.space.state(&board));
            Some(chance * self.look_up(board.tile_sum() as usize - 1, state)?[0])
        });
        weighted.sum()
    }

    /// When it is done: the layers of afterstates that `step` did not give.
    pub(crate) fn last_layers(&mut self) -> impl Iterator<Item = Finished<S::State>> {
        let afterstates = self.valued.drain(..).skip(1).step_by(2);
        afterstates.enumerate().map(|(layer, values)| Finished { layer, values })
    }
}

/// One by one, since `extend` would make room for every repeat too.
fn add<State: Eq + std::hash::Hash>(layer: &mut HashSet<State, FixedState>, found: Vec<State>) {
    for board in found {
        layer.insert(board);
    }
}
