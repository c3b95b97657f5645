//! The window's icon.

use eframe::egui::{IconData, Vec2, vec2};
use game2048_core::Tile;
use game2048_session::{Palette, Theme};

/// Four tiles on a board.
pub(super) fn draw() -> IconData {
    const SIDE: u32 = 128;
    let palette = Palette::of(Theme::Light, false);
    // How much of the pixel at `point` a rounded square covers.
    let cover = |point: Vec2, centre: Vec2, half: f32, radius: f32| {
        let outside =
            ((point - centre).abs() - Vec2::splat(half - radius)).max(Vec2::ZERO).length() - radius;
        (0.5 - outside).clamp(0.0, 1.0)
    };
    let pixel = |index: u32| {
        let point = vec2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let [right, low] = [point.x, point.y].map(|along| u8::from(along > 64.0));
        let tile =
            Tile::from_exponent([1, 8, 4, 11][usize::from(2 * low + right)]).unwrap_or(Tile::TWO);
        let on_tile = cover(
            point,
            vec2(37.0 + 54.0 * f32::from(right), 37.0 + 54.0 * f32::from(low)),
            23.0,
            9.0,
        );
        let mix = |part: usize| {
            eframe::egui::lerp(
                f32::from(palette.text[part])..=f32::from(palette.tile(tile).0[part]),
                on_tile,
            ) as u8
        };
        [mix(0), mix(1), mix(2), (255.0 * cover(point, Vec2::splat(64.0), 60.0, 18.0)) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
