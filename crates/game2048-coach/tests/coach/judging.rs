//! Judging moves and grading games.

use game2048_ai::odds::Problem;
use game2048_ai::{Ai, Effort, Player, Random};
use game2048_coach::{Basis, Coach, Level, LevelPlayer, Review, Verdict};
use game2048_core::{Direction, Game, Rules};

use crate::{board, game_by, random_game, reviewed, reviewed_at};

/// The median, since no grade is below 0, which lifts the mean of a weak player.
fn accuracy(player: impl Player + Clone, games: u32) -> f64 {
    let rules = Rules::default();
    let turns = |seed| Vec::from_iter(game_by(player.clone(), rules, seed).take(600));
    let grade = |seed| reviewed(&turns(seed), &rules).accuracy().unwrap();
    let mut grades = Vec::from_iter((0..games).map(grade));
    grades.sort_by(f64::total_cmp);
    grades[grades.len() / 2]
}

#[test]
fn accuracy_rises_with_strength() {
    let [beginner, casual, keen] = [Level::Beginner, Level::Casual, Level::Keen]
        .map(|level| accuracy(LevelPlayer::new(level).unwrap(), 6));
    let grades =
        [accuracy(Random::default(), 40), beginner, casual, keen, accuracy(Ai::embedded(), 1)];
    assert!(grades.is_sorted_by(|weaker, stronger| weaker + 3.0 < *stronger), "{grades:?}");
    assert!(grades[0] < 3.0 && grades[4] > 99.0, "{grades:?}");
}

#[test]
fn accuracy_is_much_the_same_at_each_level_below_the_expert() {
    let rules = Rules::default();
    let turns = Vec::from_iter(game_by(LevelPlayer::new(Level::Beginner).unwrap(), rules, 1));
    let grades = [Level::Beginner, Level::Casual, Level::Keen]
        .map(|level| reviewed_at(level, &turns, &rules).accuracy().unwrap());
    assert!(
        grades[0] > 0.0 && grades.iter().all(|&grade| (grade - grades[0]).abs() < 5.0),
        "{grades:?}"
    );
}

#[test]
fn a_planted_blunder_is_the_worst_mistake() {
    let (mut game, mut ai) = (Game::new(1), Ai::embedded().with_effort(Effort::Depth(2)));
    let (mut turns, mut planted) = (Vec::new(), None);
    for index in 0..3000 {
        if planted.is_some_and(|(at, _)| index > at + 50) {
            break;
        }
        let ranked: Vec<_> = ai.analyse(&game.board(), &game.rules()).ranked().collect();
        let (Some(&best), Some(&worst)) = (ranked.first(), ranked.last()) else { break };
        let plants = planted.is_none() && index > 300 && worst.1 < 0.6 * best.1;
        planted = planted.or(plants.then_some((index, worst.0)));
        turns.push(game.play(if plants { worst.0 } else { best.0 }).unwrap());
    }
    let review = reviewed_at(Level::Keen, &turns, &game.rules());
    let (index, mistake) = review.key_mistakes().next().unwrap();
    assert_eq!(Some((index, mistake.played)), planted);
}

#[test]
fn spawns_change_no_verdict_and_what_they_give_and_take_evens_out() {
    let (rules, level, mut coach) = (Rules::default(), Level::Casual, Coach::embedded());
    let game = Game::from_board(rules, 0, board("512 256 64 8/16 128 32 4/2 8 16 2/0 4 2 8"));
    let tried = coach.advise(&game.board(), &rules, level).judge(Direction::Left).unwrap();
    let (mut mean, mut widest) = (0.0, 0.0_f32);
    for (spawn, likelihood) in rules.spawns(&game.board().slide(Direction::Left).unwrap().board()) {
        let turn = game.clone().play_with_spawn(Direction::Left, spawn).unwrap();
        let played = coach.judge(&turn, &rules, level);
        assert_eq!((played.verdict, played.advice), (tried.verdict, tried.advice));
        let after = coach.advise(&turn.after(), &rules, level).board_chance().unwrap();
        let gain = after - played.advice.chance(Direction::Left).unwrap();
        mean += likelihood * f64::from(gain);
        widest = widest.max(gain.abs());
    }
    assert!(mean.abs() < 0.02 && widest > 0.05, "{mean} {widest}");
    assert_eq!(coach.advise(&board("2 4/0 0"), &rules, level).judge(Direction::Up), None);
}

#[test]
fn an_idle_opening_costs_nothing_and_earns_no_grade() {
    let mut game = Game::new(42);
    let turns = Direction::parse_moves("LURD").map(|way| game.play(way.unwrap()).unwrap());
    let review = reviewed(&Vec::from_iter(turns), &Rules::default());
    assert_eq!(review.count(Verdict::Best) + review.count(Verdict::Good), 4);
    assert_eq!(review.accuracy(), None);
}

#[test]
fn blind_play_on_a_roomy_board_is_not_flattered() {
    let rules = Rules::default().with_size("5x5".parse().unwrap());
    for seed in 0..4 {
        let mut game = Game::with_rules(rules, seed);
        let round = Direction::parse_moves("LURD").flatten().collect::<Vec<_>>();
        let turns = round.into_iter().cycle().filter_map(|way| game.play(way).ok());
        let review = reviewed(&turns.take(160).collect::<Vec<_>>(), &rules);
        assert_eq!(review.basis(), Some(Basis::Rough));
        assert!(review.accuracy().unwrap() < 40.0, "{:?}", review.accuracy());
    }
}

#[test]
fn a_review_of_no_moves_claims_nothing() {
    let review = Review::new(Level::Beginner);
    assert_eq!((review.accuracy(), review.luck(), review.basis()), (None, None, None));
    assert_eq!((review.ending(), review.practice()), (None, None));
}

#[test]
fn a_fault_is_told_just_what_a_hint_says() {
    let (rules, level, mut coach) = (Rules::default(), Level::Beginner, Coach::embedded());
    let mut faults = 0;
    for turn in random_game(rules, 3) {
        let judgement = coach.judge(&turn, &rules, level);
        if judgement.verdict.is_fault() {
            let advice = coach.advise(&turn.before(), &rules, level);
            assert_eq!(advice.best(), Some(judgement.best));
            assert_eq!(advice.verdict(judgement.played), Some(judgement.verdict));
            assert_eq!(advice.reasons(judgement.played).first(), judgement.reason.as_ref());
            faults += 1;
        }
    }
    assert!(faults > 5, "{faults}");
}

#[test]
fn a_solved_game_is_judged_by_exact_chances() {
    let rules = Rules::default().with_size("3x2".parse().unwrap());
    let turns = random_game(rules, 2);
    let review = reviewed(&turns, &rules);
    assert_eq!(review.basis(), Some(Basis::Exact));
    for (turn, judgement) in turns.iter().zip(review.judgements()) {
        let problem = Problem::new(&turn.before(), &rules).target(judgement.advice.milestone());
        let odds = problem.threads(1).solve().unwrap();
        assert!(
            (odds.value() - f64::from(judgement.advice.chance(judgement.best).unwrap())).abs()
                < 1e-4
        );
        let played = odds.of(turn.direction()).unwrap();
        assert!(
            (played - f64::from(judgement.advice.chance(judgement.played).unwrap())).abs() < 1e-4
        );
    }
}

#[test]
fn an_endgame_is_graded_by_the_share_of_its_exact_chance_that_was_kept() {
    let (rules, mut coach) = (Rules::default(), Coach::embedded());
    let start = board("8192 4096 2048 1024/64 128 256 512/32 8 4 2/0 0 2 0");
    let (mut game, mut review, mut kept) =
        (Game::from_board(rules, 0, start), Review::new(Level::Expert), 1.0);
    for _ in 0..3 {
        let advice = coach.advise(&game.board(), &rules, Level::Expert);
        let chance = |way| advice.endgame().unwrap().of(way).unwrap();
        let worst = advice.ranked().filter(|&way| chance(way) > 0.0).last().unwrap();
        kept *= chance(worst) / advice.endgame().unwrap().highest();
        review.push(coach.judge(&game.play(worst).unwrap(), &rules, Level::Expert));
    }
    let [endgame] = &review.endgames()[..] else { panic!("{:?}", review.endgames()) };
    assert_eq!((endgame.moves.clone(), endgame.target.value()), (0..=2, 64));
    assert!(kept < 1.0 && (endgame.kept - kept).abs() < 1e-4, "{kept} {endgame:?}");
}
