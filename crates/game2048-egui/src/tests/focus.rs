//! The keyboard's focus.

use eframe::egui::Key::{self, ArrowLeft, ArrowRight, Enter, Escape, Tab};

use super::window::Window;

#[test]
fn arrows_choose_within_a_group_and_enter_starts_that_game() {
    let mut window = Window::new();
    window.press(&[Tab, Enter]);
    assert_eq!(window.focused(), "Width: 4");
    window.press(&[ArrowRight, Tab, ArrowLeft, ArrowLeft, ArrowLeft, ArrowLeft]);
    assert_eq!(window.focused(), "Height: 8");
    window.press(&[Enter]);
    assert_eq!(window.session().game().rules().size().to_string(), "5x8");
}

#[test]
fn the_focus_stays_on_a_language_as_every_label_changes() {
    let mut window = Window::new();
    window.press(&[Key::O]);
    window.tab_to("Language");
    window.press(&[ArrowRight, ArrowRight]);
    assert_eq!(window.focused(), "Idioma: Español");
    window.press(&[ArrowLeft]);
    assert_eq!(window.focused(), "Language: English");
}

#[test]
fn the_focus_goes_to_a_question_and_back_and_never_to_another_games_delete() {
    let mut window = Window::new();
    window.play_games(3, 8);
    window.press(&[Key::G]);
    window.tab_to("Delete");
    let place = |window: &Window| window.harness.ctx.memory(|memory| memory.focused());
    let delete = place(&window);
    window.press(&[Enter]);
    assert!(window.focused().starts_with("Keep"), "{}", window.focused());
    window.press(&[Enter]);
    assert_eq!(place(&window), delete);
    window.press(&[Enter]);
    window.tab_to("Delete");
    window.press(&[Enter]);
    assert!(window.focused().starts_with("Resume"), "{}", window.focused());
}

#[test]
fn closing_a_page_puts_the_focus_back_and_a_move_gives_it_to_the_game() {
    let mut window = Window::new();
    window.tab_to("Menu");
    window.press(&[Enter, Key::ArrowDown]);
    assert!(window.has_page() && !window.focused().is_empty());
    window.press(&[Escape]);
    assert_eq!(window.focused(), "Menu");
    window.press(&[ArrowLeft]);
    assert_eq!((window.focused().as_str(), window.session().moves()), ("", 1));
    window.press(&[Key::O]);
    assert_eq!(window.focused(), "", "a player who is not using the focus is not given it");
}

#[test]
fn a_button_that_its_press_disables_keeps_the_focus() {
    let mut window = Window::new();
    window.press(&[Key::A]);
    window.tab_to("Undo");
    window.press(&[Enter, Enter]);
    assert_eq!((window.focused().as_str(), window.session().moves()), ("Undo", 0));
}

#[test]
fn enter_on_a_bad_seed_keeps_the_field_in_focus() {
    let mut window = Window::new();
    window.click("New");
    window.tab_to("Seed");
    window.type_text("x");
    window.press(&[Enter]);
    assert_eq!(window.focused(), "Seed");
}
