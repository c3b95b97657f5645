//! One frame's painting: what it paints with, and what it gathers on the way.

use eframe::egui::{Rect, Response, Role, Sense, Ui, WidgetInfo};
use game2048_session::view::Tone;
use game2048_session::{Input, Message, Palette, Rgb, Words};

/// Something painted that a screen reader should know of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub(crate) kind: Kind,
    pub(crate) label: String,
    /// As much of it as is in view.
    pub(crate) rect: Rect,
    /// What pressing it does. A control with none is disabled.
    pub(crate) input: Option<Input>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Heading,
    Text,
    Button,
    Choice { is_chosen: bool },
    Slider { position: usize, length: usize },
    Field { text: String, placeholder: String },
}

pub(crate) struct Screen<'a> {
    words: &'a Words,
    pub(crate) palette: &'static Palette,
    /// Whether the platform puts a text field of its own over the view's.
    pub(crate) has_own_fields: bool,
    /// What the player did with the controls.
    pub(crate) asked: Option<Input>,
    pub(crate) parts: Vec<Part>,
    /// The place in `parts` of one to scroll into view.
    pub(crate) to_reveal: Option<usize>,
}

impl<'a> Screen<'a> {
    pub(crate) fn new(words: &'a Words, palette: &'static Palette) -> Self {
        Self {
            words,
            palette,
            has_own_fields: false,
            asked: None,
            parts: Vec::new(),
            to_reveal: None,
        }
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    pub(crate) fn ask(&mut self, input: Input) {
        self.asked.get_or_insert(input);
    }

    /// The colour of good or bad news. Text on it takes the page's colour.
    pub(crate) fn fill_of(&self, tone: Tone) -> Option<Rgb> {
        match tone {
            Tone::Good => Some(self.palette.accent),
            Tone::Bad => Some(self.palette.alert),
            _ => None,
        }
    }

    /// Notes a part that egui already describes to a desktop's screen reader.
    pub(crate) fn note(&mut self, ui: &Ui, part: Part) {
        if self.to_reveal == Some(self.parts.len()) {
            ui.scroll_to_rect(part.rect, None);
        }
        self.parts.push(Part { rect: part.rect.intersect(ui.clip_rect()), ..part });
    }

    /// Tells screen readers what is painted in `rect`.
    pub(crate) fn describe(&mut self, ui: &mut Ui, rect: Rect, kind: Kind, label: String) {
        interact(ui, rect, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
        self.note(ui, Part { kind, label, rect, input: None });
    }
}

pub(crate) fn interact(ui: &mut Ui, rect: Rect, sense: Sense) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    ui.interact(rect, id, sense)
}
