//! One best move for each level, which everything else is measured against.

use game2048_ai::{Ai, Player, Scale};
use game2048_coach::{Aim, Basis, Coach, Level, Review, Verdict};
use game2048_core::{Board, Direction, Game, Rules, Size};
use proptest::prelude::*;

use crate::advice::{any_board, any_level, any_rules, quick_coach};
use crate::{board, reviewed_at};

/// Half of them are nearly full, with a large tile, so that risks and an expert's chances come up.
fn boards() -> impl Strategy<Value = Board> {
    let crowded = (prop::array::uniform16(1..=6_u8), 7..=14_u8, 1..16_usize).prop_map(
        |(mut cells, top, gap)| {
            (cells[0], cells[gap]) = (top, 0);
            Board::from_exponents(Size::CLASSIC, &cells).unwrap()
        },
    );
    prop_oneof![any_board(), crowded]
}

/// An expert's chances come from the usual search.
fn coach_for(board: &Board) -> Coach {
    if board.size() == Size::CLASSIC { Coach::embedded() } else { quick_coach() }
}

proptest! {
    #[test]
    fn the_best_move_is_never_a_fault_and_costs_no_accuracy(
        board in boards(), rules in any_rules(), level in any_level(), seed: u64,
    ) {
        let (mut game, mut coach) = (Game::from_board(rules, seed, board), coach_for(&board));
        let Some(best) = coach.best_move(&board, &rules, level) else { return Ok(()) };
        let judgement = coach.judge(&game.play(best).unwrap(), &rules, level);
        prop_assert_eq!((judgement.verdict, judgement.cost()), (Verdict::Best, 0.0));
        // Often enough to earn a grade.
        let mut review = Review::new(level);
        (0..20).for_each(|_| review.push(judgement));
        prop_assert!(review.accuracy().is_none_or(|accuracy| accuracy == 100.0));
    }

    #[test]
    fn a_move_with_a_higher_chance_has_no_reason_against_it_and_no_higher_figure(
        board in boards(), rules in any_rules(), level in any_level(),
    ) {
        let advice = coach_for(&board).advise(&board, &rules, level);
        let (Some(best), groups) = (advice.best(), advice.groups()) else { return Ok(()) };
        for way in advice.ranked() {
            let is_beside_best = groups[0].moves.contains(&way);
            let is_surer = advice.chance(way) > advice.chance(best);
            prop_assert!(advice.reasons(way).is_empty() || !(is_surer || is_beside_best));
            prop_assert!(!is_beside_best || !advice.verdict(way).unwrap().is_fault());
            prop_assert!(advice.chance(way) <= advice.chance(best).map(|it| it + 0.0201));
        }
        prop_assert_eq!(groups[0].moves[0], best);
        prop_assert!(groups.iter().all(|group| group.chance <= groups[0].chance));
        prop_assert_eq!(groups.iter().map(|it| it.moves.len()).sum::<usize>(), board.legal_moves().len());
    }

    #[test]
    fn ten_points_more_risk_of_the_end_is_a_fault(board in boards(), level in any_level()) {
        let advice = coach_for(&board).advise(&board, &Rules::default(), level);
        for way in advice.ranked() {
            let added = advice.risk(way) - advice.risk(advice.best().unwrap());
            prop_assert!(added < 0.1 || advice.verdict(way) >= Some(Verdict::Mistake));
        }
    }

    #[test]
    fn an_experts_move_is_the_engines(board in boards().prop_filter("4x4", |it| it.size() == Size::CLASSIC)) {
        let advice = Coach::embedded().advise(&board, &Rules::default(), Level::Expert);
        prop_assert_eq!(advice.best(), Ai::embedded().choose(&board, &Rules::default()));
    }
}

#[test]
fn a_beginner_is_told_the_move_that_is_surest_for_a_beginner() {
    let best =
        |text| Coach::embedded().advise(&board(text), &Rules::default(), Level::Beginner).best();
    assert!(matches!(
        best("2 8 16 128/2 32 64 8/8 16 32 4/16 4 4 2"),
        Some(Direction::Right | Direction::Up)
    ));
    assert_ne!(best("2 0 0 0/0 4 0 0/8 16 2 0/128 64 32 4"), Some(Direction::Up));
}

#[test]
fn a_milestone_is_made_in_the_corner_at_every_level() {
    for (top, level) in
        [4096, 8192, 16384].into_iter().flat_map(|top| Level::ALL.map(|it| (top, it)))
    {
        let board = board(&format!("{top} {top} 256 0/4 8 4 128/4 0 2 0/4 0 0 0"));
        let best = Coach::embedded().best_move(&board, &Rules::default(), level);
        assert_eq!(best, Some(Direction::Left), "{top} {level}");
    }
}

#[test]
fn an_expert_gets_no_chance_from_a_search_that_counts_points() {
    let board = board("16 16 2048 2/8 64 256 4/2 32 16 32/2 4 4 64");
    let advice = Coach::embedded().advise(&board, &Rules::default(), Level::Expert);
    assert_eq!(
        (advice.analysis().scale(), advice.basis(), advice.chances()),
        (Scale::Points, Basis::Rough, None)
    );
}

#[test]
fn an_expert_gets_no_chance_that_is_far_below_the_exact_chance_of_the_next_moves() {
    let board = board("128 4 1024 4096/64 256 64 16/4 128 16 2/4 32 2 0");
    let advice = Coach::embedded().advise(&board, &Rules::default(), Level::Expert);
    assert_eq!(advice.analysis().scale(), Scale::Survival);
    let is_doubtful = |&(way, value): &(Direction, f32)| 1.0 - advice.risk(way) - value > 0.2;
    let doubtful = Vec::from_iter(advice.analysis().ranked().filter(is_doubtful));
    assert!(!doubtful.is_empty() && doubtful.iter().all(|&(way, _)| advice.chance(way).is_none()));
}

#[test]
fn an_expert_has_figures_after_32768() {
    let advise = |text| Coach::embedded().advise(&board(text), &Rules::default(), Level::Expert);
    let open = advise("32768 1024 256 8/16 64 32 4/2 8 4 0/0 2 0 0");
    assert_eq!(open.chances().map(|it| it.aim), Some(Aim::Survival));
    let endgame =
        advise("32768 16384 8192 4096/256 512 1024 2048/128 64 32 8/2 4 0 2").chances().unwrap();
    assert_eq!((endgame.basis, endgame.aim.tile().map(|it| it.value())), (Basis::Exact, Some(256)));
}

#[test]
fn the_engines_own_endgame_is_measured_against_the_highest_chance() {
    let (rules, mut engine) = (Rules::default(), Ai::embedded());
    let mut game =
        Game::from_board(rules, 0, board("8192 4096 2048 4/1024 512 32 2/256 128 16 2/64 16 4 0"));
    let turns = (0..10).map_while(|_| game.play(engine.choose(&game.board(), &rules)?).ok());
    let review = reviewed_at(Level::Expert, &Vec::from_iter(turns), &rules);
    assert_eq!(review.mistakes().count(), 0);
    assert!(review.endgames()[0].kept < 1.0);
}
