//! The terminal frontend on a screen in memory.

use game2048_session::Panel;
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, style::Color};
use tempfile::TempDir;

use super::*;

const LATER: Duration = Duration::from_secs(10);

fn app(folder: &TempDir, size: &str, keys: &str) -> App {
    let session = Session::open(
        Store::new(Folder::new(folder.path())),
        size.parse().ok(),
        Some(42),
        Duration::ZERO,
    );
    let mut app = App { session, page: None, depth: Depth::True, is_leaving: false };
    type_in(&mut app, keys);
    app
}

fn type_in(app: &mut App, keys: &str) {
    keys.chars()
        .for_each(|letter| app.handle(Event::Key(KeyCode::Char(letter).into()), Duration::ZERO));
}

fn draw(app: &App, width: u16, height: u16, now: Duration) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen::draw(frame, app, now)).unwrap().buffer.clone()
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

#[test]
fn zqsd_moves_and_a_key_with_ctrl_does_not() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "qzds");
    app.handle(Event::Key(KeyEvent::new(KeyCode::Left, KeyModifiers::CONTROL)), LATER);
    assert_eq!(app.session.game().board().to_string(), "0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4");
    app.handle(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)), LATER);
    assert!(app.is_leaving);
}

#[test]
fn a_small_terminal_gets_a_compact_board_or_a_request_for_room() {
    let folder = TempDir::new().unwrap();
    let compact = text(&draw(&app(&folder, "4x4", "awds"), 20, 8, LATER));
    assert!(compact.contains("Score 8") && compact.contains(" 2    ·    4    4"), "{compact}");
    assert!(text(&draw(&app(&folder, "8x8", ""), 20, 8, LATER)).contains("39x10"));
}

#[test]
fn every_screen_draws_at_every_size() {
    let folder = TempDir::new().unwrap();
    for size in ["2x8", "5x5", "8x2"] {
        let mut app = app(&folder, size, "awdsawdstv");
        app.session.tick(LATER, || true);
        for page in [
            None,
            Some(Panel::Help),
            Some(Panel::Games),
            Some(Panel::Statistics),
            Some(Panel::Settings),
        ] {
            app.page = page.map(|panel| Page::open(panel, &mut app.session));
            for (width, height) in [0, 1, 9, 20, 39, 45, 80, 130]
                .into_iter()
                .flat_map(|width| [0, 1, 3, 8, 10, 24, 60].map(|height| (width, height)))
            {
                let is_blank =
                    text(&draw(&app, width, height, Duration::from_millis(50))).trim().is_empty();
                assert!(!is_blank || width < 9 || height < 3, "{width}x{height}");
            }
        }
    }
}

#[test]
fn tiles_slide() {
    let folder = TempDir::new().unwrap();
    let app = app(&folder, "4x4", "a");
    let column = |milliseconds| {
        text(&draw(&app, 80, 24, Duration::from_millis(milliseconds)))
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
        draw(&app, 80, 24, LATER)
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
    let mut app = app(&folder, "4x4", "awdsng");
    app.handle(Event::Key(KeyCode::Delete.into()), LATER);
    type_in(&mut app, "n");
    app.handle(Event::Key(KeyCode::Enter.into()), LATER);
    assert_eq!(app.session.game().score(), 8);
    type_in(&mut app, "g\u{7f}y");
    assert!(app.session.games().games.is_empty());
}
