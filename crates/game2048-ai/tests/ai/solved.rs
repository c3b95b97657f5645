//! The AI on solved boards: solved during play, or from a table. And where it plays for survival.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, task::Poll};

use game2048_ai::odds::{Problem, Solutions};
use game2048_ai::{
    Ai, Effort, Exact, Network, Player, Scale, Simulation, Source, TableError, TableKind,
    TableState, Tables,
};
use game2048_core::{Board, Direction, Game, Rules, Tile};

const ENDGAME: &str = "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn tile(value: u64) -> Tile {
    Tile::new(value).unwrap()
}

/// The points and the chance of the milestone are both the solver's.
fn assert_solved_whole(ai: &mut Ai, board: &Board, milestone: u64) {
    let analysis = ai.analyse(board, &Rules::default().with_size(board.size()));
    let exact = analysis.exact().unwrap();
    assert_eq!(
        (exact.target(), exact.is_floor(), analysis.scale()),
        (tile(milestone), false, Scale::Points)
    );
    let problem = Problem::new(board, &Rules::default());
    let (points, chances) =
        (problem.solve().unwrap(), problem.target(exact.target()).solve().unwrap());
    for way in Direction::ALL {
        assert_near(analysis.value(way), points.of(way), 1e-3);
        assert_near(exact.chance(way), chances.of(way), 1e-5);
    }
}

fn assert_near(found: Option<f32>, expected: Option<f64>, tolerance: f64) {
    assert_eq!(found.is_some(), expected.is_some());
    let gap = f64::from(found.unwrap_or(0.0)) - expected.unwrap_or(0.0);
    assert!(gap.abs() < tolerance, "{found:?} {expected:?}");
}

#[test]
fn a_tiny_board_is_solved_whole() {
    let mut ai = Ai::without_network();
    assert_solved_whole(&mut ai, &board("2 0 0/0 2 0"), 32);
    assert_solved_whole(&mut ai, &board("32 8 4/0 2 2"), 64);
    assert_solved_whole(&mut ai, &board("2 4/0 2"), 8);
}

/// The endgame's chances, and how many steps they took.
fn endgame(ai: &mut Ai, board: &Board) -> (Option<Exact>, usize) {
    let step = |steps| match ai.endgame(board, &Rules::default()) {
        Poll::Ready(exact) => Some((exact, steps)),
        Poll::Pending => None,
    };
    (0..).find_map(step).unwrap()
}

#[test]
fn an_endgame_is_solved_in_steps_on_request_and_several_are_kept() {
    let (mut ai, rules) = (Ai::embedded(), Rules::default());
    assert!(ai.prepare(&board(ENDGAME), &rules), "choosing a move waits for no solution");
    let (exact, steps) = endgame(&mut ai, &board(ENDGAME));
    let exact = exact.unwrap();
    assert!(steps > 20);
    assert_eq!((exact.target(), exact.is_floor()), (tile(128), true));
    assert_near(exact.chance(Direction::Up), Some(0.811_834), 1e-6);
    assert!(endgame(&mut ai, &board("8192 4096 2048 1024/64 128 256 512/32 8 4 2/0 0 2 0")).1 > 0);

    // The solution that it keeps gives what a fresh one would.
    let mut game = Game::from_board(rules, 1, board(ENDGAME));
    for _ in 0..35 {
        game.play(ai.analyse(&game.board(), &rules).best().unwrap()).unwrap();
    }
    let (fresh, _) = endgame(&mut Ai::without_network(), &game.board());
    assert_eq!(endgame(&mut ai, &game.board()), (Some(fresh.unwrap()), 0));
}

#[test]
fn a_cheap_effort_solves_no_endgame() {
    for effort in [Effort::Depth(2), Effort::Positions(2000)] {
        assert_eq!(endgame(&mut Ai::embedded().with_effort(effort), &board(ENDGAME)), (None, 0));
    }
}

#[test]
fn an_endgame_beyond_the_networks_is_played_by_its_solution_unless_it_is_hopeless() {
    let analyse = |text| Ai::without_network().analyse(&board(text), &Rules::default());
    let solved = analyse("32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/2 0 4 8");
    assert_eq!((solved.source(), solved.scale()), (Source::Solution, Scale::Survival));
    assert_eq!(solved.exact().unwrap().target(), tile(256));
    assert_eq!(solved.exact().unwrap().chance(solved.best().unwrap()), Some(solved.best_value()));
    let stuck = analyse("32768 16384 8192 4096/256 512 1024 2048/8 128 16 64/2 32 4 0");
    assert_eq!(stuck.source(), Source::Heuristic);
}

#[test]
fn the_two_largest_tiles_are_merged_into_their_corner() {
    for top in [1024, 2048, 4096, 8192, 16384] {
        for rest in ["256 0/4 8 4 128/4 0 2 0/4 0 0 0", "64 2/16 8 4 0/2 0 0 0/0 0 0 2"] {
            let board = board(&format!("{top} {top} {rest}"));
            let analysis = Ai::embedded().analyse(&board, &Rules::default());
            assert_eq!(analysis.best(), Some(Direction::Left), "{board} {analysis:?}");
        }
    }
}

#[test]
fn a_certain_loss_is_worth_nothing() {
    let late = board("0 8 512 8192/2 32 16 1024/8 4 8 16/4 2 4 2");
    let analysis = Ai::embedded().analyse(&late, &Rules::default());
    assert_eq!((analysis.scale(), analysis.value(Direction::Left)), (Scale::Survival, Some(0.0)));
    let mut shallow = Ai::embedded().with_effort(Effort::Depth(1));
    let early = board("2 4 16 4/8 16 128 4/4 8 16 64/2 16 8 4");
    assert_eq!(shallow.choose(&early, &Rules::default()), Some(Direction::Up));
}

#[test]
fn the_survival_network_gets_through_the_last_stage() {
    // The n-tuple network alone does less than one time in ten.
    let start = board("16384 4096 1024 4/8192 2048 512 2/16 8 4 2/4 0 0 0");
    let ai = Ai::embedded().with_effort(Effort::Positions(2000));
    let summary = Simulation::new(100).start(start).until(tile(32768)).run(ai, |_| ()).unwrap();
    assert!(summary.reached(tile(32768)) > 0.55, "{}", summary.reached(tile(32768)));
}

#[test]
fn the_built_in_book_gives_up_under_a_quarter_of_a_point_late_in_the_last_stage() {
    let given_up = chance_given_up("16384 8192 4096 2/2048 1024 512 4/256 128 64 4/8 2 2 0");
    assert!(given_up < 0.0025, "{given_up}");
}

#[test]
fn the_built_in_book_gives_up_under_half_a_point_late_in_the_long_block() {
    let given_up = chance_given_up("32768 16384 8192 512/4096 2048 1024 256/128 64 8 2/2 2 0 0");
    assert!(given_up < 0.005, "{given_up}");
}

#[test]
fn the_last_512_before_65536_is_made_and_play_goes_on_after_it() {
    // With the large tiles locked, the exact chance is 9.5%.
    let start = board("32768 16384 8192 512/4096 2048 1024 16/2 2 4 8/0 0 0 0");
    let simulation = Simulation::new(150).start(start).until(tile(65536));
    let ai = Ai::embedded().with_effort(Effort::Positions(500));
    let made = simulation.run(ai.clone(), |_| ()).unwrap().reached(tile(65536));
    assert!(made > 0.04, "{made}");

    let after = Simulation::new(10).start(board("65536 8 4 2/4 2 0 0/0 0 0 0/0 0 0 0"));
    assert_eq!(after.move_limit(2000).run(ai, |_| ()).unwrap().cut_short(), 10);
}

/// How much of the exact chance of a 512 the AI's moves give up in a game from this board, on average.
fn chance_given_up(start: &str) -> f64 {
    const GAMES: u64 = 100;
    let start = board(start);
    let (rules, mut solutions, mut given_up) = (Rules::default(), Solutions::default(), 0.0);
    let mut ai = Ai::embedded();
    for seed in 0..GAMES {
        let mut game = Game::from_board(rules, seed, start);
        while game.board().tiles().filter(|&(_, it)| it == tile(256)).count() == 1 {
            let Poll::Ready(chances) = solutions.step(&game.board(), &rules, tile(512)) else {
                continue;
            };
            let chances = chances.unwrap();
            let highest = chances.into_iter().flatten().fold(0.0, f64::max);
            let Some(way) = ai.choose(&game.board(), &rules).filter(|_| highest < 1.0) else {
                break;
            };
            // Past a slide that moves the block, the solution has no more to say.
            let Some(chance) = chances[way as usize].filter(|&chance| chance > 0.0) else { break };
            given_up += highest - chance;
            game.play(way).unwrap();
        }
    }
    given_up / GAMES as f64
}

#[test]
fn the_move_that_is_played_is_the_one_that_an_analysis_ranks_first() {
    let (rules, mut ai) = (Rules::default(), Ai::embedded());
    let mut game =
        Game::from_board(rules, 1, board("16384 4096 1024 4/8192 2048 512 2/16 8 4 2/4 0 0 0"));
    for _ in 0..100 {
        let way = ai.choose(&game.board(), &rules).unwrap();
        assert_eq!(ai.analyse(&game.board(), &rules).best(), Some(way));
        game.play(way).unwrap();
    }
}

#[test]
fn risk_is_given_from_4096_on_and_grows_with_the_large_tiles() {
    let risk = |text: &str| Network::embedded().risk(&board(text));
    assert_eq!(risk("2048 1024 512 4/16 8 4 2/4 0 0 0/0 0 0 0"), None);
    let easy = risk("16384 32 8 4/16 8 4 2/4 0 0 0/0 0 0 0").unwrap();
    let hard = risk("16384 4096 1024 4/8192 2048 512 2/32 16 8 2/4 0 0 0").unwrap();
    assert!(easy < 0.05 && hard > 0.1, "{easy} {hard}");
    let after = |top| risk(&format!("{top} 32 8 4/16 8 4 2/4 0 0 0/0 0 0 0"));
    assert!(after(32768).unwrap() < hard && after(65536) == after(32768));
}

#[test]
fn searches_on_the_two_networks_do_not_share_their_values() {
    let (rules, late) = (Rules::default(), board("8192 1024 4096 16/4 8 64 2/2 0 8 0/2 0 0 0"));
    let mut used = Ai::embedded();
    let for_survival = used.analyse(&late, &rules);
    let mut plain = used.with_effort(Effort::Depth(2));
    let fresh = Ai::embedded().with_effort(Effort::Depth(2)).analyse(&late, &rules);
    assert_eq!(plain.analyse(&late, &rules), fresh);
    assert_eq!(plain.with_effort(Effort::default()).analyse(&late, &rules), for_survival);
}

#[test]
fn a_table_is_exact_until_it_is_damaged() {
    let (folder, kind) = (tempfile::tempdir().unwrap(), TableKind::FourByTwo);
    let (folder, stop) = (folder.path(), AtomicBool::new(false));
    assert_eq!(Tables::check(folder, kind), TableState::Missing);
    Tables::build(folder, kind, 0, &stop, |_| ()).unwrap();
    assert!(matches!(Tables::check(folder, kind), TableState::Ready(_)));
    let (wide, tall) = (board("256 128 32 4/2 8 0 2"), board("256 2/128 8/32 0/4 2"));
    let mut ai = Ai::without_network().with_tables(Tables::open(folder));
    assert_solved_whole(&mut ai, &wide, 512);
    assert_solved_whole(&mut ai, &tall, 512);
    let other_odds = Rules::default().with_four_percent(50).unwrap();
    assert_eq!(ai.analyse(&wide, &other_odds).exact(), None);

    // A build that is stopped, and one that meets another, leave the table as it was.
    let rebuilt = Tables::build(folder, kind, 1, &stop, |_| {
        assert!(matches!(Tables::build(folder, kind, 1, &stop, |_| ()), Err(TableError::Busy)));
        assert!(matches!(Tables::remove(folder, kind), Err(TableError::Busy)));
        stop.store(true, Relaxed);
    });
    assert!(matches!(rebuilt, Err(TableError::Stopped)));
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(Tables::open(folder).has(kind) && names.filter(|name| name != "lock").count() == 1);

    let path = folder.join("4x2.table");
    let mut bytes = fs::read(&path).unwrap();
    fs::write(folder.join("3x3.table"), &bytes).unwrap();
    assert_eq!(Tables::check(folder, TableKind::ThreeByThree), TableState::Unusable);
    // All but the index, so that it still opens.
    bytes.chunks_mut(512).rev().skip(40).for_each(|block| block[7] ^= 1);
    fs::write(&path, &bytes).unwrap();
    let tables = Tables::open(folder);
    assert!(tables.has(kind));
    assert_eq!(ai.with_tables(tables.clone()).analyse(&wide, &Rules::default()).exact(), None);
    assert!(!tables.has(kind) && Tables::check(folder, kind) == TableState::Unusable);
    fs::write(&path, &bytes[..512 * 100]).unwrap();
    assert!(!Tables::open(folder).has(kind));
    assert!(Tables::remove(folder, kind).unwrap() && !Tables::remove(folder, kind).unwrap());
}
