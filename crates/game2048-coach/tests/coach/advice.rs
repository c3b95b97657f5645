//! Advice on a board.

use game2048_ai::{Ai, Effort};
use game2048_coach::{Basis, Coach, Level, Merit, ReasonKind, Verdict};
use game2048_core::{Board, Direction, Game, Rules, Size};
use proptest::prelude::*;

use crate::board;

const TIGHT: &str = "512 256 64 8/16 128 32 4/2 8 16 2/0 4 2 8";

#[test]
fn a_chance_is_given_only_where_it_was_fitted_or_searched() {
    let (usual, clone) = (Rules::default(), Rules::default().with_four_percent(50).unwrap());
    let basis = |ai: Ai, rules: Rules, level| {
        let advice = Coach::new(ai).advise(&board(TIGHT), &rules, level);
        assert_eq!(advice.chance(Direction::Left).is_none(), advice.basis() == Basis::Rough);
        advice.basis()
    };
    assert_eq!(basis(Ai::without_network(), clone, Level::Casual), Basis::Fitted);
    assert_eq!(basis(Ai::without_network(), usual, Level::Expert), Basis::Rough);
    assert_eq!(basis(Ai::embedded(), clone, Level::Expert), Basis::Rough);
    let late = board("4096 256 64 8/16 32 8 4/2 4 0 0/0 2 0 0");
    let expert = |rules| Coach::embedded().advise(&late, &rules, Level::Expert).basis();
    assert_eq!([usual, clone].map(expert), [Basis::Searched, Basis::Rough]);
}

#[test]
fn the_hint_makes_the_milestone_where_waiting_is_less_sure() {
    let board = board("1024 1024 4 64/64 2 4 64/64 32 8 16/4 8 0 2");
    // The engine may wait, and then the hint says so.
    let expert = Coach::embedded().advise(&board, &Rules::default(), Level::Expert);
    assert!(matches!(expert.merit(), Some(Merit::MakesMilestone(_) | Merit::Waits(_))));
    for level in [Level::Beginner, Level::Casual, Level::Keen] {
        let advice = Coach::embedded().advise(&board, &Rules::default(), level);
        assert!(matches!(advice.best(), Some(Direction::Left | Direction::Right)), "{level}");
        assert_eq!(advice.merit(), Some(Merit::MakesMilestone(advice.milestone())));
        assert!(advice.chance(Direction::Down) < Some(1.0), "{level}");
    }
}

#[test]
fn a_small_board_is_solved_on_the_spot() {
    let board = board("0 2 0/2 8 4/64 256 128");
    let advice = Coach::embedded().advise(&board, &Rules::default(), Level::Beginner);
    let chances = [Direction::Left, Direction::Right, Direction::Up].map(|way| advice.chance(way));
    assert_eq!(chances, [0.6635, 0.6609, 0.3434].map(Some));
    assert_eq!((advice.basis(), advice.best()), (Basis::Exact, Some(Direction::Left)));
}

#[test]
fn it_says_when_every_move_loses_at_once() {
    let advise = |text| Coach::embedded().advise(&board(text), &Rules::default(), Level::Casual);
    let lost = advise("512 256 64 8/16 128 32 4/64 8 16 64/0 32 128 8");
    assert!(lost.is_lost() && lost.ranked().map(|way| lost.chance(way)).eq([Some(0.0); 2]));
    assert!(!advise(TIGHT).is_lost());
    let over = advise("2 4/4 2");
    assert!(!over.is_lost() && over.best().is_none());
}

#[test]
fn advice_to_leave_the_corner_says_what_is_wrong_with_staying() {
    let board = board("512 256 64 8/16 128 32 4/64 16 8 64/0 32 128 16");
    let advice = Coach::embedded().advise(&board, &Rules::default(), Level::Casual);
    assert!(advice.best() == Some(Direction::Down) && advice.leaves_corner());
    let reason = advice.reasons(Direction::Left)[0];
    assert_eq!((reason.kind, reason.risk), (ReasonKind::EndsGame, 1.0));
    assert_eq!(advice.merit().map(|merit| merit.name()), Some("safer"));
}

#[test]
fn the_best_line_follows_the_levels_best_moves() {
    let (rules, level, mut coach) = (Rules::default(), Level::Beginner, Coach::embedded());
    let mut line_from = |board: Board| {
        let advice = coach.advise(&board, &rules, level);
        coach.best_line(&advice.judge(advice.best().unwrap()).unwrap())
    };
    assert_eq!(line_from(board("8 16/0 32")).len(), 1);
    let line = line_from(board(TIGHT));
    assert_eq!((line.len(), line[0].before()), (3, board(TIGHT)));
    assert!(line.windows(2).all(|pair| pair[0].after() == pair[1].before()));
    assert!(
        line.iter().all(|it| coach.best_move(&it.before(), &rules, level) == Some(it.direction()))
    );
}

pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    let size = prop_oneof![6 => Just((4, 4)), 1 => Just((3, 2)), 2 => (4..=8_usize, 3..=8_usize)];
    (size, prop_oneof![3 => 0..=7_u8, 1 => 0..=50_u8]).prop_flat_map(|((width, height), lift)| {
        let size = Size::new(width, height).unwrap();
        let cell = (0..=7_u8).prop_map(move |low| if low < 4 { low } else { low + lift });
        prop::collection::vec(cell, size.cells())
            .prop_map(move |cells| Board::from_exponents(size, &cells).unwrap())
    })
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let fours = prop_oneof![3 => Just(10), 1 => 0..=100_u8];
    fours.prop_map(|fours| Rules::default().with_four_percent(fours).unwrap())
}

pub(crate) fn any_level() -> impl Strategy<Value = Level> {
    prop::sample::select(&Level::ALL)
}

pub(crate) fn quick_coach() -> Coach {
    Coach::new(Ai::embedded().with_effort(Effort::Depth(2)))
}

proptest! {
    #[test]
    fn each_legal_move_is_graded_and_its_reasons_point_at_tiles(
        board in any_board(), rules in any_rules(), level in any_level(),
    ) {
        let advice = quick_coach().advise(&board, &rules, level);
        prop_assert_eq!(advice.ranked().count(), board.legal_moves().len());
        prop_assert_eq!(quick_coach().best_move(&board, &rules, level), advice.best());
        for direction in advice.ranked() {
            prop_assert!(advice.chance(direction).is_none_or(|it| (0.0..=1.0).contains(&it)));
            let is_best = advice.verdict(direction) == Some(Verdict::Best);
            prop_assert!(is_best || Some(direction) != advice.best());
            prop_assert!(!is_best || advice.reasons(direction).is_empty());
            for reason in advice.reasons(direction) {
                prop_assert!(!reason.cells.is_empty());
                prop_assert!(reason.cells.iter().all(|cell| board.get(cell).is_some()));
            }
        }
    }

    #[test]
    fn no_chance_depends_on_which_move_is_best(
        board in any_board(), rules in any_rules(), level in any_level(),
    ) {
        // This search wants the tiles in the last cells, so it often prefers another move.
        let odd = |after: &Board| after.tiles().map(|(cell, _)| 1e6 * cell as f32).sum::<f32>();
        let mut searcher = game2048_ai::Searcher::new(odd, 0.0).with_effort(Effort::Depth(1));
        let analysis = searcher.analyse(&board, &rules).unwrap();
        let usual = quick_coach().advise(&board, &rules, level);
        let other = quick_coach().advise_from(&analysis, &board, &rules, level);
        prop_assert_eq!(usual.board_chance(), other.board_chance());
        for direction in Direction::ALL {
            prop_assert_eq!(usual.chance(direction), other.chance(direction));
        }
    }

    #[test]
    fn a_board_has_the_same_chances_in_a_hint_and_in_a_review(
        board in any_board(), rules in any_rules(), level in any_level(), seed: u64,
    ) {
        let (mut game, mut coach) = (Game::from_board(rules, seed, board), quick_coach());
        let mut review = game2048_coach::Review::new(level);
        for index in 0..2 {
            let Some(direction) = game.legal_moves().get(0) else { break };
            let advice = coach.advise(&game.board(), &rules, level);
            let judgement = coach.judge(&game.play(direction).unwrap(), &rules, level);
            prop_assert_eq!(judgement.advice, advice);
            review.push(judgement);
            let first = review.judgements()[0];
            if index == 1 && first.advice.milestone() == advice.milestone() && first.advice.chance(first.played) != Some(1.0) {
                prop_assert_eq!(review.chance_after(0), advice.board_chance());
            }
        }
    }

    #[test]
    fn a_slide_that_makes_the_milestone_is_sure_and_a_fault_only_for_its_risk(
        mut cells in prop::array::uniform16(0..7_u8), top in 10..=14_u8, row in 0..4_usize,
        column in 0..3_usize, rules in any_rules(), level in any_level(),
    ) {
        cells[4 * row + column..][..2].fill(top);
        let board = Board::from_exponents(Size::CLASSIC, &cells).unwrap();
        let mut coach = quick_coach();
        for direction in [Direction::Left, Direction::Right] {
            let judgement = coach.advise(&board, &rules, level).judge(direction).unwrap();
            let added = judgement.advice.risk(direction) - judgement.advice.risk(judgement.best);
            prop_assert!(judgement.verdict.is_fault() == (added > 0.0999) && judgement.cost() == 0.0);
            prop_assert!(judgement.advice.chance(direction).is_none_or(|chance| chance == 1.0));
        }
    }
}
