//! Lays the view out: the scores, the board, the cards beside or under it, and the toolbar.

use game2048_core::Size;
use game2048_session::view::{Figure, Page, Place, Tone};
use game2048_session::{Message, View};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};
use ratatui::{Frame, style::Stylize};

use super::{board, board::Scale, colours::Colours, focus::Focus, sheet::Sheet};

/// The least and the most columns for cards beside the board.
const SIDEBAR: (u16, u16) = (34, 48);
const GAP: u16 = 2;
/// The rows kept for cards under the board, if they can be spared.
const ROWS_UNDER: u16 = 6;
/// The most rows that the cards take beside a lower board.
const TALLEST_SIDEBAR: u16 = 30;
const WIDEST_PAGE: u16 = 84;

/// Where the parts of the game's screen go.
struct Places {
    scale: Scale,
    scores: Rect,
    board: Rect,
    cards: Rect,
    timeline: Rect,
    toolbar: Rect,
}

pub(super) fn draw(frame: &mut Frame<'_>, view: &View, focus: &mut Focus, colours: Colours) {
    let area = frame.area();
    frame.buffer_mut().set_style(area, colours.page());
    if let Some(page) = &view.page {
        return draw_page(frame, view, page, focus, colours);
    }
    let focused = focus.action(view);
    let mut toolbar = Sheet::new(&view.words, colours, focused, area.width);
    toolbar.actions(&view.toolbar);
    let size = view.board.tiles.size();
    let timeline_rows = if view.timeline.is_some() { (area.height / 7).clamp(2, 7) } else { 0 };
    let Some(places) = Places::within(area, size, toolbar.lines.len() as u16, timeline_rows) else {
        let (width, height) = Scale::SMALLEST.extent(size);
        let request = view.words.say(&Message::terminal_too_small(width, height + 2));
        return frame.render_widget(Paragraph::new(request).wrap(Wrap { trim: true }), area);
    };
    frame.render_widget(scores(view, places.scores.width, colours), places.scores);
    board::draw(frame.buffer_mut(), places.board, places.scale, &view.board, colours);
    frame.render_widget(Paragraph::new(toolbar.lines).centered(), places.toolbar);
    if let Some(timeline) = view.timeline.as_ref().filter(|_| places.timeline.height > 0) {
        let mut graph = Sheet::new(&view.words, colours, None, places.timeline.width);
        graph.timeline(timeline, usize::from(places.timeline.height - 1));
        frame.render_widget(Paragraph::new(graph.lines), places.timeline);
    }
    let mut cards = Sheet::new(&view.words, colours, focused, places.cards.width);
    cards.cards(&view.cards, focus.new_error(view), places.cards.height.into());
    draw_scrolled(frame, cards, places.cards, focus);
}

impl Places {
    /// With the largest board that leaves room for the rest, or else that fits at all.
    fn within(area: Rect, size: Size, toolbar_rows: u16, timeline_rows: u16) -> Option<Self> {
        let has_room_beside = |scale: Scale| scale.extent(size).0 + GAP + SIDEBAR.0 <= area.width;
        let fits = |scale: Scale, other_rows: u16| {
            let (width, height) = scale.extent(size);
            width <= area.width && height + other_rows <= area.height
        };
        let is_ample = |&scale: &Scale| {
            let under = if has_room_beside(scale) { 0 } else { ROWS_UNDER };
            fits(scale, 3 + toolbar_rows + timeline_rows + under)
        };
        let ample = Scale::ALL.into_iter().find(is_ample);
        let scale = ample.or_else(|| Some(Scale::SMALLEST).filter(|&scale| fits(scale, 2)))?;
        let (width, height) = scale.extent(size);

        // A cramped screen has no blank rows, no graph and no toolbar.
        let (blank, timeline_rows, toolbar_rows) =
            if ample.is_some() { (1, timeline_rows, toolbar_rows) } else { (0, 0, 0) };
        let frame_rows = 1 + 2 * blank + timeline_rows + toolbar_rows;
        let wanted = if has_room_beside(scale) { height.max(TALLEST_SIDEBAR) } else { area.height };
        let middle_rows = wanted.min(area.height - frame_rows);
        let top = (area.height - frame_rows - middle_rows) / 2;
        let middle_top = top + 1 + blank;
        let timeline_top = middle_top + middle_rows + blank;
        let toolbar = Rect::new(0, timeline_top + timeline_rows, area.width, toolbar_rows);

        let columns = match has_room_beside(scale) {
            true => area.width.min(width + GAP + SIDEBAR.1),
            false => width.max(area.width.min(SIDEBAR.1)),
        };
        let left = (area.width - columns) / 2;
        let (board, cards) = if has_room_beside(scale) {
            let board = Rect::new(left, middle_top, width, height);
            (board, Rect::new(board.right() + GAP, middle_top, columns - width - GAP, middle_rows))
        } else {
            let board = Rect::new((area.width - width) / 2, middle_top, width, height);
            let rows = middle_rows.saturating_sub(height + blank);
            (board, Rect::new(left, board.bottom() + blank, columns, rows))
        };
        let scores = Rect::new(left, top, columns, 1);
        let timeline = Rect::new(left, timeline_top, columns, timeline_rows);
        Some(Self { scale, scores, board, cards, timeline, toolbar })
    }
}

/// As much as fits of the first score, the others, the title and the subtitle, in that order.
fn scores(view: &View, width: u16, colours: Colours) -> Line<'static> {
    let say = |message: &Message| view.words.say(message);
    let score = |figure: &Figure| {
        let ink = colours.ink(figure.tone);
        let value = Span::styled(say(&figure.value), ink.bold());
        vec![Span::styled(say(&figure.caption) + " ", ink), value, Span::raw("   ")]
    };
    let mut parts = Vec::from_iter(view.scores.iter().map(score));
    if let Some(first) = parts.first_mut() {
        let points = view.board.scene.points.map(|(points, _)| format!(" +{points}"));
        first[2] =
            Span::styled(format!("{:<7} ", points.unwrap_or_default()), colours.ink(Tone::Good));
    }
    let title =
        Span::styled(format!(" {} ", say(&view.title)), colours.band(colours.palette.accent));
    let title_rank = parts.len();
    parts.push(vec![title.bold(), Span::raw("  ")]);
    parts.push(vec![say(&view.subtitle).dim()]);
    let mut line = Line::default();
    for (rank, part) in parts.into_iter().enumerate() {
        if rank == 0 || line.width() + part.iter().map(Span::width).sum::<usize>() <= width.into() {
            let place = if rank == title_rank { 0 } else { line.spans.len() };
            line.spans.splice(place..place, part);
        }
    }
    line
}

/// Draws what is in view, and in its last row says how to see the rest.
fn draw_scrolled(frame: &mut Frame<'_>, mut sheet: Sheet<'_>, area: Rect, focus: &mut Focus) {
    let is_cut = sheet.lines.len() > area.height.into() && area.height > 2;
    let rows = usize::from(area.height - u16::from(is_cut));
    let is_fresh = std::mem::take(&mut focus.is_fresh);
    if let Some(lines) = sheet.error_lines.or(sheet.focus_lines.filter(|_| is_fresh)) {
        // Coming back to the top, what stands above the first action is shown too.
        let is_near_top = lines.end <= rows;
        focus.scroll =
            if is_near_top { 0 } else { focus.scroll.max(lines.end - rows).min(lines.start) };
    }
    let last_scroll = sheet.lines.len().saturating_sub(rows);
    focus.scroll = focus.scroll.min(last_scroll);
    let mut lines = sheet.lines.split_off(focus.scroll);
    lines.truncate(rows);
    if is_cut {
        let keys = [(focus.scroll > 0, "▲ PgUp"), (focus.scroll < last_scroll, "▼ PgDn")];
        let keys: Vec<_> =
            keys.into_iter().filter_map(|(is_of_use, key)| is_of_use.then_some(key)).collect();
        lines.push(Line::raw(keys.join("  ")).dim().right_aligned());
    }
    frame.render_widget(Paragraph::new(lines), area);
}

fn draw_page(frame: &mut Frame<'_>, view: &View, page: &Page, focus: &mut Focus, colours: Colours) {
    let width = frame.area().width.min(WIDEST_PAGE);
    let (new_error, focused) = (focus.new_error(view), focus.action(view));
    let sheet = || Sheet::new(&view.words, colours, focused, width.saturating_sub(4));
    let mut body = sheet();
    let (pinned, rest): (Vec<_>, Vec<_>) =
        page.cards.iter().partition(|card| card.place == Place::Pinned);
    body.cards(rest, new_error, frame.area().height.into());
    let mut footer = sheet();
    footer.cards(pinned, None, 0);
    footer.actions(&page.footer);
    let footer_rows = if footer.lines.is_empty() { 0 } else { footer.lines.len() as u16 + 1 };
    let height =
        u16::try_from(body.lines.len()).unwrap_or(u16::MAX).saturating_add(2 + footer_rows);
    let area = frame.area().centered(Constraint::Max(width), Constraint::Max(height));

    let say = |message: &Message| view.words.say(message);
    let title =
        Line::styled(format!(" {} ", say(&page.title)), colours.band(colours.palette.accent));
    let way_out = Vec::from_iter(page.close.key_name.iter().chain([&page.close.label]).map(say));
    let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let block =
        block.title(title.bold()).title_bottom(format!(" ← ↑ ↓ → Enter · {} ", way_out.join(" ")));
    let inner = block.inner(area);
    frame.render_widget(block, area);
    let body_area = Rect { height: inner.height.saturating_sub(footer_rows), ..inner };
    let footer_area = Rect { y: body_area.bottom() + 1, ..inner }.intersection(inner);
    frame.render_widget(Paragraph::new(footer.lines), footer_area);
    draw_scrolled(frame, body, body_area, focus);
}
