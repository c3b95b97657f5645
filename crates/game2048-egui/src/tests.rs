//! The whole app, driven by keys, pointers and accessibility labels.

use std::time::Duration;

use eframe::egui::{
    self, Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Shape, pos2, vec2,
};
use egui_kittest::{Harness, kittest::Queryable};
use game2048_core::{Size, Tile};
use game2048_session::{Folder, Mode, Palette, Session, Store, Theme, View};
use tempfile::TempDir;

use crate::{app::App, board, fonts, layout::Layout, start, style::colour};

#[path = "../../game2048-session/tests/script/mod.rs"]
mod script;

const AFTER_LURD: &str = "0 0 0 0/0 0 2 0/0 0 0 0/2 0 4 4";

struct Window {
    harness: Harness<'static, App>,
    _folder: TempDir,
}

impl Window {
    /// Seed 42, at 100 frames a second.
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let session =
            Session::open(Store::new(Folder::new(folder.path())), None, Some(42), Duration::ZERO);
        let builder = Harness::builder()
            .with_size([920.0, 600.0])
            .with_theme(egui::Theme::Light)
            .with_step_dt(0.01)
            .with_max_steps(100_000);
        let harness = builder.build_eframe(|creation| {
            let mut app = start::app(&creation.egui_ctx, session);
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
            self.settle();
        }
    }

    fn click(&mut self, label: &str) {
        // Long enough after the last click not to be its second half.
        self.harness.run_steps(46);
        self.harness.get_by_label(label).click();
        self.settle();
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
        self.settle();
    }

    /// Until the store has answered and nothing moves.
    fn settle(&mut self) {
        self.harness.step();
        self.harness.state_mut().session.flush();
        self.harness.run();
    }

    fn has_page(&self) -> bool {
        self.session().view(Duration::ZERO).page.is_some()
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
fn letters_move_on_azerty_and_not_with_a_modifier() {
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
    let from = window.harness.get_by_label("Statistics").rect().center();
    window.send(drag(from, from + vec2(-30.0, 0.0)));
    window.harness.run();
    assert!(window.session().moves() == 1 && !window.has_page());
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
    window.harness.get_all_by_label("Undo").last().unwrap().click();
    window.settle();
    assert_eq!(window.session().moves(), 0);
}

#[test]
fn a_new_game_takes_a_size_and_a_seed_and_the_old_one_comes_back() {
    let mut window = Window::new();
    window.press(&[Key::A, Key::W, Key::D, Key::S]);
    ["New", "Width: 5", "Height: 3"].into_iter().for_each(|label| window.click(label));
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
    assert!(window.session().moves() == 0 && window.has_page());
}

#[test]
fn the_editor_sets_cells_and_shows_the_best_move() {
    let mut window = Window::new();
    window.press(&[Key::E]);
    window.click("Clear");
    window.click("Put 1024");
    window.press(&[Key::ArrowRight, Key::Plus, Key::Plus]);
    assert_eq!(window.board(), "1024 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    window.harness.get_by_label("Left: blocked");
    window.harness.get_by_label("Chance of 2048");
    window.paste("2 3/0 0");
    assert!(window.session().notice().unwrap().text.contains("row 1, column 2"));
}

#[test]
fn a_pasted_game_is_reviewed_and_retried_from_a_mistake() {
    let mut window = Window::new();
    window.paste(script::LOST_GAME);
    window.click("Review");
    window.harness.get_by_label_contains("Accuracy: ");
    window.press(&[Key::M]);
    let place = window.session().moves();
    window.click("Try it");
    assert!(place > 0 && window.session().mode() == Mode::Practice);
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
        for (size, cards, pixel) in ["2x2", "4x4", "8x8", "8x2", "2x8"]
            .into_iter()
            .flat_map(|size| [(size, 0.0, 1.0), (size, 900.0, 1.0 / 1.5)])
        {
            let layout = Layout::new(window, size.parse().unwrap(), cards, pixel);
            let parts = [layout.header, layout.toolbar, layout.grid.rect, layout.cards];
            for (index, part) in parts.iter().enumerate() {
                assert!(
                    window.contains_rect(*part)
                        && !parts[..index].iter().any(|other| other.intersects(*part)),
                    "{layout:?}"
                );
            }
            assert!(
                layout.grid.cell >= 16.0
                    && layout.cards.height() >= 100.0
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

impl script::Frontend for Window {
    fn type_key(&mut self, key: char) {
        let key = match key {
            '⏎' => Key::Enter,
            '⎋' => Key::Escape,
            letter => Key::from_name(&letter.to_string()).unwrap(),
        };
        self.press(&[key]);
    }

    fn paste(&mut self, text: &str) {
        Window::paste(self, text);
    }

    fn view(&self) -> View {
        self.session().view(Duration::ZERO)
    }

    fn shows(&mut self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }
}

#[test]
fn the_script_of_both_frontends_holds() {
    script::run(&mut Window::new());
}

fn touch(finger: u64, phase: egui::TouchPhase, pos: Pos2) -> Event {
    Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(finger),
        phase,
        pos,
        force: None,
    }
}

#[test]
fn a_stroke_is_judged_as_a_whole_and_a_sure_one_before_it_ends() {
    let mut window = Window::new();
    let from = pos2(200.0, 300.0);
    let [down, far, up] = drag(from, from + vec2(180.0, 26.0));
    window.send([down, Event::PointerMoved(from + vec2(0.0, 26.0)), far]);
    assert_eq!(window.session().record().moves(), [game2048_core::Direction::Right]);
    window.send([up]);
    assert_eq!(window.session().moves(), 1);
}

#[test]
fn a_pinch_is_no_move() {
    use egui::TouchPhase::{End, Start};
    let mut window = Window::new();
    let from = pos2(300.0, 300.0);
    let [down, far, up] = drag(from, from - vec2(120.0, 0.0));
    window.send([touch(1, Start, from), down, touch(2, Start, from + vec2(40.0, 0.0))]);
    window.send([far, touch(2, End, from), touch(1, End, from), up]);
    assert_eq!(window.session().moves(), 0);
    window.send(drag(from, from - vec2(120.0, 0.0)));
    assert_eq!(window.session().moves(), 1);
}

#[test]
fn a_slow_tap_that_drifts_is_a_press() {
    let mut window = Window::new();
    window.harness.run();
    let from = window.harness.get_by_label("Menu").rect().center();
    let [down, drift, up] = drag(from, from + vec2(0.0, 20.0));
    window.send([Event::PointerMoved(from), down]);
    window.harness.run_steps(150);
    window.send([drift]);
    window.send([up]);
    window.settle();
    assert!(window.has_page() && window.session().moves() == 0);
}

#[test]
fn a_double_click_is_one_action() {
    let mut window = Window::new();
    window.paste("2 2/0 0");
    let place = window.harness.get_by_label("Play").rect().center();
    for _ in 0..2 {
        window.send([Event::PointerMoved(place)]);
        drag(place, place).into_iter().for_each(|event| window.send([event]));
        window.harness.run_steps(8);
    }
    assert!(window.harness.get_by_label("Auto").rect().contains(place));
    assert!(window.session().mode() == Mode::Play && !window.session().is_running());
}

#[test]
fn a_command_letter_in_the_place_of_wasd_is_still_its_command() {
    // Dvorak's O and E, Bépo's U and I, and Turkish F's G.
    for (letter, place) in
        [(Key::O, Key::S), (Key::E, Key::D), (Key::U, Key::S), (Key::I, Key::D), (Key::G, Key::W)]
    {
        let translated = crate::input::translate(letter, Some(place), Modifiers::NONE);
        assert_eq!(
            translated,
            Some(game2048_session::Key::Char(letter.name().to_lowercase().parse().unwrap()))
        );
    }
}

#[test]
fn enter_on_a_bad_seed_keeps_the_field_in_focus() {
    let mut window = Window::new();
    window.click("New");
    window.harness.get_by_role(Role::TextInput).focus();
    window.harness.run();
    window.send([Event::Text("x".into())]);
    window.press(&[Key::Enter]);
    assert!(window.harness.get_by_role(Role::TextInput).is_focused());
}

#[test]
fn on_a_phone_what_matters_is_in_view_and_keys_scroll_a_page() {
    let mut window = Window::new();
    let is_in_view = |window: &Window, label: &str| {
        window.harness.ctx.content_rect().contains_rect(window.harness.get_by_label(label).rect())
    };
    window.harness.set_size(vec2(640.0, 360.0));
    window.click("New");
    assert!(is_in_view(&window, "Start a 4x4 game"));
    window.harness.set_size(vec2(360.0, 640.0));
    window.press(&[Key::Escape]);
    window.paste("2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 2");
    assert!(is_in_view(&window, "Chance of 2048") && is_in_view(&window, "Put 2048"));
    window.press(&[Key::Questionmark]);
    let credit = "After the game by Gabriele Cirulli.";
    assert!(!is_in_view(&window, credit));
    window.press(&[Key::ArrowDown, Key::PageDown, Key::PageDown]);
    assert!(is_in_view(&window, credit) && window.has_page());
}

#[test]
fn a_finger_scrolls_a_review_from_its_graph_and_scrubs_along_it() {
    let mut window = Window::new();
    window.harness.set_size(vec2(360.0, 640.0));
    window.paste(script::LOST_GAME);
    window.press(&[Key::V]);
    let graph = |window: &Window| window.harness.get_by_role(Role::Slider).rect().center();
    let stroke = |window: &mut Window, travel| {
        let from = graph(window);
        let [down, far, up] = drag(from, from + travel);
        for event in
            [Event::PointerMoved(from), down, Event::PointerMoved(from + travel / 2.0), far, up]
        {
            window.send([event]);
        }
        window.harness.run();
        from
    };
    stroke(&mut window, vec2(60.0, 3.0));
    let moves = window.session().moves();
    let from = stroke(&mut window, vec2(4.0, -60.0));
    assert!(moves > 0 && window.session().moves() == moves && graph(&window).y < from.y - 20.0);
}

#[test]
fn a_review_goes_on_while_the_window_is_hidden() {
    let mut window = Window::new();
    window.paste(script::LOST_GAME);
    window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().minimized =
        Some(true);
    window.harness.step();
    let ctx = window.harness.ctx.clone();
    let app = window.harness.state_mut();
    app.session.apply(game2048_session::Command::ToggleReview, Duration::ZERO);
    let mut frame = eframe::Frame::_new_kittest();
    (0..500).for_each(|_| eframe::App::logic(app, &ctx, &mut frame));
    assert!(!app.session.replay().unwrap().is_reviewing());
}

#[test]
fn every_character_of_every_catalogue_has_a_glyph() {
    use skrifa::MetadataProvider;
    let [regular, bold, chinese] = [fonts::REGULAR, fonts::BOLD, fonts::CHINESE]
        .map(|font| skrifa::FontRef::new(font).unwrap().charmap());
    let lacks = |character: char| {
        [&regular, &bold]
            .iter()
            .any(|font| font.map(character).or(chinese.map(character)).is_none())
    };
    assert!(lacks('龘') && fonts::CHINESE.len() < 300_000);
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../game2048-session/locales");
    for catalogue in std::fs::read_dir(folder).unwrap() {
        let source = std::fs::read_to_string(catalogue.unwrap().path()).unwrap();
        let messages = source.lines().filter(|line| !line.starts_with('#'));
        let lacking: String =
            messages.flat_map(str::chars).filter(|&character| lacks(character)).collect();
        assert_eq!(lacking, "", "run fonts/subset.py");
    }
}
