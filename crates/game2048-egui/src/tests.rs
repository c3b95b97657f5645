//! The whole app, driven by keys, pointers and accessibility labels.

use std::time::Duration;

use eframe::egui::{
    self, Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Shape, pos2, vec2,
};
use egui_kittest::{Harness, kittest::Queryable};
use game2048_core::{Size, Tile};
use game2048_session::{Folder, Mode, Palette, Session, Store, Theme};
use tempfile::TempDir;

use crate::{app::App, board, layout::Layout, style::colour};

const AFTER_LURD: &str = "0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4";

struct Window {
    harness: Harness<'static, App>,
    _folder: TempDir,
}

impl Window {
    /// Seed 42, at 100 frames a second.
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut session =
            Session::open(Store::new(Folder::new(folder.path())), None, Some(42), Duration::ZERO);
        session.supply_weights(Ok(game2048_ai::Network::embedded_bytes().into()));
        let builder = Harness::builder()
            .with_size([920.0, 600.0])
            .with_theme(egui::Theme::Light)
            .with_step_dt(0.01)
            .with_max_steps(100_000);
        let harness = builder.build_eframe(|creation| {
            let mut app = App::new(&creation.egui_ctx, session);
            app.clock = |ctx| Duration::from_secs_f64(ctx.input(|input| input.time));
            app
        });
        Self { harness, _folder: folder }
    }

    fn session(&self) -> &Session {
        &self.harness.state().session
    }

    fn board(&self) -> String {
        self.session().game().board().to_string()
    }

    /// All in one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    fn press(&mut self, keys: &[Key]) {
        for &pressed in keys {
            self.send([key(pressed, pressed, Modifiers::NONE)]);
            self.harness.run();
        }
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run();
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
        self.harness.run();
    }

    /// Where tiles of this value were painted in the last frame.
    fn painted(&self, value: u64) -> Vec<Rect> {
        let fill = colour(Palette::of(Theme::Light, false).tile(Tile::new(value).unwrap()).0);
        let rects =
            self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Rect(shape) if shape.fill == fill => Some(shape.rect),
                _ => None,
            });
        rects.collect()
    }
}

fn key(key: Key, place: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers }
}

fn drag(from: Pos2, to: Pos2) -> [Event; 3] {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    [button(from, true), Event::PointerMoved(to), button(to, false)]
}

#[test]
fn tiles_are_part_way_at_50_ms_and_none_is_new_until_the_slide_ends() {
    let mut window = Window::new();
    window.harness.run();
    let (start, wall) =
        (window.painted(2), window.harness.get_by_label("Row 1, column 1: empty").rect().left());
    window.send([key(Key::ArrowLeft, Key::ArrowLeft, Modifiers::NONE)]);
    for frame in 1..10 {
        window.harness.step();
        let tiles = window.painted(2);
        assert_eq!(tiles.len(), 2, "at {frame}0 ms");
        assert!(
            frame != 5
                || tiles
                    .iter()
                    .zip(&start)
                    .all(|(now, start)| wall + 5.0 < now.left() && now.left() < start.left() - 5.0)
        );
    }
    window.harness.run_steps(2);
    assert_eq!(window.painted(2).len(), 3);
}

#[test]
fn a_burst_of_200_keys_gives_the_same_game_as_200_slow_ones() {
    let choices = [
        Key::ArrowLeft,
        Key::S,
        Key::U,
        Key::L,
        Key::ArrowUp,
        Key::A,
        Key::R,
        Key::J,
        Key::D,
        Key::ArrowDown,
        Key::U,
    ];
    let keys: Vec<_> = (0..200_usize)
        .map(|n| choices[(n + n * n / 7) % choices.len()])
        .map(|pressed| key(pressed, pressed, Modifiers::NONE))
        .collect();
    let (mut fast, mut slow) = (Window::new(), Window::new());
    fast.send(keys.clone());
    for key in keys {
        slow.send([key]);
        slow.harness.run_steps(12);
    }
    assert!(slow.session().moves() > 40);
    assert_eq!(fast.session().record(), slow.session().record());
}

#[test]
fn letters_move_by_position_and_not_with_a_modifier() {
    let mut window = Window::new();
    window.send(
        [Modifiers::CTRL, Modifiers::ALT, Modifiers::MAC_CMD]
            .map(|held| key(Key::ArrowLeft, Key::ArrowLeft, held)),
    );
    assert_eq!(window.session().moves(), 0);
    let azerty = [(Key::Q, Key::A), (Key::Z, Key::W), (Key::D, Key::D), (Key::S, Key::S)];
    window.send(azerty.map(|(letter, place)| key(letter, place, Modifiers::NONE)));
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn a_drag_beside_the_board_moves_once() {
    let (mut window, from) = (Window::new(), pos2(800.0, 340.0));
    for travel in
        [vec2(-200.0, 20.0), vec2(5.0, -60.0), vec2(3.0, 3.0), vec2(40.0, 0.0), vec2(0.0, 30.0)]
    {
        window.send(drag(from, from + travel));
    }
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn a_swipe_across_a_button_moves_and_does_not_press_it() {
    let mut window = Window::new();
    window.harness.run();
    let from = window.harness.get_by_label("Settings").rect().center();
    window.send(drag(from, from + vec2(-30.0, 0.0)));
    window.harness.run();
    assert!(window.session().moves() == 1 && window.harness.state().dialog.is_none());
}

#[test]
fn cells_are_labelled_and_a_move_is_announced() {
    let mut window = Window::new();
    window.press(&[Key::A, Key::W]);
    window.harness.get_by_label("Row 1, column 1: 4");
    window.harness.get_by_label("Score: 4");
    let status = window.harness.get_by_role(Role::Status);
    let status = egui_kittest::kittest::NodeT::accesskit_node(&status);
    assert!(status.label().unwrap().starts_with("Up. Made 4. New tile at row"));
    assert_eq!(status.live(), egui::accesskit::Live::Polite);
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = Window::new();
    window.press(&[Key::A, Key::W]);
    window.harness.state_mut().session.flush();
    window.harness.run_steps(3);
    assert_eq!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
        Duration::MAX
    );
}

#[test]
fn the_banners_offer_to_keep_going_and_to_undo() {
    let mut window = Window::new();
    window.paste("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    window.press(&[Key::Enter, Key::A]);
    window.click("Keep going");
    assert!(window.harness.query_by_label("You win!").is_none());
    window.paste("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    window.press(&[Key::Enter, Key::A]);
    window.harness.get_by_label("You win! Game over");
    window.click("Undo");
    assert_eq!(window.session().moves(), 0);
}

#[test]
fn a_new_game_takes_a_size_and_a_seed_and_the_old_one_comes_back() {
    let mut window = Window::new();
    window.press(&[Key::A, Key::W, Key::D, Key::S]);
    ["New game (N)", "Width: 5", "Height: 3"].into_iter().for_each(|label| window.click(label));
    window.harness.get_by_role(Role::TextInput).focus();
    window.harness.run();
    window.send([Event::Text("7".into())]);
    window.press(&[Key::Enter]);
    assert_eq!(window.board(), "0 0 2 0 0/0 0 0 0 0/0 2 0 0 0");
    window.press(&[Key::G]);
    window.click("Resume");
    assert_eq!(window.board(), AFTER_LURD);
}

#[test]
fn the_keyboard_reaches_the_buttons_and_every_page() {
    let mut window = Window::new();
    window.press(&[Key::Tab, Key::Enter]);
    window.harness.get_by_label("Start a 4x4 game");
    window.press(&[Key::Escape, Key::I]);
    window.harness.get_by_role_and_label(Role::Label, "Statistics");
    for (pressed, label) in [(Key::O, "Theme: Dark"), (Key::Questionmark, "T: Hint")] {
        window.press(&[Key::Escape, pressed]);
        window.harness.get_by_label(label);
    }
    window.press(&[Key::ArrowLeft]);
    assert!(window.session().moves() == 1 && window.harness.state().dialog.is_none());
}

#[test]
fn the_editor_sets_cells_and_shows_the_best_move() {
    let mut window = Window::new();
    window.press(&[Key::E]);
    window.click("Clear the board");
    window.click("Put 1024");
    window.press(&[Key::ArrowRight, Key::Plus, Key::Plus]);
    assert_eq!(window.board(), "1024 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    window.harness.get_by_label("Left: blocked");
    window.harness.get_by_label_contains(": best");
    window.paste("2 3/0 0");
    assert!(window.session().notice().unwrap().text.contains("row 1, column 2"));
}

#[test]
fn a_pasted_game_is_reviewed_and_retried_from_a_mistake() {
    let mut window = Window::new();
    window
        .paste(r#"{"version":1,"size":"3x3","seed":7,"moves":"LLLLLDLLDLLLLULDLDLRLDLRDULULDDU"}"#);
    window.click("Review the game (V)");
    window.harness.get_by_label_contains("Accuracy: ");
    window.press(&[Key::M]);
    let place = window.session().moves();
    window.click("Try again from here");
    assert!(
        place > 0 && (window.session().mode(), window.session().moves()) == (Mode::Play, place)
    );
}

#[test]
fn the_layout_holds_at_any_size_and_scale() {
    for [width, height] in [
        [320.0, 480.0],
        [390.0, 844.0],
        [568.0, 320.0],
        [844.0, 390.0],
        [600.0, 600.0],
        [920.0, 600.0],
        [3840.0, 2160.0],
    ] {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
        for (size, deck, pixel) in ["2x2", "4x4", "8x8", "8x2", "2x8"]
            .into_iter()
            .flat_map(|size| [(size, 0.0, 1.0), (size, 900.0, 1.0 / 1.5)])
        {
            let layout = Layout::new(window, size.parse().unwrap(), deck, pixel);
            let parts = [layout.header, layout.toolbar, layout.grid.rect, layout.deck];
            for (index, part) in parts.iter().enumerate() {
                assert!(
                    window.contains_rect(*part)
                        && !parts[..index].iter().any(|other| other.intersects(*part)),
                    "{layout:?}"
                );
            }
            assert!(
                layout.grid.cell >= 16.0
                    && layout.deck.height() >= 100.0
                    && layout.toolbar.height() >= 44.0,
                "{layout:?}"
            );
        }
    }
}

#[test]
fn every_tile_fits_its_cell() {
    let window = Window::new();
    let painter = window.harness.ctx.debug_painter();
    let smallest = Layout::new(
        Rect::from_min_size(Pos2::ZERO, vec2(320.0, 480.0)),
        Size::new(8, 8).unwrap(),
        0.0,
        1.0,
    )
    .grid
    .cell;
    for tile in (1..=57).filter_map(Tile::from_exponent) {
        for side in [smallest, 45.0, 64.0, 120.0] {
            let width = board::numerals(&painter, tile, side, egui::Color32::BLACK).size().x;
            assert!(0.15 * side < width && width < 0.92 * side, "{tile} is {width} wide in {side}");
        }
    }
}
