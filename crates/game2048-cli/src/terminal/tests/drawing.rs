//! What is drawn, at any size and in any language.

use std::time::Duration;

use crossterm::event::KeyCode;
use game2048_session::{Host, Input, Theme, view::Row, view::Tone};
use ratatui::{style::Color, text::Span};
use tempfile::TempDir;

use super::player::{LATER, app, draw, paste, press, screen, text, type_in};
use crate::terminal::colours::{Colours, Depth};
use crate::terminal::sheet::Sheet;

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
fn a_long_page_scrolls() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "?");
    assert!(!screen(&mut app).contains("Cirulli"));
    press(&mut app, KeyCode::End);
    assert!(screen(&mut app).contains("Cirulli"));
}

#[test]
fn coloured_text_can_be_read_on_a_white_terminal_and_on_a_black_one() {
    let colours = Colours::new(Theme::System, Depth::True);
    let tones = [Tone::Good, Tone::Inaccuracy, Tone::Mistake, Tone::Bad, Tone::Gold];
    for ink in
        tones.map(|tone| colours.ink(tone).fg.unwrap()).into_iter().chain([colours.accent_ink()])
    {
        let Color::Rgb(red, green, blue) = ink else { panic!("{ink}") };
        let linear = |part: u8| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance =
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
        assert!(1.05 / luminance >= 4.5 && luminance / 0.05 >= 4.5, "{ink}: {luminance}");
    }
}

#[test]
fn colours_keep_to_what_the_terminal_can_do() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "awds");
    let mut colours = |depth| {
        app.depth = depth;
        let cells = draw(&mut app, 80, 24, LATER).content;
        let colours = cells.into_iter().flat_map(|cell| [cell.fg, cell.bg]);
        colours.filter(|&colour| colour != Color::Reset).collect::<Vec<_>>()
    };
    assert_eq!(colours(Depth::None), []);
    assert!(matches!(colours(Depth::True)[0], Color::Rgb(..)));
    let indexed = colours(Depth::Indexed);
    assert!(!indexed.is_empty() && indexed.iter().all(|one| matches!(one, Color::Indexed(_))));
}

#[test]
fn every_text_is_written_and_no_line_is_too_wide_in_any_language() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", &"awds".repeat(60));
    for locale in ["en", "es", "ru", "zh"] {
        let mut host = Host::default();
        host.locales = vec![locale.to_owned()];
        app.session.set_host(host);
        for keys in ["", "e", "⎋v", "m", "⏎", "⎋⎋e", "⎋g", "⎋i", "⎋f", "⎋o", "⎋?", "⎋m"]
        {
            type_in(&mut app, keys);
            let view = app.session.view(LATER);
            let (cards, room) =
                view.page.as_ref().map_or((&view.cards, 34), |page| (&page.cards, 76));
            let mut sheet =
                Sheet::new(&view.words, Colours::new(view.theme, Depth::True), None, room);
            sheet.cards(cards, None, usize::MAX);
            let written =
                String::from_iter(sheet.lines.iter().map(ToString::to_string)).replace(' ', "");
            for row in cards.iter().flat_map(|card| &card.rows) {
                if let Row::Title(text) | Row::Heading(text) | Row::Text(text) | Row::Note(text) =
                    row
                {
                    assert!(written.contains(&view.words.say(text).replace(' ', "")), "{text:?}");
                }
            }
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

#[test]
fn an_error_on_a_page_is_in_view_however_far_that_is_scrolled() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "?");
    paste(&mut app, "2 3/0 0");
    for key in [KeyCode::PageDown, KeyCode::PageDown] {
        press(&mut app, key);
        assert!(screen(&mut app).contains("3 is not a tile") && screen(&mut app).contains("PgUp"));
    }
    type_in(&mut app, "⎋⎋m⏎");
    paste(&mut app, "x");
    assert!(text(&draw(&mut app, 80, 9, LATER)).contains("A seed is a whole number"));
}

#[test]
fn control_and_bidi_characters_are_spelt_out() {
    let folder = TempDir::new().unwrap();
    let mut app = app(&folder, "4x4", "m⏎");
    paste(&mut app, "1\u{202e}2");
    app.session.handle(Input::File("a\u{1b}[31m\u{202e}b".into(), Err("\u{2066}".into())), LATER);
    let shown = screen(&mut app);
    assert!(!shown.contains(['\u{1b}', '\u{202e}', '\u{2066}']), "{shown}");
    assert!(shown.contains(r"a\u{1b}[31m\u{202e}b"), "{shown}");
}
