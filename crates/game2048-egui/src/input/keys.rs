//! Keys, on any layout.

use eframe::egui::{self, Event, Modifiers};
use game2048_core::Direction;
use game2048_session::Key;

fn letter(key: egui::Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}

/// The letter that an event types, which is a capital with Shift.
pub(crate) fn typed_letter(event: &Event) -> Option<char> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    let letter = letter(key).filter(|_| modifiers.is_none() || modifiers.shift_only())?;
    Some(if modifiers.shift { letter } else { letter.to_ascii_lowercase() })
}

/// The session's key for an event, if it is a key press.
pub(crate) fn translate(event: &Event) -> Option<Key> {
    match event {
        &Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            translate_key(key, physical_key, modifiers)
        }
        Event::Text(sign) => match sign.as_str() {
            "+" | "=" => Some(Key::Char('+')),
            "-" => Some(Key::Char('-')),
            "?" | "/" => Some(Key::Char('?')),
            "[" | "]" | "," | "." | "х" | "ъ" | "б" | "ю" => {
                sign.chars().next().map(Key::from_letter)
            }
            _ => None,
        },
        _ => None,
    }
}

/// Where egui has no name for what a key types, `pressed` is the key's place on QWERTY.
fn translate_key(pressed: egui::Key, place: Option<egui::Key>, held: Modifiers) -> Option<Key> {
    use egui::Key as Pressed;
    if held.alt || held.ctrl || held.command || held.mac_cmd {
        return Some(match letter(pressed).filter(|_| held.command && !held.alt) {
            Some('Z') if held.shift => Key::Shortcut('y'),
            Some(letter) => Key::Shortcut(letter.to_ascii_lowercase()),
            None if pressed == Pressed::ArrowLeft && held == Modifiers::ALT => Key::Escape,
            None => Key::Other,
        });
    }
    Some(match pressed {
        Pressed::ArrowUp => Key::Arrow(Direction::Up),
        Pressed::ArrowRight => Key::Arrow(Direction::Right),
        Pressed::ArrowDown => Key::Arrow(Direction::Down),
        Pressed::ArrowLeft => Key::Arrow(Direction::Left),
        Pressed::Enter => Key::Enter,
        Pressed::Escape => Key::Escape,
        Pressed::Home => Key::Home,
        Pressed::End => Key::End,
        Pressed::Backspace | Pressed::Delete => Key::Delete,
        Pressed::Space => Key::Char(' '),
        Pressed::F1 => Key::Char('?'),
        // Signs are taken from the text that they type, since German's ß comes here as Minus.
        Pressed::Plus | Pressed::Equals | Pressed::Minus => return None,
        Pressed::Questionmark | Pressed::Slash => return None,
        Pressed::ShiftLeft | Pressed::ShiftRight => return None,
        // A letter means what is printed on it, so that no layout loses a command to WASD's place.
        _ => {
            let in_cluster = place
                .filter(|place| matches!(place, Pressed::W | Pressed::A | Pressed::S | Pressed::D));
            letter(pressed).or(in_cluster.and_then(letter)).map_or(Key::Other, Key::from_letter)
        }
    })
}

/// How far down a key scrolls, in points, when the session has no use for it.
pub(crate) fn scroll_of(event: &Event) -> f32 {
    use egui::Key::{ArrowDown, ArrowUp, End, Home, PageDown, PageUp, Space};
    let Event::Key { key, .. } = event else { return 0.0 };
    match key {
        ArrowDown => 60.0,
        ArrowUp => -60.0,
        PageDown | Space => 240.0,
        PageUp => -240.0,
        End => 1e5,
        Home => -1e5,
        _ => 0.0,
    }
}
