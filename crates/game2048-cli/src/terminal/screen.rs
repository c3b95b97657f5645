//! Lays out the terminal: the scores, the board, and the sidebar beside or under it.

use std::time::Duration;

use game2048_session::{Mode, Scene, Session, wording};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{Frame, style::Stylize};

use super::{App, board, board::Scale, colours::Colours, sidebar};

const SIDEBAR: u16 = 34;
/// The rows kept under the board when the sidebar is there, if they can be spared.
const FOOTER: u16 = 5;

pub(super) fn draw(frame: &mut Frame<'_>, app: &App, now: Duration) {
    let (area, session) = (frame.area(), &app.session);
    let colours = Colours::new(session.settings().theme, app.depth);
    frame.buffer_mut().set_style(area, colours.page());
    if let Some(page) = &app.page {
        return page.draw(frame, session, colours);
    }
    let size = session.game().rules().size();
    let has_room_beside = |width: u16| width + 2 + SIDEBAR <= area.width;
    let fits = |scale: &Scale, spare: u16| {
        let (width, height) = scale.extent(size);
        width <= area.width
            && height + 1 + if has_room_beside(width) { spare.min(2) } else { spare } <= area.height
    };
    let Some(scale) = [FOOTER + 1, 1]
        .into_iter()
        .find_map(|spare| Scale::ALL.into_iter().find(|scale| fits(scale, spare)))
    else {
        let (width, height) = Scale::ALL[Scale::ALL.len() - 1].extent(size);
        let plea = format!("Make the terminal at least {width}x{}. X leaves.", height + 2);
        return frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), area);
    };

    let (width, height) = scale.extent(size);
    let whole =
        if has_room_beside(width) { width + 2 + SIDEBAR } else { width.max(area.width.min(44)) };
    let heading =
        if area.height >= height + 3 + FOOTER * u16::from(!has_room_beside(width)) { 2 } else { 1 };
    let top = area.height.saturating_sub(height.max(14) + heading + FOOTER) / 2;
    let whole = Rect::new((area.width - whole) / 2, top, whole, area.height - top);
    let (board, side) = if has_room_beside(width) {
        let board = Rect::new(whole.x, top + heading, width, height);
        (board, Rect::new(board.right() + 2, board.y, SIDEBAR, area.height - board.y))
    } else {
        let board = Rect::new((area.width - width) / 2, top + heading, width, height);
        let y = board.bottom() + heading - 1;
        (board, Rect::new(whole.x, y, whole.width, area.height - y))
    };
    let scene = session.scene(now);
    frame.render_widget(scores(session, &scene, whole.width, colours), Rect { height: 1, ..whole });
    board::draw(frame.buffer_mut(), board, scale, size, &scene, colours);
    frame.render_widget(
        Paragraph::new(sidebar::lines(session, side, colours)).wrap(Wrap { trim: false }),
        side,
    );
}

/// As much of the score, the best score, the title and the move count as fits, in that order.
fn scores(session: &Session, scene: &Scene, width: u16, colours: Colours) -> Line<'static> {
    let title = if session.mode() == Mode::Replay { " Replay " } else { " 2048 " };
    let points = scene.points.map(|(points, _)| format!(" +{points}")).unwrap_or_default();
    let mut spans = vec![
        Span::raw("Score "),
        wording::grouped(session.game().score()).bold(),
        format!("{points:<7} ").fg(colours.of(colours.palette.accent)),
    ];
    let best = vec![Span::raw("Best "), wording::grouped(session.best_score()).bold()];
    let title =
        vec![Span::styled(title, colours.band(colours.palette.accent)).bold(), Span::raw("  ")];
    let moves = vec![Span::raw(format!("    {}", wording::counted(session.moves(), "move")))];
    for (extra, is_first) in [(best, false), (title, true), (moves, false)] {
        if spans.iter().chain(&extra).map(Span::width).sum::<usize>() <= usize::from(width) {
            let place = if is_first { 0 } else { spans.len() };
            spans.splice(place..place, extra);
        }
    }
    spans.into()
}
