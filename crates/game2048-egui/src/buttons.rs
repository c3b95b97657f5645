//! The view's actions as buttons.

use eframe::egui::{
    Align, Color32, CursorIcon, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind,
};
use eframe::egui::{Ui, WidgetInfo, text::LayoutJob, vec2};
use game2048_session::Input;
use game2048_session::view::{Action, Icon};

use crate::screen::{Kind, Part, Screen, interact};
use crate::style::{CONTROL, RADIUS, bold, colour, regular};
use crate::text::{columns, fitted, strip, width_of};
use crate::{board::paint_tile, icon};

const CAPTION: f32 = 14.0;
/// Of a caption that needs two lines.
const SMALL_CAPTION: f32 = 12.5;
const PADDING: f32 = 4.0;
const TILE_HEIGHT: f32 = 42.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look<'a> {
    /// Its caption alone.
    Plain,
    /// Its icon over its caption.
    Tool,
    IconOnly,
    /// One option of the setting of this name.
    Option(&'a str),
}

/// Takes the press, tells screen readers, and paints the ground. Gives the colour to write in.
fn ground(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    rect: Rect,
    action: &Action,
    look: Look<'_>,
) -> Color32 {
    let response =
        interact(ui, rect, if action.is_enabled { Sense::click() } else { Sense::hover() });
    announce(ui, screen, &response, action, look);
    if response.clicked() {
        screen.ask(Input::Press(action.offer));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let palette = screen.palette;
    let [mut fill, mut ink] = if action.is_prominent {
        [palette.accent, palette.page]
    } else {
        [palette.control, palette.text]
    }
    .map(colour);
    if !action.is_enabled {
        fill = colour(palette.control).lerp_to_gamma(colour(palette.page), 0.55);
        ink = colour(palette.text).lerp_to_gamma(fill, 0.5);
    } else if response.hovered() {
        fill =
            fill.lerp_to_gamma(ink, if response.is_pointer_button_down_on() { 0.2 } else { 0.1 });
    }
    ui.painter().rect_filled(rect, RADIUS, fill);
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect,
            RADIUS,
            Stroke::new(2.0, colour(palette.text)),
            StrokeKind::Middle,
        );
    }
    if action.is_enabled {
        response.on_hover_cursor(CursorIcon::PointingHand);
    }
    ink
}

fn announce(
    ui: &Ui,
    screen: &mut Screen<'_>,
    response: &Response,
    action: &Action,
    look: Look<'_>,
) {
    let caption = screen.say(&action.label);
    let (kind, label) = match (look, &action.detail) {
        (Look::Option(name), _) => {
            (Kind::Choice { is_chosen: action.is_prominent }, format!("{name}: {caption}"))
        }
        (_, Some(detail)) => (Kind::Button, format!("{caption}: {}", screen.say(detail))),
        (_, None) => (Kind::Button, caption),
    };
    response.widget_info(|| match kind {
        Kind::Choice { is_chosen } => {
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label)
        }
        _ => WidgetInfo::labeled(Role::Button, action.is_enabled, &label),
    });
    if let Some(key) =
        action.key_name.as_ref().filter(|_| !ui.input(|input| input.has_touch_screen()))
    {
        response.clone().on_hover_text(screen.say(key));
    }
    let input = action.is_enabled.then_some(Input::Press(action.offer));
    screen.note(ui, Part { kind, label, rect: response.rect, input });
}

pub(crate) fn show_at(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    rect: Rect,
    action: &Action,
    look: Look<'_>,
) {
    let ink = ground(ui, screen, rect, action, look);
    let painter = ui.painter();
    let label = screen.say(&action.label);
    let stacked = |picture, caption: &str, size| {
        icon::paint(picture, painter, rect.center() - vec2(0.0, 8.0), 8.0, ink);
        fitted(
            painter,
            rect.center() + vec2(0.0, 12.5),
            caption,
            regular(size),
            rect.width() - 4.0,
            ink,
        );
    };
    match (action.icon, &action.detail) {
        (Some(Icon::Tile(Some(tile))), _) => {
            paint_tile(painter, rect.shrink(2.0), 1.0, tile, screen.palette)
        }
        (Some(Icon::Tile(None)), _) => icon::paint(Icon::Erase, painter, rect.center(), 9.0, ink),
        (Some(picture), _) if look == Look::IconOnly => {
            icon::paint(picture, painter, rect.center(), 9.0, ink)
        }
        (Some(picture), Some(detail)) => stacked(picture, &screen.say(detail), 13.0),
        (Some(picture), None) if look == Look::Tool => stacked(picture, &label, 11.0),
        _ => caption(painter, rect, label, ink),
    }
}

fn caption(painter: &Painter, rect: Rect, label: String, ink: Color32) {
    let room = rect.width() - 2.0 * PADDING;
    let is_short = width_of(painter, &label, regular(CAPTION)) <= room;
    let font = regular(if is_short { CAPTION } else { SMALL_CAPTION });
    let job = LayoutJob { halign: Align::Center, ..LayoutJob::simple(label, font, ink, room) };
    let galley = painter.layout_job(job);
    painter.galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// The least width in which a caption goes on two lines with no word broken.
fn least_width(painter: &Painter, label: &str) -> f32 {
    let width = |text: &str| width_of(painter, text, regular(SMALL_CAPTION));
    let breaks = label
        .match_indices(' ')
        .map(|(place, _)| width(&label[..place]).max(width(&label[place + 1..])));
    breaks.fold(width(label), f32::min) + 2.0 * PADDING + 1.0
}

/// Buttons side by side across the whole width, on more than one line if their captions need it.
pub(crate) fn row(ui: &mut Ui, screen: &mut Screen<'_>, actions: &[Action], look: Look<'_>) {
    if let [action] = actions
        && let Some(detail) = &action.detail
    {
        return with_detail(ui, screen, action, screen.say(detail));
    }
    let is_pictured =
        |action: &Action| action.detail.is_some() || matches!(action.icon, Some(Icon::Tile(_)));
    let captions = actions.iter().filter(|action| !is_pictured(action));
    let widest = captions
        .map(|action| least_width(ui.painter(), &screen.say(&action.label)))
        .fold(1.0, f32::max);
    let most = (((ui.available_width() + 6.0) / (widest + 7.0)) as usize).max(1);
    let per_line = actions.len().div_ceil(actions.len().div_ceil(most).max(1)).max(1);
    let height = match actions.first() {
        Some(Action { icon: Some(Icon::Tile(_)), .. }) => TILE_HEIGHT,
        Some(Action { detail: Some(_), .. }) => CONTROL + 6.0,
        _ => CONTROL,
    };
    for line in actions.chunks(per_line) {
        for (action, rect) in line.iter().zip(columns(strip(ui, height), line.len())) {
            show_at(ui, screen, rect, action, look);
        }
    }
}

/// A wide button: its caption, and under it the detail.
fn with_detail(ui: &mut Ui, screen: &mut Screen<'_>, action: &Action, detail: String) {
    let margin = vec2(12.0, 8.0);
    let room = ui.available_width() - 2.0 * margin.x;
    let title =
        ui.painter().layout(screen.say(&action.label), bold(13.5), Color32::PLACEHOLDER, room);
    let detail = ui.painter().layout(detail, regular(12.5), Color32::PLACEHOLDER, room);
    let rect = strip(ui, title.size().y + detail.size().y + 2.0 + 2.0 * margin.y);
    let ink = ground(ui, screen, rect, action, Look::Plain);
    let detail_corner = rect.min + margin + vec2(0.0, title.size().y + 2.0);
    ui.painter().galley(rect.min + margin, title, ink);
    ui.painter().galley(detail_corner, detail, ink);
}
