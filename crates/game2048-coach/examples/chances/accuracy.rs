//! What reviews say of the held-out players' games.

use std::io;

use game2048_ai::Bitboard;
use game2048_coach::{Coach, Level, Review};
use game2048_core::Direction;
use game2048_record::Record;
use rand::{SeedableRng, seq::IteratorRandom};
use rayon::prelude::*;

use crate::calibration::{PLAYOUTS, played_out};
use crate::players::Style;
use crate::playout::{Random, USUAL_FOURS, slide};

struct Reviewed {
    record: Record,
    review: Review,
    score: f64,
    /// The mean score of its player.
    strength: f64,
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}

fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let means = [0, 1].map(|side| mean(pairs.iter().map(|pair| pair[side])));
    let product =
        |a: usize, b: usize| mean(pairs.iter().map(|it| (it[a] - means[a]) * (it[b] - means[b])));
    product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
}

fn share(name: &str, cases: impl Iterator<Item = bool>) {
    let cases: Vec<_> = cases.map(f64::from).collect();
    println!("{name}: {:.1}% of {}", 100.0 * mean(cases.iter().copied()), cases.len());
}

/// With `plays_faults_out`, which takes most of the time, it also checks faults against playouts.
pub(crate) fn run(plays_faults_out: bool) -> io::Result<()> {
    let mut games = Vec::new();
    println!("\n{:<14} {:>10} {:>10} {:>6}", "player", "mean score", "accuracy", "luck");
    for style in Style::ALL {
        let records = style.games()?;
        let score = |record: &Record| record.replay(|_| ()).score() as f64;
        let strength = mean(records.iter().map(score));
        let review = |record| Reviewed {
            review: Coach::embedded().review(&record),
            score: score(&record),
            record,
            strength,
        };
        let reviewed: Vec<_> = records.into_par_iter().map(review).collect();
        let accuracies = || reviewed.iter().filter_map(|game| game.review.accuracy());
        let accuracy = mean(accuracies());
        let spread = mean(accuracies().map(|it| (it - accuracy).powi(2))).sqrt();
        let luck = mean(reviewed.iter().filter_map(|game| game.review.luck()));
        println!(
            "{:<14} {strength:>10.0} {accuracy:>5.0} ± {spread:>2.0} {luck:>6.0}",
            format!("{style:?}")
        );
        games.extend(reviewed);
    }
    let against_strength = |of: fn(&Reviewed) -> Option<f64>| {
        correlation(&Vec::from_iter(
            games.iter().filter_map(|it| Some([of(it)?, it.strength.ln()])),
        ))
    };
    println!("r with the logarithm of the player's mean score");
    println!("  of accuracy: {:.3}", against_strength(|game| game.review.accuracy()));
    println!(
        "  of the logarithm of the game's score: {:.3}",
        against_strength(|game| Some(game.score.ln()))
    );

    let reviews = || games.iter().map(|game| &game.review);
    share(
        "games with two of their five worst mistakes before the last ten moves",
        reviews().map(|review| {
            review
                .key_mistakes()
                .filter(|&(index, _)| index + 10 < review.judgements().len())
                .count()
                >= 2
        }),
    );
    share(
        "five worst mistakes that have a reason",
        reviews().flat_map(Review::key_mistakes).map(|(_, it)| it.reason.is_some()),
    );
    share(
        "lost games with an avoidable end whose review names a move that could have avoided it",
        games.par_iter().filter_map(names_an_escape).collect::<Vec<_>>().into_iter(),
    );
    if !plays_faults_out {
        return Ok(());
    }
    for (level, count, rounds) in
        [(Level::Beginner, 300, 16), (Level::Casual, 150, 10), (Level::Keen, 90, 2)]
    {
        real_faults(&games, level, count, rounds);
    }
    Ok(())
}

/// Whether a review's ending is a move that could have been bettered; `None` if none of the game's
/// last ten could. The coach has no say in that: a move is bettered by one that adds ten points to
/// the exact chance of lasting five more moves.
fn names_an_escape(game: &Reviewed) -> Option<bool> {
    let turns = Vec::from_iter(game.record.turns());
    let gain = |index: usize, other: Direction| {
        let board = Bitboard::from_board(&turns[index].before())?;
        let lasts = |way| Some(lasting(slide(board, way)?, 5));
        Some(lasts(other)? - lasts(turns[index].direction())?)
    };
    let is_bettered =
        |index| Direction::ALL.into_iter().any(|way| gain(index, way) >= Some(0.0999));
    (turns.len().saturating_sub(10)..turns.len()).rfind(|&index| is_bettered(index))?;
    Some(game.review.ending().is_some_and(|(index, _)| is_bettered(index)))
}

/// The chance of a legal move after each of the next `moves` spawns and the one after, at best.
fn lasting(afterstate: Bitboard, moves: u32) -> f32 {
    if afterstate.empty_cells().count_ones() > moves + 1 {
        return 1.0;
    }
    let mut chance = 0.0;
    afterstate.for_each_spawn(0.1, |board, likelihood, _| {
        let further = |best: f32, (after, _)| match moves {
            1.. if best < 0.9999 => best.max(lasting(after, moves - 1)),
            _ => 1.0,
        };
        chance += likelihood * board.slides().into_iter().flatten().fold(0.0, further);
    });
    chance
}

fn real_faults(games: &[Reviewed], level: Level, count: usize, rounds: usize) {
    let faults = games.iter().filter(|game| game.review.level() == level).flat_map(|game| {
        game.record.boards().zip(game.review.judgements()).filter(|(_, it)| it.verdict.is_fault())
    });
    let faults = faults.sample(&mut Random::seed_from_u64(2), count);
    let real = faults.into_par_iter().filter_map(|(board, judgement)| {
        let board = Bitboard::from_board(&board)?;
        let random = &mut Random::seed_from_u64(board.0);
        // Many faults are smaller than the noise of one round, so it plays on until the answer is clear.
        let (mut gap, mut variance) = (0.0, 0.0);
        for _ in 0..rounds {
            let mut found = |way| played_out(level, board, way, USUAL_FOURS, random);
            let [best, played] = [found(judgement.best)?, found(judgement.played)?];
            gap += best - played;
            variance += (best * (1.0 - best) + played * (1.0 - played)) / PLAYOUTS as f32;
            if gap * gap > 4.0 * variance {
                break;
            }
        }
        Some(gap > 0.0)
    });
    share(
        &format!("{level} faults where playouts favour the best move"),
        real.collect::<Vec<_>>().into_iter(),
    );
}
