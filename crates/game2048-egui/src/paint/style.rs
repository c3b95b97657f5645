//! The design system: one scale of type, one of spacing, and the session's palette as an egui style.
//!
//! All sizes are in points. `zoom.rs` makes a point larger in a larger window.

use eframe::egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle, vec2};
use eframe::egui::{Response, StrokeKind, Ui};
use game2048_session::view::Tone;
use game2048_session::{Palette, Rgb};

/// The sizes of type.
pub(crate) mod size {
    /// Captions and notes.
    pub(crate) const SMALL: f32 = 13.0;
    /// Sentences, headings and buttons.
    pub(crate) const BODY: f32 = 15.0;
    /// Scores and other figures.
    pub(crate) const FIGURE: f32 = 21.0;
    /// The name of a screen or a page.
    pub(crate) const TITLE: f32 = 26.0;
    /// A result.
    pub(crate) const BANNER: f32 = 34.0;
}

/// The spaces between things.
pub(crate) mod space {
    /// Between the parts of a row.
    pub(crate) const TIGHT: f32 = 4.0;
    /// Between rows, and between buttons.
    pub(crate) const ROW: f32 = 8.0;
    /// Between cards, and inside their edge.
    pub(crate) const CARD: f32 = 12.0;
    /// Between the board and what stands beside it.
    pub(crate) const PART: f32 = 24.0;
}

/// The least height of a control: enough for a thumb.
pub(crate) const CONTROL: f32 = 44.0;
/// Of a control's corners, and of a card's.
pub(crate) const RADIUS: u8 = 10;
pub(crate) const CARD_RADIUS: u8 = 14;

pub(crate) fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The colour of `tone`, or `usual` for a tone that says nothing.
pub(crate) fn toned(palette: &Palette, tone: Tone, usual: Rgb) -> Color32 {
    colour(palette.tone(tone).unwrap_or(usual))
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(crate) fn paint_focus_ring(ui: &Ui, control: &Response, palette: &Palette) {
    if control.has_focus() {
        let ring = Stroke::new(2.0, colour(palette.accent));
        // The inner line sets the ring off from the main button, which is nearly as dark.
        let lining = Stroke::new(3.5, colour(palette.page));
        for stroke in [lining, ring] {
            ui.painter().rect_stroke(control.rect, RADIUS, stroke, StrokeKind::Inside);
        }
    }
}

pub(crate) fn apply(palette: &Palette, style: &mut egui::Style) {
    let [page, control, text, accent] =
        [palette.page, palette.control, palette.text, palette.accent].map(colour);
    let mut visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (page, page, control);
    visuals.window_stroke = Stroke::new(1.0, colour(palette.line));
    visuals.weak_text_color = Some(colour(palette.faint));
    (visuals.selection.bg_fill, visuals.selection.stroke) = (accent, Stroke::new(2.0, page));
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = text;
    let widgets = &mut visuals.widgets;
    let lit = control.lerp_to_gamma(text, 0.1);
    for (state, fill) in [
        (&mut widgets.noninteractive, page),
        (&mut widgets.inactive, control),
        (&mut widgets.hovered, lit),
        (&mut widgets.active, lit),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        (state.fg_stroke.color, state.bg_stroke) = (text, Stroke::NONE);
        (state.corner_radius, state.expansion) = (RADIUS.into(), 0.0);
    }
    style.visuals = visuals;
    style.spacing.item_spacing = vec2(space::ROW, space::ROW);
    // The bar floats over the cards' edge, so that they are as wide whether they scroll or not.
    style.spacing.scroll = egui::style::ScrollStyle {
        floating_allocated_width: 0.0,
        dormant_handle_opacity: 0.5,
        dormant_background_opacity: 0.0,
        floating_width: 3.0,
        bar_width: 8.0,
        ..egui::style::ScrollStyle::floating()
    };
    style.interaction.selectable_labels = false;
    style.text_styles.extend([
        (TextStyle::Body, regular(size::BODY)),
        (TextStyle::Button, regular(size::BODY)),
        (TextStyle::Small, regular(size::SMALL)),
    ]);
}
