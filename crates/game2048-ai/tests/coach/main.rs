//! Judging games.

#![cfg(test)]
#![cfg(feature = "embedded-weights")]

use game2048_ai::{Ai, Effort, Greedy, Player, Random, Review};
use game2048_core::{Direction, Game, Rules};

fn review(seed: u64, moves: usize, mut choose: impl FnMut(&Game) -> Option<Direction>) -> Review {
    let (mut game, mut judge, mut review) = (Game::new(seed), Ai::embedded(), Review::default());
    while let Some(direction) = choose(&game).filter(|_| review.judgements().len() < moves) {
        review.push(judge.judge(&game.play(direction).unwrap(), &game.rules()));
    }
    review
}

fn accuracy(mut player: impl Player) -> f64 {
    (0..12)
        .map(|seed| {
            review(seed, 250, |game| player.choose(&game.board(), &game.rules()))
                .accuracy()
                .unwrap()
        })
        .sum::<f64>()
        / 12.0
}

#[test]
fn the_ai_ranks_above_greedy_and_greedy_above_random() {
    // A weaker setting than the judge's, so that it is not simply agreeing with itself.
    let ai = accuracy(Ai::embedded().with_effort(Effort::Depth(2)));
    let (greedy, random) = (accuracy(Greedy::default()), accuracy(Random::default()));
    assert!(ai > greedy + 5.0 && greedy > random + 2.0, "{ai} {greedy} {random}");
}

#[test]
fn a_planted_blunder_is_the_worst_mistake() {
    let (mut ai, mut planted) = (Ai::embedded().with_effort(Effort::Depth(2)), None);
    let review = review(1, 600, |game| {
        let ranked: Vec<_> = ai.analyse(&game.board(), &game.rules()).ranked().collect();
        let (best, worst, place) =
            (*ranked.first()?, *ranked.last()?, game.spawn_number() as usize - 2);
        if planted.is_none() && place > 300 && worst.1 < 0.9 * best.1 {
            planted = Some((place, worst.0));
            return Some(worst.0);
        }
        Some(best.0)
    });
    let (place, mistake) = review.mistakes().next().unwrap();
    assert_eq!(Some((place, mistake.played)), planted);
    assert!(review.mistakes().is_sorted_by(|a, b| a.1.loss >= b.1.loss));
}

#[test]
fn the_spawn_changes_the_luck_and_not_the_verdict() {
    let game = Game::from_board(
        Rules::default(),
        0,
        "512 256 64 8/0 16 32 4/0 2 8 2/0 0 4 8".parse().unwrap(),
    );
    let slide = game.board().slide(Direction::Left).unwrap();
    let judged = |(spawn, chance)| {
        (
            Ai::embedded().judge(
                &game.clone().play_with_spawn(Direction::Left, spawn).unwrap(),
                &game.rules(),
            ),
            chance,
        )
    };
    let all: Vec<(_, f64)> = game.rules().spawns(&slide.board()).map(judged).collect();
    assert!(
        all.iter().all(
            |(judgement, _)| (judgement.loss, judgement.best) == (all[0].0.loss, all[0].0.best)
        )
    );
    assert!(all.iter().any(|(judgement, _)| judgement.luck != all[0].0.luck));
    assert!(
        (all.iter().map(|(judgement, chance)| f64::from(judgement.luck) * chance).sum::<f64>()
            - 0.5)
            .abs()
            < 1e-5
    );
}
