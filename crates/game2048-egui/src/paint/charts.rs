//! The rows that are pictures: a game's timeline, bars, shares and progress.

use eframe::egui::{Align2, Color32, CornerRadius, Ui, WidgetInfo, pos2, vec2};
use eframe::egui::{Id, Mesh, PointerButton, Pos2, Rect, Response, Role, Sense, Shape, Stroke};
use game2048_session::view::{Bar, Icon, MoveBar, Timeline, Tone};
use game2048_session::{Input, Palette};

use super::style::{bold, colour, paint_focus_ring, regular, size, space, toned};
use super::text::{fitted, strip, width_of};
use super::{icon, screen::Screen};
use crate::element::{Element, Kind};

/// A drag scrubs once it has gone this far along, and scrolls once it has gone this far up or down.
const SLACK: f32 = 8.0;
/// A click this near a mistake's dot means that mistake: a pixel can be many moves.
const DOT_REACH: f32 = 9.0;
/// A chart of fewer games keeps its bars this narrow.
const LEAST_BARS: usize = 8;

pub(super) fn progress(ui: &mut Ui, share: f32, palette: &Palette) {
    let track = strip(ui, 6.0);
    fill_track(ui, track, share, colour(palette.accent), palette);
}

fn fill_track(ui: &Ui, track: Rect, share: f32, fill: Color32, palette: &Palette) {
    let radius = track.height() / 2.0;
    ui.painter().rect_filled(track, radius, colour(palette.control));
    if share > 0.0 {
        let length = (track.width() * share).max(track.height());
        ui.painter().rect_filled(track.with_max_x(track.left() + length), radius, fill);
    }
}

/// For each group of moves: their arrows, a bar, and its figure.
pub(super) fn moves(ui: &mut Ui, screen: &mut Screen<'_>, bars: &[MoveBar]) {
    const LINE: f32 = 23.0;
    const ARROW: f32 = 19.0;
    let palette = screen.palette;
    let ink = colour(palette.text);
    let figures: Vec<_> = bars.iter().map(|bar| screen.say(&bar.figure)).collect();
    let widths = figures.iter().map(|figure| width_of(ui.painter(), figure, bold(size::BODY)));
    let after = widths.fold(0.0, f32::max) + space::CARD;
    let most_arrows = bars.iter().map(|bar| bar.directions.len()).max().unwrap_or(0);
    let before = most_arrows as f32 * ARROW + space::ROW;
    let whole = strip(ui, LINE * bars.len() as f32);
    for (index, (bar, figure)) in bars.iter().zip(figures).enumerate() {
        let top = whole.top() + LINE * index as f32;
        let line = whole.with_min_y(top).with_max_y(top + LINE);
        for (place, &direction) in bar.directions.iter().enumerate() {
            let centre = line.left_center() + vec2(7.0 + ARROW * place as f32, 0.0);
            icon::paint_bold(Icon::Arrow(direction), ui.painter(), centre, 6.5, ink);
        }
        let (fill, font) = (toned(palette, bar.tone, palette.faint), bold(size::BODY));
        let track = line.with_min_x(line.left() + before).with_max_x(line.right() - after);
        if let Some(share) = bar.share {
            fill_track(ui, track.shrink2(vec2(0.0, (LINE - 9.0) / 2.0)), share, fill, palette);
            ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, figure, font, ink);
        } else {
            ui.painter().text(track.left_center(), Align2::LEFT_CENTER, figure, font, fill);
        }
        screen.describe(ui, line, Kind::Text, screen.say(&bar.spoken));
    }
}

pub(super) fn bars(ui: &mut Ui, screen: &mut Screen<'_>, bars: &[Bar]) {
    let palette = screen.palette;
    let headroom = if bars.iter().any(|bar| bar.label.is_some()) { 16.0 } else { 0.0 };
    let rect = strip(ui, 64.0 + headroom);
    let plot = rect.with_min_y(rect.top() + headroom);
    ui.painter().hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, colour(palette.line)));
    let step = plot.width() / bars.len().max(LEAST_BARS) as f32;
    for (index, bar) in bars.iter().enumerate() {
        let left = plot.left() + step * index as f32;
        let top = plot.bottom() - (plot.height() * bar.height).max(2.0);
        let column = Rect::from_x_y_ranges(left..=left + step * 0.78, top..=plot.bottom());
        let faint = colour(palette.faint).gamma_multiply(0.45);
        let fill = if bar.is_faint { faint } else { colour(palette.accent) };
        ui.painter().rect_filled(column, CornerRadius { nw: 3, ne: 3, sw: 0, se: 0 }, fill);
        if let Some(label) = bar.label.as_ref().map(|label| screen.say(label)) {
            let (centre, font) = (column.center_top() - vec2(0.0, 9.0), regular(size::SMALL));
            fitted(ui.painter(), centre, &label, font, step - 1.0, colour(palette.text));
            screen.describe(ui, column, Kind::Text, label);
        }
    }
}

/// Where the pointer is picking a move. The timeline takes no drags, so that a finger can scroll.
fn picked(ui: &Ui, response: &Response) -> Option<Pos2> {
    let pointer = ui.input(|input| input.pointer.interact_pos())?;
    let is_scrubbing = ui.input(|input| input.pointer.press_origin()).is_some_and(|origin| {
        let travel = (pointer - origin).abs();
        response.interact_rect.contains(origin) && travel.x > SLACK && travel.x > 2.0 * travel.y
    });
    let is_clicked = response.clicked_by(PointerButton::Primary);
    (is_scrubbing && response.enabled() || is_clicked).then_some(pointer)
}

pub(super) fn timeline(ui: &mut Ui, screen: &mut Screen<'_>, timeline: &Timeline) {
    let &Timeline { position, length, .. } = timeline;
    let rect = strip(ui, if timeline.graph.is_some() { 46.0 } else { 28.0 });
    let plot = rect.shrink2(vec2(if timeline.graph.is_some() { 2.0 } else { 9.0 }, 3.0));
    let point = |&(moves, height): &(usize, f32)| {
        let along = plot.width() * moves as f32 / length.max(1) as f32;
        pos2(plot.left() + along, plot.bottom() - plot.height() * height)
    };
    let response = ui.interact(rect, Id::unique("timeline"), Sense::click());
    let label = screen.say(&timeline.caption);
    let info = || WidgetInfo::labeled(Role::Slider, true, &label);
    response.widget_info(|| WidgetInfo { value: Some(position as f64), ..info() });
    screen.add(ui, Element::control(response.id, Kind::Slider { position, length }, label, rect));
    paint_focus_ring(ui, &response, screen.palette);
    if let Some(pointer) = picked(ui, &response) {
        let share = ((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0);
        let is_hit = |mark: &&_| response.clicked() && point(mark).distance(pointer) < DOT_REACH;
        let dot = timeline.marks.iter().find(is_hit);
        let sought = dot.map_or((f64::from(share) * length as f64).round() as usize, |mark| mark.0);
        if sought != position {
            screen.ask(Input::Seek(sought));
        }
    }

    let palette = screen.palette;
    let knob = point(&(position, 0.5));
    let Some(graph) = &timeline.graph else {
        let track = Rect::from_center_size(plot.center(), vec2(plot.width(), 6.0));
        fill_track(
            ui,
            track,
            position as f32 / length.max(1) as f32,
            colour(palette.accent),
            palette,
        );
        let rim = Stroke::new(2.0, colour(palette.page));
        ui.painter().circle(knob, 9.0, colour(palette.accent), rim);
        return;
    };
    paint_graph(ui, plot, &graph.iter().map(point).collect::<Vec<_>>(), palette);
    let cursor = Rect::from_center_size(knob, vec2(2.0, rect.height()));
    ui.painter().rect_filled(cursor, 1, colour(palette.text));
    let rim = Stroke::new(1.0, colour(palette.card));
    for mark in &timeline.marks {
        ui.painter().circle(point(mark), 3.5, colour(palette.patch(Tone::Bad).0), rim);
    }
}

fn paint_graph(ui: &Ui, plot: Rect, line: &[Pos2], palette: &Palette) {
    let accent = colour(palette.accent);
    ui.painter().rect_filled(plot, 2, colour(palette.page).gamma_multiply(0.6));
    let mut area = Mesh::default();
    for (&top, first) in line.iter().zip((0..).step_by(2)) {
        area.colored_vertex(top, accent.gamma_multiply(0.22));
        area.colored_vertex(pos2(top.x, plot.bottom()), accent.gamma_multiply(0.22));
        if first > 0 {
            area.indices.extend([first - 2, first - 1, first, first - 1, first, first + 1]);
        }
    }
    ui.painter().add(area);
    let segment = |&ends: &[Pos2; 2]| Shape::line_segment(ends, Stroke::new(1.5, accent));
    ui.painter().extend(line.array_windows().map(segment));
}
