//! What hints and verdicts do to the scores of players with habits of their own.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use game2048_ai::Bitboard;
use game2048_coach::{Advice, Coach, Level, Verdict};
use game2048_core::{Direction, Game};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::players::Style;
use crate::playout::Random;

/// The coach's rule for ties was tuned on `CarelessSnake`, `Merger` and `Snake`, with smaller seeds.
const HELD_OUT: [Style; 6] = [
    Style::Keys,
    Style::HastySnake,
    Style::Lines,
    Style::Smooth,
    Style::SideSnake,
    Style::DeepSnake,
];
const FIRST_SEED: u64 = 1 << 32;
/// Games with no coach are cheap, and those with a verdict on each move are dear.
const ALONE_FOR_EACH: u64 = 4;
const HINTED_FOR_EACH_JUDGED: u64 = 10;

/// A mean score, and its standard error as a share of it.
#[derive(Clone, Copy)]
struct Mean(f64, f64);

/// `choose` gets the game, and the player's own moves with the one that it likes best first.
fn mean_score(
    style: Style,
    games: u64,
    choose: impl Fn(&mut Coach, &Game, &[Direction], &mut Random) -> Option<Direction> + Sync,
) -> Mean {
    let play = |coach: &mut Coach, seed| {
        let (mut game, random) = (Game::new(seed), &mut Random::seed_from_u64(!seed));
        while let Some(board) = Bitboard::from_board(&game.board())
            && let Some(way) = choose(coach, &game, &style.ranked(board, random), random)
            && game.play(way).is_ok()
        {}
        game.score() as f64
    };
    let seeds = (FIRST_SEED..FIRST_SEED + games).into_par_iter();
    let scores: Vec<f64> = seeds.map_init(Coach::embedded, play).collect();
    let mean = scores.iter().sum::<f64>() / games as f64;
    let squares = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>();
    Mean(mean, squares.sqrt() / games as f64 / mean)
}

/// With its 95% interval.
fn ratio(helped: Mean, alone: Mean) -> String {
    let ratio = helped.0 / alone.0;
    format!("{ratio:.2} ± {:.2}", 1.96 * ratio * helped.1.hypot(alone.1))
}

fn shows_a_higher_figure(advice: &Advice) -> bool {
    let groups = advice.groups();
    let beside_best = groups.iter().find(|group| group.moves.first().copied() == advice.best());
    groups.iter().any(|group| group.chance > beside_best.and_then(|group| group.chance))
}

/// Plays `games` games with hints for each player.
pub(crate) fn run(games: u64) {
    println!(
        "{:<14} {:<9} {:>7} {:>17} {:>17}",
        "player", "level", "alone", "one hint in five", "takes back"
    );
    let (hints, misleading) = (AtomicUsize::new(0), AtomicUsize::new(0));
    for style in HELD_OUT {
        let alone = mean_score(style, ALONE_FOR_EACH * games, |_, _, own, _| own.first().copied());
        // As the apps choose it.
        let level = Level::for_scores(&[alone.0 as u64]).unwrap_or(Level::Beginner);
        let level_on = |game: &Game| level.suited_to(&game.board());
        let hinted =
            mean_score(style, games, |coach, game, own, random| match random.random_ratio(1, 5) {
                true => coach.best_move(&game.board(), &game.rules(), level_on(game)),
                false => own.first().copied(),
            });
        // It tries its moves in turn, until one is called neither a mistake nor a blunder.
        let judged =
            mean_score(style, games.div_ceil(HINTED_FOR_EACH_JUDGED), |coach, game, own, _| {
                let advice = coach.advise(&game.board(), &game.rules(), level_on(game));
                hints.fetch_add(1, Relaxed);
                misleading.fetch_add(shows_a_higher_figure(&advice).into(), Relaxed);
                own.iter().copied().find(|&way| advice.verdict(way) < Some(Verdict::Mistake))
            });
        let name = format!("{style:?}");
        let [hinted, judged] = [hinted, judged].map(|helped| ratio(helped, alone));
        println!("{name:<14} {:<9} {:>7.0} {hinted:>17} {judged:>17}", level.name(), alone.0);
    }
    println!("hints with a higher figure than the best move's: {misleading:?} of {hints:?}");
}
