//! The solver.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_ai::odds::{Odds, OddsError, Problem};
use game2048_core::{Board, Direction, Rules, Size, Symmetry, Tile};
use proptest::{prelude::*, test_runner::RngSeed};

fn with_target(problem: Problem, target: u64) -> Problem {
    Tile::new(target).map_or(problem, |target| problem.target(target))
}

fn opening(size: &str) -> Problem {
    Problem::opening(&Rules::default().with_size(size.parse().unwrap()))
}

fn endgame() -> Problem {
    let board = "16384 8192 4096 2048/1024 512 256 128/0 8 8 0/2 4 4 2".parse().unwrap();
    with_target(Problem::new(&board, &Rules::default()), 128)
}

fn in_steps(problem: Problem) -> Odds {
    let mut solver = problem.start().unwrap();
    (0..100_000).find_map(|_| solver.step().unwrap()).unwrap()
}

#[test]
fn every_expected_row_holds() {
    let rows: Vec<_> = include_str!("../data/odds.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 23);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let problem = Problem::new(&fields[1].parse().unwrap(), &Rules::default());
        let odds = with_target(problem, fields[0].parse().unwrap()).solve().unwrap();
        let found = Direction::ALL
            .map(|way| odds.of(way).map_or("-".to_owned(), |value| format!("{value:.6}")));
        assert_eq!(found, fields[2..], "{row}");
    }
}

#[test]
fn whole_games_have_their_known_values() {
    for (size, target, value) in [
        ("2x2", 0, "66.964149"),
        ("2x2", 16, "0.962511"),
        ("2x2", 32, "0.082887"),
        ("3x2", 0, "480.258272"),
        ("2x3", 0, "480.258272"),
        ("3x2", 64, "0.939264"),
        ("3x2", 128, "0.056992"),
    ] {
        let odds = with_target(opening(size), target).solve().unwrap();
        assert_eq!((format!("{:.6}", odds.value()), odds.best()), (value.to_owned(), None));
    }
}

/// The definition, as a memoised search on the core's rules.
struct Plain {
    rules: Rules,
    target: Option<Tile>,
    known: HashMap<Board, f64>,
}

impl Plain {
    fn slide(&mut self, board: &Board, way: Direction) -> Option<f64> {
        let slide = board.slide(way)?;
        let Some(target) = self.target else {
            return Some(slide.points() as f64 + self.afterstate(slide.board()));
        };
        let motions: Vec<_> = board.motions(way).collect();
        Some(if motions.iter().any(|m| m.tile >= target && (m.merged || m.from != m.to)) {
            0.0
        } else if motions.iter().any(|m| m.merged && m.tile.doubled() == Some(target)) {
            1.0
        } else {
            self.afterstate(slide.board())
        })
    }

    fn afterstate(&mut self, board: Board) -> f64 {
        if let Some(&value) = self.known.get(&board) {
            return value;
        }
        let mut value = 0.0;
        for (spawn, chance) in self.rules.spawns(&board) {
            let next = board.with_spawn(spawn).unwrap();
            let slides = Direction::ALL.into_iter().filter_map(|way| self.slide(&next, way));
            value += chance * slides.fold(0.0, f64::max);
        }
        self.known.insert(board, value);
        value
    }
}

/// A board with up to six free cells. The others hold locked tiles, some of them equal.
fn any_problem() -> impl Strategy<Value = (Board, Option<Tile>)> {
    let cells = prop::collection::vec((0..8_u8, 0..40_u8), 25);
    let places = Just((0..25).collect::<Vec<usize>>()).prop_shuffle();
    (2..=5_usize, 2..=4_usize, 3..=5_u8, any::<bool>(), cells, places).prop_map(
        |(width, height, target, is_scattered, cells, mut places)| {
            let size = Size::new(width, height).unwrap();
            places.retain(|&cell| cell < size.cells());
            if !is_scattered {
                places.sort_by_key(|cell| cell / width + cell % width);
            }
            let mut exponents: Vec<_> = cells.iter().map(|&(_, large)| target + large).collect();
            places.iter().take(6).for_each(|&cell| exponents[cell] = cells[cell].0 % target);
            let board = Board::from_exponents(size, &exponents[..size.cells()]).unwrap();
            (board, Tile::from_exponent(target).filter(|_| size.cells() > 6 || is_scattered))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_solver_equals_a_plain_one_under_every_symmetry(
        (board, target) in any_problem(),
        fours in prop_oneof![Just(0_u8), Just(10), Just(100), 0..=100_u8],
    ) {
        let rules = Rules::default().with_four_percent(fours).unwrap();
        let mut plain = Plain { rules, target, known: HashMap::new() };
        let expected = Direction::ALL.map(|way| plain.slide(&board, way));
        for symmetry in Symmetry::ALL {
            let problem = Problem::new(&board.transformed(symmetry), &rules);
            let odds = in_steps(with_target(problem, target.map_or(0, Tile::value)));
            for (way, expected) in Direction::ALL.map(|way| way.transformed(symmetry)).into_iter().zip(expected) {
                prop_assert_eq!(odds.of(way).is_some(), expected.is_some());
                prop_assert!((odds.of(way).unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn threads_and_steps_do_not_change_the_answer() {
    for problem in [with_target(opening("3x3"), 32), endgame()] {
        assert_eq!(problem.threads(3).solve().unwrap(), in_steps(problem));
    }
}

#[test]
fn mirrored_slides_of_an_endgame_tie_exactly() {
    let odds = endgame().solve().unwrap();
    assert_eq!(odds.of(Direction::Left), odds.of(Direction::Right));
    assert!((0.5..1.0).contains(&odds.of(Direction::Left).unwrap()));
}

#[test]
fn progress_rises_to_one_and_a_stop_is_heeded() {
    let stop = AtomicBool::new(false);
    for problem in [opening("3x2"), endgame()] {
        let mut shares = Vec::new();
        problem.threads(1).solve_watched(&stop, |share| shares.push(share)).unwrap();
        assert!(shares.len() > 5 && shares.is_sorted() && shares.last() == Some(&1.0));
    }
    let stopped = opening("3x3").solve_watched(&stop, |_| stop.store(true, Relaxed));
    assert_eq!(stopped, Err(OddsError::Stopped));
}

#[test]
fn too_large_a_problem_is_refused_with_a_target_that_fits() {
    let problem = opening("3x3").memory(4 << 20);
    let Err(OddsError::TooLarge { needed, fits: Some(fits), .. }) = problem.solve() else {
        panic!()
    };
    assert!((300 << 20..1 << 30).contains(&needed), "{needed}");
    assert!(problem.target(fits).solve().is_ok());
    assert!(matches!(opening("8x8").solve(), Err(OddsError::TooLarge { .. })));
    assert_eq!(with_target(opening("2x2"), 4).solve(), Err(OddsError::SmallTarget));
}

#[test]
fn the_memory_that_a_refusal_asks_for_is_enough() {
    for problem in
        [opening("3x2"), with_target(opening("4x2"), 32), with_target(opening("3x3"), 64)]
    {
        let Err(OddsError::TooLarge { needed, .. }) = problem.memory(1).solve() else { panic!() };
        assert!(problem.memory(needed).solve().is_ok(), "{problem:?}");
    }
}

#[test]
fn a_board_that_is_nearly_lost_is_solved_whatever_its_size() {
    let board = "2 2 64 128/256 512 1024 2048/32 64 128 256/512 1024 2048 65536".parse().unwrap();
    let expected = Plain { rules: Rules::default(), target: None, known: HashMap::new() }
        .slide(&board, Direction::Right);
    let found = Problem::new(&board, &Rules::default()).solve().unwrap().of(Direction::Right);
    assert!((found.unwrap() - expected.unwrap()).abs() < 1e-9);
}
