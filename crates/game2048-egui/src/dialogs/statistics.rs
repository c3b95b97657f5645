//! The player's results on each size.

use eframe::egui::{Align2, Rect, Ui, vec2};
use game2048_session::{Palette, Statistics, wording};

use crate::board::paint_tile;
use crate::style::{RADIUS, bold, colour, regular};
use crate::widgets::{columns, describe, figure, note, strip};

const CHARTED_GAMES: usize = 60;

pub(super) fn show(ui: &mut Ui, all: &[Statistics], palette: &Palette) {
    if all.is_empty() {
        note(ui, "Play a game, and your results will be here.");
    }
    for statistics in all {
        ui.label(eframe::egui::RichText::new(statistics.size.to_string()).font(bold(18.0)));
        let figures = [
            ("Best", wording::grouped(statistics.best_score)),
            ("Unaided", wording::grouped(statistics.unaided_best)),
            ("Games", wording::grouped(statistics.games as u64)),
            ("Won", format!("{:.0}%", 100.0 * statistics.win_rate)),
        ];
        for (rect, (caption, value)) in columns(strip(ui, 50.0), 4).zip(figures) {
            figure(ui, rect, palette, caption, &value);
        }
        if statistics.games == 0 {
            continue;
        }
        chart(ui, &statistics.scores, palette);
        for (rect, &(tile, games)) in columns(strip(ui, 62.0), 6).zip(&statistics.top_tiles) {
            let badge =
                Rect::from_center_size(rect.center_top() + vec2(0.0, 21.0), vec2(42.0, 42.0));
            describe(ui, rect, &format!("Top tile {tile}: {}", wording::counted(games, "game")));
            ui.painter().rect_filled(badge, 6, colour(palette.board));
            paint_tile(ui.painter(), badge.shrink(1.0), 1.0, tile, palette);
            ui.painter().text(
                rect.center_bottom(),
                Align2::CENTER_BOTTOM,
                format!("× {games}"),
                regular(12.0),
                colour(palette.faint),
            );
        }
    }
    note(ui, wording::NOT_COUNTED);
}

fn chart(ui: &mut Ui, scores: &[(u64, bool)], palette: &Palette) {
    let scores = &scores[scores.len().saturating_sub(CHARTED_GAMES)..];
    let highest = scores.iter().map(|&(score, _)| score).max().unwrap_or(0);
    let (rect, caption) =
        (strip(ui, 110.0), format!("Scores up to {} · grey had help", wording::grouped(highest)));
    describe(ui, rect, &caption);
    let (painter, plot) = (ui.painter(), rect.shrink(10.0).with_min_y(rect.top() + 28.0));
    painter.rect_filled(rect, RADIUS, colour(palette.card));
    painter.text(
        rect.left_top() + vec2(10.0, 7.0),
        Align2::LEFT_TOP,
        caption,
        regular(12.0),
        colour(palette.faint),
    );
    let step = plot.width() / scores.len().max(12) as f32;
    for (index, &(score, is_unaided)) in scores.iter().enumerate() {
        let (left, height) = (
            plot.left() + step * index as f32,
            plot.height() * score as f32 / highest.max(1) as f32,
        );
        let bar = Rect::from_x_y_ranges(
            left..=left + step * 0.8,
            plot.bottom() - height.max(2.0)..=plot.bottom(),
        );
        painter.rect_filled(
            bar,
            2,
            if is_unaided {
                colour(palette.accent)
            } else {
                colour(palette.faint).gamma_multiply(0.6)
            },
        );
    }
}
