//! A window with no display.

use std::time::Duration;

use eframe::egui::{self, Event, Key, Modifiers, Rect, Shape, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use game2048_core::{Direction, Tile};
use game2048_session::{Command, Folder, Input, Palette, Session, Store, Theme, View};
use tempfile::TempDir;

use crate::{app::App, desktop, paint::style::colour};

pub(super) const AFTER_LURD: &str = "0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4";

pub(super) struct Window {
    pub(super) harness: Harness<'static, App>,
    _folder: TempDir,
}

impl Window {
    /// Seed 42, at 100 frames a second.
    pub(super) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let session =
            Session::open(Store::new(Folder::new(folder.path())), None, Some(42), Duration::ZERO);
        let builder = Harness::builder()
            .with_size([920.0, 600.0])
            .with_theme(egui::Theme::Light)
            .with_step_dt(0.01)
            .with_max_steps(10_000);
        let harness = builder.build_eframe(|creation| {
            let mut app = desktop::app(&creation.egui_ctx, session);
            app.clock = |ctx| Duration::from_secs_f64(ctx.input(|input| input.time));
            app
        });
        Self { harness, _folder: folder }
    }

    pub(super) fn session(&self) -> &Session {
        &self.harness.state().session
    }

    pub(super) fn board(&self) -> String {
        self.session().game().board().to_string()
    }

    /// All in one frame.
    pub(super) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    pub(super) fn press(&mut self, keys: &[Key]) {
        for &pressed in keys {
            self.send(tap(pressed));
            self.settle();
        }
    }

    pub(super) fn click(&mut self, label: &str) {
        // Long enough after the last click not to be its second half.
        self.harness.run_steps(46);
        self.harness.get_by_label(label).click();
        self.settle();
    }

    pub(super) fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.to_owned())]);
        self.settle();
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
        self.settle();
    }

    /// Until the store has answered and nothing moves.
    pub(super) fn settle(&mut self) {
        self.harness.step();
        self.harness.state_mut().session.flush();
        self.harness.run();
    }

    pub(super) fn view(&self) -> View {
        self.session().view(Duration::ZERO)
    }

    pub(super) fn has_page(&self) -> bool {
        self.view().page.is_some()
    }

    pub(super) fn title(&self) -> String {
        let view = self.view();
        view.words.say(&view.title)
    }

    /// The accessible name of the control in focus, or nothing.
    pub(super) fn focused(&self) -> String {
        let node = self.harness.query_by(|node| node.is_focused());
        node.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Presses Tab until the focus is on a control whose name starts with `name`.
    pub(super) fn tab_to(&mut self, name: &str) {
        let is_reached = (0..40).any(|_| {
            self.press(&[Key::Tab]);
            self.focused().starts_with(name)
        });
        assert!(is_reached, "Tab does not reach {name}");
    }

    /// Plays one game after another, each for this many moves or until it is lost.
    pub(super) fn play_games(&mut self, games: u64, moves: usize) {
        let session = &mut self.harness.state_mut().session;
        let now = Duration::ZERO;
        for seed in 1..=games {
            session.apply(Command::NewGame { size: None, seed: Some(seed) }, now);
            for &direction in Direction::ALL.iter().cycle().take(moves) {
                session.apply(Command::Move(direction), now);
            }
        }
        self.settle();
    }

    /// In pixels, whatever the zoom is now.
    pub(super) fn resize(&mut self, size: Vec2) {
        for _ in 0..3 {
            self.harness.set_size(size / self.harness.ctx.zoom_factor());
            self.settle();
        }
    }

    pub(super) fn tap_cell(&mut self, cell: usize) {
        self.harness.state_mut().session.handle(Input::Tap(cell), Duration::ZERO);
    }

    /// Where text that holds `words` was painted whole, from the top.
    pub(super) fn in_view(&self, words: &str) -> Vec<Rect> {
        let screen = self.harness.ctx.content_rect();
        let shown =
            self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Text(text) if text.galley.text().contains(words) => {
                    Some(text.visual_bounding_rect())
                        .filter(|&rect| clipped.clip_rect.intersect(screen).contains_rect(rect))
                }
                _ => None,
            });
        shown.collect()
    }

    /// Where tiles of this value were painted in the last frame.
    pub(super) fn painted(&self, value: u64) -> Vec<Rect> {
        let fill = colour(Palette::of(Theme::Light, false).tile(Tile::new(value).unwrap()).0);
        let rects =
            self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Rect(shape) if shape.fill == fill => Some(shape.rect),
                _ => None,
            });
        rects.collect()
    }
}

/// A key going down and up, at this place on the keyboard.
pub(super) fn tap_with(key: Key, place: Key, modifiers: Modifiers) -> [Event; 2] {
    let physical_key = Some(place);
    [true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
}

pub(super) fn tap(key: Key) -> [Event; 2] {
    tap_with(key, key, Modifiers::NONE)
}
