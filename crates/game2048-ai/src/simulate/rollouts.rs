//! Monte Carlo values of moves: what random play makes after each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_core::{Batch, Board, Direction, Game, Rules};

use super::random_play::{MOST_LANES, RandomPlay};

/// Values each legal move by the mean points of random games that begin with it.
///
/// The move's own points count. The tiles come from `seed` alone, so nothing is known of the tiles
/// that a real game will get.
///
/// ```
/// use game2048_ai::Rollouts;
/// use game2048_core::{Direction, Rules};
///
/// let board = "2 4/8 8".parse()?;
/// let points = Rollouts::new(100).seed(7).of(&board, &Rules::default());
/// assert_eq!(points[Direction::Up as usize], None);
/// assert!(points[Direction::Left as usize] >= Some(16.0));
/// # Ok::<(), game2048_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rollouts {
    games: u64,
    seed: u64,
    move_limit: u64,
    stop: Arc<AtomicBool>,
}

impl Rollouts {
    /// The default move limit: above any random game on 5x5. On 8x8, games hardly ever end.
    pub const DEFAULT_MOVE_LIMIT: u64 = 10_000;

    /// `games` games for each move, and at least one.
    pub fn new(games: u64) -> Self {
        let move_limit = Self::DEFAULT_MOVE_LIMIT;
        Self { games: games.max(1), seed: 0, move_limit, stop: Arc::default() }
    }

    /// Plays other games. Neighbouring seeds have none in common.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Ends each game after this many moves, the first included, and at least one.
    #[must_use]
    pub fn move_limit(self, move_limit: u64) -> Self {
        Self { move_limit: move_limit.max(1), ..self }
    }

    /// Gives up once `stop` is set. The values are then too low.
    #[must_use]
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// The mean points of each move, in the order of [`Direction::ALL`]; `None` if it is blocked.
    pub fn of(&self, board: &Board, rules: &Rules) -> [Option<f64>; 4] {
        self.of_each(&[*board], rules)[0]
    }

    /// The same for many boards, which is faster than one by one. No two share a game.
    pub fn of_each(&self, boards: &[Board], rules: &Rules) -> Vec<[Option<f64>; 4]> {
        let mut means = Vec::with_capacity(boards.len());
        let mut first_seed = Game::new(0).fork(self.seed).seed();
        for boards in boards.chunk_by(|one, next| one.size() == next.size()) {
            let moves: Vec<_> = boards
                .iter()
                .flat_map(|board| board.legal_moves().into_iter().map(move |way| (board, way)))
                .collect();
            let mut totals = self.total_points(&moves, rules, first_seed).into_iter();
            first_seed = first_seed.wrapping_add(self.games.wrapping_mul(moves.len() as u64));
            means.extend(boards.iter().map(|board| {
                let mut means = [None; 4];
                for (way, total) in board.legal_moves().into_iter().zip(&mut totals) {
                    means[way as usize] = Some(total / self.games as f64);
                }
                means
            }));
        }
        means
    }

    /// For each move, the points of all its games. They are played in order, on consecutive seeds.
    fn total_points(&self, moves: &[(&Board, Direction)], rules: &Rules, seed: u64) -> Vec<f64> {
        let mut totals = vec![0.0; moves.len()];
        let Some(&(first_board, _)) = moves.first() else { return totals };
        let lanes = RandomPlay::lanes_for(self.games.saturating_mul(moves.len() as u64));
        // The games that it is made with are never played.
        let before = seed.wrapping_sub(lanes as u64);
        let mut play =
            RandomPlay::new(Batch::from_board(*rules, lanes, before, *first_board), before);

        // For each lane, the move that its game counts for, and the step at which it is cut short.
        let (mut counts_for, mut cuts) = ([None; MOST_LANES], [u64::MAX; MOST_LANES]);
        let (mut next_move, mut begun_for_it, mut in_play) = (0, 0, 0);
        let (mut finished, mut first_moves) = (Vec::from_iter(0..lanes), Vec::new());
        let (mut steps, mut first_cut) = (0_u64, self.move_limit);
        while !self.stop.load(Relaxed) {
            for lane in finished.drain(..) {
                let wanted = moves.get(next_move);
                if let (Some(&(board, _)), 0) = (wanted, begun_for_it) {
                    let set = play.batch.set_start(*board);
                    debug_assert!(set.is_ok(), "the boards have one size");
                }
                let ending = play.restart_at(lane);
                if let (Some(number), Some(ending)) = (counts_for[lane].take(), ending) {
                    totals[number] += ending.score as f64;
                    in_play -= 1;
                }
                cuts[lane] = steps.saturating_add(self.move_limit);
                let Some(&(_, way)) = wanted else { continue };
                counts_for[lane] = Some(next_move);
                first_moves.push((lane, way));
                in_play += 1;
                begun_for_it += 1;
                if begun_for_it == self.games {
                    (next_move, begun_for_it) = (next_move + 1, 0);
                }
            }
            if in_play == 0 {
                break;
            }
            play.step(&first_moves);
            first_moves.clear();
            steps += 1;
            if steps < first_cut {
                play.batch.ended().for_each(|lane| finished.push(lane));
                continue;
            }
            let legal = play.batch.legal_moves();
            finished
                .extend((0..lanes).filter(|&lane| cuts[lane] == steps || legal[lane].is_empty()));
            let later = cuts[..lanes].iter().filter(|&&cut| cut > steps);
            first_cut =
                later.fold(steps.saturating_add(self.move_limit), |first, &cut| cut.min(first));
        }
        totals
    }
}
