//! The coach through its public API.

#![cfg(test)]
#![cfg(feature = "embedded-weights")]

mod advice;
mod cases;
mod contract;
mod judging;
mod levels;
mod puzzles;
mod summary;

use game2048_ai::{Player, Random};
use game2048_coach::{Coach, Level, Review};
use game2048_core::{Board, Game, Rules, Turn};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The turns of a whole game, as they are asked for.
fn game_by(mut player: impl Player, rules: Rules, seed: u32) -> impl Iterator<Item = Turn> {
    let mut game = Game::with_rules(rules, seed.into());
    player.begin(seed);
    std::iter::from_fn(move || game.play(player.choose(&game.board(), &rules)?).ok())
}

fn random_game(rules: Rules, seed: u32) -> Vec<Turn> {
    game_by(Random::default(), rules, seed).collect()
}

fn reviewed(turns: &[Turn], rules: &Rules) -> Review {
    reviewed_at(Level::Beginner, turns, rules)
}

fn reviewed_at(level: Level, turns: &[Turn], rules: &Rules) -> Review {
    let (mut coach, mut review) = (Coach::embedded(), Review::new(level));
    turns.iter().for_each(|turn| review.push(coach.judge(turn, rules, level)));
    review
}
