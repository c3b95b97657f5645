//! The text field.

use eframe::egui::{Id, Margin, Sense, TextEdit, Ui};
use game2048_session::Input;

use super::style::{CONTROL, RADIUS, colour, paint_focus_ring};
use super::{screen::Screen, text::strip};
use crate::element::{Element, Kind};

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, name: String, text: &str, hint: String) {
    let id = Id::unique("field");
    let response = if screen.has_own_fields {
        let rect = strip(ui, CONTROL);
        ui.painter().rect_filled(rect, RADIUS, colour(screen.palette.control));
        ui.interact(rect, id, Sense::focusable_noninteractive())
    } else {
        let mut typed = text.to_owned();
        // Enter is the session's, and must not take the focus away from a seed that it refuses.
        let edit = TextEdit::singleline(&mut typed).id(id).return_key(None).hint_text(&hint);
        let response = ui.add(edit.margin(Margin::same(12)).desired_width(f32::INFINITY));
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(name.as_str()));
        if response.changed() {
            screen.ask(Input::Text(typed));
        }
        response
    };
    paint_focus_ring(ui, &response, screen.palette);
    let kind = Kind::Field { text: text.to_owned(), placeholder: hint };
    screen.add(ui, Element::control(id, kind, name, response.rect));
}
