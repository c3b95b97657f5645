//! Measuring how often an AI gets through each kind of stage, from the boards of its own games.
//!
//! Many games go through the stages side by side, and one that is lost is replaced by a copy of
//! another. So the late stages are played as often as the early ones.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_ai::internals::patterns::{STAGES, stage};
use game2048_ai::internals::{Pool, survival::Goal};
use game2048_ai::{Ai, Bitboard, Effort, Player};
use game2048_core::{Board, Game, Rules};

use crate::TrainError;
use crate::lookahead::Lookahead;

/// The first stage that is measured begins with a 4096.
const FIRST_STAGE: usize = 8;
/// A stage that is not measured is only played for its boards, with this effort.
const QUICK: Effort = Effort::Positions(100);
/// The plays are shared out in this many jobs, each with an AI of its own.
const JOBS: usize = 32;

/// A measurement of the stages of 4x4 from 4096 on. A *stage* is the 230 or so moves that add a 512.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stages {
    /// How often to play each stage that has five large tiles or more. Those with four are played a
    /// third as often, and the rest a tenth.
    pub plays: usize,
    /// Stages with fewer large tiles than this are not measured.
    pub least_large: u32,
    /// Whether to go on from 32768 to 65536.
    pub goes_to_65536: bool,
    /// The seed of the spawns.
    pub seed: u64,
    /// How many threads; 0 for all cores. The result does not depend on them.
    pub threads: usize,
}

/// The stages that have the same count of tiles of 512 and up, on one side of 32768.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct StageKind {
    /// Whether they come after the first 32768.
    pub is_after_32768: bool,
    /// How many tiles of 512 and up they have.
    pub large_tiles: u32,
    /// How many such stages were measured.
    pub stages: u32,
    /// How often one of them was played.
    pub plays: usize,
    /// How many of those plays were lost.
    pub lost: usize,
    /// The moves made in them.
    pub moves: u64,
    /// The sum of the plays' losses, each less its luck, and the sum of their squares.
    losses: [f64; 2],
}

impl StageKind {
    /// The chance of getting through one such stage.
    ///
    /// Each play's *luck* is taken out: how much better or worse than average the survival network
    /// finds its spawns. Luck averages 0 whatever the network says, so this only narrows the margin.
    pub fn survival(&self) -> f64 {
        (1.0 - self.losses[0] / self.plays as f64).clamp(0.0, 1.0)
    }

    /// Half the width of that chance's 95% confidence interval, by the normal approximation.
    pub fn margin(&self) -> f64 {
        let (plays, [sum, squares]) = (self.plays as f64, self.losses);
        1.96 * ((squares - sum * sum / plays).max(0.0) / (plays - 1.0).max(1.0) / plays).sqrt()
    }
}

/// One play of a stage.
#[derive(Default)]
struct Play {
    /// The board that the next stage begins on, unless the game was lost.
    end: Option<Board>,
    luck: f64,
    moves: u64,
}

impl Default for Stages {
    fn default() -> Self {
        Self { plays: 300, least_large: 0, goes_to_65536: false, seed: 0, threads: 0 }
    }
}

impl Stages {
    /// Plays the stages, and tells `progress` the share that is done. It ends early if no game is left.
    ///
    /// # Errors
    /// If `stop` is set.
    pub fn run(
        &self,
        ai: &Ai,
        stop: &AtomicBool,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<StageKind>, TrainError> {
        let pool = Pool::new(self.threads).unwrap_or_default();
        let last = if self.goes_to_65536 { STAGES - 1 } else { STAGES / 2 - 1 };
        let all: usize = (FIRST_STAGE - 1..=last).map(|stage| self.plays_of(stage)).sum();
        let (mut boards, mut kinds, mut done) = (Vec::new(), Vec::new(), 0);
        for stage in FIRST_STAGE - 1..=last {
            let count = self.plays_of(stage);
            let jobs = pool.map(0..JOBS.min(count), |job| {
                let effort = if self.measures(stage) { ai.effort() } else { QUICK };
                let mut ai = ai.clone().with_effort(effort);
                let numbers = (job..count).step_by(JOBS).take_while(|_| !stop.load(Relaxed));
                Vec::from_iter(numbers.map(|n| {
                    play(&mut ai, self.game(stage, n, &boards), stage, self.measures(stage))
                }))
            });
            if stop.load(Relaxed) {
                return Err(TrainError::Stopped);
            }
            let plays = Vec::from_iter(jobs.into_iter().flatten());
            if self.measures(stage) {
                tally(&mut kinds, stage, &plays);
            }
            boards = plays.iter().filter_map(|play| play.end).collect();
            if boards.is_empty() {
                break;
            }
            done += count;
            progress(done as f64 / all as f64);
        }
        kinds.sort_by_key(|kind| (kind.is_after_32768, kind.large_tiles));
        Ok(kinds)
    }

    fn measures(&self, stage: usize) -> bool {
        stage >= FIRST_STAGE && stage.count_ones() >= self.least_large
    }

    fn plays_of(&self, stage: usize) -> usize {
        /// Fewer games than this would soon all be copies of one.
        const FEWEST: usize = 20;
        let divisor = match stage.count_ones() {
            5.. if self.measures(stage) => 1,
            4 if self.measures(stage) => 3,
            _ => 10,
        };
        (self.plays / divisor).max(FEWEST.min(self.plays))
    }

    /// With no boards yet, a new game.
    fn game(&self, stage: usize, number: usize, boards: &[Board]) -> Game {
        let seed = self.seed.wrapping_add((stage as u64) << 40).wrapping_add(number as u64);
        match number.checked_rem(boards.len()) {
            Some(place) => Game::from_board(Rules::default(), seed, boards[place]),
            None => Game::new(seed),
        }
    }
}

fn tally(kinds: &mut Vec<StageKind>, stage: usize, plays: &[Play]) {
    let (is_after_32768, large_tiles) = (stage >= STAGES / 2, stage.count_ones());
    let is_its =
        |it: &StageKind| (it.is_after_32768, it.large_tiles) == (is_after_32768, large_tiles);
    let place = kinds.iter().position(is_its).unwrap_or_else(|| {
        kinds.push(StageKind { is_after_32768, large_tiles, ..StageKind::default() });
        kinds.len() - 1
    });
    let kind = &mut kinds[place];
    kind.stages += 1;
    for play in plays {
        let loss = f64::from(play.end.is_none()) + play.luck;
        kind.plays += 1;
        kind.lost += usize::from(play.end.is_none());
        kind.moves += play.moves;
        kind.losses = [kind.losses[0] + loss, kind.losses[1] + loss * loss];
    }
}

/// A stage ends once the next has begun, and its large tiles have all but one merged.
fn is_over(board: &Board, playing: usize) -> bool {
    let packed = Bitboard::new(board.exponents());
    let (now, large) = (stage(packed), board.exponents().iter().filter(|&&it| it > 8).count());
    Goal::Tile65536.is_reached(packed) || now > playing && large <= now.count_ones() as usize + 1
}

fn play(ai: &mut Ai, mut game: Game, stage: usize, is_measured: bool) -> Play {
    let (mut play, mut afterstates) = (Play::default(), Vec::new());
    while !is_over(&game.board(), stage) {
        let board = game.board();
        let way = ai.choose(&board, &game.rules());
        let Some(slide) = way.and_then(|way| game.play(way).ok().and(board.slide(way))) else {
            break;
        };
        afterstates.push([slide.board(), game.board()].map(|it| Bitboard::new(it.exponents())));
    }
    play.moves = afterstates.len() as u64;
    play.end = Some(game.board()).filter(|board| is_over(board, stage));
    let network = ai.network().filter(|_| is_measured).and_then(|it| it.survival());
    if let Some(network) = network {
        let lookahead = &mut Lookahead::new(network);
        for [afterstate, drawn] in afterstates {
            let mean = lookahead.risk_after_reply(afterstate);
            let risk: f32 = lookahead.replies(&[drawn]).map(|(risk, _)| risk).sum();
            play.luck += f64::from(mean - risk);
        }
    }
    play
}
