//! Moves a second in random games, beside the baseline: `cargo bench --bench throughput`.
//!
//! The contenders take turns, so that a busy spell slows them all, and each round is compared with
//! the baseline's beside it. One thread is timed by its processor time, and two by the clock.

#[cfg(target_arch = "x86_64")]
mod baseline;

use std::time::Instant;

use cpu_time::ProcessTime;
use game2048_ai::Simulation;
use game2048_core::Game;

const ROUNDS: usize = 31;

struct Contender {
    name: &'static str,
    threads: usize,
    games_a_round: u64,
    /// Plays that many games, and gives their moves and points.
    play: Box<dyn Fn(u64) -> (u64, u64)>,
}

struct Round {
    million_moves_a_second: f64,
    moves_a_game: f64,
    points_a_game: f64,
}

impl Contender {
    fn new(
        name: &'static str,
        threads: usize,
        games_a_round: u64,
        play: impl Fn(u64) -> (u64, u64) + 'static,
    ) -> Self {
        Self { name, threads, games_a_round, play: Box::new(play) }
    }

    fn round(&self) -> Round {
        let clock = Instant::now();
        let processor = ProcessTime::now();
        let (moves, points) = (self.play)(self.games_a_round);
        let time = if self.threads == 1 { processor.elapsed() } else { clock.elapsed() };
        Round {
            million_moves_a_second: moves as f64 / time.as_secs_f64() / 1e6,
            moves_a_game: moves as f64 / self.games_a_round as f64,
            points_a_game: points as f64 / self.games_a_round as f64,
        }
    }
}

/// With the same generator for its choices as the baseline has.
fn one_at_a_time(games: u64) -> (u64, u64) {
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut moves = 0;
    let mut points = 0;
    for seed in 0..games {
        let mut game = Game::new(seed);
        loop {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            let legal = game.legal_moves();
            let rank = ((state >> 32) * legal.len() as u64) >> 32;
            let Some(direction) = legal.get(rank as usize) else { break };
            moves += u64::from(game.play(direction).is_ok());
        }
        points += game.score();
    }
    (moves, points)
}

/// What `game2048 simulate --player random` calls. It drives the public `Batch`.
fn simulated(games: u64, threads: usize) -> (u64, u64) {
    let summary = Simulation::new(games).threads(threads).run_random(|_| ());
    summary
        .map_or((0, 0), |summary| (summary.moves(), (summary.mean_score() * games as f64) as u64))
}

/// The median and the largest.
fn summarise(figures: impl Iterator<Item = f64>) -> [f64; 2] {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    [figures[ROUNDS / 2], figures[ROUNDS - 1]]
}

fn main() {
    let mut contenders = Vec::new();
    #[cfg(target_arch = "x86_64")]
    contenders.extend(baseline::player().map(|play| Contender::new("baseline", 1, 20_000, play)));
    contenders.extend([
        Contender::new("Game::play", 1, 20_000, one_at_a_time),
        Contender::new("Batch, 1 thread", 1, 1 << 17, |games| simulated(games, 1)),
        Contender::new("Batch, 2 threads", 2, 1 << 18, |games| simulated(games, 2)),
    ]);

    let rounds: Vec<Vec<_>> =
        (0..ROUNDS).map(|_| contenders.iter().map(Contender::round).collect()).collect();

    println!("M moves a second   median  fastest  median ratio  moves/game  points/game");
    for (place, contender) in contenders.iter().enumerate() {
        let rate = |round: &[Round], place: usize| round[place].million_moves_a_second;
        let [median, fastest] = summarise(rounds.iter().map(|round| rate(round, place)));
        let [ratio, _] = summarise(rounds.iter().map(|round| rate(round, place) / rate(round, 0)));
        let Round { moves_a_game, points_a_game, .. } = rounds[0][place];
        println!(
            "{:<17} {median:>7.1} {fastest:>8.1} {ratio:>13.2} {moves_a_game:>11.1} {points_a_game:>12.0}",
            contender.name
        );
    }
}
