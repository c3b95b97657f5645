//! A bot on the core alone, which looks one spawn ahead: `cargo run --example bot`.

use game2048_core::{Board, Direction, Game, PlayError, Rules};

/// How many cells the best reply would leave empty.
fn room(board: &Board) -> f64 {
    let slides = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
    slides.map(|slide| slide.board().empty_cells().count()).max().unwrap_or(0) as f64
}

/// The room to expect after this slide and whatever spawns.
fn prospects(afterstate: &Board, rules: &Rules) -> f64 {
    let boards = rules
        .spawns(afterstate)
        .filter_map(|(spawn, chance)| Some((afterstate.with_spawn(spawn).ok()?, chance)));
    boards.map(|(board, chance)| chance * room(&board)).sum()
}

fn choose(game: &Game) -> Option<Direction> {
    let rate = |direction| {
        Some((direction, prospects(&game.board().slide(direction)?.board(), &game.rules())))
    };
    let best = Direction::ALL.into_iter().filter_map(rate).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(direction, _)| direction)
}

fn main() -> Result<(), PlayError> {
    let mut game = Game::new(1);
    while let Some(direction) = choose(&game) {
        game.play(direction)?;
    }
    println!("{:#}\n\n{} points", game.board(), game.score());
    Ok(())
}
