//! Random moves in all the games of a `Batch`.

use fearless_simd::{Level, dispatch};
use game2048_core::{AnySize, Batch, Direction, DirectionSet, Ending};

use crate::player::{Player, Random, nonce};

/// Few enough games that the batch stays in the nearest caches.
pub(super) const MOST_LANES: usize = 128;

/// A batch whose games are each played as [`Random`] plays that seed alone.
#[repr(C, align(64))]
pub(super) struct RandomPlay {
    /// First, so that no vector of them straddles a cache line.
    players: [Random; MOST_LANES],
    directions: [Direction; MOST_LANES],
    pub(super) batch: Batch<AnySize>,
    level: Level,
}

impl RandomPlay {
    /// The games that a batch should have, to play so many in all. Lanes go to waste while the last
    /// games end, so a short run gets fewer.
    pub(super) fn lanes_for(games: u64) -> usize {
        if games < 2048 { games.min(64) as usize } else { MOST_LANES }
    }

    /// `batch` has at most `MOST_LANES` new games, on the seeds from `first_seed`.
    pub(super) fn new(batch: Batch<AnySize>, first_seed: u64) -> Self {
        let mut players = [Random::default(); MOST_LANES];
        for (player, lane) in players.iter_mut().zip(0..) {
            player.begin(nonce(first_seed.wrapping_add(lane)));
        }
        Self { batch, players, directions: [Direction::Up; _], level: Level::new() }
    }

    /// Restarts the games that have ended, and reports each.
    #[inline]
    pub(super) fn restart_ended(&mut self, mut report: impl FnMut(Ending)) {
        self.batch.restart_ended(|ending| {
            self.players[ending.index].begin(nonce(ending.next_seed));
            report(ending);
        });
    }

    /// Restarts one game, and gives it as it was.
    #[inline]
    pub(super) fn restart_at(&mut self, lane: usize) -> Option<Ending> {
        let ending = self.batch.restart_at(lane).ok()?;
        self.players[lane].begin(nonce(ending.next_seed));
        Some(ending)
    }

    /// Plays a move in each game: the one that `given` has for its lane, or else a random one.
    #[inline]
    pub(super) fn step(&mut self, given: &[(usize, Direction)]) {
        let Self { batch, players, directions, level } = self;
        // Loops of a known length are the fastest, so a smaller batch's moves are padded.
        let mut padded;
        let legal = match batch.legal_moves().first_chunk() {
            Some(legal) => legal,
            None => {
                padded = [DirectionSet::default(); MOST_LANES];
                padded[..batch.len()].copy_from_slice(batch.legal_moves());
                &padded
            }
        };
        dispatch!(*level, _ => {
            // Two loops, since one would be vectorised only as widely as its widest numbers allow.
            let mut draws = [0; MOST_LANES];
            for (draw, player) in draws.iter_mut().zip(players) {
                *draw = player.draw();
            }
            for lane in 0..MOST_LANES {
                directions[lane] = Random::pick(draws[lane], legal[lane]);
            }
        });
        for &(lane, direction) in given {
            directions[lane] = direction;
        }
        let stepped = batch.step(&directions[..batch.len()]);
        debug_assert!(stepped.is_ok(), "there is a direction for each game");
    }
}
