//! How the four moves compare.

use eframe::egui::{Ui, vec2};
use game2048_core::Direction;
use game2048_session::{Hint, Palette, Session, wording};

use crate::style::{RADIUS, colour, regular};
use crate::widgets::{card, columns, describe, fitted, heading, strip};
use crate::{icon::Icon, layout::Layout};

pub(super) fn show(ui: &mut Ui, session: &Session, layout: &Layout, palette: &Palette) {
    let analysis = match session.hint() {
        Hint::Pending => None,
        Hint::Ready(analysis) => Some(analysis),
        _ => return,
    };
    card(ui, palette.card, |ui| {
        let best = analysis.and_then(|analysis| analysis.best());
        heading(
            ui,
            &match (analysis, best) {
                (None, _) => "The coach is getting ready…".to_owned(),
                (_, None) => "There is no legal move".to_owned(),
                (_, Some(best)) => format!("The coach would play {best}"),
            },
        );
        // A side column is narrow, but has the height for two rows.
        let (rows, height) = if layout.is_wide { (2, 40.0) } else { (1, 54.0) };
        let cells: Vec<_> = (0..rows).flat_map(|_| columns(strip(ui, height), 4 / rows)).collect();
        let order = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
        for (rect, direction) in cells.into_iter().zip(order) {
            let is_legal = analysis.is_some_and(|analysis| analysis.value(direction).is_some());
            let [fill, ink] = match is_legal {
                true if best == Some(direction) => [palette.accent, palette.page],
                true => [palette.control, palette.text],
                false => [palette.page, palette.faint],
            }
            .map(colour);
            let verdict = analysis.map_or_else(
                || "…".to_owned(),
                |analysis| wording::comparison(&analysis, direction),
            );
            describe(ui, rect, &format!("{}: {verdict}", wording::title(direction)));
            ui.painter().rect_filled(rect, RADIUS, fill);
            let (arrow, words) = if layout.is_wide {
                (rect.left_center() + vec2(20.0, 0.0), rect.with_min_x(rect.left() + 30.0))
            } else {
                (rect.center() - vec2(0.0, 9.0), rect.translate(vec2(0.0, 14.0)))
            };
            Icon::Arrow(direction).paint(ui.painter(), arrow, 9.0, ink);
            let font = regular(if layout.is_wide { 14.0 } else { 12.0 });
            fitted(ui.painter(), words.center(), &verdict, font, words.width() - 8.0, ink);
        }
    });
}
