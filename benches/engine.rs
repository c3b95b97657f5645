//! A slide, a move and a whole game: `cargo bench --bench engine`.

use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use game2048_core::{Direction, Game, Rules, Size, SizeError};

fn play_round_and_round(game: &mut Game, turns: usize) {
    for direction in Direction::ALL.into_iter().cycle().take(turns) {
        if game.play(direction).is_err() && game.is_over() {
            break;
        }
    }
}

fn main() -> Result<(), SizeError> {
    let mut criterion = Criterion::default().configure_from_args();
    for size in [Size::CLASSIC, Size::new(8, 8)?] {
        let mut game = Game::with_rules(Rules::default().with_size(size), 42);
        play_round_and_round(&mut game, 60);
        let board = game.board();
        let direction = game.legal_moves().get(0).unwrap_or(Direction::Up);
        criterion.bench_function(&format!("slide/{size}"), |bench| {
            bench.iter(|| black_box(&board).slide(black_box(direction)))
        });
        criterion.bench_function(&format!("move/{size}"), |bench| {
            bench.iter_batched_ref(
                || game.clone(),
                |game| game.play(black_box(direction)).is_ok(),
                BatchSize::NumIterations(64),
            );
        });
    }
    criterion.bench_function("game/4x4", |bench| {
        bench.iter(|| {
            let mut game = Game::new(black_box(42));
            play_round_and_round(&mut game, usize::MAX);
            game.score()
        });
    });
    criterion.final_summary();
    Ok(())
}
