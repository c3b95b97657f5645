//! Where things go, and whether they can be read.

use eframe::egui::{self, Color32, Key, Pos2, Rect, Shape, vec2};
use egui_kittest::kittest::Queryable;
use game2048_core::{Size, Tile};

use super::window::Window;
use crate::paint::layout::{Layout, Needs};
use crate::paint::{board, zoom};

#[test]
fn the_layout_holds_at_any_size_and_scale() {
    for [width, height] in [
        [320.0, 480.0],
        [390.0, 844.0],
        [568.0, 320.0],
        [844.0, 390.0],
        [600.0, 600.0],
        [920.0, 600.0],
        [3840.0, 2160.0],
    ] {
        let zoom = zoom::for_window(vec2(width, height));
        let window = Rect::from_min_size(Pos2::ZERO, vec2(width, height) / zoom);
        let needs = [(false, 0.0), (true, 0.0), (false, 92.0)];
        for (size, (has_timeline, pinned), pixel) in ["2x2", "4x4", "8x8", "8x2", "2x8"]
            .into_iter()
            .flat_map(|size| needs.map(|needs| [(size, needs, 1.0), (size, needs, 1.0 / 1.5)]))
            .flatten()
        {
            let needs = Needs { has_timeline, pinned };
            let layout = Layout::new(window, size.parse().unwrap(), needs, pixel);
            let parts = [layout.header, layout.toolbar, layout.grid.rect, layout.cards];
            let parts =
                Vec::from_iter(parts.into_iter().chain(layout.aside).chain(layout.timeline));
            for (index, part) in parts.iter().enumerate() {
                assert!(
                    window.contains_rect(*part)
                        && !parts[..index].iter().any(|other| other.intersects(*part)),
                    "{layout:?}"
                );
            }
            assert!(
                layout.grid.cell >= 16.0
                    && layout.cards.height() >= 100.0
                    && layout.toolbar.height() >= 44.0,
                "{layout:?}"
            );
        }
    }
}

#[test]
fn every_tile_fits_its_cell() {
    let window = Window::new();
    let painter = window.harness.ctx.debug_painter();
    let smallest = Layout::new(
        Rect::from_min_size(Pos2::ZERO, vec2(320.0, 480.0)),
        Size::new(8, 8).unwrap(),
        Needs::default(),
        1.0,
    )
    .grid
    .cell;
    for tile in (1..=57).filter_map(Tile::from_exponent) {
        for side in [smallest, 45.0, 64.0, 120.0] {
            let width = board::numerals(&painter, tile, side, egui::Color32::BLACK).size().x;
            assert!(0.15 * side < width && width < 0.92 * side, "{tile} is {width} wide in {side}");
        }
    }
}

#[test]
fn a_banner_has_its_facts_under_the_middle_of_its_title() {
    let mut window = Window::new();
    window.paste("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    window.press(&[Key::Enter, Key::A]);
    let title = window.harness.get_by_label("2048!").rect();
    let facts = window.harness.get_by(|node| {
        let top = node.bounding_box().map_or(0.0, |bounds| bounds.y0 as f32);
        node.role() == egui::Role::Label
            && (top - title.bottom()).abs() < 8.0
            && node.value().is_some_and(|text| !text.starts_with("Row "))
    });
    assert!(facts.rect().width() < title.width() - 4.0);
    assert!((facts.rect().center().x - title.center().x).abs() < 1.0);
}

#[test]
fn the_detail_of_a_disabled_action_has_a_contrast_of_at_least_4_5() {
    let mut window = Window::new();
    window.press(&[Key::F]);
    // Past the page's fading in.
    window.harness.run_steps(50);
    let view = window.view();
    let drills = view.actions().find(|action| !action.is_enabled).unwrap();
    let detail = view.words.say(drills.detail.as_ref().unwrap());
    let mut fill = Color32::TRANSPARENT;
    let ink = window.harness.output().shapes.iter().find_map(|clipped| {
        match &clipped.shape {
            Shape::Text(text) if text.galley.text() == detail => return Some(text.fallback_color),
            Shape::Rect(rect) => fill = rect.fill,
            _ => {}
        }
        None
    });
    let luminance = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    assert!(luminance(fill) / luminance(ink.unwrap()) >= 4.5);
}
