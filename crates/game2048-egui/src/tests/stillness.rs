//! What stays where it is, and what is in view without scrolling.

use eframe::egui::{Key, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::window::Window;

const WINDOWS: [Vec2; 5] = [
    vec2(320.0, 568.0),
    vec2(390.0, 720.0),
    vec2(720.0, 390.0),
    vec2(920.0, 600.0),
    vec2(1920.0, 1080.0),
];

/// Where the board's corners are, and then the buttons with these names.
fn places(window: &Window, buttons: &[&str]) -> Vec<Rect> {
    let cells = ["Row 1, column 1:", "Row 4, column 4:"].map(|start| {
        let mut found = window.harness.get_all_by_label_contains(start);
        found.find(|node| node.rect().width() > 2.0).unwrap().rect()
    });
    cells
        .into_iter()
        .chain(buttons.iter().map(|name| window.harness.get_by_label(name).rect()))
        .collect()
}

#[test]
fn the_board_and_the_toolbar_stay_still_when_a_hint_or_an_error_appears() {
    let mut window = Window::new();
    window.play_games(1, 60);
    for size in WINDOWS {
        window.resize(size);
        let before = places(&window, &["New", "Hint", "Menu"]);
        window.press(&[Key::T]);
        assert!(window.view().board.suggestion.is_some());
        assert_eq!(window.in_view("Your chance of making").len(), 1, "{size}");
        assert_eq!(places(&window, &["New", "Hint", "Menu"]), before, "{size}");
        window.paste("2 3/0 0");
        assert_eq!(places(&window, &["New", "Hint", "Menu"]), before, "{size}");
        window.press(&[Key::Escape, Key::U]);
    }
}

#[test]
fn the_editors_tiles_stay_still_as_a_board_is_entered() {
    let buttons = ["Put 2", "Put 256", "Put 131072", "Size", "Play"];
    let mut window = Window::new();
    window.press(&[Key::E]);
    for size in WINDOWS {
        window.resize(size);
        window.press(&[Key::C]);
        let before = places(&window, &buttons);
        for (cell, tile) in
            [2, 8, 16, 128, 2, 32, 64, 8, 8, 16, 32, 4, 16, 4, 4, 2].iter().enumerate()
        {
            window.tap_cell(cell);
            window.click(&format!("Put {tile}"));
            assert_eq!(places(&window, &buttons), before, "{size}, cell {cell}");
        }
        assert_eq!(window.board(), "2 8 16 128/2 32 64 8/8 16 32 4/16 4 4 2");
        window.paste("2 3/0 0");
        assert_eq!(places(&window, &buttons), before, "{size}");
        window.press(&[Key::Escape]);
    }
}

#[test]
fn a_mistake_needs_no_scrolling() {
    let mut window = Window::new();
    window.play_games(1, 1000);
    window.press(&[Key::V]);
    let mistakes = window.view().timeline.unwrap().marks.len();
    assert!(mistakes > 1);
    let upright = (vec2(390.0, 720.0), &["Try it"][..]);
    let wide = &["Played · ", "Better · ", "Try it"][..];
    for (size, parts) in [upright, (vec2(920.0, 600.0), wide), (vec2(1920.0, 1080.0), wide)] {
        window.resize(size);
        let before = places(&window, &["Close"]);
        for _ in 0..mistakes {
            window.press(&[Key::M]);
            for part in parts.iter().chain([&"You slid "]) {
                assert_eq!(window.in_view(part).len(), 1, "{part} at {size}");
            }
            let graph = window.harness.get_by_role(Role::Slider).rect();
            let whole = window.harness.ctx.content_rect();
            assert!(whole.contains_rect(graph) && graph.width() > 0.8 * whole.width());
            assert!(places(&window, &["Close"]) == before);
        }
    }
}

#[test]
fn type_grows_with_the_window() {
    let mut window = Window::new();
    let mut height_at = |size| {
        window.resize(size);
        window.in_view("Join the tiles")[0].height() * window.harness.ctx.pixels_per_point()
    };
    assert!(height_at(WINDOWS[4]) > 1.4 * height_at(WINDOWS[3]));
}
