//! A Monte Carlo player, which knows nothing but the rules. It takes the move after which random
//! games score most: `cargo run --release --example monte_carlo`.

use game2048_ai::Rollouts;
use game2048_core::{Direction, Game};

const GAMES_A_MOVE: u64 = 100;

/// The mean points of games that begin with `first`, and then try the legal moves in turn.
///
/// This is a search written by hand. It plays on forks, since a clone would get the very tiles
/// that the real game is about to get.
fn mean_points_by_hand(game: &Game, first: Direction) -> f64 {
    let points = (0..GAMES_A_MOVE).map(|seed| {
        let (mut fork, mut next) = (game.fork(seed), Some(first));
        for turn in 0.. {
            let Some(Ok(_)) = next.map(|direction| fork.play(direction)) else { break };
            next = fork.legal_moves().get(turn % fork.legal_moves().len().max(1));
        }
        fork.score() - game.score()
    });
    points.sum::<u64>() as f64 / GAMES_A_MOVE as f64
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(0);
    for direction in game.legal_moves() {
        println!("{direction} first: {:.0} points", mean_points_by_hand(&game, direction));
    }

    // `Rollouts` does the same with random moves, on a `Batch`, and is many times as fast.
    loop {
        let rollouts = Rollouts::new(GAMES_A_MOVE).seed(game.spawn_number());
        let points = rollouts.of(&game.board(), &game.rules());
        let valued =
            Direction::ALL.into_iter().filter_map(|way| Some((way, points[way as usize]?)));
        let Some((best, _)) = valued.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        game.play(best)?;
    }
    println!("{:#}\nscore {}", game.board(), game.score());
    Ok(())
}
