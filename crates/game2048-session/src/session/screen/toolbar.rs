//! The actions that are always at hand, and those that only a key reaches.

use game2048_core::{Board, Direction, Tile};

use crate::intent::{FileIntent, Intent, PageName, PracticeIntent};
use crate::message::message;
use crate::session::{Overlay, Session};
use crate::view::{Action, Icon};
use crate::{command::Command, host::HostKind, keys::Key};

impl Session {
    pub(super) fn toolbar(&self) -> Vec<Action> {
        let close = Action::new(message!("close"), Intent::Back).icon(Icon::Close).key(Key::Escape);
        let mut tools = match &self.overlay {
            Overlay::None => vec![
                self.new_game_tool(),
                self.undo_tool(),
                self.redo_tool(),
                self.hint_tool(),
                self.autoplay_tool(),
            ],
            Overlay::Replay(replay) => {
                let back = Action::new(message!("step-back"), Command::Undo)
                    .icon(Icon::Arrow(Direction::Left));
                let on = Action::new(message!("step-on"), Command::Redo)
                    .icon(Icon::Arrow(Direction::Right));
                let review =
                    Action::new(message!("review"), Command::ToggleReview).icon(Icon::Chart);
                let play =
                    Action::new(message!("play-replay"), Command::ToggleRunning).icon(Icon::Play);
                vec![
                    close,
                    back.key(Key::Arrow(Direction::Left)).letter('u').enabled(self.can_undo()),
                    self.or_pause(play).letter(' ').letter('p').enabled(replay.history.len() > 0),
                    on.key(Key::Arrow(Direction::Right))
                        .letter('r')
                        .letter('y')
                        .enabled(self.can_redo()),
                    review.letter('v').enabled(replay.review().is_none()),
                ]
            }
            Overlay::Editor => {
                let cleared = Command::Edit(Board::empty(self.game().rules().size()));
                let play =
                    Action::new(message!("play-board"), Command::PlayFromHere).icon(Icon::Play);
                vec![
                    close,
                    self.undo_tool(),
                    self.redo_tool(),
                    Action::new(message!("clear"), cleared).icon(Icon::Erase).letter('c'),
                    play.key(Key::Enter).prominent(true).enabled(!self.game().is_over()),
                ]
            }
            Overlay::Trial(trial) => {
                let reveal =
                    Action::new(message!("reveal"), PracticeIntent::Reveal).icon(Icon::Bulb);
                let next = Action::new(message!("next"), PracticeIntent::Next)
                    .icon(Icon::Arrow(Direction::Right));
                let can_reveal = trial.search.is_none() && !trial.is_revealed;
                vec![
                    close,
                    self.undo_tool(),
                    reveal.letter('t').enabled(can_reveal),
                    next.letter('n'),
                ]
            }
        };
        let menu = Action::new(message!("menu"), PageName::Menu).icon(Icon::Menu);
        // In a review, M is for the mistakes.
        let has_review = self.replay().is_some_and(|replay| replay.review().is_some());
        tools.push(if has_review { menu } else { menu.letter('m') });
        tools
    }

    /// A button asks for the size and the seed, since it is easily hit. The N key does not.
    fn new_game_tool(&self) -> Action {
        let tool = |intent: Intent| Action::new(message!("new"), intent).icon(Icon::Plus);
        match self.host().kind {
            HostKind::Terminal => tool(Command::NEW_GAME.into()).letter('n'),
            HostKind::Window => tool(PageName::NewGame.into()).key(Key::Shortcut('n')),
            // Browsers keep Ctrl+N for themselves.
            HostKind::Browser => tool(PageName::NewGame.into()),
        }
    }

    fn undo_tool(&self) -> Action {
        Action::new(message!("undo"), Command::Undo)
            .icon(Icon::Undo)
            .letter('u')
            .enabled(self.can_undo())
    }

    fn redo_tool(&self) -> Action {
        let redo = Action::new(message!("redo"), Command::Redo).icon(Icon::Redo);
        redo.letter('r').letter('y').enabled(self.can_redo())
    }

    fn hint_tool(&self) -> Action {
        let hint = Action::new(message!("hint"), Command::Hint).icon(Icon::Bulb);
        hint.letter('t').enabled(!self.game().is_over())
    }

    fn autoplay_tool(&self) -> Action {
        let autoplay = Action::new(message!("autoplay"), Intent::Autoplay).icon(Icon::Play);
        self.or_pause(autoplay).letter('p').enabled(!self.game().is_over())
    }

    fn or_pause(&self, start: Action) -> Action {
        if !self.is_running() {
            return start;
        }
        Action { label: message!("pause"), ..start }.icon(Icon::Pause).prominent(true)
    }

    pub(super) fn shortcuts(&self) -> Vec<Action> {
        if !matches!(self.overlay, Overlay::None) || self.is_running() {
            return Vec::new();
        }
        vec![
            self.review_entry(),
            self.practice_entry(),
            self.daily_entry(),
            self.games_entry(),
            self.statistics_entry(),
            self.help_entry(),
        ]
    }

    pub(super) fn unlisted(&self) -> Vec<Action> {
        let on_letter = |letter, intent: Intent| Action::on_key(Key::Char(letter), intent);
        let shortcut = |letter, intent: Intent| Action::on_key(Key::Shortcut(letter), intent);
        let mut actions = Vec::new();
        if self.host().kind == HostKind::Terminal {
            actions.push(on_letter('x', Intent::Leave));
        }
        if self.page.is_some() {
            return actions;
        }
        actions.extend(self.mode_keys());
        // The menu's keys work without it.
        actions.extend(self.menu_entries());
        actions.extend([
            Action::on_key(Key::Escape, Command::Dismiss),
            on_letter('n', Command::NEW_GAME.into()),
            on_letter('t', Command::Hint.into()),
            on_letter('+', Command::Faster.into()).letter('='),
            on_letter('-', Command::Slower.into()),
            shortcut('z', Command::Undo.into()),
            shortcut('y', Command::Redo.into()),
            shortcut('c', FileIntent::Copy.into()),
        ]);
        actions
    }

    fn mode_keys(&self) -> Vec<Action> {
        let on_arrow = |intent: &dyn Fn(Direction) -> Intent| {
            Direction::ALL
                .map(|direction| Action::on_key(Key::Arrow(direction), intent(direction)))
                .to_vec()
        };
        match &self.overlay {
            Overlay::None | Overlay::Trial(_) => {
                on_arrow(&|direction| Command::Move(direction).into())
            }
            Overlay::Replay(_) => vec![
                Action::on_key(Key::Home, Command::Seek(0)),
                Action::on_key(Key::End, Command::Seek(usize::MAX)),
                Action::on_key(Key::Char('m'), Command::NextMistake),
            ],
            Overlay::Editor => {
                let tile = self.editor.tile();
                let doubled = tile.map_or(Some(Tile::TWO), |tile| tile.doubled().or(Some(tile)));
                let halved = tile.and_then(|tile| Tile::from_exponent(tile.exponent() - 1));
                let put = |key, tile| Action::on_key(key, Command::Edit(self.editor.with(tile)));
                let mut keys =
                    on_arrow(&|direction| Intent::SelectCell(self.editor.neighbour(direction)));
                keys.extend([
                    put(Key::Char('+'), doubled).letter('=').letter(' '),
                    put(Key::Char('-'), halved),
                    put(Key::Delete, None).letter('0'),
                ]);
                keys
            }
        }
    }
}
