//! Playing by the keyboard.

use std::time::Duration;

use eframe::egui::{self, Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use game2048_session::Command;

use super::window::{AFTER_LURD, Window, tap, tap_with};
use crate::input::keys::translate;

#[test]
fn tiles_are_part_way_at_50_ms_and_none_is_new_until_the_slide_ends() {
    let mut window = Window::new();
    window.harness.run();
    let (start, wall) =
        (window.painted(2), window.harness.get_by_label("Row 1, column 1: empty").rect().left());
    window.send(tap(Key::ArrowLeft));
    for frame in 1..10 {
        window.harness.step();
        let tiles = window.painted(2);
        assert_eq!(tiles.len(), 2, "at {frame}0 ms");
        assert!(
            frame != 5
                || tiles
                    .iter()
                    .zip(&start)
                    .all(|(now, start)| wall + 5.0 < now.left() && now.left() < start.left() - 5.0)
        );
    }
    window.harness.run_steps(2);
    assert_eq!(window.painted(2).len(), 3);
}

#[test]
fn a_burst_of_200_keys_gives_the_same_game_as_200_slow_ones() {
    use Key::{A, ArrowDown, ArrowLeft, ArrowUp, D, J, L, R, S, U};
    let choices = [ArrowLeft, S, U, L, ArrowUp, A, R, J, D, ArrowDown, U];
    let keys = (0..200_usize).map(|n| tap(choices[(n + n * n / 7) % choices.len()]));
    let (mut fast, mut slow) = (Window::new(), Window::new());
    fast.send(keys.clone().flatten());
    for key in keys {
        slow.send(key);
        slow.harness.run_steps(12);
    }
    assert!(slow.session().moves() > 40);
    assert_eq!((fast.board(), fast.session().moves()), (slow.board(), slow.session().moves()));
}

#[test]
fn letters_move_on_azerty_and_not_with_a_modifier() {
    let mut window = Window::new();
    for held in [Modifiers::CTRL, Modifiers::ALT, Modifiers::MAC_CMD] {
        window.send(tap_with(Key::ArrowLeft, Key::ArrowLeft, held));
    }
    assert_eq!(window.session().moves(), 0);
    for (letter, place) in [(Key::Q, Key::A), (Key::Z, Key::W), (Key::D, Key::D), (Key::S, Key::S)]
    {
        window.send(tap_with(letter, place, Modifiers::NONE));
    }
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn a_command_letter_in_the_place_of_wasd_is_still_its_command() {
    // Dvorak's O and E, Bépo's U and I, and Turkish F's G.
    for (letter, place) in
        [('o', Key::S), ('e', Key::D), ('u', Key::S), ('i', Key::D), ('g', Key::W)]
    {
        let [down, _] =
            tap_with(Key::from_name(&letter.to_string()).unwrap(), place, Modifiers::NONE);
        assert_eq!(translate(&down), Some(game2048_session::Key::Char(letter)));
    }
}

#[test]
fn only_a_minus_sign_changes_the_pace_and_not_what_other_layouts_have_in_its_place() {
    let mut window = Window::new();
    let pace = window.session().settings().pace;
    for (typed, is_minus) in [("ß", false), (")", false), ("-", true)] {
        window.send(tap(Key::Minus).into_iter().chain([Event::Text(typed.into())]));
        assert_eq!(window.session().settings().pace != pace, is_minus, "{typed}");
    }
}

#[test]
fn holding_undo_stops_at_the_step_between_two_games() {
    let mut window = Window::new();
    window.press(&[Key::A, Key::W, Key::D, Key::S, Key::N]);
    let [down, _] = tap(Key::U);
    for _ in 0..5 {
        window.send([down.clone()]);
        window.settle();
        window.harness.run_steps(200);
    }
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn an_idle_window_repaints_only_for_its_clock() {
    let mut window = Window::new();
    let delay = |window: &mut Window| {
        window.harness.state_mut().session.flush();
        window.harness.run_steps(3);
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    window.press(&[Key::A, Key::W]);
    assert!((Duration::from_millis(10)..Duration::from_secs(2)).contains(&delay(&mut window)));
    window.press(&[Key::M]);
    assert_eq!(delay(&mut window), Duration::MAX);
}

#[test]
fn enter_puts_the_win_away_and_the_end_offers_to_undo() {
    let mut window = Window::new();
    window.paste("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    window.press(&[Key::Enter, Key::A]);
    window.harness.get_by_label("2048!");
    window.press(&[Key::Enter]);
    assert!(window.harness.query_by_label("2048!").is_none());
    window.paste("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    window.press(&[Key::Enter, Key::A]);
    window.harness.get_by_label("You win, on your last move! · 0:00");
    window.harness.get_all_by_label("Undo").last().unwrap().click();
    window.settle();
    assert_eq!(window.session().moves(), 0);
}

#[test]
fn a_new_game_takes_a_size_and_a_seed_and_the_old_one_comes_back() {
    let mut window = Window::new();
    window.press(&[Key::A, Key::W, Key::D, Key::S]);
    ["New", "Width: 5", "Height: 3"].into_iter().for_each(|label| window.click(label));
    window.harness.get_by_role(Role::TextInput).focus();
    window.harness.run();
    window.type_text("7");
    window.press(&[Key::Enter]);
    assert_eq!(window.board(), "0 0 2 0 0/0 0 0 0 0/0 2 0 0 0");
    window.press(&[Key::G]);
    window.tab_to("Resume");
    window.press(&[Key::Enter]);
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn the_editor_sets_cells_and_shows_the_best_move() {
    let mut window = Window::new();
    window.press(&[Key::E]);
    window.click("Clear");
    window.click("Put 1024");
    window.press(&[Key::ArrowRight]);
    ["+", "="].into_iter().for_each(|sign| window.type_text(sign));
    assert_eq!(window.board(), "1024 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert!(window.view().board.suggestion.is_some());
    window.paste("2 3/0 0");
    assert!(window.harness.query_all_by_label_contains("3 is not a tile").next().is_some());
}

#[test]
fn a_review_goes_on_while_the_window_is_hidden() {
    let mut window = Window::new();
    window.play_games(1, 40);
    window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().minimized =
        Some(true);
    window.harness.step();
    let ctx = window.harness.ctx.clone();
    let app = window.harness.state_mut();
    app.session.apply(Command::ToggleReview, Duration::ZERO);
    let later = Duration::from_secs(1000);
    assert!(app.session.next_frame(later).is_some());
    let mut frame = eframe::Frame::_new_kittest();
    let is_done = (0..500).any(|_| {
        eframe::App::logic(app, &ctx, &mut frame);
        app.session.flush();
        app.session.next_frame(later).is_none()
    });
    assert!(is_done);
}
