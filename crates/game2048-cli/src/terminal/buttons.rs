//! The view's actions as buttons.

use game2048_session::view::{Action, Icon, Row};
use ratatui::{style::Style, text::Span};

use super::sheet::Sheet;

impl Sheet<'_> {
    pub(super) fn actions(&mut self, actions: &[Action]) {
        match actions {
            [action] if let Some(detail) = &action.detail => {
                self.flow(vec![self.button(action)], 0);
                let mut rest = self.beside(1);
                rest.text(detail, Style::new().dim(), None);
                self.columns(vec![vec![" ".into()], rest.lines], 0);
            }
            _ => {
                let buttons = actions.iter().map(|action| self.button(action)).collect();
                self.flow(self.lined_up(buttons), 1);
            }
        }
    }

    pub(super) fn tile_keys<'a>(&mut self, rows: impl Iterator<Item = &'a Row>) {
        let keys = rows.flat_map(Row::actions).map(|action| self.button(action));
        self.flow(keys.collect(), 1);
    }

    /// Pads four buttons that overflow a line into two columns.
    fn lined_up(&self, buttons: Vec<Vec<Span<'static>>>) -> Vec<Vec<Span<'static>>> {
        let width = |button: &Vec<Span<'_>>| button.iter().map(Span::width).sum::<usize>();
        let overflows =
            buttons.iter().map(|button| width(button) + 1).sum::<usize>() > self.width + 1;
        let column = self.width.saturating_sub(1) / 2;
        if buttons.len() != 4 || !overflows || buttons.iter().any(|button| width(button) > column) {
            return buttons;
        }
        let widened = |mut button: Vec<Span<'static>>| {
            let style = button.last().map(|span| span.style).unwrap_or_default();
            button.push(Span::styled(" ".repeat(column - width(&button)), style));
            button
        };
        buttons.into_iter().map(widened).collect()
    }

    fn button(&self, action: &Action) -> Vec<Span<'static>> {
        let (has_focus, control) = (self.has_focus(action), self.colours.control(action));
        let Span { mut style, content } = match action.icon {
            Some(Icon::Tile(tile)) => self.tile(tile, 4),
            _ => Span::styled(self.say(&action.label) + " ", control),
        };
        if has_focus {
            style = style.underlined().bold();
        }
        // The pointer shows the focus where there is no colour too.
        let lead = Span::styled(if has_focus { "▸" } else { " " }, style);
        let key = action.key_name.iter().map(|key| Span::styled(self.say(key) + " ", style.bold()));
        [lead].into_iter().chain(key).chain([Span { style, content }]).collect()
    }
}
