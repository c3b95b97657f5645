//! The clock of the game in play: when it runs, and how its time gets into the game.

use std::{collections::BTreeMap, time::Duration};

use game2048_core::{Direction, Tile};

use super::state::Play;
use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::game::Entry;

/// The clock stops when the player has done nothing for this long.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A frontend may wake a frame early, and would then have to draw the next second again.
const FRAME_SLACK: Duration = Duration::from_millis(25);

/// The time that is on the clock, but not yet in the saved game. It goes by the steady clock.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    counted: Duration,
    /// While it runs: when the player last did something, or the game came on show.
    since: Option<Duration>,
    /// Whether this copy made the game's last move. A copy that only looks on saves no time.
    has_moved: bool,
    /// The best splits as they were before this game beat them.
    beaten: BTreeMap<Tile, u64>,
}

impl Stopwatch {
    fn pause(&self, now: Duration) -> Duration {
        self.since.map_or(Duration::ZERO, |since| now.saturating_sub(since).min(LONGEST_PAUSE))
    }

    fn milliseconds(&self, now: Duration) -> u32 {
        (self.counted + self.pause(now)).as_millis().try_into().unwrap_or(u32::MAX)
    }
}

impl Play {
    /// Notes that the player is there, so that a pause begins anew.
    pub(crate) fn note_presence(&mut self, now: Duration) {
        let watch = &mut self.stopwatch;
        watch.counted += watch.pause(now);
        watch.since = watch.since.map(|_| now);
    }

    /// Starts or stops the clock, by whether the game is on show. Stopping saves its time.
    pub(crate) fn run_clock(&mut self, is_on_show: bool, now: Duration) -> Option<Effect> {
        let is_timed = self.saved.history().duration_ms().is_some();
        if is_on_show && is_timed && !self.saved.game().is_over() {
            self.stopwatch.since.get_or_insert(now);
            return None;
        }
        self.note_presence(now);
        self.stopwatch.since = None;
        let time = self.stopwatch.milliseconds(now);
        if time == 0 || !self.stopwatch.has_moved {
            return None;
        }
        self.stopwatch.counted = Duration::ZERO;
        self.saved.enter(Entry::Waited(time));
        Some(Effect::tell(move |store| store.wait(time)))
    }

    /// The entry for a move that is made now.
    pub(super) fn move_entry(&self, direction: Direction, context: &Context) -> Entry {
        match self.saved.history().is_timed() {
            true => Entry::Timed(direction, self.stopwatch.milliseconds(context.steady)),
            false => Entry::Moved(direction),
        }
    }

    /// Saves a move that the game has taken, with its time.
    pub(super) fn save_move(&mut self, entry: Entry, context: &Context, effects: &mut Effects) {
        let watch = &mut self.stopwatch;
        // Autoplay can make several moves in a millisecond, so the rest of one is kept.
        let rest = (watch.counted + watch.pause(context.steady)).subsec_nanos() % 1_000_000;
        (watch.counted, watch.has_moved) = (Duration::from_nanos(rest.into()), true);
        watch.since = watch.since.map(|_| context.steady);
        let bests = context.profile.results.best_splits(self.saved.size());
        if let Some(&(tile, time)) = self.saved.unaided_splits().last() {
            watch.beaten.extend(bests.iter().find(|best| best.0 == tile && time < best.1).copied());
        }
        self.save(entry, context, effects);
    }

    /// The milliseconds on the clock, if it is on show.
    pub(super) fn clock(&self, context: &Context) -> Option<u64> {
        let history = self.saved.history();
        let unsaved = u64::from(self.stopwatch.milliseconds(context.steady));
        (context.settings.shows_clock && history.is_timed())
            .then(|| history.duration_ms().unwrap_or(0) + unsaved)
    }

    /// How soon the clock shows another second.
    pub(super) fn next_second(&self, context: &Context) -> Option<Duration> {
        let wait = Duration::from_millis(1000 - self.clock(context)? % 1000);
        let is_running = self.stopwatch.since.is_some()
            && self.stopwatch.pause(context.steady) + wait <= LONGEST_PAUSE;
        is_running.then_some(wait + FRAME_SLACK)
    }

    /// The best time to a tile, not counting one that this game has just set.
    pub(super) fn time_to_beat(&self, tile: Tile, context: &Context) -> Option<u64> {
        let bests = context.profile.results.best_splits(self.saved.size());
        let best = bests.iter().find(|best| best.0 == tile).map(|best| best.1);
        self.stopwatch.beaten.get(&tile).copied().or(best).filter(|_| !self.saved.is_custom())
    }

    pub(super) fn has_beaten_time_to(&self, tile: Tile) -> bool {
        self.stopwatch.beaten.contains_key(&tile)
    }
}
