//! Keys, swipes and clicks, as the session takes them.

use std::time::Duration;

use eframe::egui::{self, Event, Modifiers, PointerButton, Pos2, Rect, TouchId, TouchPhase, Vec2};
use game2048_core::Direction;
use game2048_session::{Input, Key};

/// A press that drifts less than this, in points, is a tap. One that goes further is a swipe.
pub(crate) const TAP_DRIFT: f32 = 23.0;
/// A stroke this long that keeps to one line is a move before it ends.
const SURE_SWIPE: f32 = 64.0;
/// A second click this soon and this near belongs to the first.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(450), 16.0);

/// A drag that has not become a move yet.
#[derive(Debug, Default)]
pub(crate) struct Swipe {
    start: Option<Pos2>,
    fingers: Vec<TouchId>,
    /// Whether a second finger has come down since there was none.
    is_pinch: bool,
}

fn heading(travel: Vec2) -> Direction {
    match travel.x.abs() > travel.y.abs() {
        true if travel.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if travel.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}

impl Swipe {
    /// A drag that starts in `scrolled` is for scrolling it.
    pub(crate) fn follow(&mut self, event: &Event, scrolled: Rect) -> Option<Direction> {
        let travel = match *event {
            Event::Touch { id, phase, .. } => {
                self.count_fingers(id, phase);
                return None;
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.start = Some(pos).filter(|&pos| !scrolled.contains(pos));
                return None;
            }
            Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                Some(pos - self.start.take()?).filter(|travel| travel.length() > TAP_DRIFT)?
            }
            Event::PointerMoved(pos) => {
                let is_sure = |start: &mut Pos2| {
                    let reach = (pos - *start).abs();
                    reach.max_elem() >= SURE_SWIPE && reach.max_elem() >= 2.0 * reach.min_elem()
                };
                pos - self.start.take_if(is_sure)?
            }
            _ => return None,
        };
        (!self.is_pinch).then(|| heading(travel))
    }

    fn count_fingers(&mut self, finger: TouchId, phase: TouchPhase) {
        match phase {
            TouchPhase::Start => {
                self.is_pinch = self.fingers.iter().any(|&other| other != finger);
                self.fingers.push(finger);
            }
            TouchPhase::End | TouchPhase::Cancel => self.fingers.retain(|&other| other != finger),
            TouchPhase::Move => {}
        }
    }

    /// Also ends a pinch once the mouse is used again.
    pub(crate) fn end_frame(&mut self) {
        self.is_pinch &= !self.fingers.is_empty() || self.start.is_some();
    }
}

/// Where and when an action was last clicked.
#[derive(Debug, Default)]
pub(crate) struct Clicks(Option<(Pos2, Duration)>);

impl Clicks {
    /// What to pass on of `input`, which a click at `place` gave.
    pub(crate) fn sift(&mut self, input: Input, place: Pos2, now: Duration) -> Option<Input> {
        let (wait, reach) = DOUBLE_CLICK;
        let is_second = self.0.is_some_and(|(first, time)| {
            now.abs_diff(time) < wait && first.distance(place) < reach
        });
        match input {
            Input::Press(offer) if is_second => Some(Input::PressAgain(offer)),
            Input::Press(_) => {
                self.0 = Some((place, now));
                Some(input)
            }
            _ => (!is_second).then_some(input),
        }
    }
}

fn letter(key: egui::Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}

/// `None` for a key that is only on its way to another. egui gives the key's place on a QWERTY
/// keyboard as `pressed` where the layout has no Latin letter there.
pub(crate) fn translate(
    pressed: egui::Key,
    place: Option<egui::Key>,
    held: Modifiers,
) -> Option<Key> {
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
        Pressed::Plus | Pressed::Equals => Key::Char('+'),
        Pressed::Minus => Key::Char('-'),
        Pressed::Questionmark | Pressed::Slash | Pressed::F1 => Key::Char('?'),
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
pub(crate) fn scroll_of(key: egui::Key) -> f32 {
    use egui::Key::{ArrowDown, ArrowUp, End, Home, PageDown, PageUp, Space};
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
