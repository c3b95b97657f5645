//! A run of games on consecutive seeds.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use game2048_core::{Board, Direction, Game, Rules, Tile};

use super::error::SimulationError;
use super::queue::{Queue, Report, Run};
use super::summary::{Outcome, Summary};
use crate::player::{Player, Random, nonce};
use crate::pool::Pool;

/// A run of games on consecutive seeds. Its results do not depend on the threads or the processor.
///
/// ```
/// use game2048_ai::{Greedy, Simulation};
///
/// let summary = Simulation::new(100).first_seed(5000).run(Greedy::default(), |_outcome| ())?;
/// assert_eq!(summary.games(), 100);
/// # Ok::<(), game2048_ai::SimulationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    games: u64,
    first_seed: u64,
    pub(super) rules: Rules,
    pub(super) start: Option<Board>,
    pub(super) until: Option<Tile>,
    threads: usize,
    pub(super) move_limit: u64,
    pub(super) stop: Arc<AtomicBool>,
}

impl Simulation {
    /// The default move limit: far above any 4x4 game. Games on large boards hardly ever end.
    pub const DEFAULT_MOVE_LIMIT: u64 = 1_000_000;

    /// `games` games under the default rules, on the seeds from 0 and on all cores.
    pub fn new(games: u64) -> Self {
        let (rules, move_limit) = (Rules::default(), Self::DEFAULT_MOVE_LIMIT);
        Self {
            games,
            first_seed: 0,
            rules,
            start: None,
            until: None,
            threads: 0,
            move_limit,
            stop: Arc::default(),
        }
    }

    /// Starts from another seed. Seeds wrap at `u64::MAX`.
    #[must_use]
    pub fn first_seed(self, first_seed: u64) -> Self {
        Self { first_seed, ..self }
    }

    /// Plays under other rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Begins every game on this board, with no opening spawns. The size is the board's.
    #[must_use]
    pub fn start(self, board: Board) -> Self {
        Self { start: Some(board), ..self }
    }

    /// Ends each game once its top tile is this high.
    #[must_use]
    pub fn until(self, tile: Tile) -> Self {
        Self { until: Some(tile), ..self }
    }

    /// Uses this many threads; 0 for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Cuts each game short after this many moves.
    #[must_use]
    pub fn move_limit(self, move_limit: u64) -> Self {
        Self { move_limit, ..self }
    }

    /// Ends the run early, with the games finished so far, once `stop` is set.
    #[must_use]
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Plays the games with a clone of `player` on each thread. `report` gets each outcome, in the
    /// order of the seeds.
    ///
    /// # Errors
    /// If the player fails or makes an illegal move, or the threads cannot start.
    pub fn run(
        &self,
        player: impl Player + Clone + Sync,
        mut report: impl FnMut(&Outcome) + Send,
    ) -> Result<Summary, SimulationError> {
        self.run_players(&|| Box::new(player.clone()), false, &mut |outcome, _| report(outcome))
    }

    /// The same, and `report` gets each game's moves too. With the rules, the seed and the
    /// [start](Self::start), they are its whole record.
    ///
    /// # Errors
    /// If the player fails or makes an illegal move, or the threads cannot start.
    pub fn run_recorded(
        &self,
        player: impl Player + Clone + Sync,
        report: impl FnMut(&Outcome, &[Direction]) + Send,
    ) -> Result<Summary, SimulationError> {
        self.run_with(|| player.clone(), report)
    }

    /// The same for a player that cannot be cloned or shared, such as a `Box<dyn Player>`. Each
    /// thread calls `new_player` once.
    ///
    /// # Errors
    /// If the player fails or makes an illegal move, or the threads cannot start.
    pub fn run_with<P: Player>(
        &self,
        new_player: impl Fn() -> P + Sync,
        mut report: impl FnMut(&Outcome, &[Direction]) + Send,
    ) -> Result<Summary, SimulationError> {
        self.run_players(&|| Box::new(new_player()), true, &mut report)
    }

    /// The same results as [`run`](Self::run) with [`Random`], but many times as
    /// fast, since it plays on a [`Batch`](game2048_core::Batch).
    ///
    /// # Errors
    /// If the threads cannot start.
    pub fn run_random(
        &self,
        mut report: impl FnMut(&Outcome) + Send,
    ) -> Result<Summary, SimulationError> {
        // A batch steps 64 games however few it holds, and one game on 8x8 can last a million moves.
        if self.games < 8 {
            return self.run(Random::default(), report);
        }
        // A run ends with its longest game, so it is many times the batch, unless games are long.
        let games_a_run = match self.start.map_or(self.rules.size(), |board| board.size()).cells() {
            ..=25 => 1 << 14,
            26..=36 => 1 << 10,
            _ => 1 << 6,
        };
        self.share_out(&mut |outcome, _| report(outcome), games_a_run, &|| {
            Box::new(move |first_seed, games, run| {
                *run = self.random_games(first_seed, games);
                Ok(games_a_run)
            })
        })
    }

    fn run_players<'a>(
        &self,
        new_player: &(dyn Fn() -> Box<dyn Player + 'a> + Sync),
        is_recorded: bool,
        report: Report,
    ) -> Result<Summary, SimulationError> {
        // Short games go in runs, to spare the lock. Long ones go singly, to share the work evenly.
        const MOVES_A_RUN: u64 = 4096;
        self.share_out(report, 1, &|| {
            let mut player = new_player();
            Box::new(move |first_seed, games, run| {
                let seeds = (0..games).map(|number| first_seed.wrapping_add(number));
                for game in seeds.map_while(|seed| self.play(&mut *player, seed, is_recorded)) {
                    run.push(game?);
                }
                let moves: u64 = run.iter().map(|(game, _)| game.moves + 1).sum();
                Ok((MOVES_A_RUN * games / moves.max(1)).clamp(1, 2 * games))
            })
        })
    }

    /// Gives `None` if the run was stopped first.
    fn play(
        &self,
        player: &mut dyn Player,
        seed: u64,
        is_recorded: bool,
    ) -> Option<Result<(Outcome, Vec<Direction>), SimulationError>> {
        let mut game = match self.start {
            Some(board) => Game::from_board(self.rules, seed, board),
            None => Game::with_rules(self.rules, seed),
        };
        let has_ended = |game: &Game| {
            game.is_over() || self.until.is_some_and(|tile| game.board().top_tile() >= Some(tile))
        };
        let (rules, mut number, mut moves) = (game.rules(), 0, Vec::new());
        player.begin(nonce(seed));
        while !has_ended(&game) && number < self.move_limit {
            let board = game.board();
            let choice = player.choose(&board, &rules);
            // Checked after the choice, since a stop may have cut the player's search short.
            if self.stop.load(Relaxed) {
                return None;
            }
            number += 1;
            let Some(played) = choice.filter(|&way| game.play(way).is_ok()) else {
                let cause = player.failure().unwrap_or_else(|| match choice {
                    Some(blocked) => format!("the player chose {blocked}, which moves nothing"),
                    None => "the player gave no move, though it had one".to_owned(),
                });
                return Some(Err(SimulationError::Player { seed, number, board, cause }));
            };
            moves.extend(is_recorded.then_some(played));
        }
        let outcome = Outcome::new(seed, &game.board(), game.score(), number, !has_ended(&game));
        Some(Ok((outcome, moves)))
    }

    /// Gives each thread a worker, whose first run has `first_length` games.
    fn share_out<'a>(
        &self,
        report: Report,
        first_length: u64,
        new_worker: &(dyn Fn() -> Worker<'a> + Sync),
    ) -> Result<Summary, SimulationError> {
        let pool = Pool::new(self.threads).map_err(SimulationError::Threads)?;
        let queue = Mutex::new(Queue::new(self.games, report));
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let errors = pool.map(0..pool.threads(), |_| {
            let (mut worker, mut length) = (new_worker(), first_length);
            loop {
                let (first, games) = queue().claim(length).filter(|_| !self.stop.load(Relaxed))?;
                let mut run = Run::new();
                let next_length = worker(self.first_seed.wrapping_add(first), games, &mut run);
                queue().deliver(first, run);
                match next_length {
                    Ok(next_length) => length = next_length,
                    Err(error) => {
                        queue().close();
                        return Some(error);
                    }
                }
            }
        });
        let summary = queue().finish();
        errors.into_iter().flatten().next().map_or(Ok(summary), Err)
    }
}

/// Plays a run, given its first seed and its length. It gives the length that it wants next.
type Worker<'a> = Box<dyn FnMut(u64, u64, &mut Run) -> Result<u64, SimulationError> + 'a>;
