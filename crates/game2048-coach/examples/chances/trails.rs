//! The playouts that the model is fitted to.

use std::{io, ops::RangeInclusive};

use game2048_ai::{Ai, Bitboard, Effort, Greedy, Player, Searcher};
use game2048_coach::Level;
use game2048_core::Board;
use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::cache::batches;
use crate::playout::{Playouts, Random, USUAL_FOURS, any_slide, rules, slide};

/// The exponent of the largest tile that has a chance: 16384.
pub(crate) const LAST_STAGE: u8 = 14;

/// The afterstates that a playout passed through, a few moves apart.
#[derive(Serialize, Deserialize)]
pub(crate) struct Trail {
    pub(crate) fours: u8,
    /// Each with the number of moves before it.
    pub(crate) waypoints: Vec<(u32, u64)>,
    /// Whether it made the milestone; `None` if it was cut short at its last waypoint.
    pub(crate) reached: Option<bool>,
}

/// The exponents of the largest tile where a level's games are decided.
pub(crate) fn stages(level: Level) -> RangeInclusive<u8> {
    match level {
        Level::Beginner => 6..=9,
        Level::Casual => 7..=11,
        Level::Keen | Level::Expert => 8..=13,
    }
}

/// Whole games by the engine, as a trail for each milestone.
pub(crate) fn engine_games(name: &str, games: usize) -> io::Result<Vec<Trail>> {
    batches(name, games, |random| {
        let (mut engine, mut trails) = (Playouts::new(Level::Expert, random), Vec::new());
        let mut next = Some(Bitboard(0).spawn(USUAL_FOURS, random));
        while let Some(start) = next.take().filter(|&start| start.top_exponent() <= LAST_STAGE) {
            let (mut waypoints, mut last) = (Vec::new(), start);
            let mut moves = 0;
            let milestone = Level::Expert.milestone(&start.unpack(), &rules(USUAL_FOURS));
            while next.is_none() {
                if moves % 3 == 0 {
                    waypoints.push((moves, last.0));
                }
                let board = last.spawn(USUAL_FOURS, random);
                let Some(afterstate) = engine.slide(board, USUAL_FOURS) else { break };
                (last, moves) = (afterstate, moves + 1);
                next = Some(last).filter(|&last| last.top_exponent() >= milestone.exponent());
            }
            trails.push(Trail { fours: USUAL_FOURS, waypoints, reached: Some(next.is_some()) });
        }
        trails
    })
}

/// Afterstates from many kinds of game, with their share of 4s. They are sorted by their largest
/// tile, and then by whether their tiles add up to the next one.
pub(crate) struct Pool([[Vec<(u8, u64)>; 2]; 16]);

impl Pool {
    pub(crate) fn new(afterstates: impl IntoIterator<Item = (u8, u64)>) -> Self {
        let mut pool = Self(Default::default());
        for (fours, bits) in afterstates {
            let top = Bitboard(bits).top_exponent();
            let adds_up = Bitboard(bits).unpack().tile_sum() >= 2 << top;
            pool.0[usize::from(top)][usize::from(adds_up)].push((fours, bits));
        }
        pool
    }

    pub(crate) fn of_trails(trails: &[Trail]) -> Self {
        Self::new(
            trails.iter().flat_map(|trail| trail.waypoints.iter().map(|it| (trail.fours, it.1))),
        )
    }

    /// From games by the levels, by the engine's network with slips, and by players with no corner.
    pub(crate) fn mixed() -> io::Result<Self> {
        Ok(Self::new(batches("mixed-games", 20, |random| {
            let mut afterstates = Vec::new();
            let mut network = Ai::embedded().with_effort(Effort::Depth(1));
            let mut play =
                |games, slips, choose: &mut dyn FnMut(Bitboard, u8) -> _, random: &mut _| {
                    (0..games).for_each(|_| sample_game(slips, choose, random, &mut afterstates));
                };
            for (level, games) in [(Level::Beginner, 400), (Level::Casual, 200), (Level::Keen, 80)]
            {
                let mut player = Playouts::new(level, random);
                play(games, 0.0, &mut |board, fours| player.slide(board, fours), random);
            }
            let choose = |player: &mut dyn Player, board: Bitboard, fours| {
                slide(board, player.choose(&board.unpack(), &rules(fours))?)
            };
            for (slips, games) in [(0.0, 30), (0.02, 60), (0.1, 100)] {
                play(games, slips, &mut |board, fours| choose(&mut network, board, fours), random);
            }
            for (slips, games) in [(0.0, 200), (0.3, 400), (1.0, 1200)] {
                let greedy = &mut Greedy::default();
                play(games, slips, &mut |board, fours| choose(greedy, board, fours), random);
            }
            let evaluations: [fn(&Board) -> f32; 2] = [room, smoothness];
            for (evaluate, slips) in evaluations.into_iter().flat_map(|it| [(it, 0.0), (it, 0.05)])
            {
                let searcher = &mut Searcher::new(evaluate, 0.0).with_effort(Effort::Depth(2));
                play(60, slips, &mut |board, fours| choose(searcher, board, fours), random);
            }
            afterstates
        })?))
    }

    /// A board that is ready to be played, and its share of 4s.
    pub(crate) fn draw(&self, stage: u8, random: &mut Random) -> Option<(Bitboard, u8)> {
        // Few boards add up to the milestone, but a slip matters most on those.
        let adds_up = usize::from(random.random_bool(0.15));
        let &(fours, afterstate) = self.0[usize::from(stage)][adds_up].choose(random)?;
        let mut board = Bitboard(afterstate).spawn(fours, random);
        // A board that was typed in may be one that no player here would reach.
        while random.random_bool(0.12) {
            board = board.swap_cells(random);
        }
        Some((board, fours))
    }
}

fn room(board: &Board) -> f32 {
    200.0 + 30.0 * board.empty_cells().count() as f32
}

fn smoothness(board: &Board) -> f32 {
    let cells = board.exponents();
    let across =
        (0..15).filter(|cell| cell % 4 < 3).map(|cell| cells[cell].abs_diff(cells[cell + 1]));
    let down = (0..12).map(|cell| cells[cell].abs_diff(cells[cell + 4]));
    3000.0 + room(board) - 10.0 * across.chain(down).map(f32::from).sum::<f32>()
}

fn sample_game(
    slips: f64,
    choose: &mut dyn FnMut(Bitboard, u8) -> Option<Bitboard>,
    random: &mut Random,
    afterstates: &mut Vec<(u8, u64)>,
) {
    let fours = match random.random_range(0..10) {
        ..6 => USUAL_FOURS,
        6 | 7 => random.random_range(0..=50),
        // So that the two ends come up too.
        _ => random.random_range(-10..=110_i8).clamp(0, 100).cast_unsigned(),
    };
    let mut afterstate = Some(Bitboard(0).spawn(fours, random));
    while let Some(last) = afterstate.filter(|&last| last.top_exponent() <= LAST_STAGE) {
        // Crowded boards are few, but games are lost on them and their chances vary most.
        let is_crowded = last.empty_cells().count_ones() <= 2;
        if random.random_ratio(1, if is_crowded { 4 } else { 12 }) {
            afterstates.push((fours, last.0));
        }
        let board = last.spawn(fours, random);
        afterstate =
            if random.random_bool(slips) { any_slide(board, random) } else { choose(board, fours) };
    }
}

/// Playouts that begin with one random slide or a few, since every legal move needs a chance.
/// Most are cut short, so that the time goes to the boards that such slides leave.
pub(crate) fn after_slips(
    level: Level,
    pools: [&Pool; 2],
    [count, size]: [usize; 2],
) -> io::Result<Vec<Trail>> {
    const EARLY: [u32; 7] = [0, 1, 2, 4, 7, 11, 23];
    const GAP: u32 = 16;
    batches(&format!("{level}-playouts"), count, |random| {
        let mut player = Playouts::new(level, random);
        let trail = || {
            let stages = if random.random_bool(0.88) { stages(level) } else { 2..=LAST_STAGE };
            let stage = random.random_range(stages);
            let is_engines_game = random.random_bool(0.05);
            let (board, fours) = pools[usize::from(is_engines_game)].draw(stage, random)?;
            let mut start = any_slide(board, random)?;
            let more_slips = if random.random_bool(0.3) { random.random_range(1..12) } else { 0 };
            for _ in 0..more_slips {
                start = any_slide(start.spawn(fours, random), random)?;
            }
            (start.top_exponent() <= LAST_STAGE).then_some(())?;
            let length = if random.random_ratio(1, 8) { u32::MAX } else { 3 * GAP };
            let mut waypoints = Vec::new();
            let reached = player.play([start; 2], fours, random, |moves, afterstate| {
                if EARLY.contains(&moves) || moves % GAP == 0 {
                    waypoints.push((moves, afterstate.0));
                }
                moves < length
            });
            Some(Trail { fours, waypoints, reached })
        };
        std::iter::repeat_with(trail).flatten().take(size).collect()
    })
}
