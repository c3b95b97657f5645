//! How the four moves compare.

use eframe::egui::{Ui, vec2};
use game2048_core::Direction;
use game2048_session::{Hint, Palette, Session, wording};

use crate::icon::Icon;
use crate::style::{RADIUS, colour, regular};
use crate::widgets::{card, columns, describe, fitted, heading, strip};

pub(super) fn show(ui: &mut Ui, session: &Session, palette: &Palette) {
    let analysis = match session.hint() {
        Hint::Hidden => return,
        Hint::Pending => None,
        Hint::Ready(analysis) => Some(analysis),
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
        let order = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
        for (rect, direction) in columns(strip(ui, 54.0), 4).zip(order) {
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
            Icon::Arrow(direction).paint(ui.painter(), rect.center() - vec2(0.0, 9.0), 9.0, ink);
            fitted(
                ui.painter(),
                rect.center() + vec2(0.0, 14.0),
                &verdict,
                regular(12.0),
                rect.width() - 5.0,
                ink,
            );
        }
    });
}
