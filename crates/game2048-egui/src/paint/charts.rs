//! The rows that are bars: of moves, of results, of shares and of progress.

use eframe::egui::{Align2, Color32, CornerRadius, Rect, Stroke, Ui, vec2};
use game2048_session::Palette;
use game2048_session::view::{Bar, Icon, MoveBar};

use super::style::{bold, colour, regular, size, space, toned};
use super::text::{fitted, strip, width_of};
use super::{icon, screen::Screen};
use crate::element::Kind;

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
