//! The text beside or under the board, most urgent first, since a small terminal cuts it short.

use game2048_core::Direction;
use game2048_session::{Banner, Hint, Replay, Session, wording};
use ratatui::{layout::Rect, style::Stylize, text::Line};

use super::colours::Colours;
use crate::review;

pub(super) fn lines(session: &Session, area: Rect, colours: Colours) -> Vec<Line<'static>> {
    let (palette, pace) = (colours.palette, session.settings().pace);
    let alert = |text: &str| {
        text.lines()
            .map(|line| Line::styled(line.to_owned(), colours.band(palette.alert)))
            .collect()
    };
    let mut parts: Vec<Vec<Line<'static>>> = Vec::new();
    parts.extend(session.warning().as_deref().map(alert));
    parts.extend(session.notice().map(|notice| match notice.is_error {
        true => alert(&format!("{} (Esc)", notice.text)),
        false => vec![notice.text.clone().into()],
    }));
    parts.extend(session.banner().map(|banner| {
        let (fill, keys) = match banner {
            Banner::Won => (palette.accent, "Move on to keep going · N new game"),
            Banner::Over => (palette.alert, "U undo · V review · N new game"),
            _ => (palette.accent, "U undo · V review · N new game"),
        };
        vec![Line::styled(format!(" {} ", banner.text()), colours.band(fill).bold()), keys.into()]
    }));
    match session.hint() {
        Hint::Pending => parts.push(vec!["The coach is getting ready…".into()]),
        Hint::Ready(analysis) => {
            let row = |(direction, _): (Direction, f32)| {
                let text = format!(
                    " {} {direction:<5} {} ",
                    ['↑', '→', '↓', '←'][direction as usize],
                    wording::comparison(&analysis, direction)
                );
                if analysis.best() == Some(direction) {
                    Line::styled(text, colours.band(palette.accent))
                } else {
                    text.into()
                }
            };
            parts.push(analysis.ranked().map(row).collect());
        }
        _ => {}
    }
    if let Some(replay) = session.replay() {
        parts.extend(replay_parts(session, replay, area.width.into(), colours));
    } else if session.is_running() {
        parts.push(vec![
            format!("Autoplay: {pace} (+ / -)").into(),
            "Any other key stops it".dim().into(),
        ]);
    } else {
        parts.push(
            ["? keys · X leave", "U undo · T hint · N new game"]
                .map(|keys| keys.dim().into())
                .into(),
        );
        let (game, help) = (session.game(), session.help());
        let mut about =
            vec![format!("{} · seed {}", game.rules().size(), game.seed()).dim().into()];
        about.extend((!help.is_empty()).then(|| format!("Helped by {help}").dim().into()));
        parts.push(about);
    }
    if area.height >= 10 { parts.join(&Line::default()) } else { parts.concat() }
}

fn replay_parts(
    session: &Session,
    replay: &Replay,
    width: usize,
    colours: Colours,
) -> Vec<Vec<Line<'static>>> {
    let (moves, total) = (session.moves(), replay.record().moves().len());
    let track = width.min(total).max(1);
    let knob = (track - 1) * moves / total.max(1);
    let slider = Line::from(vec![
        format!("{}●", "━".repeat(knob)).fg(colours.of(colours.palette.accent)),
        "─".repeat(track - 1 - knob).dim(),
    ]);
    let mut parts = vec![vec![
        format!("After {moves} of {total} · {}", session.settings().pace).into(),
        slider,
    ]];
    let keys = if let Some(review) = replay.review() {
        let judged = review.judgements().len();
        parts[0].splice(
            1..1,
            [
                review::headline(review).bold().into(),
                graph(review, track * judged / total.max(1)).fg(colours.of(colours.palette.accent)),
            ],
        );
        if judged < total {
            parts.push(vec![
                format!(
                    "{}% reviewed · V {}",
                    100 * judged / total,
                    if replay.is_reviewing() { "stops" } else { "goes on" }
                )
                .into(),
            ]);
        }
        parts.extend(session.judgement().map(|judgement| vec![wording::verdict(judgement).into()]));
        let mistake = |(place, mistake): (usize, &game2048_ai::Judgement)| {
            let line = Line::raw(format!(
                "Move {:<6} {} (best: {})",
                place + 1,
                mistake.played,
                mistake.best
            ));
            if place == moves { line.reversed() } else { line }
        };
        parts.push(
            [Line::raw("Worst mistakes (M visits each)").bold()]
                .into_iter()
                .chain(review.mistakes().take(5).map(mistake))
                .collect(),
        );
        "Enter try again from here"
    } else {
        "V review · Enter play from here"
    };
    parts.push([keys, "← → step · Space play · Esc back"].map(|keys| keys.dim().into()).into());
    parts
}

/// Stretched to `width`, so that it lines up with the slider under it.
fn graph(review: &game2048_ai::Review, width: usize) -> Line<'static> {
    let marks: Vec<char> = review::graph(review, width).chars().collect();
    (0..width)
        .filter_map(|column| marks.get(column * marks.len() / width))
        .collect::<String>()
        .into()
}
