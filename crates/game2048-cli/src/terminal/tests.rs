//! The terminal frontend on a screen in memory.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use game2048_session::{Input, Theme, View};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, style::Color, text::Span};
use tempfile::TempDir;

use super::colours::{Colours, Depth};
use super::*;

#[path = "../../../game2048-session/tests/script/mod.rs"]
mod script;

const LATER: Duration = Duration::from_secs(10);

fn app(folder: &TempDir, size: &str, keys: &str) -> App {
    let store = Store::new(Folder::new(folder.path()));
    let mut session = Session::open(store, size.parse().ok(), Some(42), Duration::ZERO);
    let mut host = Host::default();
    host.kind = HostKind::Terminal;
    session.set_host(host);
    session.supply_weights(Ok(Network::embedded_bytes().into()));
    let mut app = App::new(session, Depth::True);
    type_in(&mut app, keys);
    app
}

fn settle(app: &mut App) {
    for _ in 0..2 {
        app.session.flush();
        app.session.tick(Duration::ZERO, || true);
    }
}

fn press(app: &mut App, code: KeyCode) {
    app.handle(Event::Key(code.into()), Duration::ZERO);
    settle(app);
}

fn type_in(app: &mut App, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '⏎' => KeyCode::Enter,
            '⎋' => KeyCode::Esc,
            '⇥' => KeyCode::Tab,
            '⌫' => KeyCode::Delete,
            letter => KeyCode::Char(letter),
        };
        press(app, code);
    }
}

fn draw(app: &mut App, width: u16, height: u16, now: Duration) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| app.draw(frame, now)).unwrap().buffer.clone()
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

impl script::Frontend for App {
    fn type_key(&mut self, key: char) {
        type_in(self, &key.to_string());
    }

    fn paste(&mut self, text: &str) {
        self.handle(Event::Paste(text.to_owned()), Duration::ZERO);
        settle(self);
    }

    fn view(&self) -> View {
        self.session.view(Duration::ZERO)
    }

    fn shows(&mut self, words: &str) -> bool {
        let mut scrolled = 0;
        while !has_on_screen(self, words) && scrolled < 8 {
            press(self, KeyCode::PageDown);
            scrolled += 1;
        }
        let is_shown = has_on_screen(self, words);
        (0..scrolled).for_each(|_| press(self, KeyCode::PageUp));
        is_shown
    }
}

/// Without spaces and borders, wrapped text reads on: across a page, or down the sidebar.
fn has_on_screen(app: &mut App, words: &str) -> bool {
    let squeezed = |text: &str| text.replace([' ', '│'], "");
    let buffer = draw(app, 106, 40, LATER);
    let sidebar = buffer.content.chunks(106).flat_map(|row| &row[60..]).map(|cell| cell.symbol());
    [text(&buffer), sidebar.collect()]
        .iter()
        .any(|shown| squeezed(shown).contains(&squeezed(words)))
}

#[test]
fn the_script_of_both_frontends_holds() {
    script::run(&mut app(&TempDir::new().unwrap(), "4x4", ""));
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
fn a_small_terminal_gets_a_compact_board_or_a_request_for_room() {
    let folder = TempDir::new().unwrap();
    let compact = text(&draw(&mut app(&folder, "4x4", "awds"), 20, 8, LATER));
    assert!(compact.contains("Score 8") && compact.contains(" 2    ·    4    4"), "{compact}");
    assert!(text(&draw(&mut app(&folder, "8x8", ""), 20, 8, LATER)).contains("39x10"));
}

#[test]
fn every_screen_draws_at_every_size() {
    let folder = TempDir::new().unwrap();
    for size in ["2x8", "5x5", "8x2"] {
        let mut app = app(&folder, size, "awdsawds");
        for keys in ["t", "v", "⎋?", "⎋g", "⎋i", "⎋o", "⎋f", "⎋e", "m⏎"] {
            type_in(&mut app, keys);
            for (width, height) in [0, 1, 9, 20, 39, 45, 80, 130]
                .into_iter()
                .flat_map(|width| [0, 1, 3, 8, 10, 24, 60].map(|height| (width, height)))
            {
                let is_blank = text(&draw(&mut app, width, height, Duration::from_millis(50)))
                    .trim()
                    .is_empty();
                assert!(!is_blank || width < 9 || height < 3, "{width}x{height}");
            }
        }
    }
}

#[test]
fn tiles_slide() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "a");
    let mut column = |milliseconds| {
        text(&draw(&mut app, 80, 24, Duration::from_millis(milliseconds)))
            .chars()
            .skip(80 * 3)
            .position(|c| c == '2')
            .unwrap()
    };
    assert!(column(0) > column(50) && column(50) > column(1000));
}

#[test]
fn colours_follow_what_the_terminal_can_do() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "awds");
    let mut colours = |variables: &[(&str, &str)]| {
        app.depth = Depth::from_variables(|name| {
            variables
                .iter()
                .find(|variable| variable.0 == name)
                .map_or(String::new(), |variable| variable.1.to_owned())
        });
        draw(&mut app, 80, 24, LATER)
            .content
            .iter()
            .flat_map(|cell| [cell.fg, cell.bg])
            .filter(|&colour| colour != Color::Reset)
            .collect::<Vec<_>>()
    };
    assert!(colours(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]).is_empty());
    assert!(matches!(colours(&[("COLORTERM", "truecolor")])[0], Color::Rgb(..)));
    let indexed = colours(&[("TERM", "xterm-256color")]);
    assert!(
        !indexed.is_empty() && indexed.iter().all(|colour| matches!(colour, Color::Indexed(_)))
    );
}

#[test]
fn the_list_resumes_a_past_game_and_asks_before_deleting() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "awdsng⌫n⏎");
    assert_eq!(app.session.game().score(), 8);
    type_in(&mut app, "g⌫y");
    assert!(app.session.games().games.is_empty());
}

#[test]
fn an_arrow_on_a_page_plays_no_move() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "i");
    [KeyCode::Left, KeyCode::Down, KeyCode::Right]
        .into_iter()
        .for_each(|code| press(&mut app, code));
    assert!(
        app.session.moves() == 0 && text(&draw(&mut app, 80, 24, LATER)).contains("Statistics")
    );
}

#[test]
fn a_long_page_scrolls() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "?");
    assert!(!text(&draw(&mut app, 80, 24, LATER)).contains("Cirulli"));
    press(&mut app, KeyCode::End);
    assert!(text(&draw(&mut app, 80, 24, LATER)).contains("Cirulli"));
}

#[test]
fn arrows_change_a_setting_and_digits_make_a_seed() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "odd⎋m⏎dsa71⌫⏎");
    assert_eq!(app.session.settings().theme, Theme::Dark);
    assert_eq!(app.session.game().board().to_string(), "0 0 2 0 0/0 0 0 0 0/0 2 0 0 0");
    // Past New and the disabled Undo and Redo, to Hint.
    type_in(&mut app, "⇥⇥⏎");
    assert!(app.session.suggestion().is_some());
}

#[test]
fn a_paste_that_the_console_does_not_mark_is_not_typed_as_commands() {
    let burst = |text: &str| {
        text.chars().map(|letter| Event::Key(KeyCode::Char(letter).into())).collect::<Vec<_>>()
    };
    let record = r#"{"version":1,"size":"4x4","seed":"42","moves":"LURD"}"#;
    assert_eq!(events::as_paste(burst(record)), [Event::Paste(record.to_owned())]);
    assert_eq!(events::as_paste(burst("wasdwasdwasd")), burst("wasdwasdwasd"));
}

#[test]
fn coloured_text_can_be_read_on_a_white_terminal_and_on_a_black_one() {
    let colours = Colours::new(Theme::System, Depth::True);
    for ink in [colours.accent_ink(), colours.alert_ink()] {
        let Color::Rgb(red, green, blue) = ink else { panic!("{ink}") };
        let linear = |part: u8| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance =
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
        assert!(1.05 / luminance >= 4.5 && luminance / 0.05 >= 4.5, "{ink}: {luminance}");
    }
}

#[test]
fn no_line_is_wider_than_its_room_in_any_language() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", &"awds".repeat(60));
    for locale in ["en", "es", "ru", "zh"] {
        let mut host = Host::default();
        host.locales = vec![locale.to_owned()];
        app.session.set_host(host);
        for keys in ["", "v", "m", "⏎", "⎋⎋e", "⎋g", "⎋i", "⎋f", "⎋o", "⎋?", "⎋m"]
        {
            type_in(&mut app, keys);
            let view = app.session.view(LATER);
            let (cards, room) =
                view.page.as_ref().map_or((&view.cards, 34), |page| (&page.cards, 76));
            let mut sheet =
                rows::Sheet::new(&view.words, Colours::new(view.theme, Depth::True), None, room);
            sheet.cards(cards, true);
            for line in &sheet.lines {
                assert!(
                    line.iter().map(Span::width).sum::<usize>() <= room.into(),
                    "{locale}: {line}"
                );
            }
        }
        app.session.handle(Input::Back, LATER);
    }
}
