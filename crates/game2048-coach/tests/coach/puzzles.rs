//! Generated puzzles.

use std::{collections::BTreeSet, task::Poll};

use game2048_ai::odds::Solutions;
use game2048_coach::{Basis, Coach, Merit, Progress, Puzzle, PuzzleSearch, ReasonKind, Topic};
use game2048_core::{Board, Direction, Game, Rules, Symmetry};

fn puzzle(topic: Topic, seed: u64) -> Puzzle {
    let (mut search, mut coach) = (PuzzleSearch::new(topic, seed), Coach::embedded());
    (0..5000).find_map(|_| search.step(&mut coach)).unwrap()
}

#[test]
fn a_lessons_idea_alone_separates_the_right_move_from_the_wrong_ones() {
    for (topic, fault) in [
        (Topic::Corner, ReasonKind::LeavesCorner),
        (Topic::Chain, ReasonKind::BreaksChain),
        (Topic::LockedRow, ReasonKind::UnlocksRow),
    ] {
        for seed in 0..4 {
            let Puzzle { advice, answer, board, .. } = puzzle(topic, seed);
            for wrong in board.legal_moves().into_iter().filter(|&way| way != answer) {
                assert!(advice.verdict(wrong).unwrap().is_fault(), "{board}");
                assert!(advice.reasons(wrong).iter().map(|it| it.kind).eq([fault]), "{board}");
            }
            assert_eq!(advice.merit().map(|merit| merit.name()), Some(Merit::avoiding(fault)));
        }
    }
}

#[test]
fn the_row_of_its_lesson_is_locked_by_the_answer_and_not_before() {
    let is_locked = |board: Board| {
        let row = &board.exponents()[..4];
        !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
    };
    let mut answers = BTreeSet::new();
    for seed in 0..16 {
        let Puzzle { answer, board, .. } = puzzle(Topic::LockedRow, seed);
        let after = board.slide(answer).unwrap().board();
        let locks = |turn| {
            let (before, after) = (board.transformed(turn), after.transformed(turn));
            before.get(0) == board.top_tile() && !is_locked(before) && is_locked(after)
        };
        assert!(Symmetry::ALL.into_iter().any(locks), "{board}");
        answers.insert(answer as u8);
    }
    assert_eq!(answers.len(), 4, "the puzzles come in every orientation");
}

#[test]
fn a_seed_gives_its_own_puzzle_again() {
    for topic in Topic::ALL {
        assert_eq!(puzzle(topic, 1), puzzle(topic, 1));
        assert_ne!(puzzle(topic, 1).board, puzzle(topic, 2).board);
        assert_eq!(topic.name().parse(), Ok(topic));
    }
}

#[test]
fn endgames_come_in_rows_in_the_block_and_in_the_corner() {
    let top_rows = |seed| {
        let board = puzzle(Topic::Endgame, seed).board;
        let is_upright = |it: &Board| it.get(0) == it.top_tile() && it.get(1) > it.get(4);
        let upright = board.symmetries().map(|(_, it)| it).find(is_upright).unwrap();
        upright.exponents()[..8].iter().filter(|&&exponent| exponent >= 6).count()
    };
    let large: BTreeSet<_> = (0..12).map(top_rows).collect();
    assert_eq!(Vec::from_iter(large), [5, 6, 8]);
}

#[test]
fn an_endgame_has_exact_chances_and_a_real_choice() {
    for seed in 0..3 {
        let Puzzle { advice, answer, .. } = puzzle(Topic::Endgame, seed);
        let (odds, second) = (advice.endgame().unwrap(), advice.ranked().nth(1).unwrap());
        assert!(odds.basis == Basis::Exact && odds.aim.tile().unwrap().value() == 64);
        assert!(odds.of(answer) > odds.of(second) && odds.of(second) > Some(0.0));
        assert!(advice.verdict(second).unwrap().is_fault());
    }
}

fn ready<T>(mut step: impl FnMut() -> Poll<Option<T>>) -> T {
    std::iter::repeat_with(&mut step)
        .find_map(|it| if let Poll::Ready(it) = it { it } else { None })
        .unwrap()
}

#[test]
fn fifty_endgames_are_played_to_their_end_by_the_exact_solver_and_by_the_answer() {
    let (rules, mut coach) = (Rules::default(), Coach::embedded());
    let (mut search, mut solver) = (PuzzleSearch::new(Topic::Endgame, 0), Solutions::default());
    let (mut made, mut expected) = (0.0, 0.0);
    for seed in 0..50 {
        let puzzle = (0..).find_map(|_| search.step(&mut coach)).unwrap();
        let target = puzzle.target().unwrap();
        for by_answer in [false, true] {
            let mut game = Game::from_board(rules, 2 * seed + u64::from(by_answer), puzzle.board);
            expected += puzzle.advice.endgame().unwrap().highest();
            while puzzle.progress(&game.board()) == Some(Progress::Open) {
                let board = game.board();
                let exact = ready(|| solver.step(&board, &rules, target));
                let chance = |way: Direction| exact[way as usize].unwrap_or(-1.0);
                let surest = Direction::ALL
                    .into_iter()
                    .max_by(|&a, &b| chance(a).total_cmp(&chance(b)))
                    .unwrap();
                let advice = ready(|| coach.advise_toward(&board, &rules, target));
                assert_eq!(
                    advice.chances().unwrap().highest() == 0.0,
                    chance(surest) == 0.0,
                    "{board}"
                );
                if chance(surest) == 0.0 {
                    break;
                }
                let way = if by_answer { advice.best().unwrap() } else { surest };
                assert!(
                    chance(way) > chance(surest) - 2e-4 && !advice.verdict(way).unwrap().is_fault(),
                    "{board}"
                );
                let after = game.play(way).unwrap().after();
                let is_lost = puzzle.progress(&after) == Some(Progress::Lost);
                assert!(!is_lost || after.legal_moves().is_empty(), "{board} {way}");
            }
            made += f32::from(puzzle.progress(&game.board()) == Some(Progress::Made));
        }
    }
    // Three standard deviations of 100 tries, at the most.
    assert!((made - expected).abs() < 15.0, "{made} {expected}");
}

#[test]
fn an_endgames_advice_is_about_its_own_target() {
    let (rules, mut coach, target) =
        (Rules::default(), Coach::embedded(), game2048_core::Tile::new(64).unwrap());
    let mut advise = |text| ready(|| coach.advise_toward(&crate::board(text), &rules, target));
    let won = advise("8192 4096 2048 1024/64 128 256 512/2 32 16 16/0 2 8 4");
    assert!(won.chances().unwrap().of(Direction::Right) > Some(0.5));
    assert!(!won.verdict(Direction::Right).unwrap().is_fault());
    let answer = advise("8192 4096 2048 4/1024 512 32 2/256 128 16 2/64 16 4 0");
    assert_eq!(answer.best(), Some(Direction::Down));
    assert!((answer.groups()[0].chance.unwrap() - 0.9).abs() < 0.01);
}
