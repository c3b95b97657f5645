//! Keys, the focus and saving.

use std::fs;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use game2048_session::Theme;
use tempfile::TempDir;

use super::player::{LATER, app, press, screen, type_in};
use crate::terminal::app::{App, Ending};

/// What stands after the pointer that marks the focus.
fn focused(app: &mut App) -> String {
    screen(app).split_once('▸').map(|(_, rest)| rest.chars().take(20).collect()).unwrap_or_default()
}

/// Presses Shift+Tab until the focus is on `caption`.
fn tab_back_to(app: &mut App, caption: &str) {
    let is_reached = (0..10).any(|_| {
        type_in(app, "⇤");
        focused(app).split("  ").next().is_some_and(|button| button.contains(caption))
    });
    assert!(is_reached, "{caption}");
}

#[test]
fn zqsd_moves_and_a_key_with_ctrl_does_not() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "qzds");
    app.handle(Event::Key(KeyEvent::new(KeyCode::Left, KeyModifiers::CONTROL)), LATER);
    assert_eq!(app.session.game().board().to_string(), "0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4");
    app.handle(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)), LATER);
    assert_eq!(app.ending, Some(Ending::Interrupted));
}

#[test]
fn an_arrow_on_a_page_plays_no_move() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "i");
    [KeyCode::Left, KeyCode::Down, KeyCode::Right]
        .into_iter()
        .for_each(|code| press(&mut app, code));
    assert!(app.session.moves() == 0 && screen(&mut app).contains("Statistics"));
}

#[test]
fn arrows_change_a_setting_and_digits_make_a_seed() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "odd⎋m⏎dsaa71⌫⏎");
    assert_eq!(app.session.settings().theme, Theme::Dark);
    assert_eq!(app.session.game().board().to_string(), "0 0 2 0 0/0 0 0 0 0/0 2 0 0 0");
    tab_back_to(&mut app, "Hint");
    type_in(&mut app, "⏎");
    assert!(app.session.view(LATER).board.suggestion.is_some());
}

#[test]
fn the_focus_stays_on_a_language_as_every_label_changes() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "o⇥⇥⇥dd");
    assert!(focused(&mut app).starts_with("Español") && screen(&mut app).contains("Idioma"));
    type_in(&mut app, "a");
    assert!(focused(&mut app).starts_with("English"));
}

#[test]
fn the_focus_goes_to_the_question_about_deleting_and_back() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "awdsnga");
    assert!(focused(&mut app).contains("Delete"));
    type_in(&mut app, "⏎");
    assert!(focused(&mut app).contains("Keep"));
    type_in(&mut app, "⏎");
    assert!(focused(&mut app).contains("Delete") && screen(&mut app).contains("8 points"));
    type_in(&mut app, "⌫y");
    assert!(!screen(&mut app).contains("8 points"));
}

#[test]
fn enter_gives_the_answer_that_it_is_shown_beside() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "awdsp");
    assert!(focused(&mut app).starts_with("Enter"));
}

#[test]
fn the_next_page_of_a_list_starts_at_its_top() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", &("awdsn".repeat(30) + "g"));
    tab_back_to(&mut app, "Older");
    (0..20).for_each(|_| press(&mut app, KeyCode::PageDown));
    assert!(screen(&mut app).contains("PgUp"));
    type_in(&mut app, "⏎");
    assert!(!screen(&mut app).contains("PgUp") && focused(&mut app).contains("Older"));
}

#[test]
fn closing_a_replay_goes_back_to_the_place_in_the_list() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", &("awdsn".repeat(10) + "gssssssdd"));
    let before = screen(&mut app);
    assert!(before.contains("PgUp"));
    type_in(&mut app, "⏎");
    assert!(!screen(&mut app).contains("Past games ─"));
    type_in(&mut app, "⎋");
    assert_eq!(screen(&mut app), before);
}

#[test]
fn a_second_backup_in_a_day_gets_a_numbered_name() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "awds");
    for name in ["2048-backup-1970-01-01.json", "2048-backup-1970-01-01-2.json"] {
        type_in(&mut app, "⎋g");
        tab_back_to(&mut app, "Back up");
        type_in(&mut app, "⏎");
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().contains("games"));
    }
}
