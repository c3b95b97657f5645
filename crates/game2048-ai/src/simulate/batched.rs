//! A simulation's random games, played on a `Batch`.

use std::sync::atomic::Ordering::Relaxed;

use game2048_core::{Batch, Ending, Tile};

use super::random_play::{MOST_LANES, RandomPlay};
use super::{Simulation, queue::Run, summary::Outcome};

/// What stands for a game until it finishes. No game has so many moves.
const UNPLAYED: Outcome =
    Outcome { seed: 0, score: 0, moves: u64::MAX, top_tile: Tile::TWO, cut_short: false };

impl Simulation {
    /// The outcomes that `Random` gets on `games` seeds from `first_seed`, in the order of the
    /// seeds. After a stop, they are those of the games that had finished.
    pub(super) fn random_games(&self, first_seed: u64, games: u64) -> Run {
        let lanes = RandomPlay::lanes_for(games);
        let batch = match self.start {
            Some(board) => Batch::from_board(self.rules, lanes, first_seed, board),
            None => Batch::with_rules(self.rules, lanes, first_seed),
        };
        let mut play = RandomPlay::new(batch, first_seed);
        let outcomes = vec![(UNPLAYED, Vec::new()); games as usize];
        let mut tally = Tally { first_seed, outcomes, left: games, steps: 0, begun: [0; _] };
        // No game reaches the move limit before this step.
        let mut first_cut = self.move_limit;
        let begins_lost = self.start.is_some_and(|board| board.legal_moves().is_empty());
        while tally.left > 0 && !self.stop.load(Relaxed) {
            // A new game may be finished as it begins, so each kind is looked for until none is left.
            play.restart_ended(|ending| tally.add(&ending, false));
            if begins_lost {
                continue;
            }
            if self.restart_those_at_the_tile(&mut play, &mut tally) {
                continue;
            }
            if tally.steps >= first_cut {
                first_cut = self.restart_those_at_the_limit(&mut play, &mut tally);
                continue;
            }
            play.step(&[]);
            tally.steps += 1;
        }
        if tally.left > 0 {
            tally.outcomes.retain(|(outcome, _)| *outcome != UNPLAYED);
        }
        tally.outcomes
    }

    /// Whether there were any.
    fn restart_those_at_the_tile(&self, play: &mut RandomPlay, tally: &mut Tally) -> bool {
        let Some(tile) = self.until else { return false };
        let tops = &mut [0; MOST_LANES][..play.batch.len()];
        let written = play.batch.write_top_exponents(tops);
        if written.is_err() || tops.iter().fold(0, |top, &it| it.max(top)) < tile.exponent() {
            return false;
        }
        for lane in (0..tops.len()).filter(|&lane| tops[lane] >= tile.exponent()) {
            play.restart_at(lane).iter().for_each(|ending| tally.add(ending, false));
        }
        true
    }

    /// Gives the step at which the next game could reach the limit.
    fn restart_those_at_the_limit(&self, play: &mut RandomPlay, tally: &mut Tally) -> u64 {
        let mut oldest = tally.steps;
        for lane in 0..play.batch.len() {
            if tally.steps - tally.begun[lane] >= self.move_limit {
                play.restart_at(lane).iter().for_each(|ending| tally.add(ending, true));
            }
            oldest = oldest.min(tally.begun[lane]);
        }
        oldest.saturating_add(self.move_limit)
    }
}

/// The games of a run so far.
struct Tally {
    first_seed: u64,
    outcomes: Run,
    /// How many of them are still to come.
    left: u64,
    steps: u64,
    /// The step at which each lane's game began. Every game moves at every step.
    begun: [u64; MOST_LANES],
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, ending: &Ending, cut_short: bool) {
        let moves = self.steps - self.begun[ending.index];
        self.begun[ending.index] = self.steps;
        // Lanes that run out of wanted seeds play on until the last wanted game ends.
        let number = ending.seed.wrapping_sub(self.first_seed) as usize;
        if let Some((outcome, _)) = self.outcomes.get_mut(number) {
            *outcome = Outcome::new(ending.seed, &ending.board, ending.score, moves, cut_short);
            self.left -= 1;
        }
    }
}
