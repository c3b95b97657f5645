//! The fault by which a lost game ended.

use crate::judgement::Judgement;
use crate::risk::{SERIOUS_RISK, risk};

/// A fault that is further from the end than this many moves is not how the game ended.
const LAST_MOVES: usize = 20;
/// So few moves are looked at that their risk can be followed further than a verdict's.
const MOVES_AHEAD: u8 = 5;

/// The index of that fault, given the judgements of a game that is over.
///
/// The last danger begins at the last board that had a safe move. Of the faults from there on, it
/// is the one that added most risk. If none added much, it is the last fault that did, and failing
/// that the last fault.
pub(super) fn ending(judgements: &[Judgement]) -> Option<usize> {
    let last_moves =
        judgements.iter().enumerate().skip(judgements.len().saturating_sub(LAST_MOVES));
    let is_safe = |(_, it): &(usize, &Judgement)| it.advice.risk(it.best) == 0.0;
    let last_safe = last_moves.clone().rfind(is_safe).map(|(index, _)| index);
    let mut faults = last_moves.filter(|(_, it)| it.verdict.is_fault());
    let mut risky = Vec::from_iter(faults.clone().map(|(index, it)| (index, added_risk(it))));
    risky.retain(|&(_, added)| added >= SERIOUS_RISK);
    let in_danger = risky.iter().filter(|&&(index, _)| Some(index) >= last_safe);
    match in_danger.max_by(|a, b| a.1.total_cmp(&b.1)).or(risky.last()) {
        Some(&(index, _)) => Some(index),
        None => faults.next_back().map(|(index, _)| index),
    }
}

fn added_risk(fault: &Judgement) -> f32 {
    let of = |way| risk(&fault.advice.board(), way, MOVES_AHEAD, &fault.advice.rules);
    of(fault.played) - of(fault.best)
}
