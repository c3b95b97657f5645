//! The survival network's risks, a move or two ahead, at the usual share of 4s.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};
use game2048_ai::Bitboard;
use game2048_ai::internals::{ROWS, Rows, patterns::Patterns, survival::SurvivalNetwork};
use game2048_core::Rules;
use rand::Rng;

/// A 2 and a 4 in each cell.
pub(crate) const MOST_SPAWNS: usize = 32;

/// A move's risk and its afterstate. A lost board has none.
pub(crate) type Reply = (f32, Option<Bitboard>);

#[inline]
pub(crate) fn four_chance() -> f32 {
    f32::from(Rules::default().four_percent()) / 100.0
}

pub(crate) fn spawn(board: Bitboard, random: &mut impl Rng) -> Bitboard {
    board.spawn(Rules::default().four_percent(), random)
}

pub(crate) struct Lookahead<'a> {
    level: Level,
    network: &'a SurvivalNetwork,
    rows: &'a Rows,
    /// The afterstates in hand, each once: spawns in one line often slide to the same one. The first
    /// stands for a slide that is not legal.
    afterstates: Vec<Reply>,
    /// The patterns of those that have yet to be valued, with their places.
    patterns: Vec<(usize, Patterns)>,
    /// The place of an afterstate, by its hash. It may be that of another.
    places: [usize; 256],
    /// The places of each position's afterstates.
    slides: Vec<[usize; 4]>,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(network: &'a SurvivalNetwork) -> Self {
        let (afterstates, patterns, slides) = Default::default();
        let (level, places) = (Level::new(), [0; _]);
        Self { level, network, rows: &ROWS, afterstates, patterns, places, slides }
    }

    pub(crate) fn risk(&self, afterstate: Bitboard) -> f32 {
        dispatch!(self.level, simd => self.network.risk(simd, afterstate))
    }

    /// The move with the least risk in each position.
    ///
    /// It finds all the patterns before it reads a weight, so that the waits for memory overlap.
    pub(crate) fn replies(&mut self, positions: &[Bitboard]) -> impl Iterator<Item = Reply> {
        self.afterstates.clear();
        self.afterstates.push((1.0, None));
        self.patterns.clear();
        self.slides.clear();
        for &position in positions {
            let mut places = [0; 4];
            for (place, (after, _)) in places.iter_mut().zip(self.rows.slid(position)) {
                if after != position {
                    *place = self.place(after);
                }
            }
            self.slides.push(places);
        }
        dispatch!(self.level, simd => {
            for (place, patterns) in &self.patterns {
                self.afterstates[*place].0 = self.network.risk_of_patterns(simd, patterns);
            }
        });
        self.slides.iter().map(|places| {
            let risk = |place: usize| self.afterstates[place].0;
            let safer = |best, next| select_unpredictable(risk(next) < risk(best), next, best);
            self.afterstates[places.iter().copied().fold(0, safer)]
        })
    }

    #[inline(always)]
    fn place(&mut self, after: Bitboard) -> usize {
        let place = &mut self.places[(after.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize];
        if self.afterstates.get(*place).is_none_or(|known| known.1 != Some(after)) {
            *place = self.afterstates.len();
            self.afterstates.push((0.0, Some(after)));
            if !self.network.goal.is_reached(after) {
                self.patterns.push((*place, Patterns::of(after)));
            }
        }
        *place
    }

    /// The mean risk of the best reply, over the spawns.
    pub(crate) fn risk_after_reply(&mut self, afterstate: Bitboard) -> f32 {
        let (mut positions, mut chances, mut count) =
            ([afterstate; MOST_SPAWNS], [0.0; MOST_SPAWNS], 0);
        afterstate.for_each_spawn(four_chance(), |position, chance, _| {
            (positions[count], chances[count]) = (position, chance);
            count += 1;
        });
        self.replies(&positions[..count])
            .zip(chances)
            .map(|((risk, _), chance)| risk * chance)
            .sum()
    }
}
