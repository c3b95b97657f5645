//! The game in play, and the way back to those before it.

use std::time::Duration;

use game2048_core::{Direction, Turn};

use crate::{saved_game::SavedGame, store::Ticket};

/// How long a win stays in view when the player plays straight on.
const TIME_TO_READ: Duration = Duration::from_secs(3);

/// News of the game's end or its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Banner {
    /// The goal has just been reached.
    Won,
    /// No move is left.
    Over,
    /// The move that reached the goal was the last that could be made.
    WonAndOver,
}

impl Banner {
    /// Its words, in English.
    pub fn text(self) -> &'static str {
        match self {
            Self::Won => "You win!",
            Self::Over => "Game over",
            Self::WonAndOver => "You win! Game over",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) saved: SavedGame,
    pub(crate) ticket: Ticket,
    /// The games that gave way to this one, latest last.
    trail: Vec<Footstep>,
    win: Option<Win>,
    /// Whether the coach judges each move as it is played.
    pub(crate) is_judged: bool,
}

#[derive(Clone, Copy, Debug)]
struct Footstep {
    left: Ticket,
    /// The moves that the next game had when it took over. An undo from there goes back.
    arrived_at: usize,
}

#[derive(Clone, Copy, Debug)]
struct Win {
    since: Duration,
    is_played_past: bool,
}

/// How the player came to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// By one key, which may have been a slip.
    Swapped,
    /// By picking it. Undo is for its own moves.
    Picked,
    /// By undoing a swap.
    Returned,
}

impl Play {
    pub(crate) fn new(saved: SavedGame, ticket: Ticket) -> Self {
        Self { saved, ticket, trail: Vec::new(), win: None, is_judged: false }
    }

    /// Changes to another game, whose ticket is the next after this one's.
    pub(crate) fn change_to(&mut self, saved: SavedGame, arrival: Arrival) {
        let arrived_at = saved.history.cursor();
        match (arrival, self.trail.last_mut()) {
            (Arrival::Picked, _) => self.trail.clear(),
            (Arrival::Returned, _) => {}
            // A deal that was never moved in is not kept, so the way back leads past it.
            (Arrival::Swapped, last) if self.saved.is_untouched() => {
                last.into_iter().for_each(|step| step.arrived_at = arrived_at);
            }
            (Arrival::Swapped, _) => self.trail.push(Footstep { left: self.ticket, arrived_at }),
        }
        self.saved = saved;
        self.ticket = self.ticket.next();
        self.win = None;
        self.is_judged = false;
    }

    /// Whether an undo would bring the game before back.
    pub(crate) fn has_way_back(&self) -> bool {
        self.trail.last().is_some_and(|step| step.arrived_at == self.saved.history.cursor())
    }

    pub(crate) fn take_way_back(&mut self) -> Option<Ticket> {
        self.has_way_back().then(|| self.trail.pop())?.map(|step| step.left)
    }

    pub(crate) fn forget_way_back(&mut self) {
        self.trail.clear();
    }

    pub(crate) fn play(&mut self, direction: Direction, now: Duration) -> Option<Turn> {
        let was_won = self.saved.game().is_won();
        if let Some(win) = &mut self.win {
            win.is_played_past = true;
        }
        let turn = self.saved.play(direction)?;
        if !was_won && self.saved.game().is_won() {
            self.win = Some(Win { since: now, is_played_past: false });
        }
        Some(turn)
    }

    /// Gives whether the win was in view.
    pub(crate) fn hide_win(&mut self) -> bool {
        self.win.take().is_some()
    }

    /// How soon the win will have been in view for long enough.
    pub(crate) fn win_time_left(&self, now: Duration) -> Option<Duration> {
        let win = self.win.filter(|win| win.is_played_past)?;
        Some(TIME_TO_READ.saturating_sub(now.abs_diff(win.since)))
    }

    pub(crate) fn banner(&self) -> Option<Banner> {
        let game = self.saved.game();
        if !game.is_over() {
            return self.win.map(|_| Banner::Won);
        }
        let top_before = self.saved.history.last_turn().and_then(|turn| turn.before().top_tile());
        let is_just_won = game.is_won() && top_before.is_some_and(|top| top < game.rules().goal());
        Some(if is_just_won { Banner::WonAndOver } else { Banner::Over })
    }
}
