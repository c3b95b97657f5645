//! Expectimax over afterstates, with iterative deepening.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::analysis::{Analysis, highest};
use super::effort::Effort;
use super::model::Model;
use super::transposition::TranspositionTable;

/// Is shown the result of each depth.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(&Analysis);

/// What lasts from one search to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Expectimax {
    table: TranspositionTable,
    pub(crate) stop: Option<Arc<AtomicBool>>,
}

impl Expectimax {
    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed))
    }

    /// Searches as deep as `effort` allows, or until it is stopped. A stop never cuts a search of
    /// two moves or fewer.
    pub(crate) fn analyse<M: Model>(
        &mut self,
        model: &M,
        position: M::Position,
        effort: Effort,
        watch: Watch,
    ) -> Analysis {
        // A search that can be stopped needs a shallower result to fall back on.
        let first = match effort {
            Effort::Depth(depth) if depth <= 2 || self.stop.is_none() => depth.max(1),
            _ => 1,
        };
        self.table.clear();
        let four_penalty = matches!(effort, Effort::Positions(_)).into();
        let mut search = Search { model, shared: self, four_penalty, is_cut: false, positions: 0 };
        let shallow = search.root(position, first);
        let (mut analysis, mut costs) = (shallow, [0, search.positions]);
        loop {
            watch(&analysis);
            if !effort.goes_deeper(costs, &shallow, &analysis, model.lost()) {
                return analysis;
            }
            let deeper = search.root(position, analysis.depth + 1);
            if search.is_cut {
                return analysis;
            }
            (analysis, costs) = (deeper, [costs[1], search.positions]);
        }
    }
}

struct Search<'a, M> {
    model: &'a M,
    shared: &'a mut Expectimax,
    /// How many moves less deep the unlikely line after a spawned 4 is searched.
    four_penalty: u8,
    /// Whether a stop has cut a line short, which spoils every value since.
    is_cut: bool,
    /// The afterstates met at this depth. A cached evaluation counts too, so that a result never
    /// depends on earlier searches.
    positions: u64,
}

impl<M: Model> Search<'_, M> {
    fn root(&mut self, position: M::Position, depth: u8) -> Analysis {
        self.positions = 0;
        let model = self.model;
        // A slide that surely ends the game is worth a lost board, and loses a tie with any other.
        let valued = model.slides(position).map(|slide| {
            let (after, reward) = slide?;
            Some(match model.is_doomed(after) {
                true => (model.lost(), false),
                false => (reward + self.expected(after, depth - 1), true),
            })
        });
        let (best, values) = (highest(valued), valued.map(|valued| Some(valued?.0)));
        Analysis { best, source: model.source(), values, scale: model.scale(), depth, exact: None }
    }

    fn best(&mut self, position: M::Position, further: u8) -> f32 {
        let mut best = f32::NEG_INFINITY;
        for (after, reward) in self.model.slides(position).into_iter().flatten() {
            best = best.max(reward + self.expected(after, further));
        }
        if best == f32::NEG_INFINITY { self.model.lost() } else { best }
    }

    /// The value of an afterstate, looking `further` moves past it.
    #[inline]
    fn expected(&mut self, afterstate: M::Position, further: u8) -> f32 {
        self.positions += 1;
        let key = M::key(afterstate);
        let stamp = match (further, self.model.cache_mark()) {
            (0, Some(mark)) => mark.into(),
            _ => self.shared.table.generation | u32::from(further),
        };
        let (stored_key, stored_stamp, stored) = *self.shared.table.entry(key, further);
        if (stored_key, stored_stamp) == (key, stamp) {
            return stored;
        }
        let value = match further {
            0 => self.model.value(afterstate),
            _ => self.over_spawns(afterstate, further - 1),
        };
        *self.shared.table.entry(key, further) = (key, stamp, value);
        value
    }

    fn over_spawns(&mut self, afterstate: M::Position, further: u8) -> f32 {
        if further > 0 && (self.is_cut || self.shared.is_stopped()) {
            self.is_cut = true;
            return 0.0;
        }
        let (model, mut value) = (self.model, 0.0);
        model.for_each_spawn(afterstate, |position, chance, is_four| {
            let further = further.saturating_sub(if is_four { self.four_penalty } else { 0 });
            value += chance * self.best(position, further);
        });
        // Rounding can carry a mean of the largest floats past them.
        value.clamp(f32::MIN, f32::MAX)
    }
}
