//! A seeded game with no frontend: `cargo run --example headless`.

use game2048_core::{Direction, Game};

fn main() {
    let mut game = Game::new(42);
    let mut moves = 0;
    for direction in Direction::ALL.into_iter().cycle() {
        if game.is_over() {
            break;
        }
        // A blocked move is an error that changes nothing, so it is safe to just try.
        moves += u32::from(game.play(direction).is_ok());
    }
    println!("{:#}\n\n{} points in {moves} moves, the same every time", game.board(), game.score());
}
