//! A small neural network from an afterstate's features to its chance.
//!
//! The levels share the first layer, and each has the two layers after it to itself.

use super::features::{Features, INPUTS};
use crate::level::Level;

/// The outputs of the first layer.
pub const FIRST: usize = 64;
/// The outputs of the second layer.
pub const SECOND: usize = 24;
/// The second layer's slope below 0. With none, a whole stage can turn every unit off, and then all
/// its boards have one chance.
pub const LEAK: f32 = 0.2;
/// Where a level's last layer begins among its own weights.
pub const LAST_LAYER: usize = (FIRST + 1) * SECOND;
const PER_LEVEL: usize = LAST_LAYER + SECOND + 1;
/// A layer is a row of weights for each input, and then, but for the first, a row of biases.
pub const WEIGHTS: usize = INPUTS * FIRST + Level::Expert as usize * PER_LEVEL;

/// The file holds each row of the first layer as a byte a weight, after a byte for their scale. The
/// other weights have two bytes, in this many steps to 1.
const STEPS: f32 = 2048.0;

/// The weights for the levels below the expert.
#[derive(Clone, Debug)]
pub struct Perceptron {
    /// All the layers, one after another.
    pub weights: Vec<f32>,
}

/// The output of each layer.
#[derive(Debug)]
pub struct Outputs {
    /// Of the first layer.
    pub first: [f32; FIRST],
    /// Of the second.
    pub second: [f32; SECOND],
    /// Of the last.
    pub chance: f32,
}

impl Perceptron {
    /// Where a level's own weights begin.
    pub fn start_of(level: Level) -> usize {
        INPUTS * FIRST + level as usize * PER_LEVEL
    }

    /// Runs the network.
    pub fn run(&self, features: &Features, level: Level) -> Outputs {
        let inputs = features.active().iter().map(|&(input, value)| (usize::from(input), value));
        let first = sums(&self.weights, inputs).map(|sum| sum.max(0.0));
        let own = &self.weights[Self::start_of(level)..];
        let second = sums(own, with_bias(&first)).map(|sum| sum.max(LEAK * sum));
        let [log_odds] = sums(&own[LAST_LAYER..], with_bias(&second));
        Outputs { first, second, chance: 1.0 / (1.0 + (-log_odds).exp()) }
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let (first, later) = self.weights.split_at(INPUTS * FIRST);
        for group in first.chunks(FIRST) {
            let largest = group.iter().fold(0.0, |most, weight| weight.abs().max(most));
            let code = (0..u8::MAX).find(|&code| 127.0 * scale(code) >= largest).unwrap_or(u8::MAX);
            bytes.push(code);
            bytes.extend(group.iter().map(|it| ((it / scale(code)).round() as i8).cast_unsigned()));
        }
        bytes.extend(later.iter().flat_map(|it| ((it * STEPS).round() as i16).to_le_bytes()));
        bytes
    }

    /// Reads the file; `None` if it is not of this shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (first, later) = bytes.split_at_checked(INPUTS * (1 + FIRST))?;
        let later = later.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)) / STEPS);
        let first = first.chunks(1 + FIRST).flat_map(|group| {
            group[1..].iter().map(|&byte| f32::from(byte.cast_signed()) * scale(group[0]))
        });
        let perceptron = Self { weights: first.chain(later).collect() };
        (perceptron.weights.len() == WEIGHTS).then_some(perceptron)
    }
}

fn scale(code: u8) -> f32 {
    (f32::from(code) / 16.0 - 14.0).exp2()
}

fn with_bias(inputs: &[f32]) -> impl Iterator<Item = (usize, f32)> {
    inputs.iter().copied().enumerate().chain([(inputs.len(), 1.0)])
}

#[inline(always)]
fn sums<const OUTPUTS: usize>(
    weights: &[f32],
    inputs: impl Iterator<Item = (usize, f32)>,
) -> [f32; OUTPUTS] {
    let (rows, _) = weights.as_chunks::<OUTPUTS>();
    inputs.fold([0.0; OUTPUTS], |mut sums, (input, value)| {
        sums.iter_mut().zip(&rows[input]).for_each(|(sum, weight)| *sum += value * weight);
        sums
    })
}
