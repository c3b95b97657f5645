//! The rules, on every size and on large tiles.

use game2048_core::{Board, Direction, Game, PlayError, Rules, Size, Symmetry, Tile};
use proptest::{prelude::*, test_runner::RngSeed};

/// Tiles come from three neighbouring values, or they would hardly ever merge.
fn any_board() -> impl Strategy<Value = Board> {
    let sides = prop_oneof![Just((4, 4)), (2..=8_usize, 2..=8_usize), (2..=8_usize, 2..=8_usize)];
    let lowest = prop_oneof![Just(1_u8), Just(15), Just(55), 1..=55_u8];
    (sides, lowest, 0..2_u8).prop_flat_map(|((width, height), lowest, least)| {
        prop::collection::vec(least..4, width * height).prop_map(move |steps| {
            let exponents: Vec<_> =
                steps.iter().map(|&step| if step == 0 { 0 } else { lowest + step - 1 }).collect();
            Board::from_exponents(Size::new(width, height).unwrap(), &exponents).unwrap()
        })
    })
}

fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

fn slid(board: Board, direction: Direction) -> Board {
    board.slide(direction).map_or(board, |slide| slide.board())
}

fn rearranged(board: Board, size: Size, source: impl Fn(usize, usize) -> (usize, usize)) -> Board {
    let cells = (0..size.cells()).map(|cell| source(cell % size.width(), cell / size.width()));
    let exponents: Vec<_> =
        cells.map(|(x, y)| board.exponents()[y * board.size().width() + x]).collect();
    Board::from_exponents(size, &exponents).unwrap()
}

fn turned_clockwise(board: Board) -> Board {
    let (width, height) = (board.size().width(), board.size().height());
    rearranged(board, Size::new(height, width).unwrap(), |x, y| (y, height - 1 - x))
}

fn mirrored(board: Board) -> Board {
    rearranged(board, board.size(), |x, y| (board.size().width() - 1 - x, y))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_slide_conserves_the_tile_sum(board in any_board(), direction in any_direction()) {
        prop_assert_eq!(slid(board, direction).tile_sum(), board.tile_sum());
    }

    #[test]
    fn a_move_adds_exactly_its_spawn(board in any_board(), direction in any_direction(), seed: u64) {
        let mut game = Game::from_board(Rules::default(), seed, board);
        if let Ok(turn) = game.play(direction) {
            prop_assert_eq!(game.board().tile_sum(), board.tile_sum() + turn.spawn().tile().value());
            prop_assert_eq!(Ok(game.board()), slid(board, direction).with_spawn(turn.spawn()));
            prop_assert_eq!((turn.before(), turn.after(), turn.points()), (board, game.board(), game.score()));
            prop_assert_eq!(game.legal_moves(), game.board().legal_moves());
        }
    }

    #[test]
    fn points_are_the_sum_of_the_merged_tiles(board in any_board(), direction in any_direction()) {
        let merged: u64 = board.motions(direction).filter(|motion| motion.merged).map(|motion| motion.tile.value()).sum();
        prop_assert_eq!(board.slide(direction).map_or(0, |slide| slide.points()), merged);
    }

    #[test]
    fn no_tile_merges_twice(board in any_board(), direction in any_direction()) {
        for motion in board.motions(direction) {
            let arrivals: Vec<_> = board.motions(direction).filter(|other| other.to == motion.to).map(|other| other.tile).collect();
            prop_assert_eq!(arrivals, vec![motion.tile; 1 + usize::from(motion.merged)]);
        }
    }

    #[test]
    fn sliding_commutes_with_turning_and_mirroring(board in any_board(), direction in any_direction()) {
        let (clockwise, reflected) = (Direction::ALL[(direction as usize + 1) % 4], Direction::ALL[(4 - direction as usize) % 4]);
        prop_assert_eq!(slid(turned_clockwise(board), clockwise), turned_clockwise(slid(board, direction)));
        prop_assert_eq!(slid(mirrored(board), reflected), mirrored(slid(board, direction)));
    }

    #[test]
    fn each_symmetry_does_what_its_name_says(board in any_board()) {
        let turned = |turns| (0..turns).fold(board, |board, _| turned_clockwise(board));
        for (symmetry, expected) in [
            (Symmetry::Identity, board),
            (Symmetry::TurnClockwise, turned(1)),
            (Symmetry::TurnHalf, turned(2)),
            (Symmetry::TurnAnticlockwise, turned(3)),
            (Symmetry::FlipLeftRight, mirrored(board)),
            (Symmetry::Transpose, mirrored(turned(1))),
            (Symmetry::FlipUpDown, mirrored(turned(2))),
            (Symmetry::AntiTranspose, mirrored(turned(3))),
        ] {
            prop_assert_eq!(board.transformed(symmetry), expected);
            prop_assert_eq!(expected.transformed(symmetry.inverse()), board);
        }
    }

    #[test]
    fn a_move_turns_with_its_board(board in any_board(), direction in any_direction()) {
        for symmetry in Symmetry::ALL {
            let turned_first = slid(board.transformed(symmetry), direction.transformed(symmetry));
            prop_assert_eq!(turned_first, slid(board, direction).transformed(symmetry));
        }
    }

    #[test]
    fn all_symmetries_of_a_board_share_one_canonical_form(board in any_board()) {
        let is_square = board.size().width() == board.size().height();
        prop_assert_eq!(board.symmetries().count(), if is_square { 8 } else { 4 });
        let canonical = board.canonical();
        for (_, other) in board.symmetries() {
            prop_assert_eq!(other.canonical(), canonical);
            prop_assert_eq!(other.transformed(other.canonical_symmetry()), canonical);
            prop_assert!(other.exponents() <= canonical.exponents());
        }
    }

    #[test]
    fn rows_and_columns_hold_every_cell(board in any_board()) {
        prop_assert_eq!(board.rows().count(), board.size().height());
        prop_assert_eq!(board.columns().count(), board.size().width());
        prop_assert!(board.rows().flatten().eq((0..board.size().cells()).map(|cell| board.get(cell))));
        prop_assert!(board.columns().flatten().eq(board.transformed(Symmetry::Transpose).rows().flatten()));
    }

    #[test]
    fn the_motions_carry_the_old_board_to_the_new(board in any_board(), direction in any_direction()) {
        prop_assert!(board.motions(direction).map(|motion| (motion.from, motion.tile)).eq(board.tiles()));
        let mut carried = Board::empty(board.size());
        for motion in board.motions(direction) {
            let value = carried.get(motion.to).map_or(0, Tile::value) + motion.tile.value();
            carried.set(motion.to, Some(Tile::new(value).unwrap())).unwrap();
        }
        prop_assert_eq!(carried, slid(board, direction));
    }

    #[test]
    fn legal_moves_are_exactly_those_that_change_the_board(board in any_board()) {
        let changing: Vec<_> = Direction::ALL.into_iter().filter(|&direction| slid(board, direction) != board).collect();
        prop_assert_eq!(board.legal_moves().len(), changing.len());
        prop_assert_eq!(board.legal_moves().into_iter().collect::<Vec<_>>(), changing);
    }

    #[test]
    fn a_blocked_move_changes_nothing_later_spawns_included(board in any_board(), direction in any_direction(), seed: u64) {
        let settled = (0..8).fold(board, |board, _| slid(board, direction));
        let mut game = Game::from_board(Rules::default(), seed, settled);
        let mut untouched = game.clone();
        prop_assert_eq!(game.play(direction), Err(PlayError::Blocked(direction)));
        prop_assert_eq!(&game, &untouched);
        for direction in Direction::ALL {
            prop_assert_eq!(game.play(direction), untouched.play(direction));
        }
    }

    #[test]
    fn text_round_trips(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
        prop_assert_eq!(board.size().to_string().parse(), Ok(board.size()));
    }

    #[test]
    fn any_text_is_a_board_or_a_one_line_error(text in "[-0-9 ./;,|_\\[\\]\t\r\n\"é]{0,90}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }

    #[test]
    fn the_listed_spawns_are_all_that_can_happen(board in any_board(), percent in 0..=100_u8, word: u32) {
        let rules = Rules::default().with_four_percent(percent).unwrap();
        if let Some(picked) = rules.spawn(&board, word) {
            prop_assert!(rules.spawns(&board).any(|(spawn, _)| spawn == picked));
            prop_assert!((rules.spawns(&board).map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        } else {
            prop_assert_eq!(board.empty_cells().count() + rules.spawns(&board).count(), 0);
        }
    }
}

#[test]
fn an_index_gives_its_direction() {
    assert_eq!([0, 1, 2, 3].map(Direction::from_index), Direction::ALL.map(Some));
    assert_eq!([4, 256, usize::MAX].map(Direction::from_index), [None; 3]);
}

/// Every line of tiles to 131072 and of the two largest, on the tuned 4x4 path and the plain one.
#[test]
fn every_four_cell_line_slides_as_a_list_would() {
    let values: Vec<u8> = (0..=17).chain([56, 57]).collect();
    for number in 0..values.len().pow(4) {
        let line =
            [0, 1, 2, 3].map(|place| values[number / values.len().pow(place) % values.len()]);
        let (mut expected, mut points, mut place) = (line.to_vec(), 0, 1);
        expected.retain(|&tile| tile != 0);
        while place < expected.len() {
            if expected[place - 1] == expected[place] && expected[place] < 57 {
                expected[place - 1] = expected.remove(place) + 1;
                points += 1 << expected[place - 1];
            }
            place += 1;
        }
        for size in [Size::CLASSIC, Size::new(4, 2).unwrap()] {
            let top_row = |row: &[u8]| {
                Board::from_exponents(size, &[row, &[0; 16]].concat()[..size.cells()]).unwrap()
            };
            let slide =
                top_row(&line).slide(Direction::Left).map(|slide| (slide.board(), slide.points()));
            assert_eq!(
                slide,
                Some((top_row(&expected), points)).filter(|slide| slide.0 != top_row(&line))
            );
        }
    }
}

#[test]
fn a_fork_has_the_board_and_score_and_never_the_future() {
    let future = |mut game: Game| -> Vec<_> {
        let next = || Some(game.play(game.legal_moves().get(0)?).unwrap().spawn());
        std::iter::from_fn(next).take(20).collect()
    };
    for seed in 0..20 {
        let mut game = Game::new(seed);
        for _ in 0..10 {
            game.play(game.legal_moves().get(0).unwrap()).unwrap();
        }
        let fork = game.fork(seed);
        assert_eq!((fork.board(), fork.score()), (game.board(), game.score()));
        assert_eq!(fork, game.fork(seed));
        for other in [fork.clone(), game.fork(seed + 1).fork(seed)] {
            assert_ne!(future(other), future(game.clone()));
        }
        assert_ne!(future(fork.fork(seed)), future(fork.clone()));
        assert_ne!(future(game.fork(seed + 1)), future(fork));
    }
}
