//! Gradient descent on the cross entropy, by Adam.

use game2048_coach::Level;
use game2048_coach::model::{
    FIRST, Features, INPUTS, LAST_LAYER, LEAK, Perceptron, SECOND, WEIGHTS,
};
use rand::RngExt;

use crate::playout::Random;

pub(crate) struct Descent {
    pub(crate) model: Perceptron,
    gradient: Vec<f32>,
    /// The running means of each gradient and of its square.
    moments: [Vec<f32>; 2],
    /// How many of the weights, from the first, no longer move.
    fixed: usize,
}

impl Descent {
    pub(crate) fn new(random: &mut Random) -> Self {
        let spread = |weight| if weight < INPUTS * FIRST { 0.1 } else { 0.2 };
        let weights = (0..WEIGHTS).map(|weight| spread(weight) * random.random_range(-1.0..1.0));
        Self {
            model: Perceptron { weights: weights.collect() },
            gradient: vec![0.0; WEIGHTS],
            moments: [vec![0.0; WEIGHTS], vec![1.0; WEIGHTS]],
            fixed: 0,
        }
    }

    /// Rounds the first layer as the file does, and fixes it. The later layers then learn to make up
    /// for the rounding, which would otherwise shift a level's chances by some points.
    pub(crate) fn fix_first_layer(&mut self) {
        if let Some(rounded) = Perceptron::from_bytes(&self.model.to_bytes()) {
            (self.model, self.fixed) = (rounded, INPUTS * FIRST);
        }
    }

    /// Adds one example's gradient.
    pub(crate) fn learn(&mut self, features: &Features, level: Level, target: f32) {
        let outputs = self.model.run(features, level);
        let error = outputs.chance - target;
        let (shared, own) = self.gradient.split_at_mut(Perceptron::start_of(level));
        let weights = &self.model.weights[Perceptron::start_of(level)..];

        add(&mut own[LAST_LAYER..], error, &outputs.second);
        own[LAST_LAYER + SECOND] += error;
        let second: [f32; SECOND] = std::array::from_fn(|unit| {
            let slope = if outputs.second[unit] > 0.0 { 1.0 } else { LEAK };
            slope * error * weights[LAST_LAYER + unit]
        });
        add(&mut own[FIRST * SECOND..], 1.0, &second);
        let mut first = [0.0; FIRST];
        for (unit, &output) in outputs.first.iter().enumerate().filter(|(_, output)| **output > 0.0)
        {
            add(&mut own[unit * SECOND..], output, &second);
            first[unit] = dot(&weights[unit * SECOND..], &second);
        }
        for &(input, value) in features.active() {
            add(&mut shared[usize::from(input) * FIRST..], value, &first);
        }
    }

    /// Moves the weights against the gradients added since the last step.
    pub(crate) fn step(&mut self, rate: f32) {
        const DECAY: f32 = 0.003;
        let [means, squares] = &mut self.moments;
        let moments = means.iter_mut().zip(squares);
        for ((weight, gradient), (mean, square)) in
            self.model.weights.iter_mut().zip(&mut self.gradient).zip(moments).skip(self.fixed)
        {
            // The small terms keep both from becoming subnormal, which is slow.
            *mean += 0.1 * (*gradient - *mean) + 1e-20;
            *square += 0.002 * (*gradient * *gradient - *square) + 1e-9;
            *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
            *gradient = 0.0;
        }
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32], factor: f32, row: &[f32; N]) {
    sums[..N].iter_mut().zip(row).for_each(|(sum, item)| *sum += factor * item);
}

/// In four running sums, so that it vectorises.
#[inline(always)]
fn dot(weights: &[f32], row: &[f32; SECOND]) -> f32 {
    let mut sums = [0.0; 4];
    for (weights, row) in weights[..SECOND].as_chunks::<4>().0.iter().zip(row.as_chunks::<4>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * row[lane]);
    }
    sums.iter().sum()
}
