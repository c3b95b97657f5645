//! All that is kept about the player apart from the games: results, settings and drills.

mod drills;
mod results;
mod settings;

use game2048_core::Board;

pub(crate) use drills::Drills;
pub(crate) use results::Results;
pub(crate) use settings::{AUTOMATIC_LEVEL, Choices, SYSTEM_LANGUAGE};
pub use settings::{Pace, Settings, Speed, Theme};

/// The whole profile, or a change to it: the default changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub(crate) results: Results,
    pub(crate) choices: Choices,
    pub(crate) drills: Drills,
    /// The board last set up in the editor.
    pub(crate) editor: Option<Board>,
}

impl Profile {
    /// Where both have a setting or an editor's board, `later` wins.
    pub(crate) fn merge(&mut self, later: &Self) {
        self.results.merge(&later.results);
        self.choices.merge(&later.choices);
        self.drills.merge(&later.drills);
        self.editor = later.editor.or(self.editor);
    }

    /// Whether it has all that `earlier` has. A setting that has been changed since is not lost.
    pub(crate) fn covers(&self, earlier: &Self) -> bool {
        let mut choices = earlier.choices.clone();
        choices.merge(&self.choices);
        self.results.covers(&earlier.results)
            && self.drills.covers(&earlier.drills)
            && choices == self.choices
            && (self.editor.is_some() || earlier.editor.is_none())
    }
}
