//! Makes type, spacing and columns grow with the window.

use eframe::egui::{Context, Vec2, vec2};

/// The windows that the layout is drawn for: a wide one and an upright one.
const USUAL: [Vec2; 2] = [vec2(920.0, 600.0), vec2(440.0, 800.0)];
/// The board takes the rest of a window's growth.
const SHARE_OF_GROWTH: f32 = 0.65;
/// The short and the long side of the smallest window that is drawn at full size.
const SMALL: Vec2 = vec2(360.0, 640.0);
/// The same of the smallest that the layout can hold at all.
const SMALLEST: Vec2 = vec2(300.0, 480.0);
/// A small phone gets no less than this, so that its text can be read.
const PHONE_ZOOM: f32 = 0.875;

/// The zoom for a window of this size. It goes in steps, so that resizing does not fill the font atlas.
pub(crate) fn for_window(window: Vec2) -> f32 {
    let sides = vec2(window.min_elem(), window.max_elem());
    let growth = USUAL.iter().map(|&usual| (window / usual).min_elem()).fold(1.0, f32::max);
    let least = (sides / SMALLEST).min_elem().min(PHONE_ZOOM);
    let shrinkage = (sides / SMALL).min_elem().clamp(least, 1.0);
    let zoom = (1.0 + (growth - 1.0) * SHARE_OF_GROWTH) * shrinkage;
    ((zoom * 16.0).floor() / 16.0).max(0.25)
}

/// The part of egui's zoom that the window's size has set. The rest is the player's own.
#[derive(Debug)]
pub(super) struct Zoom(f32);

impl Default for Zoom {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Zoom {
    pub(super) fn follow(&mut self, ctx: &Context) {
        let wanted = for_window(ctx.content_rect().size() * self.0);
        if wanted != self.0 {
            ctx.set_zoom_factor(ctx.zoom_factor() / self.0 * wanted);
            ctx.request_discard("the zoom");
            self.0 = wanted;
        }
    }
}
