//! Random games on a batch: simulations under any options, and rollouts.

use game2048_ai::odds::Problem;
use game2048_ai::{Random, Rollouts, Simulation};
use game2048_core::{Board, Direction, Game, Rules, Tile};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn a_batch_gives_the_outcomes_of_single_games_under_every_option() {
    let starts = ["2 4/4 2", "4 8 16/2 0 0/0 0 2", "64 32 16 8/2 4 8 16/0 2 4 2/0 0 0 0"];
    let openings = ["2x2", "3x3", "4x4", "5x3", "7x8"].map(|size| {
        let rules = Rules::default().with_size(size.parse().unwrap());
        Simulation::new(300).rules(rules.with_four_percent(30).unwrap())
    });
    let from_boards = starts.map(|start| Simulation::new(300).start(board(start)));
    for simulation in openings.into_iter().chain(from_boards).chain([Simulation::new(9)]) {
        for limit in [0, 1, 25, 150] {
            for until in [Tile::TWO, Tile::FOUR, Tile::new(32).unwrap(), Tile::MAX] {
                let simulation = simulation.clone().threads(1).move_limit(limit).until(until);
                let (mut single, mut batched) = (Vec::new(), Vec::new());
                simulation.run(Random::default(), |&outcome| single.push(outcome)).unwrap();
                simulation.run_random(|&outcome| batched.push(outcome)).unwrap();
                assert_eq!(batched, single, "{simulation:?}");
            }
        }
    }
}

/// The points to expect of random play after a slide, within so many moves.
fn expected_points(board: &Board, way: Direction, moves: u64, rules: &Rules) -> Option<f64> {
    let slide = board.slide(way)?;
    let later = rules.spawns(&slide.board()).filter(|_| moves > 1).map(|(spawn, chance)| {
        let next = slide.board().with_spawn(spawn).unwrap();
        let points = Direction::ALL.map(|way| expected_points(&next, way, moves - 1, rules));
        chance * points.iter().flatten().sum::<f64>() / next.legal_moves().len().max(1) as f64
    });
    Some(slide.points() as f64 + later.sum::<f64>())
}

#[test]
fn rollouts_come_to_the_exact_mean_of_random_play() {
    let rules = Rules::default().with_four_percent(40).unwrap();
    let boards = ["16 4/0 8", "2 4/4 2", "8 8/2 32", "2 2 4/8 16 32", "16 4/0 8"].map(board);
    for limit in [1, 2, 6] {
        let found = Rollouts::new(20_000).move_limit(limit).of_each(&boards, &rules);
        for (board, found) in boards.iter().zip(&found) {
            for way in Direction::ALL {
                let (found, exact) =
                    (found[way as usize], expected_points(board, way, limit, &rules));
                assert_eq!(found.is_some(), exact.is_some());
                let (found, exact) = (found.unwrap_or(0.0), exact.unwrap_or(0.0));
                assert!((found - exact).abs() <= 0.04 * exact, "{board} {way}: {found}, {exact}");
            }
        }
    }
}

#[test]
fn rollouts_repeat_and_share_no_games() {
    let (start, rules) = (Game::new(1).board(), Rules::default());
    let of_seed = |seed| Rollouts::new(50).seed(seed).of_each(&[start; 2], &rules);
    assert_eq!(of_seed(0), of_seed(0));
    assert_eq!(of_seed(0)[0], Rollouts::new(50).of(&start, &rules));
    assert!(of_seed(0)[0] != of_seed(0)[1] && of_seed(0)[0] != of_seed(1)[0]);
    let whole_games = Rollouts::new(20_000).of(&start, &rules);
    assert!(whole_games.iter().flatten().all(|points| (1050.0..1140.0).contains(points)));
}

#[test]
fn boards_that_are_solved_together_get_the_answers_that_each_gets_alone() {
    let mut boards = vec![board("2 4/4 2"), board("4096 2/0 4")];
    for seed in 0..3 {
        let mut game = Game::with_rules(Rules::default().with_size("3x2".parse().unwrap()), seed);
        while let Some(way) = game.legal_moves().into_iter().last() {
            boards.push(game.play(way).unwrap().after());
        }
    }
    boards.extend(["1048576 2/0 4", "1048576 4/2 4", "1048576 4/4 0"].map(board));
    let rules = Rules::default().with_four_percent(25).unwrap();
    for target in [None, Some(Tile::new(16).unwrap())] {
        let problem = |board| {
            let problem = Problem::new(board, &rules).threads(1);
            target.map_or(problem, |tile| problem.target(tile))
        };
        let alone: Vec<_> = boards.iter().map(|board| problem(board).solve().unwrap()).collect();
        assert_eq!(problem(&boards[0]).solve_each(&boards, &false.into()).unwrap(), alone);
    }
    let tight = Problem::new(&boards[0], &rules).memory(100);
    assert!(tight.solve_each(&boards, &false.into()).is_err());
}
