//! Your own bot in the simulator, beside a built-in one: `cargo run --example own_player`.

use game2048_ai::{Greedy, Player, Simulation, SimulationError, Summary};
use game2048_core::{Board, Direction, Rules};

/// Keeps its tiles in the bottom left corner.
#[derive(Clone)]
struct Corner;

impl Player for Corner {
    fn choose(&mut self, board: &Board, _: &Rules) -> Option<Direction> {
        let liking = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        liking.into_iter().find(|&direction| board.legal_moves().contains(direction))
    }
}

fn show(name: &str, summary: &Summary) {
    println!("{name}: {:.0} ± {:.0}", summary.mean_score(), summary.score_margin().unwrap_or(0.0));
}

fn main() -> Result<(), SimulationError> {
    let simulation = Simulation::new(5000);
    show("corner", &simulation.run(Corner, |_| ())?);
    show("greedy", &simulation.run(Greedy::default(), |_| ())?);
    Ok(())
}
