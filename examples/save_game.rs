//! Saves a bot's game, to watch or review: `cargo run --example save_game > game.json`, and then
//! `game2048 replay game.json` or `game2048 review game.json`.

use game2048_ai::{Greedy, Player};
use game2048_core::{Game, Rules};
use game2048_record::Record;

const SEED: u64 = 42;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let mut bot = Greedy::default();
    let mut game = Game::with_rules(rules, SEED);
    let mut moves = Vec::new();
    while let Some(direction) = bot.choose(&game.board(), &rules) {
        game.play(direction)?;
        moves.push(direction);
    }

    // The seed gives every spawn, so the moves are all that there is to keep.
    let record = Record::new(rules, SEED).with_moves(moves)?;
    println!("{}", record.to_json());
    eprintln!("{} points in {} moves", game.score(), record.moves().len());
    Ok(())
}
