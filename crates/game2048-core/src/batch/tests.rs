//! Holds a batch equal to the plain rules, on every instruction set that this processor has.

use alloc::vec::Vec;

use fearless_simd::Level;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::slide::{plain_legal_moves, plain_slide};
use crate::stream::Stream;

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
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    levels
}

/// Four neighbouring values, so that tiles merge, around the nibble's limit and the largest tile.
pub(crate) fn any_classic_board() -> impl Strategy<Value = Board> {
    let lowest = prop_oneof![Just(1_u8), Just(14), Just(54), 1..=54_u8];
    (lowest, prop::array::uniform16(0..5_u8)).prop_map(|(lowest, steps)| {
        Board::classic(steps.map(|step| if step == 0 { 0 } else { lowest + step - 1 }))
    })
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

fn check_steps(mut batch: Batch, mut games: Vec<Game>, mut next_seed: u64, steps: u64) {
    let mut chooser = Stream::new(!next_seed, 0);
    for step in 0..steps {
        // Stretches with many blocked moves, and stretches with none, which take another path.
        let is_careful = step % 100 >= 40;
        let choose = |game: &Game| {
            let (word, legal) = (chooser.next_word() as usize, game.legal_moves());
            let careful = legal.get(word % legal.len().max(1)).filter(|_| is_careful);
            careful.unwrap_or(Direction::ALL[word % 4])
        };
        let directions: Vec<_> = games.iter().map(choose).collect();
        batch.step(&directions).unwrap();
        let outputs: Vec<_> = batch.boards().zip(batch.afterstates()).zip(batch.points()).collect();
        assert_eq!(outputs.len(), games.len());
        for (index, (game, ((board, afterstate), points))) in
            games.iter_mut().zip(outputs).enumerate()
        {
            assert_eq!((Board::classic(afterstate), points), play_plainly(game, directions[index]));
            assert_eq!(Board::classic(board), game.board());
            assert_eq!(batch.legal_moves()[index], plain_legal_moves(&game.board()));
            assert_eq!(batch.game(index).as_ref(), Some(&*game));
        }
        assert!(batch.ended().eq((0..games.len()).filter(|&index| games[index].is_over())));
        // Ended games must also wait unharmed.
        if is_careful || step % 3 == 0 {
            batch.restart_ended(|ending| {
                let game = core::mem::replace(&mut games[ending.index], Game::new(next_seed));
                assert_eq!(
                    (ending.seed, ending.board, ending.score),
                    (game.seed(), game.board(), game.score())
                );
                assert_eq!(
                    (ending.spawn_number, ending.next_seed),
                    (game.spawn_number(), next_seed)
                );
                next_seed = next_seed.wrapping_add(1);
            });
            assert!(games.iter().all(|game| !game.is_over()));
        }
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn each_game_is_the_game_of_its_seed(len in 1..150_usize, seed in prop_oneof![any::<u64>(), Just(u64::MAX - 9)]) {
        let games: Vec<_> = (0..len as u64).map(|n| Game::new(seed.wrapping_add(n))).collect();
        for level in levels() {
            check_steps(Batch::at_level(level, len, seed), games.clone(), seed.wrapping_add(len as u64), 260);
        }
    }

    #[test]
    fn large_tiles_and_late_positions_follow_the_plain_rules(
        starts in prop::collection::vec((
            any_classic_board(),
            any::<u64>(),
            prop_oneof![0..1000_u64, Just(u64::MAX - 5)],
            prop_oneof![0..100_u64, Just((1 << 36) - 50)],
        ), 1..140),
    ) {
        let resume = |&(board, seed, score, spawns)| Game::resume(Rules::default(), seed, board, score, spawns);
        let games: Vec<_> = starts.iter().map(resume).collect();
        for level in levels() {
            let mut batch = Batch::at_level(level, games.len(), 0);
            for (index, game) in games.iter().enumerate() {
                batch.replace(index, game).unwrap();
            }
            check_steps(batch, games.clone(), games.len() as u64, 80);
        }
    }
}

#[test]
fn misuse_is_an_error() {
    let mut batch = Batch::new(3, 0);
    assert_eq!(batch.step(&[Direction::Up]), Err(StepError { games: 3, directions: 1 }));
    assert_eq!(batch.replace(3, &Game::new(0)), Err(ReplaceError::NoSuchGame(3)));
    let wide = Game::with_rules(Rules::default().with_size("5x4".parse().unwrap()), 0);
    assert_eq!(batch.replace(0, &wide), Err(ReplaceError::OtherRules));
    assert_eq!(batch.game(3), None);
    assert_eq!(Batch::new(0, 0).step(&[]), Ok(()));
}

#[test]
fn the_narrow_spawn_arithmetic_equals_the_rule() {
    let at_rank_edges =
        (1..=16_u64).flat_map(|cells| (0..cells).map(move |rank| ((rank << 32) / cells) as u32));
    let near_edges = at_rank_edges
        .flat_map(|edge| (0..400).map(move |step| edge.wrapping_add(step).wrapping_sub(200)));
    for word in near_edges.chain(u32::MAX - 400..=u32::MAX).chain((0..=u32::MAX).step_by(9973)) {
        for cells in 1..=16 {
            let is_four = Rules::default().spawned_tile(word) == crate::Tile::FOUR;
            let expected =
                crate::spawn::empty_cell_rank(word, cells) as i8 + kernel::FOUR * i8::from(is_four);
            assert_eq!(kernel::pick(word, cells), expected, "{word} on {cells} cells");
        }
    }
}
