//! The timing of moves that play by themselves, in autoplay and in replays.

use std::time::Duration;

use strum::VariantArray;

use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Command, Intent};
use crate::profile::{Choices, Pace};
use crate::view::{Action, Icon, Row};

#[derive(Debug, Default)]
pub(super) struct Pacer {
    /// While it runs: when the next move is due.
    due: Option<Duration>,
}

impl Pacer {
    pub(super) fn start_at(&mut self, time: Duration) {
        self.due = Some(time);
    }

    pub(super) fn stop(&mut self) {
        self.due = None;
    }

    pub(super) fn is_running(&self) -> bool {
        self.due.is_some()
    }

    /// How soon the next move is due.
    pub(super) fn wait(&self, context: &Context) -> Option<Duration> {
        // A move further off than the pace allows means that the pace rose or the clock went back.
        let wait = self.due?.saturating_sub(context.now);
        Some(if wait > context.settings.pace.interval() { Duration::ZERO } else { wait })
    }

    pub(super) fn is_due(&self, context: &Context) -> bool {
        self.wait(context) == Some(Duration::ZERO)
    }

    /// After a move: sets the time of the next one, or stops.
    pub(super) fn advance(&mut self, goes_on: bool, context: &Context) {
        let (now, interval) = (context.now, context.settings.pace.interval());
        // From when it was due, so that the wait for a frame does not slow the pace.
        let on_time =
            self.due.map(|due| due + interval).filter(|&next| now < next && next <= now + interval);
        self.due = goes_on.then(|| on_time.unwrap_or(now + interval));
    }

    /// `start`, which turns into a pause button while it runs. It keeps its offer, and so the focus.
    pub(super) fn tool(&self, start: Action) -> Action {
        if self.is_running() {
            Action { label: message!("pause"), intent: Command::ToggleRunning.into(), ..start }
                .icon(Icon::Pause)
                .prominent(true)
        } else {
            start.icon(Icon::Play)
        }
    }
}

pub(crate) fn pace_choice(context: &Context) -> Row {
    let option = |&pace: &Pace| {
        let label = match 1000_u128.checked_div(pace.interval().as_millis()) {
            Some(rate) => Message::of(rate as u64),
            None => message!("pace-flat-out"),
        };
        let choice = Intent::Choose(Choices { pace: Some(pace), ..Choices::default() });
        Action::new(label, choice).prominent(pace == context.settings.pace)
    };
    Row::Choice(message!("pace"), Pace::VARIANTS.iter().map(option).collect())
}
