//! What is in view.

use eframe::egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use super::window::Window;

#[test]
fn keys_scroll_a_page_and_it_opens_at_the_top_again() {
    let mut window = Window::new();
    window.resize(vec2(360.0, 640.0));
    window.type_text("?");
    assert_eq!(window.in_view("Cirulli"), []);
    window.press(&[Key::ArrowDown, Key::PageDown, Key::End]);
    assert_eq!(window.in_view("Cirulli").len(), 1);
    window.press(&[Key::Escape]);
    window.type_text("?");
    assert!(window.has_page() && window.in_view("Cirulli").is_empty());
}

#[test]
fn the_next_page_of_a_list_starts_at_its_top() {
    let mut window = Window::new();
    window.play_games(30, 4);
    window.press(&[Key::G]);
    let top =
        |window: &Window| window.harness.get_all_by_label_contains("Resume").next().unwrap().rect();
    let first = top(&window);
    window.press(&[Key::End]);
    assert!(top(&window).top() < 0.0);
    window.click("Older");
    assert!((top(&window).top() - first.top()).abs() < 30.0);
}

#[test]
fn closing_a_replay_goes_back_to_the_place_in_the_list() {
    let mut window = Window::new();
    window.play_games(8, 4);
    window.press(&[Key::G]);
    (0..5).for_each(|_| window.tab_to("Replay"));
    let place = |window: &Window| {
        let focused = window.harness.get_by(|node| node.is_focused()).rect();
        (focused, window.harness.ctx.memory(|memory| memory.focused()))
    };
    let before = place(&window);
    assert!(window.harness.ctx.content_rect().contains_rect(before.0));
    window.press(&[Key::Enter]);
    assert_eq!(window.title(), "Replay");
    window.press(&[Key::Escape]);
    assert_eq!(place(&window), before);
}

#[test]
fn an_error_is_scrolled_into_view_each_time() {
    let mut window = Window::new();
    window.resize(vec2(360.0, 640.0));
    window.play_games(1, 1000);
    window.press(&[Key::V]);
    for _ in 0..2 {
        window.press(&[Key::PageDown, Key::PageDown]);
        assert_eq!(window.in_view("3 is not a tile"), []);
        window.paste("2 3/0 0");
        assert_eq!(window.in_view("3 is not a tile").len(), 1);
    }

    let mut window = Window::new();
    window.resize(vec2(640.0, 360.0));
    window.click("New");
    window.tab_to("Seed");
    window.type_text("x");
    assert_eq!(window.in_view("A seed is a whole number").len(), 1);
    assert_eq!(window.in_view("Start on 4x4").len(), 1);
}

#[test]
fn a_result_is_in_view_in_a_scrolled_list_which_stays_where_it_is() {
    let mut window = Window::new();
    window.play_games(12, 4);
    window.press(&[Key::G, Key::PageDown, Key::PageDown]);
    let top =
        |window: &Window| window.harness.get_all_by_label_contains("Resume").next().unwrap().rect();
    let before = top(&window);
    let saved = game2048_session::Input::Saved("backup.json".to_owned(), Ok(()));
    window.harness.state_mut().session.handle(saved, Default::default());
    window.settle();
    assert!(
        window.in_view("Saved backup.json").len() == 1
            && top(&window) == before
            && before.top() < 0.0
    );
}
