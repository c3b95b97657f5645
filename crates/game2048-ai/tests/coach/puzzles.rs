//! Generated puzzles.

use game2048_ai::Ai;
use game2048_ai::coach::{Puzzle, PuzzleSearch, ReasonKind, Topic};

fn puzzle(topic: Topic, seed: u64) -> Puzzle {
    let (mut search, mut ai) = (PuzzleSearch::new(topic, seed), Ai::embedded());
    let (steps, puzzle) = (1..2000).find_map(|step| Some((step, search.step(&mut ai)?))).unwrap();
    println!("{topic:?} {steps} {}", puzzle.board);
    puzzle
}

#[test]
fn a_lesson_has_one_right_move_and_shows_its_fault() {
    for (topic, faults) in [
        (Topic::Corner, &[ReasonKind::LeavesCorner, ReasonKind::ForcesOutOfCorner][..]),
        (Topic::Chain, &[ReasonKind::BreaksChain]),
        (Topic::LockedRow, &[ReasonKind::UnlocksRow]),
    ] {
        for seed in 0..8 {
            let Puzzle { advice, answer, board, .. } = puzzle(topic, seed);
            let wrong = || board.legal_moves().into_iter().filter(|&way| way != answer);
            assert_eq!(advice.best(), Some(answer));
            assert!(wrong().all(|way| advice.verdict(way).unwrap().is_fault()), "{board}");
            assert!(wrong().all(|way| !advice.reasons(way).is_empty()), "{board}");
            let mut reasons = wrong().flat_map(|way| advice.reasons(way));
            assert!(reasons.any(|reason| faults.contains(&reason.kind())), "{board}");
        }
    }
}

#[test]
fn a_seed_gives_its_own_puzzle_again() {
    for topic in Topic::ALL {
        assert_eq!(puzzle(topic, 1), puzzle(topic, 1));
        assert_ne!(puzzle(topic, 1).board, puzzle(topic, 2).board);
        assert_eq!(Topic::from_name(topic.name()), Some(topic));
    }
}
