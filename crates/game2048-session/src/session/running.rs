//! What goes on between inputs, and when the next frame is due.

use std::time::Duration;

use super::{Overlay, Session};
use crate::coach::Readiness;
use crate::{command::Command, host::Request};

/// How soon to look again for an answer that input is held for.
const ANSWER_POLL: Duration = Duration::from_millis(10);
/// How soon to look again at a save or a reading that is under way.
const STORE_POLL: Duration = Duration::from_millis(50);
/// How soon to look whether saving works again.
const FAILURE_POLL: Duration = Duration::from_secs(1);
/// How often the progress of a table is shown.
const BUILD_POLL: Duration = Duration::from_millis(500);
/// The most moves that a replay at full pace makes in one tick, so that it can still be watched.
const REPLAY_BURST: usize = 16;

impl Session {
    /// Does the work that is due, in steps of about a millisecond, for as long as `has_time` says.
    ///
    /// Call it once a frame, after the frame's input. It needs no thread.
    pub fn tick(&mut self, now: Duration, mut has_time: impl FnMut() -> bool) {
        self.take_answers(now);
        self.take_built_table();
        if self.play.win_time_left(now) == Some(Duration::ZERO) {
            self.play.hide_win();
        }
        for _ in 0..REPLAY_BURST {
            if matches!(self.overlay, Overlay::Replay(_)) && self.is_step_due(now) {
                self.command_replay(Command::Redo, now);
                self.schedule(self.can_redo(), now);
            }
        }
        while let Some(task) = self.task_in_reach(now)
            && has_time()
        {
            self.work_on(task, now);
        }
        if self.coach.takes_retry(now) {
            self.requests.push_back(Request::Weights);
        }
        self.keeper.poll();
    }

    /// How soon to tick and draw again; `None` if nothing changes until the next input.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        // The store is asked about before its answers, which it gives before it is done.
        let is_store_busy = self.keeper.is_busy();
        let is_animating = self.elapsed(now) < self.animation.event.length();
        if is_animating || self.task_in_reach(now).is_some() || self.keeper.has_answers() {
            return Some(Duration::ZERO);
        }
        let can_step = self.replay().is_some() || self.readiness() != Readiness::Waiting;
        let step = self.next_step.filter(|_| can_step).map(|due| due.saturating_sub(now));
        let waits = [
            step.map(|wait| wait.min(self.settings().pace.interval())),
            self.inbox.waiting_since.map(|_| ANSWER_POLL),
            is_store_busy.then_some(STORE_POLL),
            self.keeper.failure().map(|_| FAILURE_POLL),
            self.play.win_time_left(now),
            self.coach.retry_in(now),
            self.library.progress().map(|_| BUILD_POLL),
        ];
        waits.into_iter().flatten().min()
    }

    /// How long a frontend may sleep before it ticks and draws again; `None` until the next input.
    #[deprecated(note = "renamed to `next_frame`")]
    pub fn sleep(&self, now: Duration) -> Option<Duration> {
        self.next_frame(now)
    }

    pub(super) fn is_step_due(&self, now: Duration) -> bool {
        // A step further off than the pace allows means that the pace rose or the clock went back.
        self.next_step.is_some_and(|due| due <= now || due - now > self.settings().pace.interval())
    }

    pub(super) fn schedule(&mut self, goes_on: bool, now: Duration) {
        let interval = self.settings().pace.interval();
        // From when it was due, so that the wait for a frame does not slow the pace.
        let on_time = self
            .next_step
            .map(|due| due + interval)
            .filter(|&next| now < next && next <= now + interval);
        self.next_step = goes_on.then(|| on_time.unwrap_or(now + interval));
    }

    /// The seconds into the animation: infinite if there is none, or if the clock went back.
    pub(super) fn elapsed(&self, now: Duration) -> f32 {
        let real = now.checked_sub(self.animation.start);
        real.zip(self.animation.speed.rate())
            .map_or(f32::INFINITY, |(real, rate)| real.as_secs_f32() * rate)
    }
}
