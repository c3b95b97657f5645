//! A bar for work that is known only as a share of the whole.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: u64 = 1000;

/// It shows only on a terminal, and goes when it is dropped.
pub(crate) struct ShareBar(ProgressBar);

impl ShareBar {
    pub(crate) fn new(activity: &str) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:30} {percent}%, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
        Self(bar.with_message(activity.to_owned()))
    }

    pub(crate) fn set(&self, share: f64) {
        self.0.set_position((share * STEPS as f64) as u64);
    }
}
