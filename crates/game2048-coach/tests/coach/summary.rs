//! What a review makes of its judgements.

use game2048_coach::{Aim, Coach, Level, LevelPlayer, Luck, ReasonKind, Review, Verdict};
use game2048_core::{Direction, Rules};

use crate::{cases::record, game_by, random_game, reviewed};

/// A game from `game2048 simulate --player casual --seed SEED`.
fn casual(seed: u64) -> Review {
    Coach::embedded().review_at(&record(&format!("casual-{seed}")), Level::Casual)
}

#[test]
fn a_review_says_how_the_game_ended_and_its_reason_is_about_the_tiles_that_matter() {
    let review = casual(23);
    let (index, ending) = review.ending().unwrap();
    assert_eq!((index + 1, ending.verdict), (1177, Verdict::Blunder));
    assert_eq!(ending.chances().unwrap().aim, Aim::NextMoves);
    assert_eq!(review.listed_mistakes(0).last().map(|it| it.0), Some(index));
    let missed_win = review.judgements()[977];
    let reason = missed_win.reason.unwrap();
    assert_eq!(
        (missed_win.best, reason.kind, reason.tile.value()),
        (Direction::Right, ReasonKind::MissesSetUp, 256)
    );
}

#[test]
fn the_line_that_follows_makes_the_merge_that_the_reason_names() {
    let (review, mut coach, mut checked) = (casual(21), Coach::embedded(), Vec::new());
    for (index, mistake) in review.mistakes() {
        let Some(reason) = mistake.reason.filter(|it| it.kind == ReasonKind::MissesSetUp) else {
            continue;
        };
        let reply = coach.best_line(mistake)[1];
        assert!(
            reply.before().motions(reply.direction()).any(|it| it.merged && it.tile == reason.tile)
        );
        checked.push(index + 1);
    }
    assert!(checked.contains(&476), "{checked:?}");
}

#[test]
fn a_game_that_goes_on_has_no_ending() {
    let turns = random_game(Rules::default(), 0);
    assert!(reviewed(&turns, &Rules::default()).ending().is_some());
    let unfinished = reviewed(&turns[..turns.len() - 1], &Rules::default());
    assert!(!unfinished.is_lost() && unfinished.ending().is_none());
}

#[test]
fn a_reviews_counts_agree_with_its_lists() {
    let rules = Rules::default();
    let (mut mistakes, mut explained, mut runs) = (0, 0, 0);
    for seed in 0..12 {
        let turns =
            Vec::from_iter(game_by(LevelPlayer::new(Level::Beginner).unwrap(), rules, seed));
        let review = reviewed(&turns, &rules);
        for verdict in Verdict::ALL.into_iter().filter(|verdict| verdict.is_fault()) {
            assert_eq!(
                review.mistakes().filter(|it| it.1.verdict == verdict).count(),
                review.count(verdict)
            );
        }
        assert!(review.mistakes().is_sorted_by(|a, b| a.1.cost() >= b.1.cost()));
        let listed = review.listed_mistakes(0);
        assert!(listed.is_sorted_by(|a, b| a.0 < b.0) && listed.len() <= 6);
        assert!(review.ending().is_none_or(|ending| listed.contains(&ending)));
        for (_, mistake) in review.mistakes() {
            let chances = mistake.chances().unwrap();
            assert!(
                chances.of(mistake.best).unwrap() - chances.of(mistake.played).unwrap() >= 0.0099
            );
        }

        let (habits, luck) = (review.habits(), Luck::of(review.luck().unwrap()));
        let with_reason = review.mistakes().filter(|(_, it)| it.reason.is_some()).count();
        assert_eq!(habits.iter().map(|habit| habit.mistakes).sum::<usize>(), with_reason);
        assert!(habits.is_sorted_by(|a, b| a.cost >= b.cost));
        for (_, gain) in review.decisive_spawns() {
            assert_ne!(luck, if gain > 0.0 { Luck::Bad } else { Luck::Good });
        }

        // Faults that miss the same rescue are one key mistake.
        let mut key_runs =
            Vec::from_iter(review.key_mistakes().map(|it| review.run_of(it.0).unwrap()));
        runs += key_runs.iter().filter(|run| run.start() < run.end()).count();
        key_runs.sort_by_key(|run| *run.start());
        assert!(key_runs.is_sorted_by(|a, b| a.end() < b.start()));
        mistakes += key_runs.len();
        explained += review.key_mistakes().filter(|(_, it)| it.reason.is_some()).count();
    }
    assert!(runs > 0 && mistakes > 40 && 2 * explained >= mistakes, "{explained}/{mistakes}");
}
