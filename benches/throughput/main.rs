//! Moves a second in random games, beside the baseline: `cargo bench --bench throughput`.
//!
//! The contenders take turns, so that a busy spell slows them all. Each shows its median round, and
//! its fastest, which on a shared machine is the one least disturbed.

#[cfg(target_arch = "x86_64")]
mod baseline;

use std::time::Instant;

use game2048_ai::Simulation;
use game2048_core::Game;

const ROUNDS: usize = 31;

/// A name, how many games make a round, and what plays them and gives their moves and points.
type Contender = (&'static str, u64, Box<dyn Fn(u64) -> (u64, u64)>);

/// With the same generator for its choices as the baseline has.
fn one_at_a_time(games: u64) -> (u64, u64) {
    let (mut state, mut moves, mut points) = (0x9e37_79b9_7f4a_7c15_u64, 0, 0);
    for seed in 0..games {
        let mut game = Game::new(seed);
        loop {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            let legal = game.legal_moves();
            let Some(direction) = legal.get((((state >> 32) * legal.len() as u64) >> 32) as usize)
            else {
                break;
            };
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

fn main() {
    let mut contenders: Vec<Contender> = vec![
        ("Game::play", 100_000, Box::new(one_at_a_time)),
        ("simulate (Batch), 1 thread", 600_000, Box::new(|games| simulated(games, 1))),
        ("simulate (Batch), 2 threads", 1_200_000, Box::new(|games| simulated(games, 2))),
    ];
    #[cfg(target_arch = "x86_64")]
    contenders
        .splice(0..0, baseline::player().map(|play| ("baseline", 100_000, Box::new(play) as _)));

    let mut runs = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, games, play), runs) in contenders.iter().zip(&mut runs) {
            let started = Instant::now();
            let (moves, points) = play(*games);
            runs.push([
                moves as f64 / started.elapsed().as_secs_f64() / 1e6,
                moves as f64 / *games as f64,
                points as f64 / *games as f64,
            ]);
        }
    }
    runs.iter_mut().for_each(|runs| runs.sort_by(|a, b| a[0].total_cmp(&b[0])));
    println!("{:<28} {:^17} {:^17}", "", "median", "fastest");
    println!("{:<28} M moves/s   ratio M moves/s   ratio moves/game points/game", "");
    for ((name, ..), own) in contenders.iter().zip(&runs) {
        print!("{name:<28}");
        for round in [ROUNDS / 2, ROUNDS - 1] {
            print!(" {:>9.1} {:>7.2}", own[round][0], own[round][0] / runs[0][round][0]);
        }
        println!(" {:>10.1} {:>11.0}", own[0][1], own[0][2]);
    }
}
