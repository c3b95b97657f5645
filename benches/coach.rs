//! Unpacking the weights, and reviewing a game of 1,000 moves: `cargo bench --bench coach`.

mod timing;

use game2048_ai::{Network, Player};
use game2048_coach::{Coach, Level, LevelPlayer};
use game2048_core::{Game, Rules};
use game2048_record::Record;
use timing::{print_heading, print_times, processor_time};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    print_heading(&["The coach", "Time"]);
    let unpacking = processor_time(|| Network::from_bytes(Network::embedded_bytes()));
    print_times("Unpacking all the weights", [unpacking]);

    let (mut game, mut player) = (Game::new(1), LevelPlayer::new(Level::Keen).ok_or("no player")?);
    let turns = std::iter::from_fn(|| game.play(player.choose(&game.board(), &game.rules())?).ok());
    let moves = turns.take(1000).map(|turn| turn.direction());
    let record = Record::new(Rules::default(), 1).with_moves(moves)?;
    assert_eq!(record.moves().len(), 1000, "the game ended early");
    let mut coach = Coach::embedded();
    for level in [Level::Casual, Level::Expert] {
        let name = format!("A review of 1,000 moves, as `{level}`");
        print_times(&name, [processor_time(|| coach.review_at(&record, level))]);
    }
    Ok(())
}
