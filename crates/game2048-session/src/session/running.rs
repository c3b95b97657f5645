//! What goes on between commands: hints, autoplay, replays and reviews, in short steps.

use std::time::Duration;

use super::{Hint, Mode, Overlay, Session};
use crate::Help;

/// How soon to look again at a save that is under way.
const SAVE_POLL: Duration = Duration::from_millis(100);
/// The most moves that a replay at full pace makes in one tick, so that it can still be watched.
const REPLAY_BURST: usize = 16;

impl Session {
    /// Does the work that is due, in steps of about a millisecond, for as long as `has_time` says.
    ///
    /// Call it once a frame, after the frame's commands. It needs no thread.
    pub fn tick(&mut self, now: Duration, mut has_time: impl FnMut() -> bool) {
        if self.mode() == Mode::Replay {
            for _ in 0..REPLAY_BURST {
                if self.is_step_due(now) {
                    self.step_replay(now);
                    self.schedule(self.can_redo(), now);
                }
            }
        }
        while self.wants_coach(now) && has_time() {
            self.consult_coach(now);
        }
        self.saver.poll();
    }

    /// How long a frontend may sleep before it ticks and draws again; `None` until the next input.
    pub fn sleep(&self, now: Duration) -> Option<Duration> {
        if self.wants_coach(now) || self.elapsed(now) < self.animation.event.length() {
            return Some(Duration::ZERO);
        }
        let can_step = self.mode() == Mode::Replay || !self.coach.is_waiting(&self.game().rules());
        let step = self
            .next_step
            .filter(|_| can_step)
            .map(|due| due.saturating_sub(now).min(self.settings.pace.interval()));
        step.into_iter().chain(self.saver.is_busy().then_some(SAVE_POLL)).min()
    }

    fn is_step_due(&self, now: Duration) -> bool {
        // A step further off than the pace allows means that the pace rose or the clock went back.
        self.next_step.is_some_and(|due| due <= now || due - now > self.settings.pace.interval())
    }

    fn schedule(&mut self, goes_on: bool, now: Duration) {
        let interval = self.settings.pace.interval();
        // From when it was due, so that the wait for a frame does not slow the pace.
        let on_time = self
            .next_step
            .map(|due| due + interval)
            .filter(|&next| now < next && next <= now + interval);
        self.next_step = goes_on.then(|| on_time.unwrap_or(now + interval));
    }

    fn wants_coach(&self, now: Duration) -> bool {
        let is_autoplay_due = self.mode() == Mode::Play && self.is_step_due(now);
        let is_reviewing = self.replay().is_some_and(|replay| replay.is_reviewing());
        (self.hint == Hint::Pending || is_autoplay_due || is_reviewing)
            && !self.coach.is_waiting(&self.game().rules())
    }

    fn consult_coach(&mut self, now: Duration) {
        let (board, rules) = (self.game().board(), self.game().rules());
        let ai = match self.coach.ai(&rules) {
            Ok(Some(ai)) => ai,
            Ok(None) => return,
            Err(cause) => {
                return self.report(format_args!(
                    "The coach is weaker than usual, without its weights: {cause}"
                ));
            }
        };
        if self.hint == Hint::Pending {
            self.hint = Hint::Ready(ai.analyse(&board, &rules));
        } else if let Overlay::Replay(replay) = &mut self.overlay {
            replay.judge_next(ai);
        } else {
            if let Some(direction) = game2048_ai::Player::choose(ai, &board, &rules) {
                self.mark(Help::AUTOPLAY, now);
                self.play(direction, now);
            }
            self.schedule(!self.game().is_over(), now);
        }
    }
}
