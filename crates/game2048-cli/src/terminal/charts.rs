//! The rows that are charts: a game's timeline, and bars.

use game2048_session::view::{Bar, MoveBar, Timeline, Tone};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::sheet::{Sheet, arrow};
use crate::output::level;

impl Sheet<'_> {
    /// For each group of moves: their arrows, a bar, and its figure.
    pub(super) fn moves(&mut self, bars: &[MoveBar]) {
        let before = 2 * bars.iter().map(|bar| bar.directions.len()).max().unwrap_or(0);
        let length = self.width.saturating_sub(before + 6).min(28);
        for bar in bars {
            let arrows = bar.directions.iter().flat_map(|&direction| [arrow(direction), ' ']);
            let arrows = format!("{:<before$}", String::from_iter(arrows)).bold();
            let (ink, figure) = (self.colours.ink(bar.tone), self.say(&bar.figure));
            self.lines.push(Line::from(match bar.share {
                Some(share) => {
                    let filled = ((share * length as f32).ceil() as usize).min(length);
                    let rest = "─".repeat(length - filled).dim();
                    let filled = Span::styled("━".repeat(filled), ink.bold());
                    vec![arrows, filled, rest, format!("{figure:>6}").bold()]
                }
                None => vec![arrows, Span::styled(figure, ink.bold())],
            }));
        }
    }

    /// The newest bars that fit, under their labels if they have any.
    pub(super) fn bars(&mut self, bars: &[Bar]) {
        let label = |bar: &Bar| bar.label.as_ref().map(|label| self.say(label)).unwrap_or_default();
        let widest = bars.iter().map(|bar| Line::raw(label(bar)).width()).max().unwrap_or(0);
        let step = widest + 1;
        let shown = &bars[bars.len().saturating_sub(self.width / step)..];
        let labels = shown.iter().map(|bar| format!("{:<step$}", label(bar))).collect::<Line<'_>>();
        let marks = shown.iter().map(|bar| {
            let mark =
                format!("{:<step$}", level(bar.height.into()).to_string().repeat(widest.max(1)));
            if bar.is_faint { mark.dim() } else { self.inked(mark) }
        });
        let marks = marks.collect();
        self.lines.extend((widest > 0).then_some(labels).into_iter().chain([marks]));
    }

    pub(super) fn timeline(&mut self, timeline: &Timeline) {
        self.text(&timeline.caption, Style::new().dim(), None);
        let column_of = |moves: usize| (self.width - 1) * moves / timeline.length.max(1);
        if let Some(points) = &timeline.graph {
            let marks = (0..self.width).map_while(|column| {
                let mistake = timeline.marks.iter().find(|mark| column_of(mark.0) == column);
                let point = points.iter().find(|point| column_of(point.0) >= column)?;
                let mark = level(mistake.unwrap_or(point).1.into()).to_string();
                let alert = self.colours.ink(Tone::Bad);
                Some(if mistake.is_some() { Span::styled(mark, alert) } else { self.inked(mark) })
            });
            self.lines.push(marks.collect());
        }
        let knob = column_of(timeline.position);
        let rest = "─".repeat(self.width - 1 - knob).dim();
        self.lines.push(Line::from(vec![self.inked("━".repeat(knob) + "●"), rest]));
    }
}
