//! A frontend in miniature, which prints what it would animate: `cargo run --example motions`.

use game2048_core::{Direction, Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game =
        Game::from_board(Rules::default(), 42, "2 2 4 0/0 8 0 8/0 0 0 0/16 0 0 0".parse()?);
    let turn = game.play(Direction::Left)?;
    println!("{:#}\n\n{}:", turn.before(), turn.direction());
    for motion in turn.motions() {
        let merging = if motion.merged { ", and merges" } else { "" };
        println!(
            "  {:>2} goes from cell {} to cell {}{merging}",
            motion.tile, motion.from, motion.to
        );
    }
    println!("  {:>2} appears in cell {}", turn.spawn().tile(), turn.spawn().cell());
    println!("\n{:#}\n\n+{} points", turn.after(), turn.points());
    Ok(())
}
