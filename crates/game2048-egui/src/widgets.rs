//! The controls that every part of the window is built from.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Frame, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind,
};
use eframe::egui::{Painter, Pos2, Ui, UiBuilder, WidgetInfo, vec2};
use game2048_session::{Palette, Rgb};

use crate::icon::Icon;
use crate::style::{CONTROL, GAP, RADIUS, bold, colour, regular};

/// A button with a caption and perhaps an icon above it.
#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    caption: &'a str,
    /// For screen readers and the tooltip, where the caption is too short to say it.
    label: Option<&'a str>,
    icon: Option<Icon>,
    is_strong: bool,
    is_enabled: bool,
    is_selected: Option<bool>,
}

impl<'a> Button<'a> {
    pub(crate) fn new(caption: &'a str) -> Self {
        Self {
            caption,
            label: None,
            icon: None,
            is_strong: false,
            is_enabled: true,
            is_selected: None,
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn label(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(crate) fn strong(self, is_strong: bool) -> Self {
        Self { is_strong, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self.strong(is_selected) }
    }

    /// Across the whole width.
    pub(crate) fn show(self, ui: &mut Ui, palette: &Palette) -> Response {
        let rect = strip(ui, CONTROL);
        self.show_at(ui, rect, palette)
    }

    pub(crate) fn show_at(self, ui: &mut Ui, rect: Rect, palette: &Palette) -> Response {
        let label = self.label.unwrap_or(self.caption);
        let response = pressable(ui, rect, palette, self.is_enabled);
        response.widget_info(|| match self.is_selected {
            Some(is_selected) => WidgetInfo::selected(Role::RadioButton, true, is_selected, label),
            None => WidgetInfo::labeled(Role::Button, self.is_enabled, label),
        });
        let [mut fill, mut ink] = if self.is_strong {
            [palette.accent, palette.page]
        } else {
            [palette.control, palette.text]
        }
        .map(colour);
        if !self.is_enabled {
            fill = colour(palette.card);
            ink = colour(palette.text).lerp_to_gamma(fill, 0.6);
        } else if response.hovered() {
            fill = fill
                .lerp_to_gamma(ink, if response.is_pointer_button_down_on() { 0.2 } else { 0.1 });
        }
        let painter = ui.painter();
        painter.rect_filled(rect, RADIUS, fill);
        match self.icon {
            Some(icon) if self.caption.is_empty() => icon.paint(painter, rect.center(), 9.0, ink),
            Some(icon) => {
                icon.paint(painter, rect.center() - vec2(0.0, 7.5), 8.5, ink);
                fitted(
                    painter,
                    rect.center() + vec2(0.0, 12.5),
                    self.caption,
                    regular(11.0),
                    rect.width() - 4.0,
                    ink,
                );
            }
            None => {
                fitted(painter, rect.center(), self.caption, regular(14.0), rect.width() - 6.0, ink)
            }
        }
        if self.label.is_some() { response.on_hover_text(label) } else { response }
    }
}

/// An area that takes a click or the keyboard's focus, and shows that focus.
pub(crate) fn pressable(ui: &mut Ui, rect: Rect, palette: &Palette, is_enabled: bool) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, if is_enabled { Sense::click() } else { Sense::hover() });
    if response.has_focus() {
        let ring = ui
            .painter()
            .clone()
            .with_layer_id(eframe::egui::LayerId::new(eframe::egui::Order::Tooltip, id));
        ring.rect_stroke(rect, RADIUS, Stroke::new(2.0, colour(palette.text)), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Tells screen readers what is painted in `rect`.
pub(crate) fn describe(ui: &mut Ui, rect: Rect, text: &str) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// `font`, made smaller if `text` would be wider than `width`.
pub(crate) fn fitting(painter: &Painter, text: &str, mut font: FontId, width: f32) -> FontId {
    let natural = painter.layout_no_wrap(text.to_owned(), font.clone(), Color32::BLACK).size().x;
    if natural > width {
        font.size = (font.size * width / natural).floor().max(1.0);
    }
    font
}

/// Centred text that is no wider than `width`.
pub(crate) fn fitted(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    font: FontId,
    width: f32,
    ink: Color32,
) {
    painter.text(centre, Align2::CENTER_CENTER, text, fitting(painter, text, font, width), ink);
}

/// Takes the next `height` of the whole width.
pub(crate) fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// `rect` cut into equal columns.
pub(crate) fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = if count > 4 { 6.0 } else { GAP };
    let step = (rect.width() + gap) / count as f32;
    (0..count).map(move |i| {
        rect.with_min_x((rect.left() + step * i as f32).round())
            .with_max_x((rect.left() + step * (i + 1) as f32 - gap).round())
    })
}

/// Buttons side by side in `rect`. Gives what goes with the one that was pressed.
pub(crate) fn buttons_at<T: Clone>(
    ui: &mut Ui,
    rect: Rect,
    palette: &Palette,
    buttons: &[(Button<'_>, T)],
) -> Option<T> {
    let mut pressed = None;
    for ((button, meaning), rect) in buttons.iter().zip(columns(rect, buttons.len())) {
        if button.show_at(ui, rect, palette).clicked() {
            pressed = Some(meaning.clone());
        }
    }
    pressed
}

/// As `buttons_at`, across the whole width.
pub(crate) fn buttons<T: Clone>(
    ui: &mut Ui,
    palette: &Palette,
    buttons: &[(Button<'_>, T)],
) -> Option<T> {
    let rect = strip(ui, CONTROL);
    buttons_at(ui, rect, palette, buttons)
}

/// One of several choices, side by side. Gives a newly picked one.
pub(crate) fn choice<T: Copy + PartialEq + ToString>(
    ui: &mut Ui,
    palette: &Palette,
    name: &str,
    all: &[T],
    current: T,
) -> Option<T> {
    let texts: Vec<_> =
        all.iter().map(|one| (one.to_string(), format!("{name}: {}", one.to_string()))).collect();
    let each = all.iter().zip(&texts).map(|(&one, (caption, label))| {
        (Button::new(caption).label(label).selected(one == current), one)
    });
    buttons(ui, palette, &each.collect::<Vec<_>>())
}

/// A figure under its caption, on a card.
pub(crate) fn figure(ui: &mut Ui, rect: Rect, palette: &Palette, caption: &str, value: &str) {
    describe(ui, rect, &format!("{caption}: {value}"));
    let (painter, height, width) = (ui.painter(), rect.height(), rect.width() - 12.0);
    painter.rect_filled(rect, RADIUS, colour(palette.card));
    fitted(
        painter,
        rect.center() - vec2(0.0, height * 0.21),
        &caption.to_uppercase(),
        regular(10.5),
        width,
        colour(palette.faint),
    );
    fitted(
        painter,
        rect.center() + vec2(0.0, height * 0.14),
        value,
        bold((height * 0.36).round()),
        width,
        colour(palette.text),
    );
}

pub(crate) fn card<R>(ui: &mut Ui, fill: Rgb, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(colour(fill)).corner_radius(RADIUS).inner_margin(10);
    frame
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        })
        .inner
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(bold(14.0)));
}

pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(regular(12.5)).weak());
}

/// Lays `contents` out inside `rect`, without moving the cursor of `ui`.
pub(crate) fn within<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)))
}
