//! One frame: input, the session's own work, then painting.

use std::{sync::LazyLock, sync::mpsc::Receiver, time::Duration};

use eframe::egui::{self, Context, Event, FocusDirection, FontData, Ui};
use game2048_core::Direction;
use game2048_session::{Input, Key, Session};
use web_time::{Instant, SystemTime};

use crate::element::Kind;
use crate::focus::{self, Focus};
use crate::input::{Clicks, Gesture, Swipes, TAP_DRIFT, keys};
use crate::paint::{Renderer, fonts};
use crate::platform::{Delivery, Platform};

/// The least and the most of a frame that the coach may take. Between them it gets half, so that a
/// machine that paints slowly does not think slowly too.
const THINKING: (f32, f32) = (0.007, 0.03);
/// A hidden window is woken seldom, and has no frame to keep.
const THINKING_UNSEEN: Duration = Duration::from_millis(200);

pub(crate) struct App {
    pub(crate) session: Session,
    /// Tests put egui's own time here.
    pub(crate) clock: fn(&Context) -> Duration,
    platform: Box<dyn Platform>,
    deliveries: Receiver<Delivery>,
    swipes: Swipes,
    clicks: Clicks,
    focus: Focus,
    renderer: Renderer,
}

pub(crate) fn wall_clock() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

pub(crate) fn steady_clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

impl App {
    pub(crate) fn new(
        ctx: &Context,
        session: Session,
        platform: impl Platform + 'static,
        deliveries: Receiver<Delivery>,
    ) -> Self {
        ctx.options_mut(|options| {
            options.input_options.max_click_dist = TAP_DRIFT;
            options.input_options.max_click_duration = f64::INFINITY;
        });
        Self {
            session,
            clock: |_| wall_clock(),
            platform: Box::new(platform),
            deliveries,
            swipes: Swipes::default(),
            clicks: Clicks::default(),
            focus: Focus::default(),
            renderer: Renderer::default(),
        }
    }

    fn pass_on(&mut self, input: Input, now: Duration) {
        if matches!(input, Input::Paste(_) | Input::File(..)) {
            // A second try may fail in the same words as the first.
            self.renderer.forget_errors();
        }
        self.session.handle(input, now);
    }

    fn take_deliveries(&mut self, ctx: &Context, now: Duration) {
        while let Ok(delivery) = self.deliveries.try_recv() {
            match delivery {
                Delivery::Input(input) => self.pass_on(input, now),
                Delivery::Event(event) => self.take_event(ctx, event, now),
                Delivery::Focus(control) => focus::set(ctx, control),
                Delivery::Host(host) => self.session.set_host(host),
                Delivery::Weights(weights) => self.session.supply_weights(weights),
                Delivery::Font(font) => fonts::install(ctx, Some(FontData::from_owned(font))),
                Delivery::DarkMode(is_dark) => self.renderer.is_system_dark = Some(is_dark),
            }
        }
    }

    fn take_event(&mut self, ctx: &Context, event: Event, now: Duration) {
        let input = match self.swipes.follow(&event, self.renderer.scrolled) {
            Some(Gesture::Swipe(direction)) => Some(Input::Swipe(direction)),
            Some(Gesture::Tap(point)) => {
                let press = self.focus.offer_at(point).map(Input::Press);
                press.or_else(|| self.renderer.cell_at(point).map(Input::Tap))
            }
            None => None,
        };
        input.into_iter().for_each(|input| self.pass_on(input, now));
        let is_repeat = matches!(event, Event::Key { repeat: true, .. });
        let typed = keys::typed_letter(&event).map(|letter| self.session.key_for(letter));
        let key = typed.or_else(|| keys::translate(&event));
        if key.is_some_and(|key| !self.press(ctx, key, is_repeat, now)) {
            self.renderer.scroll += keys::scroll_of(&event);
        }
        let is_typing = ctx.text_edit_focused();
        match event {
            Event::Copy if !is_typing => self.pass_on(Input::Key(Key::Shortcut('c')), now),
            Event::Paste(text) if !is_typing => self.pass_on(Input::Paste(text), now),
            Event::WindowFocused(true) => {
                self.platform.refocus();
                self.pass_on(Input::StoreChanged, now);
            }
            _ => {}
        }
    }

    /// Offers a key to the control in focus, and then to the session. Gives whether it was of use.
    fn press(&mut self, ctx: &Context, key: Key, is_repeat: bool, now: Duration) -> bool {
        let control = self.focus.control(ctx).map(|control| &control.kind);
        match (control, key) {
            (Some(Kind::Radio { .. }), Key::Arrow(direction)) => {
                let is_forward = matches!(direction, Direction::Right | Direction::Down);
                if let Some(option) = self.focus.step_in_group(ctx, is_forward) {
                    self.session.handle(Input::Press(option), now);
                }
                return true;
            }
            (Some(Kind::Field { .. }), Key::Enter | Key::Escape) => {}
            (Some(Kind::Button { .. }), Key::Enter)
            | (Some(Kind::Button { .. } | Kind::Radio { .. }), Key::Char(' '))
            | (Some(Kind::Field { .. }), _) => return true,
            _ => {}
        }
        let input = if is_repeat { Input::KeyRepeat(key) } else { Input::Key(key) };
        let is_taken = self.session.handle(input, now);
        match key {
            // The player has gone back to playing, so Enter and Space are the game's again.
            _ if is_taken && !self.focus.is_on_page() => focus::set(ctx, None),
            Key::Arrow(direction) if !is_taken && control.is_some() => {
                use FocusDirection::{Down, Left, Right, Up};
                let way = [Up, Right, Down, Left][direction as usize];
                ctx.memory_mut(|memory| memory.move_focus(way));
                return true;
            }
            _ => {}
        }
        is_taken
    }

    fn work(&mut self, ctx: &Context, now: Duration, allowed: Duration) {
        let started = Instant::now();
        self.session.tick(now, || started.elapsed() < allowed);
        self.serve_requests(ctx);
        // Asked before the painting, so that a save that fails after it still gets a frame.
        if let Some(wait) = self.session.next_frame(now) {
            ctx.request_repaint_after(wait);
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        while let Some(request) = self.session.next_request() {
            self.platform.serve(request, ctx);
        }
    }
}

impl eframe::App for App {
    /// So that the page can have it save between frames.
    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    /// The page is cleared rather than painted, which matters where there is no graphics card.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.renderer.page_colour().unwrap_or(visuals.panel_fill).to_normalized_gamma_f32()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Err(warning) = self.session.close(&[".".into(), std::env::temp_dir()]) {
            self.platform.close_unsaved(warning);
        }
    }

    /// A review or a save goes on while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.session.may_leave() {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
        }
        let is_hidden = ctx.input(|input| input.viewport().visible()) == Some(false);
        let now = (self.clock)(ctx);
        self.session.set_visible(!is_hidden, now);
        if is_hidden {
            self.take_deliveries(ctx, now);
            self.work(ctx, now, THINKING_UNSEEN);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        let now = (self.clock)(ctx);
        self.take_deliveries(ctx, now);
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.platform.read_dropped(file);
        }
        // Each event of a frame is acted on in turn, so none is dropped or reordered.
        for event in ctx.input(|input| input.events.clone()) {
            self.take_event(ctx, event, now);
        }
        let thinking = ctx.input(|input| input.stable_dt / 2.0).clamp(THINKING.0, THINKING.1);
        self.work(ctx, now, Duration::from_secs_f32(thinking));

        let view = self.session.view(now);
        let screen = self.renderer.paint(ui, &view, self.platform.has_own_fields());
        self.focus.follow(ctx, &view, &screen.elements);
        self.platform.mirror(ctx, &view, screen.elements, screen.palette);

        let click =
            ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
        let asked = screen.asked.and_then(|input| match click {
            Some(_) if self.swipes.had_several_fingers => None,
            Some(place) => self.clicks.filter(input, place, now),
            None => Some(input),
        });
        if let Some(input) = asked {
            self.pass_on(input, now);
            // A browser lets a page pick files and use the clipboard only while it handles a click.
            self.serve_requests(ctx);
            ctx.request_repaint();
        }
    }
}
