//! What the router needs of every mode.

use std::{fmt::Debug, time::Duration};

use game2048_coach::Coach;
use game2048_core::{Direction, Game};
use game2048_record::Record;

use crate::coaching::Need;
use crate::context::{Context, ModeKind, Shown};
use crate::effect::Effects;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Input, Intent};
use crate::view::{Action, Card, Figure, Icon, Timeline, Tone};

pub(crate) trait Mode: Debug + Send {
    fn shown(&self) -> Shown;

    /// The position on show.
    fn game(&self) -> &Game;

    /// What is copied, saved or shared. A position with no history is a game that starts there.
    fn record(&self) -> Record {
        Record::from_board(self.game().rules(), 0, self.game().board())
    }

    fn view(&self, context: &Context) -> ModeView;

    /// What a key or a tap on the board means, where no action of the view stands for it.
    fn intent_for(&self, _input: &Input) -> Option<Intent> {
        None
    }

    /// Acts on an intent, or ignores one that means nothing here.
    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects);

    /// A cell of the board was tapped.
    fn tap(&mut self, _cell: usize) {}

    /// What it wants of the coach, if anything.
    fn need(&self, context: &Context) -> Option<Need>;

    /// The largest tile sum of the boards that it may give the coach, which decides the weights needed.
    fn largest_tile_sum(&self) -> u64 {
        self.game().board().tile_sum()
    }

    /// Takes one step of about a millisecond towards what it [needs](Self::need).
    fn work(&mut self, coach: &mut Coach, context: &Context, effects: &mut Effects);

    /// Does what is due by the clock.
    fn tick(&mut self, _context: &Context, _effects: &mut Effects) {}

    /// How soon something is due by the clock.
    fn next_tick(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Whether it is making moves by itself.
    fn is_running(&self) -> bool {
        false
    }

    fn stop_running(&mut self) {}
}

/// A mode's part of the [`View`](crate::View), whose fields say what these are.
pub(crate) struct ModeView {
    pub(crate) title: Message,
    /// By default, the size and the moves made.
    pub(crate) subtitle: Option<Message>,
    pub(crate) scores: Vec<Figure>,
    pub(crate) timeline: Option<Timeline>,
    pub(crate) toolbar: Vec<Action>,
    pub(crate) cards: Vec<Card>,
    pub(crate) unlisted: Vec<Action>,
    pub(crate) selected: Option<usize>,
    pub(crate) marked: Vec<usize>,
    pub(crate) suggestion: Option<Direction>,
    pub(crate) played: Option<(Direction, Tone)>,
    pub(crate) letters: Vec<(usize, String)>,
    /// Whether the coach is at work, so that a table for it is worth offering.
    pub(crate) is_coached: bool,
}

impl ModeView {
    pub(super) fn new(title: Message, toolbar: impl Into<Vec<Action>>) -> Self {
        Self {
            title,
            subtitle: None,
            scores: Vec::new(),
            timeline: None,
            toolbar: toolbar.into(),
            cards: Vec::new(),
            unlisted: Vec::new(),
            selected: None,
            marked: Vec::new(),
            suggestion: None,
            played: None,
            letters: Vec::new(),
            is_coached: false,
        }
    }
}

pub(super) fn shown(kind: ModeKind, moves: usize) -> Shown {
    Shown { kind, moves, is_plain: false }
}

pub(super) fn close_tool() -> Action {
    Action::new(message!("close"), Intent::Back).icon(Icon::Close).on(Binding::Back)
}

pub(super) fn undo_tool(is_enabled: bool) -> Action {
    let undo = Action::new(message!("undo"), Command::Undo).icon(Icon::Undo);
    undo.on(Binding::Undo).enabled(is_enabled)
}

pub(super) fn redo_tool(is_enabled: bool) -> Action {
    let redo = Action::new(message!("redo"), Command::Redo).icon(Icon::Redo);
    redo.on(Binding::Redo).enabled(is_enabled)
}
