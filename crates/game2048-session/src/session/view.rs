//! What a frontend draws.

use std::time::Duration;

use game2048_ai::Judgement;
use game2048_core::{Direction, Game};

use super::{Hint, Notice, Overlay, Session};
use crate::{Help, Record, Replay, Scene, Settings, history::History, wording};

/// What the board is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The player's game.
    Play,
    /// A replay, perhaps with a review.
    Replay,
    /// A position that is being set up.
    Editor,
}

/// News of the game's end or its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Banner {
    /// The last move reached the goal.
    Won,
    /// No move is left.
    Over,
    /// No move is left, and the goal was reached.
    WonAndOver,
}

impl Banner {
    /// Its words.
    pub fn text(self) -> &'static str {
        match self {
            Self::Won => "You win!",
            Self::Over => "Game over",
            Self::WonAndOver => "You win! Game over",
        }
    }
}

impl Session {
    /// What the board is showing.
    pub fn mode(&self) -> Mode {
        match self.overlay {
            Overlay::None => Mode::Play,
            Overlay::Replay(_) => Mode::Replay,
            Overlay::Editor(_) => Mode::Editor,
        }
    }

    /// The game on show: the player's, the replay's or the editor's.
    pub fn game(&self) -> &Game {
        match &self.overlay {
            Overlay::None => self.current.history.game(),
            Overlay::Replay(replay) => replay.history.game(),
            Overlay::Editor(game) => game,
        }
    }

    /// The moves made to reach the position on show.
    pub fn moves(&self) -> usize {
        self.shown().map_or(0, History::cursor)
    }

    /// The record of the replay, or else of the player's game up to the undo cursor.
    pub fn record(&self) -> Record {
        self.replay()
            .map_or_else(|| self.current.history.record(), |replay| replay.record().clone())
    }

    /// The help that the game on show has had.
    pub fn help(&self) -> Help {
        self.shown().map(|history| history.line().help()).unwrap_or_default()
    }

    /// The player's best score on the size on show.
    pub fn best_score(&self) -> u64 {
        self.state.best(self.game().rules().size())
    }

    /// Whether [`Command::Undo`](crate::Command::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.moves() > 0 || self.mode() == Mode::Play && self.previous.is_some()
    }

    /// Whether [`Command::Redo`](crate::Command::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.shown().is_some_and(|history| history.cursor() < history.len())
    }

    /// Whether autoplay or a replay is making moves.
    pub fn is_running(&self) -> bool {
        self.next_step.is_some()
    }

    /// The replay, if one is on show.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.overlay {
            Overlay::Replay(replay) => Some(replay),
            _ => None,
        }
    }

    /// The review's judgement of the move that was played from the position on show.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.replay()?.review()?.judgements().get(self.moves())
    }

    /// The coach's advice.
    pub fn hint(&self) -> Hint {
        self.hint
    }

    /// The move to mark on the board: the hint's, or the better move in a paused review.
    pub fn suggestion(&self) -> Option<Direction> {
        match self.hint {
            Hint::Ready(analysis) => analysis.best(),
            _ => self
                .judgement()
                .filter(|move_| move_.best != move_.played && !self.is_running())
                .map(|move_| move_.best),
        }
    }

    /// The banner to show, if any.
    pub fn banner(&self) -> Option<Banner> {
        let game = self.game();
        match (self.mode(), game.is_over()) {
            (Mode::Play, true) => {
                Some(if game.is_won() { Banner::WonAndOver } else { Banner::Over })
            }
            _ => self.is_win_shown.then_some(Banner::Won),
        }
    }

    /// The message to show, if any.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// While saving fails: a warning to keep in view. Play goes on, and saving is tried again.
    pub fn warning(&self) -> Option<String> {
        self.saver.failure().map(|cause| format!("Your game is not being saved: {cause}"))
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The tiles and the floating points at this moment.
    pub fn scene(&self, now: Duration) -> Scene {
        self.animation.event.scene(&self.game().board(), self.elapsed(now))
    }

    /// The result of the last command, for a screen reader.
    pub fn announcement(&self) -> String {
        if self.is_running() {
            return "Playing. Press any key to stop.".to_owned();
        }
        let mut parts =
            vec![wording::event(&self.animation.event), format!("Score {}.", self.game().score())];
        parts.extend(self.banner().map(|banner| banner.text().to_owned()));
        parts.extend(
            self.suggestion().map(|direction| format!("The coach would play {direction}.")),
        );
        parts.extend(self.notice.as_ref().map(|notice| notice.text.clone()));
        parts.extend(self.warning());
        parts.join(" ").trim_start().to_owned()
    }

    /// The seconds into the animation: infinite if there is none, or if the clock went back.
    pub(super) fn elapsed(&self, now: Duration) -> f32 {
        let real = now.checked_sub(self.animation.start);
        real.zip(self.animation.speed.rate())
            .map_or(f32::INFINITY, |(real, rate)| real.as_secs_f32() * rate)
    }
}
