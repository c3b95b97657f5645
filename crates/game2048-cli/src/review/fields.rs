//! The coach's values as JSON fields.

use game2048_ai::Scale;
use game2048_coach::{Advice, Reasons};
use game2048_core::Direction;
use serde_json::Value;

pub(crate) fn scale(scale: Scale) -> &'static str {
    scale.name()
}

pub(crate) fn reasons(reasons: Reasons) -> Vec<&'static str> {
    reasons.iter().map(|reason| reason.name()).collect()
}

pub(crate) fn by_move(entries: impl Iterator<Item = (Direction, impl Into<Value>)>) -> Value {
    entries.map(|(direction, entry)| (direction.to_string(), entry.into())).collect()
}

/// The chance of each legal move, best first. It is null where the coach has none.
pub(crate) fn chances(advice: &Advice) -> Value {
    by_move(advice.ranked().map(|way| (way, advice.chance(way).map(chance))))
}

/// A chance with its four places, and none of the digits that widening would add.
pub(crate) fn chance(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}
