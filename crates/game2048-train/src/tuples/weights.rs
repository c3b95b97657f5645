//! A network's weights while they are being learnt, with temporal coherence for their rates.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use game2048_ai::internals::tuples::{
    BASE_LEN, DETAIL_LEN, OPENING_LEN, Opening, SHAPES, STEP, Tuples, dense, index, is_opening,
};
use game2048_ai::{Bitboard, NetworkSize};

/// Optimistic initialisation: the value of an unseen position, which makes a new player explore.
/// Much more than this, and the values just past the opening overshoot, so it is never left.
const INITIAL_VALUE: f32 = 20_000.0;
/// A detail weight stays 0 until it has been seen this often: the base covers rare patterns.
const DETAIL_VISITS: u32 = 64;
/// A base weight seen less often than this is not trusted.
const RARE: u32 = 8;

/// A float that threads share without locks. An update lost now and then does no harm.
#[derive(Default)]
pub(super) struct AtomicF32(pub(super) AtomicU32);

impl AtomicF32 {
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
    pub(super) signed: AtomicF32,
    pub(super) absolute: AtomicF32,
    pub(super) visits: AtomicU32,
}

/// The opening, base and detail tables, end to end. Playing reads only `values`.
pub(super) struct Weights {
    pub(super) size: NetworkSize,
    pub(super) values: Vec<AtomicF32>,
    pub(super) errors: Vec<Errors>,
}

/// For each table that values a board, the place of each of the eight symmetries.
type Places = [[u32; 8]];

const FIRST_BASE: usize = SHAPES * OPENING_LEN;
const FIRST_DETAIL: usize = FIRST_BASE + SHAPES * BASE_LEN;

impl Weights {
    pub(super) fn new(size: NetworkSize) -> Self {
        let places = 0..FIRST_DETAIL + size.detail_tables() * DETAIL_LEN;
        let values = places.clone().map(|_| AtomicF32::default()).collect();
        Self { size, values, errors: places.map(|_| Errors::default()).collect() }
    }

    #[inline(always)]
    fn places<'a>(
        &self,
        afterstate: Bitboard,
        places: &'a mut [[u32; 8]; 2 * SHAPES],
    ) -> &'a Places {
        let (first, length, details) = if is_opening(afterstate) {
            (0, OPENING_LEN, 0)
        } else {
            (FIRST_BASE, BASE_LEN, self.size.detail_tables())
        };
        for (symmetry, cells) in afterstate.symmetries().into_iter().enumerate() {
            for shape in 0..SHAPES {
                let index = index(cells, shape);
                places[shape][symmetry] = (first + shape * length + index % BASE_LEN) as u32;
                places[SHAPES + shape][symmetry] =
                    (FIRST_DETAIL + shape * DETAIL_LEN + index) as u32;
            }
        }
        &places[..SHAPES + details]
    }

    /// Training waits on memory. Short loops of loads, with the places worked out beforehand, keep
    /// many cache misses in flight at once.
    #[inline(always)]
    fn sum(&self, places: &Places) -> f32 {
        let mut sums = [0.0; 8];
        for table in places {
            for (sum, &place) in sums.iter_mut().zip(table) {
                *sum += self.values[place as usize].get();
            }
        }
        sums.into_iter().sum::<f32>() + INITIAL_VALUE
    }

    #[inline(always)]
    pub(super) fn value(&self, afterstate: Bitboard) -> f32 {
        // Below zero, a stage of the game would be avoided, and so its value never put right.
        self.sum(self.places(afterstate, &mut Default::default())).max(0.0)
    }

    /// Moves the afterstate's value towards `target`, and gives the new value.
    pub(super) fn learn(&self, afterstate: Bitboard, target: f32) -> f32 {
        let mut room = Default::default();
        let places = self.places(afterstate, &mut room);
        let used = places.as_flattened();
        for &place in used {
            let visits = &self.errors[place as usize].visits;
            visits.store(visits.load(Relaxed).saturating_add(1), Relaxed);
        }
        let before = self.sum(places);
        let (error, mut change) = ((target - before) / used.len() as f32, 0.0);
        for &place in used {
            let seen = &self.errors[place as usize];
            let least_visits = if place as usize >= FIRST_DETAIL { DETAIL_VISITS } else { 0 };
            let error = error * f32::from(u8::from(seen.visits.load(Relaxed) >= least_visits));
            let coherence = seen.signed.add(error).abs()
                / seen.absolute.add(error.abs()).max(f32::MIN_POSITIVE);
            self.values[place as usize].add(coherence * error);
            change += coherence * error;
        }
        (before + change).max(0.0)
    }

    /// Each weight in `places`, with how often it was seen.
    fn seen(
        &self,
        first: usize,
        count: usize,
    ) -> impl DoubleEndedIterator<Item = (f32, u32)> + ExactSizeIterator + Clone {
        (first..first + count)
            .map(|place| (self.values[place].get(), self.errors[place].visits.load(Relaxed)))
    }

    /// Fills a 5-tuple's table with its weights less their mean, and gives that mean.
    fn round_five(&self, first: usize, table: &mut [i16]) -> f32 {
        // Patterns that were hardly seen would stay optimistic, and mislead a search. They get the
        // mean of the others, which is stored as 0.
        let seen = self.seen(first, table.len());
        let known =
            seen.clone().filter(|&(_, visits)| visits >= RARE).map(|(weight, _)| f64::from(weight));
        let mean = (known.clone().sum::<f64>() / known.count().max(1) as f64) as f32;
        for (stored, (weight, visits)) in table.iter_mut().zip(seen) {
            *stored = if visits >= RARE { rounded(weight - mean, visits) } else { 0 };
        }
        mean
    }

    pub(super) fn rounded(&self) -> (Opening, Tuples) {
        let mut opening = Opening::blank(INITIAL_VALUE);
        let mut tuples = Tuples::blank(self.size, INITIAL_VALUE);
        for shape in 0..SHAPES {
            opening.bias +=
                8.0 * self.round_five(shape * OPENING_LEN, &mut opening.tables[shape][..]);
            tuples.bias +=
                8.0 * self.round_five(FIRST_BASE + shape * BASE_LEN, &mut tuples.base[shape][..]);
        }
        for (shape, table) in tuples.detail.iter_mut().enumerate() {
            let seen = self.seen(FIRST_DETAIL + shape * DETAIL_LEN, DETAIL_LEN);
            // Backwards, so that of two patterns with one place, that with 16384 keeps it.
            for (index, (weight, visits)) in seen.enumerate().rev() {
                table[dense(index)] = rounded(weight, visits);
            }
        }
        (opening, tuples)
    }
}

/// A weight in units of `STEP`. The less it is used, the more coarsely it is rounded, which
/// spends the file's bits where they matter.
fn rounded(weight: f32, visits: u32) -> i16 {
    /// The rounding step, in points, of a weight that was seen once.
    const COARSEST: f32 = 8000.0;
    let step = (COARSEST / STEP / (visits.max(1) as f32).sqrt()) as u32;
    let step = step.next_power_of_two() as f32;
    ((weight / STEP / step).round() * step) as i16
}
