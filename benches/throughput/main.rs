//! Moves a second in random games: `cargo bench --bench throughput`.
//!
//! The contenders take turns on one thread, so that a busy spell slows them all, and each is
//! compared with the first of its table in the same round.

#[cfg(target_arch = "x86_64")]
mod baseline;
#[path = "../timing/mod.rs"]
mod timing;

use std::error::Error;
use std::hint::black_box;

use cpu_time::ProcessTime;
use game2048_ai::{Rollouts, Simulation};
use game2048_core::{Board, Game, Rules, Tile};
use timing::{median, print_heading};

const ROUNDS: usize = 9;
/// Random games from here last 36 moves on average.
const MIDDLE_GAME: &str = "256 128 32 8/4 16 8 2/2 4 0 0/2 0 0 0";

/// A name, and something that plays for some hundredths of a second and gives the moves made.
type Contender = (&'static str, Box<dyn Fn() -> f64>);

/// With the same generator for its choices as the baseline has.
fn one_at_a_time(games: u64) -> u64 {
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut moves = 0;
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
        black_box(game.score());
    }
    moves
}

/// What `game2048 simulate --player random` calls. It drives the public `Batch`.
fn simulated(name: &'static str, simulation: Simulation) -> Contender {
    let simulation = simulation.threads(1);
    let play = move || simulation.run_random(|_| ()).map_or(0, |summary| summary.moves()) as f64;
    (name, Box::new(play))
}

/// 100 games for each move of `boards` copies of `board`, in `calls` calls.
fn rollouts(name: &'static str, board: Board, calls: u64, boards: usize) -> Contender {
    // Rollouts do not count their moves, but their games are those of the random player.
    let moves_a_game = simulated(name, Simulation::new(100_000).start(board)).1() / 100_000.0;
    let games = 100 * calls * (boards * board.legal_moves().len()) as u64;
    let play = move || {
        for seed in 0..calls {
            black_box(
                Rollouts::new(100).seed(seed).of_each(&vec![board; boards], &Rules::default()),
            );
        }
        moves_a_game * games as f64
    };
    (name, Box::new(play))
}

fn print_table(heading: [&str; 3], contenders: &[Contender]) {
    let rate = |(_, play): &Contender| {
        let started = ProcessTime::now();
        play() / started.elapsed().as_secs_f64() / 1e6
    };
    let rounds: Vec<Vec<_>> = (0..ROUNDS).map(|_| contenders.iter().map(rate).collect()).collect();
    print_heading(&heading);
    for (place, (name, _)) in contenders.iter().enumerate() {
        let rate = median(rounds.iter().map(|round| round[place]));
        let ratio = median(rounds.iter().map(|round| round[place] / round[0]));
        println!("| {name} | {rate:.0} | {ratio:.2} |");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut engines: Vec<Contender> = Vec::new();
    #[cfg(target_arch = "x86_64")]
    if let Some(play) = baseline::player() {
        engines.push(("The baseline", Box::new(move || play(20_000).0 as f64)));
    }
    engines.push(("`Game::play`", Box::new(|| one_at_a_time(20_000) as f64)));
    engines.push(simulated("`Batch`", Simulation::new(1 << 17)));
    print_table(["Engine", "Million moves a second", "Times the first"], &engines);

    let usual = || Simulation::new(1 << 17);
    let sized = |games, size: &str| {
        size.parse().map(|size| Simulation::new(games).rules(Rules::default().with_size(size)))
    };
    let middle = MIDDLE_GAME.parse()?;
    let options = [
        simulated("The usual game", usual()),
        simulated("`--four-percent 20`", usual().rules(Rules::default().with_four_percent(20)?)),
        simulated("`--max-moves 100`", usual().move_limit(100)),
        simulated("`--until 128`", usual().until(Tile::new(128)?)),
        simulated("`--start` a middle game", usual().start(middle)),
        simulated("`--size 3x3`", sized(1 << 17, "3x3")?),
        simulated("`--size 5x5`", sized(1 << 13, "5x5")?),
        simulated("`--size 8x8 --max-moves 10000`", sized(64, "8x8")?.move_limit(10_000)),
        rollouts("Rollouts from an opening", Game::new(1).board(), 200, 1),
        rollouts("Rollouts from a middle game", middle, 200, 1),
        rollouts("Rollouts from 200 middle games at once", middle, 1, 200),
    ];
    print_table(["Random play", "Million moves a second", "Share of the usual"], &options);
    Ok(())
}
