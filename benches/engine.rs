//! A slide and a move on one board: `cargo bench --bench engine`.

mod timing;

use std::hint::black_box;

use game2048_core::{Direction, Game, Rules, Size, SizeError};
use timing::{print_heading, print_times, processor_time};

/// Tries each direction in turn, and gives the moves made.
fn play_round_and_round(game: &mut Game, tries: usize) -> usize {
    let directions = Direction::ALL.into_iter().cycle().take(tries);
    directions.filter(|&direction| game.play(black_box(direction)).is_ok()).count()
}

fn main() -> Result<(), SizeError> {
    print_heading(&["Size", "`Board::slide`", "`Game::play`"]);
    for size in [Size::CLASSIC, Size::new(8, 8)?] {
        let mut game = Game::with_rules(Rules::default().with_size(size), 42);
        play_round_and_round(&mut game, 40);
        let (board, direction) = (game.board(), game.legal_moves().get(0).unwrap_or(Direction::Up));
        let slide = processor_time(|| black_box(&board).slide(black_box(direction)));
        let play_on = || play_round_and_round(&mut game.clone(), 64);
        print_times(&size.to_string(), [slide, processor_time(play_on) / play_on() as f64]);
    }
    Ok(())
}
