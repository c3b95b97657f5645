//! One frame's painting: what it paints with, and what it gathers on the way.

use eframe::egui::{Id, Rect, Role, Sense, Ui, WidgetInfo};
use game2048_session::view::{Offer, Row};
use game2048_session::{Input, Message, Palette, Words};

use crate::element::{Element, Kind};

pub(crate) struct Screen<'a> {
    pub(super) words: &'a Words,
    pub(crate) palette: &'static Palette,
    /// Whether the platform puts a text field of its own over the view's.
    pub(super) has_own_fields: bool,
    /// Whether a page is being painted, and no longer the game under it.
    pub(super) is_page: bool,
    /// The room of the cards that are being painted.
    pub(super) column: Rect,
    /// While a card fills spare room: the height at which that ends.
    pub(super) spare_until: Option<f32>,
    /// The control that had the focus when the last frame was painted.
    pub(super) last_focus: Option<Id>,
    /// The row of an error that has just appeared.
    pub(super) new_error: Option<&'a Row>,
    /// What the player did with the controls.
    pub(crate) asked: Option<Input>,
    pub(crate) elements: Vec<Element>,
}

impl Screen<'_> {
    pub(super) fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    pub(super) fn ask(&mut self, input: Input) {
        self.asked.get_or_insert(input);
    }

    pub(super) fn is_new_error(&self, row: &Row) -> bool {
        self.new_error.is_some_and(|error| std::ptr::eq(error, row))
    }

    /// The ID of an action's button. An action that is on screen twice gets two.
    pub(super) fn id_for(&self, offer: Offer) -> Id {
        let mut id = Id::unique((self.is_page, offer));
        while self.elements.iter().any(|element| element.id == id) {
            id = id.with("again");
        }
        id
    }

    /// Adds an element that egui already describes to a desktop's screen reader.
    pub(super) fn add(&mut self, ui: &Ui, element: Element) {
        if ui.memory(|memory| memory.has_focus(element.id)) && self.last_focus != Some(element.id) {
            ui.scroll_to_rect(element.rect, None);
        }
        self.elements.push(Element { rect: element.rect.intersect(ui.clip_rect()), ..element });
    }

    /// Tells screen readers what is painted in `rect`.
    pub(super) fn describe(&mut self, ui: &mut Ui, rect: Rect, kind: Kind, label: String) {
        let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
        self.add(ui, Element::text(kind, label, rect));
    }
}
