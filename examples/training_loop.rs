//! Drives a `Batch` as reinforcement learning does, and learns a small value function on the way:
//! `cargo run --release --example training_loop`.

use game2048_core::{Batch, Direction, DirectionSet};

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

    fn best_move(
        &self,
        legal: DirectionSet,
        afterstates: &[[u8; 16]; 4],
        points: &[u64; 4],
    ) -> Direction {
        let worth =
            |way: Direction| points[way as usize] as f32 + self.of(&afterstates[way as usize]);
        let rated = legal.into_iter().map(|way| (way, worth(way)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Direction::Up, |(way, _)| way)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut batch = Batch::new(GAMES, 0);
    let mut values = Values(vec![0.0; 8 << 16]);
    let mut directions = [Direction::Up; GAMES];
    let mut slides = [[[0; 16]; 4]; GAMES];
    let mut slide_points = [[0; 4]; GAMES];
    let mut last_afterstates = [None::<[u8; 16]>; GAMES];
    for round in 1..=5 {
        let mut scores = Vec::new();
        while scores.len() < 300 {
            batch.write_slides(&mut slides, &mut slide_points)?;
            for (game, &legal) in batch.legal_moves().iter().enumerate() {
                directions[game] = values.best_move(legal, &slides[game], &slide_points[game]);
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
