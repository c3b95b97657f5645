//! Holds a batch equal to the plain rules, on every instruction set that this processor has.

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, SimdBase};
use proptest::{prelude::*, test_runner::RngSeed};

use super::vectors::vectorized;
use super::*;
use crate::slide::{plain_legal_moves, plain_slide};
use crate::{Size, Tile, stream::Stream};

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    }
}

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::try_detect().unwrap_or(Level::baseline());
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_mut, reason = "only x86 has more"))]
    let mut levels = vec![Level::baseline(), best];
    #[cfg(feature = "_test-scalar")]
    levels.push(Level::fallback());
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    levels
}

fn all_vectors() -> impl Iterator<Item = Vectors> {
    levels().into_iter().map(Vectors::only).chain([Vectors::detect()])
}

/// Four neighbouring values, so that tiles merge, around the nibble's limit and the largest tile.
#[cfg(feature = "std")]
pub(crate) fn any_classic_board() -> impl Strategy<Value = Board> {
    let lowest = prop_oneof![Just(1_u8), Just(14), Just(54), 1..=54_u8];
    (lowest, prop::array::uniform16(0..5_u8)).prop_map(|(lowest, steps)| {
        Board::classic(steps.map(|step| if step == 0 { 0 } else { lowest + step - 1 }))
    })
}

fn all_sizes() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|width| (2..=8).map(move |height| Size::new(width, height).unwrap()))
}

fn rules_of(size: Size, four_percent: u8) -> Rules {
    Rules::default().with_size(size).with_four_percent(four_percent).unwrap()
}

/// Half are 4x4, which has kernels of its own.
fn any_rules() -> impl Strategy<Value = Rules> {
    let size = prop_oneof![Just(Size::CLASSIC), prop::sample::select(Vec::from_iter(all_sizes()))];
    let percent = prop_oneof![Just(10), Just(0), Just(100), 0..=100_u8];
    (size, percent).prop_map(|(size, percent)| rules_of(size, percent))
}

/// A board of neighbouring values, so that tiles merge. Some boards are full, and some are lost.
fn board_from(size: Size, seed: u64) -> Board {
    let mut stream = Stream::new(seed, 0);
    let mut below = |bound: u32| (stream.next_word() % bound) as u8;
    let (values, has_gaps) = ([2, 4, 12][usize::from(below(3))], below(3) > 0);
    let highest = [values, 17, 57, values + below(40)][usize::from(below(4))];
    let mut board = Board::empty(size);
    for cell in &mut board.cells[..size.cells()] {
        *cell = if has_gaps && below(5) == 0 { 0 } else { highest - below(values.into()) };
    }
    board
}

/// Plays by the plain rules alone. Gives the afterstate and the points.
fn play_plainly(game: &mut Game, direction: Direction) -> (Board, u64) {
    let Some(slide) = plain_slide(&game.board(), direction) else { return (game.board(), 0) };
    let word = Stream::new(game.seed(), game.spawn_number()).next_word();
    let board = slide.board.with_spawn(game.rules().spawn(&slide.board, word).unwrap()).unwrap();
    let score = game.score().saturating_add(slide.points);
    *game = Game::resume(game.rules(), game.seed(), board, score, game.spawn_number() + 1);
    (slide.board, slide.points)
}

fn boards_in(exponents: &[u8], size: Size) -> Vec<Board> {
    exponents
        .chunks(size.cells())
        .map(|cells| Board::from_exponents(size, cells).unwrap())
        .collect()
}

fn check_outputs(batch: &Batch<AnySize>, games: &[Game]) {
    assert!(batch.scores().eq(games.iter().map(Game::score)));

    let mut numbers = vec![u64::MAX; games.len()];
    batch.write_scores(&mut numbers).unwrap();
    assert!(batch.scores().eq(numbers.iter().copied()));
    batch.write_points(&mut numbers).unwrap();
    assert!(batch.points().eq(numbers));

    let mut tops = vec![u8::MAX; games.len()];
    batch.write_top_exponents(&mut tops).unwrap();
    let tops = tops.into_iter().map(Tile::from_exponent);
    assert!(tops.eq(games.iter().map(|game| game.board().top_tile())));

    let size = batch.rules().size();
    let mut afterstates = vec![u8::MAX; 4 * size.cells() * games.len()];
    let mut points = vec![[u64::MAX; 4]; games.len()];
    batch.write_slides(&mut afterstates, &mut points).unwrap();
    let afterstates = boards_in(&afterstates, size);
    for (index, game) in games.iter().enumerate() {
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            let slide = plain_slide(&game.board(), direction);
            let expected = slide.map_or((game.board(), 0), |slide| (slide.board, slide.points));
            assert_eq!((afterstates[4 * index + way], points[index][way]), expected);
        }
    }
}

/// Steps `batch` beside `games`, which it holds. Its new games begin on `start`, if there is one.
fn check_steps(mut batch: Batch<AnySize>, mut games: Vec<Game>, start: Option<Board>, steps: u64) {
    let (rules, size, mut next_seed) = (batch.rules(), batch.rules().size(), batch.next_seed());
    let new_game = |seed| match start {
        Some(board) => Game::from_board(rules, seed, board),
        None => Game::with_rules(rules, seed),
    };
    let mut exponents = vec![u8::MAX; size.cells() * games.len()];
    let mut chooser = Stream::new(!next_seed, 0);
    for step in 0..steps {
        // Stretches with many blocked moves, and stretches with none, which take another path.
        let is_careful = step % 100 >= 40;
        let choose = |game: &Game| {
            let word = chooser.next_word() as usize;
            let legal = game.legal_moves();
            let careful = legal.get(word % legal.len().max(1)).filter(|_| is_careful);
            careful.unwrap_or(Direction::ALL[word % 4])
        };
        let directions: Vec<_> = games.iter().map(choose).collect();
        batch.step(&directions).unwrap();
        batch.write_boards(&mut exponents).unwrap();
        let boards = boards_in(&exponents, size).into_iter();
        batch.write_afterstates(&mut exponents).unwrap();
        let outputs: Vec<_> = boards.zip(boards_in(&exponents, size)).zip(batch.points()).collect();
        assert_eq!(outputs.len(), games.len());
        for (index, (game, ((board, afterstate), points))) in
            games.iter_mut().zip(outputs).enumerate()
        {
            assert_eq!((afterstate, points), play_plainly(game, directions[index]));
            assert_eq!([Some(board), batch.board(index)], [Some(game.board()); 2]);
            assert_eq!(batch.legal_moves()[index], plain_legal_moves(&game.board()));
            assert_eq!(batch.game(index).as_ref(), Some(&*game));
        }
        assert_eq!(batch.next_seed(), next_seed);
        if step % 7 == 0 {
            check_outputs(&batch, &games);
        }
        assert!(batch.ended().eq((0..games.len()).filter(|&index| games[index].is_over())));
        // Ended games must also wait unharmed.
        let mut endings = Vec::new();
        if is_careful || step % 3 == 0 {
            batch.restart_ended(|ending| endings.push(ending));
            let ended = (0..games.len()).filter(|&index| games[index].is_over());
            assert!(endings.iter().map(|ending| ending.index).eq(ended));
        }
        if step % 5 == 2 {
            endings.push(batch.restart_at(chooser.next_word() as usize % games.len()).unwrap());
        }
        for ending in endings {
            let game = core::mem::replace(&mut games[ending.index], new_game(next_seed));
            assert_eq!(
                (ending.seed, ending.board, ending.score),
                (game.seed(), game.board(), game.score())
            );
            assert_eq!((ending.spawn_number, ending.next_seed), (game.spawn_number(), next_seed));
            next_seed = next_seed.wrapping_add(1);
        }
        // The caller's own games come in at every place in the window of draws.
        let index = chooser.next_word() as usize % games.len();
        if step % 5 == 0 {
            games[index] = games[(index + 1) % games.len()].clone();
            batch.replace(index, &games[index]).unwrap();
        } else if step % 5 == 1 && games.len() > 8 {
            games[index] = new_game(step);
            batch.restart(&[(index, step)]).unwrap();
        } else if step % 5 == 3 && games.len() > 8 {
            games[index] = Game::from_board(rules, step, board_from(size, step));
            batch.restart_from(&[(index, step, games[index].board())]).unwrap();
        }
    }
}

/// Checks new games, which begin on `start` if there is one, on every instruction set.
fn check_new_games(rules: Rules, start: Option<Board>, len: usize, seed: u64, steps: u64) {
    let games = (0..len as u64).map(|number| match start {
        Some(board) => Game::from_board(rules, seed.wrapping_add(number), board),
        None => Game::with_rules(rules, seed.wrapping_add(number)),
    });
    for vectors in all_vectors() {
        let batch = Batch::with_vectors(vectors, rules, start.map(Start::new), len, seed);
        assert_eq!(batch.next_seed(), seed.wrapping_add(len as u64));
        check_steps(batch, games.clone().collect(), start, steps);
    }
}

#[test]
fn every_size_follows_the_plain_rules() {
    for (size, seed) in all_sizes().zip(0..) {
        check_new_games(rules_of(size, 10), None, 66, seed, 50);
        check_new_games(rules_of(size, 10), Some(board_from(size, seed)), 9, seed, 50);
    }
}

#[test]
fn every_share_of_fours_follows_the_plain_rules() {
    for percent in 0..=100 {
        let size = [Size::CLASSIC, Size::new(3, 2).unwrap()][usize::from(percent % 2)];
        check_new_games(rules_of(size, percent), None, 20, percent.into(), 36);
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn each_game_is_the_game_of_its_seed(
        rules in any_rules(),
        len in 1..150_usize,
        seed in prop_oneof![any::<u64>(), Just(u64::MAX - 9)],
        start in prop::option::weighted(0.3, any::<u64>()),
    ) {
        check_new_games(rules, start.map(|start| board_from(rules.size(), start)), len, seed, 260);
    }

    #[test]
    fn large_tiles_and_late_positions_follow_the_plain_rules(
        rules in any_rules(),
        starts in prop::collection::vec((
            any::<u64>(),
            prop_oneof![0..1000_u64, Just(u64::MAX - 5)],
            prop_oneof![0..100_u64, Just((1 << 36) - 50)],
        ), 1..140),
    ) {
        let resume = |&(seed, score, spawns)| {
            Game::resume(rules, seed, board_from(rules.size(), !seed), score, spawns)
        };
        let games: Vec<_> = starts.iter().map(resume).collect();
        for vectors in all_vectors() {
            let mut batch = Batch::with_vectors(vectors, rules, None, games.len(), 0);
            for (index, game) in games.iter().enumerate() {
                batch.replace(index, game).unwrap();
            }
            check_steps(batch, games.clone(), None, 80);
        }
    }
}

#[test]
fn the_arrays_of_a_4x4_batch_are_the_bytes_of_any_other() {
    let (mut arrays, mut bytes) = (Batch::new(70, 5), Batch::with_rules(Rules::default(), 70, 5));
    for direction in Direction::ALL {
        arrays.step(&[direction; 70]).unwrap();
        bytes.step(&[direction; 70]).unwrap();
    }
    let (mut boards, mut expected) = ([[0; 16]; 70], [0; 16 * 70]);
    arrays.write_boards(&mut boards).unwrap();
    bytes.write_boards(&mut expected).unwrap();
    assert!(boards.as_flattened() == expected && arrays.boards().eq(boards));
    arrays.write_afterstates(&mut boards).unwrap();
    bytes.write_afterstates(&mut expected).unwrap();
    assert!(boards.as_flattened() == expected && arrays.afterstates().eq(boards));

    let (mut slides, mut expected) = ([[[0; 16]; 4]; 70], [0; 64 * 70]);
    let (mut points, mut expected_points) = ([[0; 4]; 70], [[1; 4]; 70]);
    arrays.write_slides(&mut slides, &mut points).unwrap();
    bytes.write_slides(&mut expected, &mut expected_points).unwrap();
    assert!(slides.as_flattened().as_flattened() == expected && points == expected_points);
}

#[test]
fn games_restart_on_the_start_that_was_set_last() {
    let [first, second] = ["2 0 0/0 0 4", "8 8 0/0 0 0"].map(|board| board.parse().unwrap());
    let mut batch = Batch::from_board(Rules::default(), 2, 10, first);
    batch.set_start(second).unwrap();
    batch.restart_at(1).unwrap();
    assert_eq!(batch.game(0), Some(Game::from_board(Rules::default(), 10, first)));
    assert_eq!(batch.game(1), Some(Game::from_board(Rules::default(), 12, second)));
}

#[test]
fn misuse_is_an_error() {
    let mut batch = Batch::new(3, 0);
    assert_eq!(batch.step(&[Direction::Up]), Err(StepError { games: 3, directions: 1 }));
    assert_eq!(batch.replace(3, &Game::new(0)), Err(ReplaceError::NoSuchGame(3)));
    let wide = Game::with_rules(Rules::default().with_size("5x4".parse().unwrap()), 0);
    assert_eq!(batch.replace(0, &wide), Err(ReplaceError::OtherRules));
    assert_eq!(batch.restart(&[(0, 9), (3, 9)]), Err(ReplaceError::NoSuchGame(3)));
    assert_eq!(batch.restart_at(3), Err(ReplaceError::NoSuchGame(3)));
    assert_eq!(batch.set_start(wide.board()), Err(ReplaceError::OtherRules));
    let starts = [(0, 9, Board::default()), (1, 9, wide.board())];
    assert_eq!(batch.restart_from(&starts), Err(ReplaceError::OtherRules));
    let too_short = Batch::with_rules(wide.rules(), 3, 0).write_boards(&mut [0; 48]);
    assert_eq!(too_short, Err(OutputError { games: 3, needed: 60, items: 48 }));
    assert_eq!(batch.game(0), Some(Game::new(0)));
    assert_eq!((batch.game(3), batch.board(3)), (None, None));
    assert_eq!(batch.write_points(&mut [0; 4]), Err(OutputError { games: 3, needed: 3, items: 4 }));
    let too_few = batch.write_slides(&mut [[[0; 16]; 4]; 3], &mut []);
    assert_eq!(too_few, Err(OutputError { games: 3, needed: 3, items: 0 }));
    assert_eq!(Batch::new(0, 0).step(&[]), Ok(()));
}

#[test]
fn a_game_that_the_caller_puts_in_has_made_no_points() {
    let board = "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap();
    let mut batch = Batch::new(3, 0);
    for index in 0..3 {
        batch.replace(index, &Game::from_board(Rules::default(), 0, board)).unwrap();
    }
    batch.step(&[Direction::Left; 3]).unwrap();
    batch.replace(0, &Game::new(7)).unwrap();
    batch.restart(&[(1, 7)]).unwrap();
    assert!(batch.points().eq([0, 0, 4]));
}

#[test]
fn many_games_restart_on_the_seeds_given() {
    let mut batch = Batch::new(100, 0);
    let wanted: Vec<_> = (0..100).rev().map(|index| (index, index as u64 * 77)).collect();
    batch.restart(&wanted).unwrap();
    assert!(wanted.iter().all(|&(index, seed)| batch.game(index) == Some(Game::new(seed))));
    assert_eq!(batch.next_seed(), 100);
}

fn vector_of_draws<S: Simd>(simd: S, rules: Rules, words: &[u32]) -> Vec<u16> {
    let load = |words| S::u32s::from_slice(simd, words);
    let pairs = words.chunks(S::u16s::LEN).map(|words| words.split_at(S::u32s::LEN));
    pairs.flat_map(|(a, b)| draw::draws::<S>(rules, load(a), load(b)).as_slice().to_vec()).collect()
}

#[test]
fn a_draw_picks_the_cell_that_its_whole_word_would() {
    for cells in 1..=64_u32 {
        let edges = (0..cells).map(|rank| ((u64::from(rank) << 32) / u64::from(cells)) as u32);
        // One by one around an edge, and then across all the words that share its draw.
        let distances = || (-200..200).chain((-140..140).map(|step| step * 1001));
        let near = edges.flat_map(|edge| distances().map(move |far| edge.wrapping_add_signed(far)));
        let words: Vec<_> = near.chain((0..=u32::MAX).step_by(99_991)).collect();
        let empty_cells = lanes::Lanes([cells as i8; LANES]);
        for words in words.as_chunks::<LANES>().0 {
            let draws = words.map(|word| draw::draw(Rules::default(), word));
            let ranks = words.map(|word| crate::spawn::empty_cell_rank(word, cells) as i8);
            let tiles = words.map(|word| Rules::default().spawned_tile(word).exponent());
            for vectors in all_vectors() {
                let picks = vectorized!(vectors, simd => {
                    draw::Picks::new(simd, &draws, &empty_cells, cells as usize, |lane| words[lane])
                });
                assert_eq!(picks.ranks.0, ranks, "{words:?} on {cells} cells");
                assert_eq!(picks.tiles.0.map(lanes::decode), tiles, "{words:?}");
            }
        }
    }
}

#[test]
fn a_vector_of_draws_has_the_fours_of_every_share() {
    let ends = (0..640).chain(u32::MAX - 639..=u32::MAX);
    let words: Vec<_> = ends.chain((0..=u32::MAX).step_by(99_991)).take(640 * 64).collect();
    for rules in (0..=100).map(|percent| rules_of(Size::CLASSIC, percent)) {
        let draws: Vec<_> = words.iter().map(|&word| draw::draw(rules, word)).collect();
        for vectors in all_vectors() {
            assert!(vectorized!(vectors, simd => vector_of_draws(simd, rules, &words)) == draws);
        }
    }
}
