//! Tells the game's clock what time it is, and whether the game is on show.

use std::time::Duration;

use super::Session;

impl Session {
    /// Gives the clock that games are timed by. Until then it is `now`, which jumps when the
    /// system's time is set.
    pub fn set_steady_clock(&mut self, clock: fn() -> Duration) {
        self.run_clock_if(false);
        self.shared.steady_clock = Some(clock);
        self.run_clock();
    }

    /// Says whether the window or the tab can be seen. The game's clock stops while it cannot.
    pub fn set_visible(&mut self, is_visible: bool, now: Duration) {
        (self.shared.now, self.shared.is_visible) = (now, is_visible);
        self.run_clock();
    }

    pub(super) fn run_clock(&mut self) {
        self.run_clock_if(self.shared.is_visible && !self.screens.can_close());
    }

    /// While the store is changing games, time would be saved into the wrong one.
    pub(super) fn run_clock_if(&mut self, is_on_show: bool) {
        if !self.store.is_awaited() {
            let save = self
                .screens
                .in_play
                .play_mut()
                .run_clock(is_on_show, self.shared.steady(self.shared.now));
            self.carry_out(save);
        }
    }
}
