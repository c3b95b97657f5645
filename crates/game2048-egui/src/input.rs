//! Keys and swipes. Each event of a frame is acted on in turn, so none is dropped or reordered.

use eframe::egui::{self, Context, Event, Modifiers, PointerButton, Pos2};
use game2048_core::Direction;
use game2048_session::{Command, Key, Mode};

use crate::app::{Action, App};
use crate::dialogs::Page;

/// How far a drag goes before it is a swipe, in points.
const SWIPE: f32 = 24.0;

/// A drag that has not become a move yet.
#[derive(Debug, Default)]
pub(crate) struct Swipe(Option<Pos2>);

impl Swipe {
    fn reach(&mut self, position: Pos2) -> Option<Direction> {
        let travel = position - self.0.take_if(|start| start.distance(position) >= SWIPE)?;
        Some(match travel.x.abs() > travel.y.abs() {
            true if travel.x > 0.0 => Direction::Right,
            true => Direction::Left,
            false if travel.y > 0.0 => Direction::Down,
            false => Direction::Up,
        })
    }

    fn follow(&mut self, event: &Event) -> Option<Direction> {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                let direction = if pressed { None } else { self.reach(pos) };
                self.0 = pressed.then_some(pos);
                direction
            }
            Event::PointerMoved(position) => self.reach(position),
            _ => None,
        }
    }
}

fn letter(key: egui::Key) -> Option<char> {
    key.name().parse().ok()
}

fn translate(key: egui::Key, physical: Option<egui::Key>) -> Option<Key> {
    use egui::Key as Pressed;
    // By position, not by letter, so that AZERTY's ZQSD works.
    let in_cluster = physical
        .or(Some(key))
        .filter(|place| matches!(place, Pressed::W | Pressed::A | Pressed::S | Pressed::D));
    if let Some(place) = in_cluster.and_then(letter) {
        return Some(Key::from_letter(place));
    }
    Some(match key {
        Pressed::ArrowUp => Key::Arrow(Direction::Up),
        Pressed::ArrowRight => Key::Arrow(Direction::Right),
        Pressed::ArrowDown => Key::Arrow(Direction::Down),
        Pressed::ArrowLeft => Key::Arrow(Direction::Left),
        Pressed::Enter => Key::Enter,
        Pressed::Escape => Key::Escape,
        Pressed::Home => Key::Home,
        Pressed::End => Key::End,
        Pressed::Space => Key::Char(' '),
        Pressed::Plus | Pressed::Equals => Key::Char('+'),
        Pressed::Minus => Key::Char('-'),
        Pressed::Questionmark | Pressed::Slash | Pressed::F1 => Key::Char('?'),
        // On its way to a + or a ?, and not a key press of its own.
        Pressed::ShiftLeft | Pressed::ShiftRight => return None,
        // These letters are somewhere else on this layout.
        Pressed::W | Pressed::A | Pressed::S | Pressed::D | Pressed::Z | Pressed::Q => Key::Other,
        other => letter(other).map_or(Key::Other, Key::from_letter),
    })
}

fn shortcut(key: egui::Key, modifiers: Modifiers) -> Action {
    match key {
        _ if !modifiers.command || modifiers.alt => Command::TakeControl.into(),
        egui::Key::Z if !modifiers.shift => Command::Undo.into(),
        egui::Key::Z | egui::Key::Y => Command::Redo.into(),
        egui::Key::N => Action::Show(Page::NewGame),
        egui::Key::O => Action::Open,
        egui::Key::S => Action::Save(None),
        _ => Command::TakeControl.into(),
    }
}

/// The keys that only this frontend has.
pub(crate) const GUIDE: (&str, &[(&str, &str)]) = (
    "In the window",
    &[
        ("Drag", "Move, anywhere in the window"),
        ("E", "Position editor"),
        ("Ctrl+N", "New game with a size or seed"),
        ("Ctrl+C / V", "Copy / paste a game or a board"),
        ("Ctrl+S / O", "Save / open a game"),
        ("Tab, Enter", "Go to a button, press it"),
    ],
);

impl App {
    pub(crate) fn take_input(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            let swiped = self.swipe.follow(&event);
            match event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    self.press(ctx, key, physical_key, modifiers)
                }
                _ if self.dialog.is_some() => self.swipe = Swipe::default(),
                Event::Copy => self.act(ctx, Action::Copy),
                Event::Paste(text) => self.paste(&text),
                _ => {
                    if let Some(direction) = swiped.filter(|_| self.session.mode() == Mode::Play) {
                        self.act(ctx, Command::Move(direction).into());
                    }
                }
            }
        }
    }

    fn press(
        &mut self,
        ctx: &Context,
        pressed: egui::Key,
        physical: Option<egui::Key>,
        modifiers: Modifiers,
    ) {
        let Some(key) = translate(pressed, physical) else { return };
        if modifiers.ctrl || modifiers.alt || modifiers.command || modifiers.mac_cmd {
            if self.dialog.is_none() {
                self.act(ctx, shortcut(pressed, modifiers));
            }
            return;
        }
        if let Some(dialog) = &self.dialog {
            // The help has nothing to steer, so a move closes it and is played.
            let is_move_in_help = dialog.page() == Page::Help && matches!(key, Key::Arrow(_));
            if key == Key::Escape
                || is_move_in_help
                || dialog.page() == Page::Help && key == Key::Char('?')
            {
                self.dialog = None;
            }
            if !is_move_in_help {
                return;
            }
        }
        if let Some(focused) = ctx.memory(|memory| memory.focused()) {
            match key {
                Key::Enter | Key::Char(' ') => return,
                Key::Other => {}
                _ => ctx.memory_mut(|memory| memory.surrender_focus(focused)),
            }
        }
        let (board, is_editing) =
            (self.session.game().board(), self.session.mode() == Mode::Editor);
        match (key, self.editor.press(pressed, board).filter(|_| is_editing)) {
            (_, Some(edit)) => self.act(ctx, edit.into()),
            (Key::Arrow(direction), _) if is_editing => self.editor.step(direction, board.size()),
            (Key::Char('e'), _) => self.act(ctx, Command::Edit(board).into()),
            _ => {
                if let Some(panel) = self.session.press(key, self.now) {
                    self.act(ctx, Action::Show(panel.into()));
                }
            }
        }
    }
}
