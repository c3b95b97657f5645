//! The title, the move count and the scores.

use eframe::egui::{Align2, Rect, Ui, vec2};
use game2048_session::{Mode, Palette, Scene, Session, wording};

use crate::style::{GAP, bold, colour, regular};
use crate::widgets::{columns, describe, figure, fitting};

pub(crate) fn show(ui: &mut Ui, rect: Rect, session: &Session, scene: &Scene, palette: &Palette) {
    let (game, cards) = (session.game(), (rect.width() * 0.56).min(250.0));
    let (name, cards) =
        (rect.with_max_x(rect.right() - cards - GAP), rect.with_min_x(rect.right() - cards));
    let (title, height) = match session.mode() {
        Mode::Replay if session.replay().is_some_and(|replay| replay.review().is_some()) => {
            ("Review", 0.5)
        }
        Mode::Replay => ("Replay", 0.5),
        Mode::Editor => ("Editor", 0.5),
        _ => ("2048", 0.68),
    };
    let line = format!("{} · {}", game.rules().size(), wording::counted(session.moves(), "move"));
    describe(ui, name, &format!("{title}, {line}"));
    let (painter, font) =
        (ui.painter(), bold((rect.height() * height).min(name.width() * height * 0.54).round()));
    painter.text(
        name.left_top() + vec2(0.0, rect.height() * 0.33),
        Align2::LEFT_CENTER,
        title,
        font,
        colour(palette.text),
    );
    painter.text(
        name.left_bottom() - vec2(-1.0, 1.0),
        Align2::LEFT_BOTTOM,
        &line,
        fitting(painter, &line, regular(12.5), name.width()),
        colour(palette.faint),
    );

    for (rect, (caption, score)) in
        columns(cards, 2).zip([("Score", game.score()), ("Best", session.best_score())])
    {
        figure(ui, rect, palette, caption, &wording::grouped(score));
    }
    if let Some(((points, progress), card)) = scene.points.zip(columns(cards, 2).next()) {
        let opacity = 1.0 - progress * progress;
        let text = ui.painter().layout_no_wrap(
            format!("+{}", wording::grouped(points)),
            bold(15.0),
            colour(palette.page).gamma_multiply(opacity),
        );
        let centre = card.center_top() + vec2(0.0, 14.0 - 20.0 * progress.sqrt());
        let pill = Rect::from_center_size(centre, text.size() + vec2(14.0, 2.0));
        ui.painter().rect_filled(pill, 10, colour(palette.accent).gamma_multiply(opacity));
        ui.painter().galley(centre - text.size() / 2.0, text, colour(palette.page));
    }
}
