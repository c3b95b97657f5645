//! One action as a button: the main one, a plain one, a tool, a link, or an option of a setting.

use eframe::egui::{Align, Color32, CursorIcon, Painter, Rect, Response, Role, Sense, Stroke};
use eframe::egui::{StrokeKind, Ui, WidgetInfo, text::LayoutJob, vec2};
use game2048_session::Input;
use game2048_session::view::{Action, Icon, Offer};

use super::style::{RADIUS, bold, colour, paint_focus_ring, regular, size, space};
use super::text::{fitted, fitting, longest_word, width_of};
use super::{board, icon, screen::Screen};
use crate::element::{Element, Kind};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look<'a> {
    /// Outlined, or filled if it is the main action.
    Button,
    /// Its icon over its caption, with no edge.
    Tool,
    IconOnly,
    /// Its caption with no edge, for what matters less or stands in a list.
    Link,
    /// One option of the setting named `group`. Tab stops at only one of them.
    Radio {
        group: &'a str,
        tab_stop: Option<Offer>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Button<'a> {
    pub(super) rect: Rect,
    pub(super) action: &'a Action,
    pub(super) look: Look<'a>,
}

/// Takes the press, and tells screen readers of the button.
fn interact(ui: &Ui, screen: &mut Screen<'_>, button: Button<'_>) -> Response {
    let Button { rect, action, look } = button;
    let caption = screen.say(&action.label);
    let label = match (&action.spoken, look, &action.detail) {
        (Some(spoken), ..) => screen.say(spoken),
        (_, Look::Radio { group, .. }, _) => format!("{group}: {caption}"),
        (.., Some(detail)) => format!("{caption}: {}", screen.say(detail)),
        _ => caption,
    };
    let &Action { offer, is_enabled, is_prominent: is_chosen, takes_focus, .. } = action;
    let (kind, info, is_tab_stop) = match look {
        Look::Radio { group, tab_stop } => (
            Kind::Radio { group: group.to_owned(), is_chosen },
            WidgetInfo::selected(Role::RadioButton, is_enabled, is_chosen, &label),
            tab_stop == Some(offer),
        ),
        _ => {
            let info = WidgetInfo::labeled(Role::Button, is_enabled, &label);
            (Kind::Button { takes_focus }, info, is_enabled)
        }
    };
    let id = screen.id_for(offer);
    let mut sense = Sense::hover();
    sense.set(Sense::CLICK, is_enabled);
    // A button that a press has disabled keeps the focus, so that the next press does nothing.
    sense.set(Sense::FOCUSABLE, is_tab_stop || ui.memory(|memory| memory.has_focus(id)));
    let mut response = ui.interact(rect, id, sense);
    response.widget_info(|| info.clone());
    let offer = is_enabled.then_some(offer);
    screen.add(ui, Element { id, kind, label, rect, offer, is_tab_stop });
    if let Some(key) = &action.key_name
        && !ui.input(|input| input.has_touch_screen())
    {
        response = response.on_hover_text(screen.say(key));
    }
    if response.clicked() {
        screen.ask(Input::Press(action.offer));
    }
    response
}

/// A button with nothing on it yet. Gives the colour for its caption.
pub(super) fn blank(ui: &Ui, screen: &mut Screen<'_>, button: Button<'_>) -> Color32 {
    let (response, action) = (interact(ui, screen, button), button.action);
    let palette = screen.palette;
    let [page, card, control, text] =
        [palette.page, palette.card, palette.control, palette.text].map(colour);
    let outline = colour(palette.line).lerp_to_gamma(text, 0.16);
    let none = Color32::TRANSPARENT;
    let (mut fill, edge, mut ink) = match (button.look, action.is_prominent && action.is_enabled) {
        (Look::Button | Look::Tool | Look::Radio { .. }, true) => (text, none, page),
        (Look::Button, false) => (card, outline, text),
        (_, true) => (control, none, text),
        (_, false) => (none, none, text),
    };
    // After a tap, a finger would leave the button lit.
    let is_lit = response.is_pointer_button_down_on()
        || response.hovered() && !ui.input(|input| input.has_touch_screen());
    if !action.is_enabled {
        ink = text.gamma_multiply(0.38);
    } else if is_lit {
        fill = fill.blend(ink.gamma_multiply(0.09));
    }
    ui.painter().rect(button.rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    paint_focus_ring(ui, &response, palette);
    if action.is_enabled {
        response.on_hover_cursor(CursorIcon::PointingHand);
    }
    ink
}

pub(super) fn show(ui: &Ui, screen: &mut Screen<'_>, button: Button<'_>) {
    let Button { rect, action, look } = button;
    let ink = blank(ui, screen, button);
    let painter = ui.painter();
    let label = screen.say(&action.label);
    match (action.icon, look) {
        (Some(Icon::Tile(Some(tile))), _) => {
            board::paint_tile(painter, rect, 1.0, tile, screen.palette);
            if ui.memory(|memory| memory.focused()) == screen.elements.last().map(|it| it.id) {
                let ring = Stroke::new(2.0, colour(screen.palette.accent));
                painter.rect_stroke(rect, 4, ring, StrokeKind::Outside);
            }
        }
        (Some(Icon::Tile(None)), _) => {
            let cell = rect.shrink(5.0);
            painter.rect_filled(cell, board::corner(cell.width()), colour(screen.palette.cell));
        }
        (Some(picture), Look::IconOnly) => icon::paint(picture, painter, rect.center(), 10.0, ink),
        (Some(picture), Look::Tool) => {
            icon::paint(picture, painter, rect.center() - vec2(0.0, 9.0), 8.5, ink);
            let (centre, font) = (rect.center() + vec2(0.0, 12.5), regular(size::SMALL));
            fitted(painter, centre, &label, font, rect.width() - 6.0, ink);
        }
        (_, Look::Link) if action.is_enabled => {
            caption(painter, rect, label, look, colour(screen.palette.accent));
        }
        _ => caption(painter, rect, label, look, ink),
    }
}

/// The font of a caption: on one line, and smaller where it needs two.
fn fonts(look: Look<'_>) -> [eframe::egui::FontId; 2] {
    match look {
        Look::Button => [bold(size::BODY - 0.5), bold(size::SMALL - 0.5)],
        _ => [regular(size::BODY - 1.0), regular(size::SMALL - 0.5)],
    }
}

fn caption(painter: &Painter, rect: Rect, label: String, look: Look<'_>, ink: Color32) {
    let room = rect.width() - 2.0 * space::TIGHT;
    let [usual, small] = fonts(look);
    let font = match width_of(painter, &label, usual.clone()) <= room {
        true => usual,
        false => fitting(painter, longest_word(&label), small, room - 1.0),
    };
    let job = LayoutJob { halign: Align::Center, ..LayoutJob::simple(label, font, ink, room) };
    let galley = painter.layout_job(job);
    painter.galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// The least width in which a caption goes on two lines with no word broken.
pub(super) fn least_width(painter: &Painter, label: &str, look: Look<'_>) -> f32 {
    let [_, font] = fonts(look);
    let width = |text: &str| width_of(painter, text, font.clone());
    let broken_at = |place: usize| width(&label[..place]).max(width(&label[place + 1..]));
    let breaks = label.match_indices(' ').map(|(place, _)| broken_at(place));
    breaks.fold(width(label), f32::min) + 2.0 * space::TIGHT + 1.0
}
