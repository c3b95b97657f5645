//! How long the program has waited, less any time for which it was suspended.

use std::time::{Duration, Instant};

/// How often a wait looks for an answer, an exit or Ctrl-C.
pub(super) const POLL: Duration = Duration::from_millis(10);
/// A longer gap between two readings was spent stopped by Ctrl-Z, or asleep.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// Read it once every [`POLL`].
pub(super) struct Stopwatch {
    last_read: Instant,
    total: Duration,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self { last_read: Instant::now(), total: Duration::ZERO }
    }

    pub(super) fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.total += (now - self.last_read).min(LONGEST_GAP);
        self.last_read = now;
        self.total
    }
}
