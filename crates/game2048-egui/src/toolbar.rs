//! The row of buttons for the current mode.

use eframe::egui::{Rect, Ui};
use game2048_core::{Board, Direction};
use game2048_session::{Command, Mode, Palette, Session};

use crate::app::Action;
use crate::dialogs::Page;
use crate::icon::Icon;
use crate::widgets::{Button, buttons_at};

fn tool<'a>(icon: Icon, caption: &'a str, label: &'a str) -> Button<'a> {
    Button::new(caption).icon(icon).label(label)
}

pub(crate) fn show(
    ui: &mut Ui,
    rect: Rect,
    session: &Session,
    palette: &Palette,
) -> Option<Action> {
    let (game, is_running) = (session.game(), session.is_running());
    let close = (tool(Icon::Close, "Close", "Back to the game (Esc)"), Command::BackToGame.into());
    let running = |stopped| {
        let button =
            if is_running { tool(Icon::Pause, "Pause", "Pause (P)").strong(true) } else { stopped };
        (button, Command::ToggleRunning.into())
    };
    let review = (tool(Icon::Chart, "Review", "Review the game (V)"), Command::ToggleReview.into());
    let mut tools: Vec<(_, Action)> = match (session.mode(), session.replay()) {
        (_, Some(replay)) => vec![
            close,
            (
                tool(Icon::Arrow(Direction::Left), "Back", "Step back (Left)")
                    .enabled(session.can_undo()),
                Command::Undo.into(),
            ),
            running(tool(Icon::Play, "Play", "Play the replay (Space)")),
            (
                tool(Icon::Arrow(Direction::Right), "Next", "Step on (Right)")
                    .enabled(session.can_redo()),
                Command::Redo.into(),
            ),
            (review.0.enabled(replay.review().is_none()), review.1),
        ],
        (Mode::Editor, _) => vec![
            close,
            (
                tool(Icon::Erase, "Clear", "Clear the board"),
                Command::Edit(Board::empty(game.rules().size())).into(),
            ),
            (tool(Icon::Copy, "Copy", "Copy the board as text (Ctrl+C)"), Action::Copy),
            (
                tool(Icon::Play, "Play", "Play from this board (Enter)")
                    .strong(true)
                    .enabled(!game.is_over()),
                Command::PlayFromHere.into(),
            ),
        ],
        _ => vec![
            (tool(Icon::Plus, "New", "New game (N)"), Action::Show(Page::NewGame)),
            (
                tool(Icon::Undo, "Undo", "Undo (U)").enabled(session.can_undo()),
                Command::Undo.into(),
            ),
            (
                tool(Icon::Redo, "Redo", "Redo (R)").enabled(session.can_redo()),
                Command::Redo.into(),
            ),
            (tool(Icon::Bulb, "Hint", "Hint (T)").enabled(!game.is_over()), Command::Hint.into()),
            running(tool(Icon::Play, "Auto", "Autoplay (P)").enabled(!game.is_over())),
        ],
    };
    tools.push((tool(Icon::Menu, "Menu", "Menu"), Action::Show(Page::Menu)));
    buttons_at(ui, rect, palette, &tools)
}
