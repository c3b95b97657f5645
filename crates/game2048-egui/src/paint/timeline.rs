//! A game's graph, which seeks on a click or a drag.

use eframe::egui::{CursorIcon, Id, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui};
use eframe::egui::{WidgetInfo, pos2, vec2};
use game2048_session::view::{Mark, Timeline};
use game2048_session::{Input, Palette, tile_label};

use super::screen::Screen;
use super::style::{bold, colour, paint_focus_ring, size, space, toned};
use super::text::fitted;
use crate::element::{Element, Kind};

/// The size of a level's label, at the graph's left.
const LABEL: (f32, f32) = (36.0, 14.0);
/// A click this near a mistake's dot means that mistake: a pixel can be many moves.
const DOT_REACH: f32 = 14.0;

/// Where the graph's points are.
#[derive(Clone, Copy)]
struct Plot {
    rect: Rect,
    length: usize,
}

impl Plot {
    fn point(self, moves: usize, height: f32) -> Pos2 {
        let along = moves as f32 / self.length.max(1) as f32;
        self.rect.lerp_inside(vec2(along, 1.0 - height))
    }

    fn moves_at(self, x: f32) -> usize {
        let share = ((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        (f64::from(share) * self.length as f64).round() as usize
    }
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, rect: Rect, timeline: &Timeline) {
    let &Timeline { position, length, .. } = timeline;
    let inner = rect.min + vec2(LABEL.0 + space::TIGHT, 8.0);
    let plot = Plot { rect: Rect::from_min_max(inner, rect.max - vec2(5.0, 0.0)), length };
    let response = ui.interact(rect, Id::unique("timeline"), Sense::click_and_drag());
    let label = screen.say(&timeline.caption);
    let info = || WidgetInfo::labeled(Role::Slider, true, &label);
    response.widget_info(|| WidgetInfo { value: Some(position as f64), ..info() });
    screen.add(ui, Element::control(response.id, Kind::Slider { position, length }, label, rect));
    if let Some(pointer) = response.interact_pointer_pos() {
        let distance = |mark: &&Mark| plot.point(mark.moves, mark.height).distance(pointer);
        let nearest = timeline.marks.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let dot = nearest.filter(|mark| !response.dragged() && distance(mark) < DOT_REACH);
        let sought = dot.map_or(plot.moves_at(pointer.x), |mark| mark.moves);
        if sought != position && (response.clicked() || response.dragged()) {
            screen.ask(Input::Seek(sought));
        }
    }

    let (painter, palette) = (ui.painter(), screen.palette);
    let mut line: Vec<_> =
        timeline.graph.iter().map(|&(moves, up)| plot.point(moves, up)).collect();
    // A line through points that are closer than its width would be ragged.
    line.dedup_by(|next, last| next.distance(*last) < 1.5);
    paint_area(painter, plot, &line, palette);
    paint_levels(painter, plot, timeline, palette);
    painter.line(line, Stroke::new(1.6, colour(palette.text)));
    let cursor = Stroke::new(2.0, colour(palette.accent));
    painter.vline(plot.point(position, 0.0).x, rect.y_range(), cursor);
    for mark in &timeline.marks {
        let radius = if mark.moves == position { 6.0 } else { 4.5 };
        let (fill, rim) = (toned(palette, mark.tone, palette.faint), colour(palette.page));
        painter.circle(plot.point(mark.moves, mark.height), radius, fill, Stroke::new(1.5, rim));
    }
    paint_focus_ring(ui, &response, palette);
    response.on_hover_cursor(CursorIcon::PointingHand);
}

fn paint_area(painter: &Painter, plot: Plot, line: &[Pos2], palette: &Palette) {
    let mut area = Mesh::default();
    for (&top, first) in line.iter().zip((0..).step_by(2)) {
        area.colored_vertex(top, colour(palette.control));
        area.colored_vertex(pos2(top.x, plot.rect.bottom()), colour(palette.control));
        if first > 0 {
            area.indices.extend([first - 2, first - 1, first, first - 1, first, first + 1]);
        }
    }
    painter.add(area);
}

/// A dashed line for each tile, from the largest down, less those whose labels would overlap.
fn paint_levels(painter: &Painter, plot: Plot, timeline: &Timeline, palette: &Palette) {
    let dashes = Stroke::new(1.0, colour(palette.faint).gamma_multiply(0.35));
    let mut last = f32::NEG_INFINITY;
    for &(tile, height) in timeline.levels.iter().rev() {
        let start = plot.point(0, height);
        if start.y - last < LABEL.1 {
            continue;
        }
        last = start.y;
        let end = pos2(plot.rect.right(), start.y);
        painter.extend(Shape::dashed_line(&[start, end], dashes, 3.0, 4.0));
        let centre = start - vec2(LABEL.0 / 2.0 + space::TIGHT, 0.0);
        let (fill, ink) = palette.tile(tile);
        let label = Rect::from_center_size(centre, vec2(LABEL.0, LABEL.1 - 1.0));
        painter.rect_filled(label, 3, colour(fill));
        let font = bold(size::SMALL - 2.5);
        fitted(painter, centre, &tile_label(tile, 5), font, LABEL.0 - 3.0, colour(ink));
    }
}
