//! The search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_ai::{
    Ai, Analysis, Effort, EvaluationError, Network, Player, Random, Scale, Searcher, Simulation,
};
use game2048_core::{Board, Direction, Game, Rules, Size};
use proptest::{prelude::*, test_runner::RngSeed};

fn at_depth(depth: u8) -> Ai {
    Ai::embedded().with_effort(Effort::Depth(depth))
}

/// Expectimax on the core's own rules, with no table, taking only its leaves from the network.
fn brute_force(leaves: &Network, board: &Board, direction: Direction, depth: u8) -> Option<f64> {
    let slide = board.slide(direction)?;
    if depth == 1 {
        return Some(slide.points() as f64 + f64::from(leaves.evaluate(&slide.board())?));
    }
    let after_spawn = |(spawn, chance): (_, f64)| {
        let next = slide.board().with_spawn(spawn).unwrap();
        chance
            * Direction::ALL
                .into_iter()
                .filter_map(|way| brute_force(leaves, &next, way, depth - 1))
                .fold(0.0, f64::max)
    };
    Some(
        slide.points() as f64
            + Rules::default().spawns(&slide.board()).map(after_spawn).sum::<f64>(),
    )
}

/// Whether the game is over after this slide, whatever spawns.
fn is_doomed(board: &Board, direction: Direction) -> bool {
    board.slide(direction).map(|slide| slide.board()).is_some_and(|after| {
        let mut spawns = Rules::default().spawns(&after);
        spawns.all(|(spawn, _)| after.with_spawn(spawn).unwrap().legal_moves().is_empty())
    })
}

#[test]
fn the_search_equals_a_brute_force_expectimax() {
    let (mut game, mut random, leaves) = (Game::new(3), Random::default(), Network::embedded());
    let mut compared = 0;
    while let Some(direction) = random.choose(&game.board(), &game.rules()) {
        for depth in [2, 3]
            .into_iter()
            .filter(|_| game.spawn_number() % 7 == 0 || game.board().empty_cells().count() < 2)
        {
            let analysis = at_depth(depth).analyse(&game.board(), &game.rules());
            for way in Direction::ALL {
                let expected = brute_force(&leaves, &game.board(), way, depth);
                let expected =
                    expected.map(|it| if is_doomed(&game.board(), way) { 0.0 } else { it });
                match (analysis.value(way), expected) {
                    (Some(found), Some(expected)) => assert!(
                        (f64::from(found) - expected).abs() <= 1e-5 * expected,
                        "{found} {expected}"
                    ),
                    (found, expected) => assert_eq!(found.is_some(), expected.is_some()),
                }
                compared += 1;
            }
        }
        game.play(direction).unwrap();
    }
    assert!(compared > 100);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_certain_loss_has_the_lowest_value_on_every_scale(
        mut cells in prop::array::uniform16(1..=9_u8),
        // For the n-tuples, the survival network and, with no network, the heuristic.
        (top, has_network) in prop::sample::select(&[(10, true), (13, true), (10, false)]),
        effort in prop::sample::select(&[Effort::Depth(1), Effort::Depth(2), Effort::Positions(500)]),
    ) {
        // Few neighbours are equal, so that many slides end the game.
        (0..16).for_each(|cell| cells[cell] += u8::from(usize::from(cells[cell]) % 2 == (cell + cell / 4) % 2));
        (cells[0], cells[15]) = (top, 0);
        let board = Board::from_exponents(Size::CLASSIC, &cells).unwrap();
        let ai = if has_network { Ai::embedded() } else { Ai::without_network() };
        let analysis = ai.with_effort(effort).analyse(&board, &Rules::default());
        for (way, value) in analysis.ranked() {
            prop_assert!(value == 0.0 || value > 0.0 && !is_doomed(&board, way));
            prop_assert!(is_doomed(&board, way) || !is_doomed(&board, analysis.best().unwrap()));
        }
    }

    #[test]
    fn exactly_the_legal_moves_get_a_value_however_large_the_tiles(
        lowest in prop_oneof![Just(1_u8), Just(12), Just(52), 1..=52_u8],
        steps in prop::array::uniform16(0..7_u8),
    ) {
        let board = Board::from_exponents(Size::CLASSIC, &steps.map(|step| if step == 0 { 0 } else { lowest + step - 1 })).unwrap();
        let analysis = at_depth(2).analyse(&board, &Rules::default());
        for way in Direction::ALL {
            prop_assert_eq!(analysis.value(way).is_some_and(|value| value.is_finite() && value >= 0.0), board.legal_moves().contains(way));
        }
    }
}

#[test]
fn tiles_past_32768_merge_only_with_their_equals() {
    let best =
        |text: &str| Ai::embedded().analyse(&text.parse().unwrap(), &Rules::default()).best();
    assert_eq!(best("131072 65536 32768 16384/2 4 8 16/4 8 16 32/2 4 8 16"), None);
    assert!(matches!(
        best("65536 65536 4 2/2 4 8 16/4 8 16 32/2 4 8 16"),
        Some(Direction::Left | Direction::Right)
    ));
    let chain = "65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32/2 2 8 16".parse().unwrap();
    let analysis = at_depth(2).analyse(&chain, &Rules::default());
    assert_eq!((analysis.scale(), analysis.ranked().count()), (Scale::Heuristic, 2));
}

#[test]
fn a_result_does_not_depend_on_earlier_searches() {
    let (mut game, mut ai) = (Game::new(9), Ai::embedded());
    for _ in 0..30 {
        let analysis = ai.analyse(&game.board(), &game.rules());
        assert_eq!(analysis, Ai::embedded().analyse(&game.board(), &game.rules()));
        game.play(analysis.best().unwrap()).unwrap();
    }
}

#[test]
fn the_built_in_network_is_small_and_strong() {
    assert!(Network::embedded_bytes().len() < 10_000_000);
    // It averages 190,000, and the mean of 100 games is within 25,000 of that.
    assert!(Simulation::new(100).run(at_depth(1), |_| ()).unwrap().mean_score() > 160_000.0);
}

#[test]
fn the_heuristic_far_outplays_chance() {
    let simulation = Simulation::new(30).rules(Rules::default().with_size("3x3".parse().unwrap()));
    let by_chance = simulation.run_random(|_| ()).unwrap().mean_score();
    assert!(simulation.run(at_depth(3), |_| ()).unwrap().mean_score() > 5.0 * by_chance);
}

#[test]
fn a_stopped_search_gives_its_deepest_whole_result() {
    let (stop, game) = (Arc::new(AtomicBool::new(false)), Game::new(1));
    let watch = |so_far: &Analysis| stop.store(so_far.depth() == 3, Relaxed);
    let stopped =
        at_depth(5).stop_on(stop.clone()).analyse_watched(&game.board(), &game.rules(), watch);
    assert_eq!(stopped, at_depth(3).analyse(&game.board(), &game.rules()));
}

#[test]
fn the_search_with_the_network_as_its_evaluator_is_the_ai() {
    let network = Network::embedded();
    let evaluate = |afterstate: &Board| network.evaluate(afterstate).unwrap();
    let (board, rules) =
        ("512 64 8 2/16 32 4 0/2 4 0 0/2 0 0 0".parse().unwrap(), Rules::default());
    let own =
        Searcher::new(evaluate, 0.0).with_effort(Effort::Depth(3)).analyse(&board, &rules).unwrap();
    assert_eq!(own.ranked().count(), 3);
    for ((way, value), expected) in own.ranked().zip(at_depth(3).analyse(&board, &rules).ranked()) {
        assert!(way == expected.0 && (value / expected.1 - 1.0).abs() < 1e-5);
    }
    assert_eq!(network.evaluate(&"2 0/0 0".parse().unwrap()), None);
}

#[test]
fn lowering_every_evaluation_and_the_lost_value_lowers_every_move_alike() {
    // Some moves may lose within three moves, so the value of a lost board matters.
    let (board, rules) = ("2 4 8/16 0 32/64 128 2".parse().unwrap(), Rules::default());
    let analyse = |effort, drop: f32, lost: f32| {
        let room = |afterstate: &Board| 100.0 * afterstate.empty_cells().count() as f32 - drop;
        Searcher::new(room, lost - drop).with_effort(effort).analyse(&board, &rules).unwrap()
    };
    for effort in [Effort::Depth(1), Effort::Depth(3), Effort::Positions(500)] {
        let (high, low) = (analyse(effort, 0.0, 0.0), analyse(effort, 1000.0, 0.0));
        assert_eq!((low.ranked().count(), low.depth()), (4, high.depth()));
        assert!((high.best_value() - low.best_value() - 1000.0).abs() < 0.01);
        for (way, value) in high.ranked() {
            assert!((value - low.value(way).unwrap() - 1000.0).abs() < 0.01, "{high:?} {low:?}");
        }
    }
    let lowest = analyse(Effort::Depth(3), 0.0, f32::MIN);
    assert!(lowest.ranked().all(|(_, value)| value.is_finite()));
    assert!(lowest.ranked().any(|(_, value)| value < -1e30), "{lowest:?}");
}

#[test]
fn an_evaluation_that_is_not_finite_is_an_error_that_names_its_board() {
    let (board, rules) = ("0 4/2 8".parse().unwrap(), Rules::default());
    let bad: Board = "2 4/0 8".parse().unwrap();
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let evaluate = |afterstate: &Board| if *afterstate == bad { value } else { 1.0 };
        let mut bot = Searcher::new(evaluate, 0.0);
        let found = bot.analyse(&board, &rules);
        assert!(matches!(found, Err(EvaluationError::Afterstate(_, named)) if named == bad));
        let message = Simulation::new(1).start(board).run(bot, |_| ()).unwrap_err().to_string();
        assert!(message.contains(&format!("gave {value} for the board 2 4/0 8")), "{message}");
        let found = Searcher::new(|_: &Board| 1.0, value).analyse(&board, &rules);
        assert!(matches!(found, Err(EvaluationError::Lost(_))));
    }
}
