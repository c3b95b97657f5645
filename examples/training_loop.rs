//! Drives a `Batch` as reinforcement learning does, and learns a small value function on the way:
//! `cargo run --release --example training_loop`.

use game2048_core::{Batch, Board, Direction, Size};

const GAMES: usize = 64;
const RATE: f32 = 0.01;

/// A weight for each way of filling each row and each column.
struct Values(Vec<f32>);

impl Values {
    fn features(cells: &[u8]) -> [usize; 8] {
        std::array::from_fn(|line| {
            let cell = |place| if line < 4 { 4 * line + place } else { 4 * place + line - 4 };
            (0..4).fold(line, |index, place| index << 4 | usize::from(cells[cell(place)].min(15)))
        })
    }

    fn of(&self, afterstate: &[u8]) -> f32 {
        Self::features(afterstate).map(|feature| self.0[feature]).iter().sum()
    }

    fn learn(&mut self, afterstate: &[u8], target: f32) {
        let change = RATE * (target - self.of(afterstate));
        Self::features(afterstate).into_iter().for_each(|feature| self.0[feature] += change);
    }

    fn best_move(&self, cells: &[u8]) -> Option<Direction> {
        let board = Board::from_exponents(Size::CLASSIC, cells).ok()?;
        let slides = Direction::ALL.into_iter().filter_map(|way| Some((way, board.slide(way)?)));
        let rated = slides
            .map(|(way, slide)| (way, slide.points() as f32 + self.of(slide.board().exponents())));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
    }
}

fn main() -> Result<(), game2048_core::StepError> {
    let (mut batch, mut values) = (Batch::new(GAMES, 0), Values(vec![0.0; 8 << 16]));
    let mut directions = [Direction::Up; GAMES];
    let mut last_afterstates = [None::<[u8; 16]>; GAMES];
    for round in 1..=5 {
        let mut scores = Vec::new();
        while scores.len() < 300 {
            for (direction, board) in directions.iter_mut().zip(batch.boards()) {
                *direction = values.best_move(&board).unwrap_or(Direction::Up);
            }
            batch.step(&directions)?;
            for ((last, afterstate), points) in
                last_afterstates.iter_mut().zip(batch.afterstates()).zip(batch.points())
            {
                if let Some(last) = last.replace(afterstate) {
                    values.learn(&last, points as f32 + values.of(&afterstate));
                }
            }
            batch.restart_ended(|ending| {
                if let Some(last) = last_afterstates[ending.index].take() {
                    values.learn(&last, 0.0);
                }
                scores.push(ending.score);
            });
        }
        println!("round {round}: mean score {}", scores.iter().sum::<u64>() / scores.len() as u64);
    }
    Ok(())
}
