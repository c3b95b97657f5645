//! Swipes, by the mouse or by any number of fingers, and taps while another finger is down.

use eframe::egui::{Event, PointerButton, Pos2, Rect, TouchId, TouchPhase, Vec2};
use game2048_core::Direction;

/// A press that drifts less than this, in points, is a tap. One that goes further is a swipe.
pub(crate) const TAP_DRIFT: f32 = 23.0;
/// A drag this long that keeps to one line is a move before it ends.
const SURE_SWIPE: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Swipe(Direction),
    /// One that egui does not report, since it follows only one finger.
    Tap(Pos2),
}

#[derive(Debug, Default)]
pub(crate) struct Swipes {
    drags: Vec<Drag>,
    /// egui follows only one finger, so it may take the lifting of another for a click.
    pub(crate) had_several_fingers: bool,
}

#[derive(Debug)]
struct Drag {
    /// `None` for the mouse.
    finger: Option<TouchId>,
    start: Pos2,
    travel: Vec2,
    /// Whether it can no longer become a move: it has been one, or it scrolls or pinches.
    is_spent: bool,
    /// Whether it began on cards that scroll, and so is a move only if it goes sideways.
    may_scroll: bool,
    /// Whether it stayed down while another finger did something, and so is no tap.
    is_resting: bool,
}

impl Drag {
    fn is_swipe(&self) -> bool {
        !self.is_spent && self.travel.length() > TAP_DRIFT
    }

    fn is_sure(&self) -> bool {
        let reach = self.travel.abs();
        reach.max_elem() >= SURE_SWIPE && reach.max_elem() >= 2.0 * reach.min_elem()
    }
}

impl Swipes {
    /// Gives the gesture that this event completes. A drag up or down in `scrolled` scrolls it.
    pub(crate) fn follow(&mut self, event: &Event, scrolled: Option<Rect>) -> Option<Gesture> {
        let has_fingers = self.drags.iter().any(|drag| drag.finger.is_some());
        let (finger, phase, pos) = match *event {
            Event::Touch { id, phase, pos, .. } => (Some(id), phase, pos),
            // The first finger is reported as a mouse too.
            _ if has_fingers => return None,
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                (None, if pressed { TouchPhase::Start } else { TouchPhase::End }, pos)
            }
            Event::PointerMoved(pos) => (None, TouchPhase::Move, pos),
            _ => return None,
        };
        if phase == TouchPhase::Start {
            self.drags.retain(|drag| drag.finger.is_some() && drag.finger != finger);
            self.had_several_fingers = !self.drags.is_empty();
            let may_scroll = scrolled.is_some_and(|area| area.contains(pos));
            // A swipe that has not lifted yet comes before the one that is starting.
            let earlier = self.finish();
            let (start, travel, is_spent, is_resting) = (pos, Vec2::ZERO, false, false);
            self.drags.push(Drag { finger, start, travel, is_spent, may_scroll, is_resting });
            return earlier;
        }
        let drag = self.drags.iter_mut().find(|drag| drag.finger == finger)?;
        drag.travel = pos - drag.start;
        let is_upright = drag.travel.y.abs() > drag.travel.x.abs();
        drag.is_spent |= drag.may_scroll && is_upright && drag.is_swipe();
        let is_done = phase == TouchPhase::End || phase == TouchPhase::Move && drag.is_sure();
        let is_tap = phase == TouchPhase::End && !drag.is_spent && !drag.is_resting;
        let gesture = match drag.is_swipe() {
            true if is_done => self.finish(),
            false if is_tap && self.had_several_fingers => Some(Gesture::Tap(pos)),
            _ => None,
        };
        if phase != TouchPhase::Move {
            self.drags.retain(|drag| drag.finger != finger);
            self.drags.iter_mut().for_each(|other| other.is_resting = true);
        }
        gesture
    }

    /// Fingers that travel together make one move, and a pinch makes none.
    fn finish(&mut self) -> Option<Gesture> {
        let mut directions = Vec::new();
        for drag in self.drags.iter_mut().filter(|drag| drag.is_swipe()) {
            drag.is_spent = true;
            directions.push(direction_of(drag.travel));
        }
        directions.dedup();
        if !directions.is_empty() {
            self.drags.iter_mut().for_each(|drag| drag.is_resting = true);
        }
        directions.pop().filter(|_| directions.is_empty()).map(Gesture::Swipe)
    }
}

fn direction_of(travel: Vec2) -> Direction {
    match travel.x.abs() > travel.y.abs() {
        true if travel.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if travel.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}
