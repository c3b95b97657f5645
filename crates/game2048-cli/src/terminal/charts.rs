//! The rows that are charts: a game's timeline, and bars.

use game2048_core::Tile;
use game2048_session::view::{Bar, MoveBar, Timeline};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::sheet::{Sheet, arrow, padded};
use crate::output::level;

/// The columns of a tile at the left of a graph.
const LEVEL_NAME: usize = 5;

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

    /// The graph in `height` lines, with its levels at the left, and under it a line with the
    /// mistakes and the position.
    pub(super) fn timeline(&mut self, timeline: &Timeline, height: usize) {
        let gutter = if height > 1 && self.width > 4 * LEVEL_NAME { LEVEL_NAME + 1 } else { 0 };
        let columns = self.width - gutter;
        let column_of = |moves: usize| (columns - 1) * moves / timeline.length.max(1);
        let knob = column_of(timeline.position);
        let eighths_at = |column| {
            let last = timeline.graph.iter().rfind(|point| column_of(point.0) <= column);
            let top = last.map_or(0.0, |point| point.1);
            // In the colour of the largest tile there. The position on show has the text's.
            let tile = timeline.levels.iter().rfind(|level| level.1 <= top);
            let ink = match tile {
                _ if column == knob => Style::new(),
                Some(&(tile, _)) => {
                    Style::new().fg(self.colours.of(self.colours.palette.tile(tile).0))
                }
                None => Style::new().dim(),
            };
            ((top * 8.0 * height as f32).ceil() as usize, ink)
        };
        let heights: Vec<_> = (0..columns).map(eighths_at).collect();
        for row in (0..height).rev() {
            let is_here = |level: &&(Tile, f32)| (level.1 * height as f32) as usize == row;
            let name = timeline.levels.iter().rfind(is_here).filter(|_| gutter > 0);
            let name = name.map(|&(tile, _)| self.tile(Some(tile), LEVEL_NAME));
            let mut line = padded(Line::from_iter(name), gutter);
            for &(eighths, ink) in &heights {
                let block = match eighths.saturating_sub(8 * row).min(8) {
                    0 => ' ',
                    eighths => level((eighths - 1) as f64 / 7.0),
                };
                let block = block.to_string();
                line.push_span(Span::styled(block, ink));
            }
            self.lines.push(line);
        }
        let mut line = padded(Line::default(), gutter);
        for column in 0..columns {
            let mark = timeline.marks.iter().rfind(|mark| column_of(mark.moves) == column);
            let ink = mark.map(|mark| self.colours.ink(mark.tone));
            line.push_span(match ink {
                Some(ink) => Span::styled(if column == knob { "▲" } else { "●" }, ink),
                None if column == knob => self.inked("▲".to_owned()),
                None => "─".dim(),
            });
        }
        self.lines.push(line);
    }
}
