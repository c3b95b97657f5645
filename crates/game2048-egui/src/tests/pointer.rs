//! The mouse and fingers.

use eframe::egui::TouchPhase::{self, End, Move, Start};
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, TouchDeviceId, TouchId};
use eframe::egui::{Rect, pos2, vec2};
use egui_kittest::kittest::Queryable;
use game2048_core::Direction::{self, Down, Left, Right, Up};

use super::window::{AFTER_LURD, Window, tap};
use crate::input::{Gesture, Swipes};

fn drag(from: Pos2, to: Pos2) -> [Event; 3] {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    [button(from, true), Event::PointerMoved(to), button(to, false)]
}

fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

/// The moves made by fingers, each step of which is how far one is from where it came down.
fn moves_of(steps: &[(u64, TouchPhase, f32, f32)]) -> Vec<Direction> {
    let mut swipes = Swipes::default();
    let events = steps.iter().map(|&(finger, phase, x, y)| touch(finger, phase, pos2(x, y)));
    let swiped =
        |gesture| if let Gesture::Swipe(direction) = gesture { Some(direction) } else { None };
    events.filter_map(|event| swipes.follow(&event, None)).filter_map(swiped).collect()
}

#[test]
#[rustfmt::skip]
fn each_swipe_is_one_move_whatever_other_fingers_do() {
    let resting = [
        (1, Start, 0., 0.), (2, Start, 0., 0.), (2, Move, -90., 0.), (1, Move, 4., 3.), (2, End, -95., 0.),
        (3, Start, 0., 0.), (3, End, 0., -40.), (1, End, 4., 3.),
    ];
    assert_eq!(moves_of(&resting), [Left, Up]);
    let overlapping = [
        (1, Start, 0., 0.), (1, Move, -40., 0.), (2, Start, 0., 0.), (2, Move, 90., 0.), (1, End, -45., 0.),
        (3, Start, 0., 0.), (2, End, 95., 0.), (3, End, 0., 40.),
    ];
    assert_eq!(moves_of(&overlapping), [Left, Right, Down]);
    let pair = |other: f32| [
        (1, Start, 0., 0.), (2, Start, 0., 0.), (1, Move, 40., 0.), (2, Move, other, 0.), (1, Move, 90., 0.),
        (1, End, 90., 0.), (2, End, 2. * other, 0.),
    ];
    assert_eq!(moves_of(&pair(40.)), [Right]);
    assert_eq!(moves_of(&pair(-40.)), [], "a pinch");
}

#[test]
fn a_finger_that_rests_on_a_button_during_a_swipe_does_not_press_it() {
    let mut window = Window::new();
    window.harness.run();
    let (rest, from) = (window.harness.get_by_label("Menu").rect().center(), pos2(300.0, 300.0));
    let [down, hover, up] = drag(rest, rest);
    window.send([touch(1, Start, rest), hover, down]);
    window.send([touch(2, Start, from), touch(2, End, from - vec2(120.0, 0.0))]);
    window.send([touch(1, End, rest), up]);
    window.settle();
    assert!(window.session().moves() == 1 && !window.has_page());
    window.click("Menu");
    assert!(window.has_page());
}

#[test]
fn a_drag_beside_the_board_moves_once() {
    let (mut window, from) = (Window::new(), pos2(800.0, 340.0));
    for travel in
        [vec2(-200.0, 20.0), vec2(5.0, -60.0), vec2(3.0, 3.0), vec2(40.0, 0.0), vec2(0.0, 30.0)]
    {
        window.send(drag(from, from + travel));
    }
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn a_swipe_across_a_button_moves_and_does_not_press_it() {
    let mut window = Window::new();
    window.harness.run();
    let from = window.harness.get_by_label("Statistics").rect().center();
    window.send(drag(from, from + vec2(-30.0, 0.0)));
    window.harness.run();
    assert!(window.session().moves() == 1 && !window.has_page());
}

#[test]
fn a_drag_is_judged_as_a_whole_and_a_sure_one_before_it_ends() {
    let mut window = Window::new();
    let from = pos2(200.0, 300.0);
    let [down, far, up] = drag(from, from + vec2(180.0, 26.0));
    window.send([down, Event::PointerMoved(from + vec2(0.0, 26.0)), far]);
    let mut by_key = Window::new();
    by_key.press(&[Key::ArrowRight]);
    assert_eq!(window.board(), by_key.board());
    window.send([up]);
    assert_eq!(window.session().moves(), 1);
}

#[test]
fn a_slow_tap_that_drifts_is_a_press() {
    let mut window = Window::new();
    window.harness.run();
    let from = window.harness.get_by_label("Menu").rect().center();
    let [down, drift, up] = drag(from, from + vec2(0.0, 20.0));
    window.send([Event::PointerMoved(from), down]);
    window.harness.run_steps(150);
    window.send([drift]);
    window.send([up]);
    window.settle();
    assert!(window.has_page() && window.session().moves() == 0);
}

#[test]
fn a_double_click_is_one_action() {
    let mut window = Window::new();
    window.paste("2 2/0 0");
    let place = window.harness.get_by_label("Play").rect().center();
    for _ in 0..2 {
        window.send([Event::PointerMoved(place)]);
        drag(place, place).into_iter().for_each(|event| window.send([event]));
        window.harness.run_steps(8);
    }
    assert!(window.harness.get_by_label("Auto").rect().contains(place));
    assert!(window.title() == "2048" && !window.view().board.is_running && !window.has_page());
}

#[test]
fn a_click_on_the_graph_seeks_and_a_drag_scrubs() {
    let mut window = Window::new();
    window.play_games(1, 1000);
    window.press(&[Key::V]);
    let (graph, length) =
        (window.harness.get_by_role(Role::Slider).rect(), window.session().moves());
    let from = graph.center_bottom() - vec2(0.0, 2.0);
    let mut stroke = |to: Pos2| {
        let [down, far, up] = drag(from, to);
        for event in [Event::PointerMoved(from), down, far.clone(), far, up] {
            window.send([event]);
        }
        window.harness.run_steps(50);
        window.session().moves() as f32 / length as f32
    };
    assert!((0.45..0.5).contains(&stroke(from)));
    assert!((0.7..0.75).contains(&stroke(from + vec2(graph.width() / 4.0, 0.0))));
}

#[test]
fn a_tap_presses_a_button_while_another_finger_rests() {
    let mut window = Window::new();
    window.harness.run();
    let [rest, hint] =
        ["Menu", "Hint"].map(|name| window.harness.get_by_label(name).rect().center());
    let [down, hover, up] = drag(rest, rest);
    window.send([touch(1, Start, rest), hover, down]);
    window.send([touch(2, Start, hint), touch(2, End, hint)]);
    window.send([touch(1, End, rest), up]);
    window.settle();
    assert!(window.view().board.suggestion.is_some() && !window.has_page());
}

#[test]
fn a_tap_between_two_tiles_stops_autoplay() {
    let mut window = Window::new();
    window.harness.run();
    let gap = window.harness.get_by_label("Row 1, column 1: empty").rect().right_center()
        + vec2(6.0, 0.0);
    window.send(tap(Key::P));
    window.harness.run_steps(3);
    assert!(window.view().board.is_running);
    window.send([Event::PointerMoved(gap)]);
    drag(gap, gap).into_iter().for_each(|event| window.send([event]));
    assert!(!window.view().board.is_running);
}

#[test]
fn on_cards_that_overflow_a_swipe_sideways_moves_and_one_upwards_scrolls() {
    let cards = Some(Rect::from_min_size(pos2(-50.0, -50.0), vec2(100.0, 100.0)));
    let swipe = |to| {
        let mut swipes = Swipes::default();
        let events = [touch(1, Start, Pos2::ZERO), touch(1, Move, to), touch(1, End, to)];
        events.iter().find_map(|event| swipes.follow(event, cards))
    };
    assert_eq!([pos2(90.0, 9.0), pos2(9.0, -90.0)].map(swipe), [Some(Gesture::Swipe(Right)), None]);
}
