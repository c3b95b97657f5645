//! Teaching the guide from the table, on the yards that the guide's own play leads to.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::domain::Domain;
use super::guide::{self, BIAS, GRAIN, Guide, WEIGHTS};
use super::oddness::Measure;
use super::solve::CERTAIN;
use super::yard::{self, LAYERS};
use crate::packed::Packed;

/// About how many yards of each sum are kept to start from.
const STARTS: usize = 2000;
/// The moves in a lesson: enough for an odd start to become ordinary play.
const LESSON: usize = 200;
/// How often it tries any slide that is not ruinous, since a search looks at those too.
const WANDERING: f64 = 0.06;
/// A yard that keeps less than this share of the chance is not worth playing on from.
const RUINOUS: f32 = 0.7;
/// A weight moves by this share of an error at first, and by less as it gathers them.
const RATE: f32 = 0.07;
const PATIENCE: f32 = 8.0;

struct Layer {
    domain: Domain,
    chances: Vec<u16>,
    best: u16,
}

impl Layer {
    /// The share of the best chance that a yard has, if it was solved.
    fn safety(&self, yard: u64) -> Option<f32> {
        let chance = self.chances.get(self.domain.number(yard)?)?;
        Some(f32::from(*chance) / f32::from(self.best.max(1)))
    }
}

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    visits: f32,
}

pub(crate) struct Pupil {
    layers: Vec<Layer>,
    starts: Vec<u64>,
    weights: Vec<Weight>,
    random: Xoshiro256PlusPlus,
}

impl Pupil {
    /// With the chances of every layer of a table, from layer 0.
    pub(crate) fn new(table: Vec<Vec<u16>>) -> Self {
        let layers: Vec<_> = table
            .into_iter()
            .enumerate()
            .map(|(layer, chances)| Layer {
                domain: Domain::new(layer, chances.len()),
                best: chances.iter().copied().max().unwrap_or(0),
                chances,
            })
            .collect();
        let starts = layers.iter().flat_map(|layer| {
            let yards = layer.domain.runs().flat_map(|run| run.yards());
            let spread = yards.step_by(layer.chances.len() / STARTS + 1);
            spread.filter(|&yard| layer.safety(yard) > Some(RUINOUS))
        });
        Self {
            starts: starts.collect(),
            layers,
            weights: vec![Weight::default(); WEIGHTS],
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    /// Plays on from one start, and learns every slide on the way. `zeal` scales the rate.
    pub(crate) fn take_lesson(&mut self, zeal: f32) -> Option<()> {
        let mut afterstate =
            *self.starts.get(self.random.random_range(0..self.starts.len().max(1)))?;
        for _ in 0..LESSON {
            let position =
                Packed(afterstate).spawn(yard::empty_cells(afterstate), &mut self.random).0;
            let layer = Measure::of(position).layer;
            let solved = self.layers.get(layer)?;
            let slides = yard::slides(position)
                .map(|after| Some((after, solved.safety(after).filter(|_| after != position)?)));
            let best = slides.iter().flatten().fold(0.0, |best, slide| slide.1.max(best));
            let wanders = self.random.random_bool(WANDERING);
            let mut choice = (f32::INFINITY, None);
            for (after, safety) in slides.into_iter().flatten() {
                let guess = self.learn(after, layer, safety, zeal);
                let dislike = if wanders { self.random.random() } else { guess };
                if safety > RUINOUS * best && dislike < choice.0 {
                    choice = (dislike, Some(after));
                }
            }
            afterstate = choice.1?;
        }
        Some(())
    }

    /// Gives the sum of the yard's weights as it was.
    fn learn(&mut self, yard: u64, layer: usize, safety: f32, zeal: f32) -> f32 {
        let places = guide::places(yard, layer);
        let guess = BIAS + places.iter().map(|&place| self.weights[place].value).sum::<f32>();
        let step = zeal * RATE * ((1.0 - safety).sqrt() - guess);
        for place in places {
            let weight = &mut self.weights[place];
            weight.value += step / (1.0 + weight.visits / PATIENCE).sqrt().sqrt();
            weight.visits += 1.0;
        }
        guess
    }

    pub(crate) fn guide(&self) -> Guide {
        let best =
            |layer: &Layer| (f32::from(layer.best) / CERTAIN * guide::CERTAIN).round() as i16;
        let limit = |layer: &Layer| if layer.best > 0 { layer.domain.limit() as i16 } else { 0 };
        let layers = self.layers.iter().take(LAYERS.end);
        Guide {
            limits: layers.clone().map(limit).collect(),
            bests: layers.map(best).collect(),
            weights: self
                .weights
                .iter()
                .map(|weight| (weight.value / GRAIN).round() as i16)
                .collect(),
        }
    }
}
