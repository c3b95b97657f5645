//! A network's weights while they are being learnt, with temporal coherence for their rates.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::network::{BASE_LEN, BASE_STEP, DETAIL_LEN, DETAIL_LEVELS, SHAPES, indexes};
use crate::{Network, NetworkSize, packed::Packed};

/// What an unseen position is thought to be worth. Starting high makes the player explore.
const OPTIMISM: f32 = 200_000.0;
/// A detail weight stays 0 until it has been seen this often: the base covers rare patterns.
const ADMISSION: u32 = 64;

/// A float that threads share without locks. An update lost now and then does no harm.
#[derive(Default)]
pub(super) struct Shared(pub(super) AtomicU32);

impl Shared {
    #[inline(always)]
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline(always)]
    fn add(&self, amount: f32) -> f32 {
        let sum = self.get() + amount;
        self.0.store(sum.to_bits(), Relaxed);
        sum
    }
}

/// The errors that a weight has seen. While they agree in sign, it learns fast.
#[derive(Default)]
pub(super) struct Errors {
    pub(super) signed: Shared,
    pub(super) absolute: Shared,
    pub(super) visits: AtomicU32,
}

/// The base tables and then the detail tables, end to end. Playing reads only `weights`.
pub(super) struct Tables {
    pub(super) size: NetworkSize,
    pub(super) weights: Vec<Shared>,
    pub(super) errors: Vec<Errors>,
}

const FIRST_DETAIL: usize = SHAPES * BASE_LEN;

impl Tables {
    pub(super) fn new(size: NetworkSize) -> Self {
        let places = 0..FIRST_DETAIL + size.detail_tables() * DETAIL_LEN;
        let weights = places.clone().map(|_| Shared::default()).collect();
        Self { size, weights, errors: places.map(|_| Errors::default()).collect() }
    }

    #[inline(always)]
    fn for_each_place(&self, afterstate: Packed, mut visit: impl FnMut(usize)) {
        let views = afterstate.symmetries().map(indexes);
        for shape in 0..self.size.detail_tables() {
            views.iter().for_each(|view| visit(FIRST_DETAIL + shape * DETAIL_LEN + view[shape]));
        }
        for shape in 0..SHAPES {
            views.iter().for_each(|view| visit(shape * BASE_LEN + view[shape] % BASE_LEN));
        }
    }

    #[inline]
    pub(super) fn value(&self, afterstate: Packed) -> f32 {
        let mut value = 0.0;
        self.for_each_place(afterstate, |place| value += self.weights[place].get());
        value + OPTIMISM
    }

    /// Moves the afterstate's value towards `target`, and gives the new value.
    pub(super) fn learn(&self, afterstate: Packed, target: f32) -> f32 {
        let features = 8 * (SHAPES + self.size.detail_tables());
        let error = (target - self.value(afterstate)) / features as f32;
        let mut value = 0.0;
        self.for_each_place(afterstate, |place| {
            let seen = &self.errors[place];
            let visits = seen.visits.load(Relaxed).saturating_add(1);
            seen.visits.store(visits, Relaxed);
            if place >= FIRST_DETAIL && visits < ADMISSION {
                return;
            }
            let coherence = seen.signed.add(error).abs()
                / seen.absolute.add(error.abs()).max(f32::MIN_POSITIVE);
            value += self.weights[place].add(coherence * error);
        });
        value + OPTIMISM
    }

    /// Each weight in `places`, with how often it was seen.
    fn seen(&self, first: usize, count: usize) -> impl Iterator<Item = (f32, u32)> + Clone {
        (first..first + count)
            .map(|place| (self.weights[place].get(), self.errors[place].visits.load(Relaxed)))
    }

    pub(super) fn to_network(&self) -> Network {
        let knob = |name: &str, default: f32| {
            std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
        };
        let (rare, worth, mode) = (knob("RARE", 4.0) as u32, knob("WORTH", 1e8), knob("MODE", 0.0));
        let mut network = Network::blank(self.size, OPTIMISM);
        for (shape, table) in network.base.iter_mut().enumerate() {
            let seen = self.seen(shape * BASE_LEN, BASE_LEN);
            // Patterns that were hardly seen would stay optimistic, and lure a search. They get
            // the mean of the others, which is stored as 0.
            let known = seen.clone().filter(|&(_, visits)| visits >= rare);
            let (sum, count) = known.fold((0.0, 0.0), |(sum, count), (weight, v)| {
                let k = f64::from(v).powf(f64::from(mode));
                (sum + k * f64::from(weight), count + k)
            });
            let mean = (sum / f64::max(count, 1.0)) as f32;
            network.bias += 8.0 * mean;
            for (stored, (weight, visits)) in table.iter_mut().zip(seen) {
                if visits >= rare {
                    *stored = ((weight - mean) / BASE_STEP).round() as i16;
                }
            }
        }
        for (shape, table) in network.detail.iter_mut().enumerate() {
            let seen = self.seen(FIRST_DETAIL + shape * DETAIL_LEN, DETAIL_LEN);
            for (stored, (weight, visits)) in table.iter_mut().zip(seen) {
                if visits as f32 * weight * weight >= worth {
                    *stored = nearest_level(weight);
                }
            }
        }
        network
    }
}

fn nearest_level(weight: f32) -> i8 {
    let below = DETAIL_LEVELS[1..127].partition_point(|&level| level <= weight.abs());
    let is_above_halfway = 2.0 * weight.abs() > DETAIL_LEVELS[below] + DETAIL_LEVELS[below + 1];
    (below + usize::from(is_above_halfway)) as i8 * weight.signum() as i8
}
