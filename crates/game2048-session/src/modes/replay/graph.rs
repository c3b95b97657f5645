//! A replay's graph: the largest tile made, and over it the review's chance of the next milestone.

use game2048_coach::{Aim, Judgement};
use game2048_core::Tile;

use super::state::Replay;
use crate::i18n::Message;
use crate::view::{Mark, Timeline};

/// So that a long game costs no more to draw than a short one.
const POINTS: usize = 400;
/// The graph spans this many doublings. Smaller tiles are soon made, and would only flatten the rest.
const DOUBLINGS: u8 = 4;
/// A chance takes this much of a doubling's height, so that even a sure milestone is a step up.
const CHANCE_HEIGHT: f32 = 0.85;
/// In doublings, over the highest point.
const HEADROOM: f32 = 0.15;
/// What lies below the lowest level still has this height, so that the graph is never blank.
const FLOOR: f32 = 0.08;

pub(super) fn timeline(
    replay: &Replay,
    caption: Message,
    mistakes: &[(usize, &Judgement)],
) -> Timeline {
    let (position, length) = (replay.history.cursor(), replay.history.len());
    let tops = &replay.top_tiles;
    let highest = tops.last().map_or(1, |(_, tile)| tile.exponent());
    let lowest = highest.saturating_sub(DOUBLINGS - 1).max(1);
    // In doublings above the lowest level.
    let rise = |tile: Option<Tile>, chance: f32| {
        Some(f32::from(tile?.exponent().checked_sub(lowest)?) + CHANCE_HEIGHT * chance)
    };

    let steps = tops.iter().flat_map(|&(moves, _)| [moves.saturating_sub(1), moves]);
    let around_mistakes = mistakes.iter().flat_map(|&(moves, _)| [moves, moves + 1]);
    let sampled = (0..length).step_by(1 + length / POINTS).chain([length]);
    let mut places: Vec<_> = sampled.chain(steps).chain(around_mistakes).collect();
    places.sort_unstable();
    places.dedup();
    let mut rises = Vec::new();
    let mut last = (None, 0.0);
    for moves in places {
        let top = tops.iter().rfind(|&&(made, _)| made <= moves).map(|&(_, tile)| tile);
        // A board that has no figure keeps the one before it, as far as the review has got.
        let kept = if last.0 == top && moves <= replay.judged_moves() { last.1 } else { 0.0 };
        last = (top, chance(replay, moves).unwrap_or(kept));
        rises.push((moves, rise(top, last.1)));
    }
    let span = rises.iter().filter_map(|&(_, rise)| rise).fold(1.0, f32::max) + HEADROOM;
    let height = |rise: Option<f32>| {
        rise.map_or(FLOOR, |rise| (2.0 * FLOOR + (1.0 - 2.0 * FLOOR) * rise / span).min(1.0))
    };
    let graph = Vec::from_iter(rises.into_iter().map(|(moves, rise)| (moves, height(rise))));

    let mark = |&(moves, mistake): &(usize, &Judgement)| {
        let &(_, height) = graph.iter().find(|point| point.0 == moves)?;
        Some(Mark { moves, height, tone: mistake.verdict.into() })
    };
    let marks = mistakes.iter().filter_map(mark).collect();
    let levels = (lowest..=highest).filter_map(Tile::from_exponent);
    let levels = levels.map(|tile| (tile, height(rise(Some(tile), 0.0)))).collect();
    Timeline { caption, position, length, graph, levels, marks }
}

/// Of the position after `moves` moves. An expert's may be that of surviving.
fn chance(replay: &Replay, moves: usize) -> Option<f32> {
    let review = replay.review.as_ref()?;
    let Some(Judgement { advice, .. }) = review.judgements().get(moves) else {
        return review.is_lost().then_some(0.0);
    };
    let survival = || advice.chances().filter(|it| it.aim == Aim::Survival).map(|it| it.highest());
    advice.board_chance().or_else(survival)
}
