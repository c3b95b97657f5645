//! The rows that are actions: buttons side by side, a setting's options, a menu and a list of moves.

use eframe::egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use game2048_session::Message;
use game2048_session::view::{Action, Icon, Row, Tone};

use super::buttons::{self, Button, Look};
use super::screen::Screen;
use super::style::{CONTROL, RADIUS, bold, colour, regular, size, space, toned};
use super::text::{columns, fitting, longest_word, strip, width_of};

/// The height of a row of tiles to press.
pub(super) const TILE_KEY: f32 = 40.0;
/// A line of a list is as wide as its card, and so can be lower than a button.
const LINE: f32 = 36.0;
const ENTRY: f32 = 28.0;

/// `actions` in as few lines of equal length as their captions allow.
fn lines<'a>(
    ui: &Ui,
    screen: &Screen<'_>,
    actions: &'a [Action],
    look: Look<'_>,
    gap: f32,
) -> impl Iterator<Item = &'a [Action]> + use<'a> {
    let captions = actions.iter().filter(|action| !matches!(action.icon, Some(Icon::Tile(_))));
    let widths =
        captions.map(|action| buttons::least_width(ui.painter(), &screen.say(&action.label), look));
    let most = ((ui.available_width() + gap) / (widths.fold(1.0, f32::max) + gap)) as usize;
    let count = actions.len().div_ceil(most.max(1)).max(1);
    actions.chunks(actions.len().div_ceil(count).max(1))
}

/// Buttons side by side across the whole width, on more than one line if their captions need it.
pub(super) fn row(ui: &mut Ui, screen: &mut Screen<'_>, actions: &[Action], look: Look<'_>) {
    let (height, gap) = match actions {
        [action] if let Some(detail) = &action.detail => {
            return with_detail(ui, screen, action, screen.say(detail));
        }
        [Action { icon: Some(Icon::Tile(_)), .. }, ..] => (TILE_KEY, space::TIGHT),
        _ if look == Look::Link => (LINE, 0.0),
        _ => (CONTROL, space::ROW),
    };
    for line in lines(ui, screen, actions, look, gap) {
        for (action, rect) in line.iter().zip(columns(strip(ui, height), line.len(), gap)) {
            buttons::show(ui, screen, Button { rect, action, look });
        }
    }
}

/// The first action as a button, and the others as links beside it.
pub(super) fn button_and_links(ui: &mut Ui, screen: &mut Screen<'_>, actions: &[Action]) {
    for (line, actions) in lines(ui, screen, actions, Look::Link, space::TIGHT).enumerate() {
        let places = columns(strip(ui, LINE), actions.len(), space::TIGHT);
        for (index, (action, rect)) in actions.iter().zip(places).enumerate() {
            let look = if line + index == 0 { Look::Button } else { Look::Link };
            buttons::show(ui, screen, Button { rect, action, look });
        }
    }
}

/// A row of a pinned card. It is always one line, whose height the layout knows.
pub(super) fn pinned(ui: &mut Ui, screen: &mut Screen<'_>, actions: &[Action]) {
    let places = columns(strip(ui, TILE_KEY), actions.len(), space::TIGHT);
    for (action, rect) in actions.iter().zip(places) {
        let look = if action.icon.is_some() { Look::Button } else { Look::Link };
        buttons::show(ui, screen, Button { rect, action, look });
    }
}

/// A setting's options on one track.
pub(super) fn choice(ui: &mut Ui, screen: &mut Screen<'_>, name: &Message, options: &[Action]) {
    let chosen = options.iter().find(|option| option.is_prominent).or(options.first());
    let (group, tab_stop) = (&screen.say(name), chosen.map(|option| option.offer));
    let look = Look::Radio { group, tab_stop };
    let lines: Vec<_> = lines(ui, screen, options, look, 0.0).collect();
    let height = CONTROL - space::TIGHT;
    let track = strip(ui, height * lines.len() as f32);
    ui.painter().rect_filled(track, RADIUS, colour(screen.palette.control));
    for (index, line) in lines.into_iter().enumerate() {
        let top = track.top() + height * index as f32;
        let whole = track.with_min_y(top).with_max_y(top + height);
        for (action, rect) in line.iter().zip(columns(whole, line.len(), 0.0)) {
            buttons::show(ui, screen, Button { rect, action, look });
        }
    }
}

/// A wide button: its caption, and under it the detail.
fn with_detail(ui: &mut Ui, screen: &mut Screen<'_>, action: &Action, detail: String) {
    let margin = vec2(space::CARD, space::ROW + 2.0);
    let room = ui.available_width() - 2.0 * margin.x;
    let layout = |text, font| ui.painter().layout(text, font, Color32::PLACEHOLDER, room);
    let title = layout(screen.say(&action.label), bold(size::BODY - 0.5));
    let detail = layout(detail, regular(size::SMALL));
    let rect = strip(ui, title.size().y + detail.size().y + 2.0 + 2.0 * margin.y);
    let ink = buttons::blank(ui, screen, Button { rect, action, look: Look::Button });
    // The detail often says why it is disabled, or until when, so it has to stay readable.
    let is_filled = action.is_prominent && action.is_enabled;
    let detail_ink = if is_filled { ink } else { colour(screen.palette.faint) };
    let detail_corner = rect.min + margin + vec2(0.0, title.size().y + 2.0);
    ui.painter().galley(rect.min + margin, title, ink);
    ui.painter().galley(detail_corner, detail, detail_ink);
}

/// The next line of a list, whose highlight reaches a little beyond the card's text.
fn line(ui: &mut Ui, screen: &mut Screen<'_>, action: &Action, height: f32) -> (Rect, Color32) {
    let rect = strip(ui, height);
    let button = Button { rect: rect.expand2(vec2(6.0, 0.0)), action, look: Look::Link };
    (rect, buttons::blank(ui, screen, button))
}

/// One under another, each with its key at the end of its line.
pub(super) fn links(ui: &mut Ui, screen: &mut Screen<'_>, actions: &[Action]) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_touch = ui.input(|input| input.has_touch_screen());
        for action in actions {
            let height = match (is_touch, screen.is_page) {
                (true, _) => CONTROL,
                (false, true) => LINE,
                (false, false) => ENTRY,
            };
            let (rect, ink) = line(ui, screen, action, height);
            // In a menu all is to be pressed. Beside the board a link has to say that it is one.
            let ink = if screen.is_page { ink } else { colour(screen.palette.accent) };
            let (painter, faint) = (ui.painter(), colour(screen.palette.faint));
            let key = action.key_name.as_ref().filter(|_| !is_touch).map(|key| screen.say(key));
            let (key, font) = (key.unwrap_or_default(), regular(size::SMALL));
            let key = painter.text(rect.right_center(), Align2::RIGHT_CENTER, key, font, faint);
            let (label, room) = (screen.say(&action.label), key.left() - rect.left() - space::ROW);
            let font = fitting(painter, &label, regular(size::BODY), room);
            painter.text(rect.left_center(), Align2::LEFT_CENTER, label, font, ink);
        }
    });
}

fn number_font() -> FontId {
    bold(size::SMALL + 0.5)
}

pub(super) fn widest_number(ui: &Ui, screen: &Screen<'_>, rows: &[Row]) -> f32 {
    let width = |row: &Row| match row {
        Row::Entry(_, number, _) => width_of(ui.painter(), &screen.say(number), number_font()),
        _ => 0.0,
    };
    rows.iter().map(width).fold(0.0, f32::max)
}

/// A move of a list: a dot in the colour of its verdict, its number, and what went wrong.
/// `widest` is the width of the list's longest number, so that the labels line up.
pub(super) fn entry(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    (tone, number, action): (Tone, &Message, &Action),
    widest: f32,
) {
    let (number, font) = (screen.say(number), number_font());
    let indent = 13.0 + widest + 6.0;
    let (label, room) = (screen.say(&action.label), ui.available_width() - indent);
    // One line is worth slightly smaller type.
    let on_one_line = fitting(ui.painter(), &label, regular(size::SMALL), room - 1.0);
    let small = match on_one_line.size >= size::SMALL - 1.5 {
        true => on_one_line,
        false => fitting(ui.painter(), longest_word(&label), regular(size::SMALL), room - 1.0),
    };
    let label = ui.painter().layout(label, small, Color32::PLACEHOLDER, room);
    let least = if ui.input(|input| input.has_touch_screen()) { LINE } else { ENTRY };
    let (rect, ink) = line(ui, screen, action, least.max(label.size().y + 6.0));
    // The lines of a list touch.
    ui.add_space(-ui.spacing().item_spacing.y);
    let (painter, left) = (ui.painter(), rect.left_center());
    let dot = toned(screen.palette, tone, screen.palette.faint);
    painter.circle_filled(left + vec2(4.5, 0.0), 4.5, dot);
    painter.text(left + vec2(13.0 + widest, 0.0), Align2::RIGHT_CENTER, number, font, ink);
    painter.galley(left + vec2(indent, -label.size().y / 2.0), label, ink);
}
