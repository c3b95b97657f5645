//! The pages that take the whole terminal: keys, past games, statistics and settings.

use std::{fs::File, io::Write, time::Duration};

use game2048_core::Direction;
use game2048_session::{
    Command, GameId, Key, Listing, Pace, Panel, Session, Speed, Theme, wording,
};
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};
use ratatui::{Frame, style::Stylize, text::Line};

use super::colours::Colours;
use crate::records::{GAMES_HEADING, game_row, statistics_lines};

pub(super) const DELETE: Key = Key::Char('\u{7f}');
const WIDEST: u16 = 100;

pub(super) struct Page {
    contents: Contents,
    /// The selected row, or the first one shown where none can be selected.
    row: usize,
}

enum Contents {
    Text(&'static str, Vec<Line<'static>>),
    Games { listing: Listing, is_deleting: bool },
    Settings,
}

fn guide() -> Vec<Line<'static>> {
    const OWN: (&str, &[(&str, &str)]) = (
        "In the terminal",
        &[("X, Ctrl-C", "Leave; the game is saved"), ("Paste", "Watch a record")],
    );
    let section = |(title, keys): &(&'static str, &[(&'static str, &'static str)])| {
        let rows = keys
            .iter()
            .map(|&(key, meaning)| Line::from(vec![format!("  {key:<12}").bold(), meaning.into()]));
        [Line::raw(*title).underlined()].into_iter().chain(rows).collect::<Vec<_>>()
    };
    Key::GUIDE.iter().chain([&OWN]).flat_map(section).collect()
}

/// A row of a table cut to `width`, since wrapping it would mix up the columns.
fn shortened(row: String, width: usize) -> String {
    if row.chars().count() <= width {
        return row;
    }
    row.chars().take(width.saturating_sub(1)).chain(['…']).collect()
}

fn next<T: Copy + PartialEq>(all: &[T], current: T, by: usize) -> T {
    all[(all.iter().position(|&one| one == current).unwrap_or(0) + by) % all.len()]
}

fn export(session: &mut Session, id: GameId) {
    let written = session.saved_record(id).map_err(|error| error.to_string()).and_then(|record| {
        let name = record.file_name();
        let written =
            File::create_new(&name).and_then(|mut file| writeln!(file, "{}", record.to_json()));
        written.map_err(|error| format!("{name}: {error}")).map(|()| name)
    });
    match written {
        Ok(name) => session.inform(format_args!("Saved {name} in this folder.")),
        Err(cause) => session.report(cause),
    }
}

impl Page {
    pub(super) fn open(panel: Panel, session: &mut Session) -> Self {
        let contents = match panel {
            Panel::Games => Contents::Games { listing: session.games(), is_deleting: false },
            Panel::Statistics => Contents::Text(
                "Statistics",
                session
                    .games()
                    .statistics()
                    .iter()
                    .flat_map(statistics_lines)
                    .chain([wording::NOT_COUNTED.to_owned()])
                    .map(Line::raw)
                    .collect(),
            ),
            Panel::Settings => Contents::Settings,
            _ => Contents::Text("Keys", guide()),
        };
        Self { contents, row: 0 }
    }

    /// Gives the page back unless the key closes it.
    pub(super) fn press(mut self, key: Key, session: &mut Session, now: Duration) -> Option<Self> {
        let last_row = self.lines(session, usize::MAX).len().saturating_sub(1);
        match (key, &mut self.contents) {
            (_, Contents::Games { listing, is_deleting: true }) => {
                if key == Key::Char('y') {
                    session.apply(Command::DeleteGame(listing.games.get(self.row)?.id), now);
                }
                return Some(Self {
                    row: self.row.saturating_sub(usize::from(key == Key::Char('y'))),
                    ..Self::open(Panel::Games, session)
                });
            }
            (Key::Arrow(Direction::Up), _) => self.row = self.row.saturating_sub(1),
            (Key::Arrow(Direction::Down), _) => self.row = last_row.min(self.row + 1),
            (Key::Home, _) => self.row = 0,
            (Key::End, _) => self.row = last_row,
            (Key::Arrow(_) | Key::Enter, Contents::Settings) => {
                let (mut settings, is_back) =
                    (session.settings(), key == Key::Arrow(Direction::Left));
                let by = |choices: usize| if is_back { choices - 1 } else { 1 };
                match self.row {
                    0 => settings.theme = next(Theme::ALL, settings.theme, by(Theme::ALL.len())),
                    1 => settings.speed = next(Speed::ALL, settings.speed, by(Speed::ALL.len())),
                    _ => settings.pace = next(Pace::ALL, settings.pace, by(Pace::ALL.len())),
                }
                session.apply(Command::Configure(settings), now);
            }
            (DELETE, Contents::Games { listing, is_deleting }) => {
                *is_deleting = self.row < listing.games.len()
            }
            (_, Contents::Games { listing, .. }) => {
                let id = listing.games.get(self.row)?.id;
                match key {
                    Key::Enter => session.apply(Command::ResumeGame(id), now),
                    Key::Char('b') => session.apply(Command::ReplayGame(id), now),
                    Key::Char('e') => export(session, id),
                    _ => {}
                }
                return None;
            }
            (Key::Arrow(_), _) => return session.press(key, now).and(None),
            _ => return None,
        }
        Some(self)
    }

    fn lines(&self, session: &Session, width: usize) -> Vec<Line<'static>> {
        let settings = session.settings();
        match &self.contents {
            Contents::Text(_, lines) => lines.clone(),
            Contents::Games { listing, .. } => (listing.games.iter())
                .map(|game| shortened(game_row(game), width))
                .chain(listing.problems.iter().map(ToString::to_string))
                .map(Line::raw)
                .collect(),
            Contents::Settings => {
                let rows = [
                    ("Theme", settings.theme.to_string()),
                    ("Animation", settings.speed.to_string()),
                    ("Pace", settings.pace.to_string()),
                ];
                rows.map(|(name, value)| Line::raw(format!("{name:<12}‹ {value} ›"))).into()
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, session: &Session, colours: Colours) {
        let (title, heading, keys) = match self.contents {
            Contents::Text(title, _) => (title, "", "↑ ↓ scroll · Esc back"),
            Contents::Games { is_deleting: true, .. } => (
                "Past games",
                GAMES_HEADING,
                "Delete this game for good? Y deletes it; any other key keeps it",
            ),
            Contents::Games { .. } => (
                "Past games",
                GAMES_HEADING,
                "Esc back · Enter resume · B replay · E export · Delete",
            ),
            Contents::Settings => ("Settings", "", "↑ ↓ pick · ← → change · Esc back"),
        };
        let width = usize::from(frame.area().width.min(WIDEST).saturating_sub(4));
        let mut lines = self.lines(session, width);
        let rows: usize = lines.iter().map(|line| line.width().div_ceil(width.max(1))).sum();
        let heading_rows = u16::from(!heading.is_empty());
        let height = u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(3 + heading_rows);
        let area = frame.area().centered(Constraint::Max(WIDEST), Constraint::Max(height));
        let title = Line::styled(format!(" {title} "), colours.band(colours.palette.accent).bold());
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
            .title(title)
            .title_bottom(format!(" {keys} "));
        let [top, body] = block
            .inner(area)
            .layout(&Layout::vertical([Constraint::Length(heading_rows), Constraint::Fill(1)]));
        let first = if let Contents::Text(..) = self.contents {
            self.row.min(lines.len().saturating_sub(body.height.into()))
        } else {
            if let Some(line) = lines.get_mut(self.row) {
                line.style = line.style.reversed();
            }
            (self.row + 1).saturating_sub(usize::from(body.height) / 2 + 1).min(lines.len())
        };
        frame.render_widget(block, area);
        frame.render_widget(Line::raw(heading).bold(), top);
        let first = if lines.len() <= usize::from(body.height) { 0 } else { first };
        frame
            .render_widget(Paragraph::new(lines.split_off(first)).wrap(Wrap { trim: false }), body);
    }
}
