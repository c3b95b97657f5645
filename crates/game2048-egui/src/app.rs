//! One frame: input, the session's own work, then painting.

use std::{sync::mpsc::Receiver, time::Duration};

use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::{self, Context, Event, FontData, Id, Rect, Role, ScrollArea, Sense, Ui, Vec2};
use eframe::egui::{WidgetInfo, accesskit::Live, vec2};
use game2048_core::Board;
use game2048_session::{Input, Key, Palette, Session, View};
use web_time::{Instant, SystemTime};

use crate::buttons::{self, Look};
use crate::input::{self, Clicks, Swipe};
use crate::platform::{Delivery, Platform};
use crate::style::{self, CONTROL, GAP};
use crate::text::{columns, within};
use crate::{board, cards, fonts, header, layout::Layout, page, screen::Screen};

/// The part of a frame that the coach may take.
const THINKING: Duration = Duration::from_millis(7);
/// A hidden window is woken seldom, and has no frame to keep.
const THINKING_UNSEEN: Duration = Duration::from_millis(200);

pub(crate) struct App {
    pub(crate) session: Session,
    /// Tests put egui's own time here.
    pub(crate) clock: fn(&Context) -> Duration,
    platform: Box<dyn Platform>,
    deliveries: Receiver<Delivery>,
    swipe: Swipe,
    clicks: Clicks,
    is_system_dark: Option<bool>,
    /// How far the keys have asked to scroll in this frame.
    scroll: f32,
    to_reveal: Option<usize>,
    last_frame: LastFrame,
}

/// What the next frame needs to know of the one before.
#[derive(Default)]
struct LastFrame {
    palette: Option<&'static Palette>,
    tiles: Option<Board>,
    cards_height: f32,
    /// Where the cards were, if they had more than fitted.
    scrolled: Option<Rect>,
}

pub(crate) fn wall_clock() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

impl App {
    pub(crate) fn new(
        ctx: &Context,
        session: Session,
        platform: impl Platform + 'static,
        deliveries: Receiver<Delivery>,
    ) -> Self {
        ctx.options_mut(|options| {
            options.input_options.max_click_dist = input::TAP_DRIFT;
            options.input_options.max_click_duration = f64::INFINITY;
        });
        Self {
            session,
            clock: |_| wall_clock(),
            platform: Box::new(platform),
            deliveries,
            swipe: Swipe::default(),
            clicks: Clicks::default(),
            is_system_dark: None,
            scroll: 0.0,
            to_reveal: None,
            last_frame: LastFrame::default(),
        }
    }

    fn take_deliveries(&mut self, ctx: &Context, now: Duration) {
        while let Ok(delivery) = self.deliveries.try_recv() {
            match delivery {
                Delivery::Input(input) => _ = self.session.handle(input, now),
                Delivery::Host(host) => self.session.set_host(host),
                Delivery::Weights(weights) => self.session.supply_weights(weights),
                Delivery::ChineseFont(font) => {
                    fonts::install(ctx, Some(FontData::from_owned(font)))
                }
                Delivery::DarkMode(is_dark) => self.is_system_dark = Some(is_dark),
                Delivery::Focused(part) => self.to_reveal = Some(part),
            }
        }
    }

    /// Each event of a frame is acted on in turn, so none is dropped or reordered.
    fn take_events(&mut self, ctx: &Context, now: Duration) {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.platform.read_dropped(file);
        }
        let is_typing = ctx.text_edit_focused();
        for event in ctx.input(|input| input.events.clone()) {
            let swiped =
                self.swipe.follow(&event, self.last_frame.scrolled.unwrap_or(Rect::NOTHING));
            let input = match event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let translated = input::translate(key, physical_key, modifiers);
                    if translated.is_some_and(|translated| !self.press(ctx, translated, now)) {
                        self.scroll += input::scroll_of(key);
                    }
                    None
                }
                Event::Copy if !is_typing => Some(Input::Key(Key::Shortcut('c'))),
                Event::Paste(text) if !is_typing => Some(Input::Paste(text)),
                Event::WindowFocused(true) => {
                    self.platform.refocus();
                    Some(Input::StoreChanged)
                }
                _ => swiped.map(Input::Swipe),
            };
            input.map(|input| self.session.handle(input, now));
        }
        self.swipe.end_frame();
    }

    /// Gives whether the key was of use, to the session or to the control in focus.
    fn press(&mut self, ctx: &Context, key: Key, now: Duration) -> bool {
        let focused = ctx.memory(|memory| memory.focused());
        let is_for_control = match key {
            _ if ctx.text_edit_focused() => !matches!(key, Key::Enter | Key::Escape),
            Key::Enter | Key::Char(' ') => focused.is_some(),
            _ => false,
        };
        if is_for_control {
            return true;
        }
        let is_taken = self.session.handle(Input::Key(key), now);
        if let Some(control) = focused.filter(|_| is_taken) {
            ctx.memory_mut(|memory| memory.surrender_focus(control));
        }
        // With a control in focus, egui moves the focus by the arrows.
        is_taken || focused.is_some() && matches!(key, Key::Arrow(_))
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

    fn restyle(&mut self, ui: &mut Ui, view: &View) -> &'static Palette {
        let told = ui.ctx().system_theme().map(|theme| theme == egui::Theme::Dark);
        let palette = Palette::of(view.theme, self.is_system_dark.or(told).unwrap_or(false));
        if self.last_frame.palette.replace(palette) != Some(palette) {
            ui.ctx().all_styles_mut(|style| style::apply(palette, style));
            style::apply(palette, ui.style_mut());
            // This frame was cleared in the old colour.
            ui.painter().rect_filled(ui.max_rect(), 0, style::colour(palette.page));
        }
        palette
    }

    /// Gives what the player did with the controls.
    fn paint(&mut self, ui: &mut Ui, view: &View) -> Option<Input> {
        let ctx = ui.ctx().clone();
        let mut screen = Screen::new(&view.words, self.restyle(ui, view));
        screen.has_own_fields = self.platform.has_own_fields();
        let to_reveal = self.to_reveal.take();
        screen.to_reveal = to_reveal.filter(|_| view.page.is_none());
        let size = view.board.tiles.size();
        let layout = Layout::new(
            ui.max_rect(),
            size,
            self.last_frame.cards_height,
            1.0 / ctx.pixels_per_point(),
        );
        let scroll = std::mem::take(&mut self.scroll);

        header::show(ui, &mut screen, layout.header, view);
        for (tool, rect) in view.toolbar.iter().zip(columns(layout.toolbar, view.toolbar.len())) {
            buttons::show_at(ui, &mut screen, rect, tool, Look::Tool);
        }
        board::show(ui, &mut screen, layout.grid, &view.board);
        self.paint_cards(
            ui,
            &mut screen,
            &layout,
            view,
            if view.page.is_none() { scroll } else { 0.0 },
        );
        announce(ui, &screen.say(&view.announcement));
        if let Some(page) = &view.page {
            screen.parts.clear();
            screen.to_reveal = to_reveal;
            page::show(&ctx, &mut screen, page, scroll);
        }
        self.platform.mirror(&ctx, view, screen.parts, screen.palette);
        screen.asked
    }

    fn paint_cards(
        &mut self,
        ui: &mut Ui,
        screen: &mut Screen<'_>,
        layout: &Layout,
        view: &View,
        scroll: f32,
    ) {
        let can_drag = !view.board.takes_swipes || self.last_frame.scrolled.is_some();
        let source = if can_drag {
            ScrollSource::ALL
        } else {
            ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL
        };
        let mut area = ScrollArea::vertical()
            .scroll_source(source)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        // What is said of another position starts at the top.
        if self.last_frame.tiles.replace(view.board.tiles) != Some(view.board.tiles)
            && view.board.selected.is_none()
        {
            area = area.vertical_scroll_offset(0.0);
        }
        let output = within(ui, layout.cards, |ui| {
            area.show(ui, |ui| {
                cards::show(ui, screen, &view.cards);
                let height = ui.min_rect().height();
                let pairs = view.shortcuts.chunks(2);
                let spare =
                    (layout.cards.height() - height).floor() - pairs.len() as f32 * (CONTROL + GAP);
                if layout.is_wide && spare >= 0.0 && pairs.len() > 0 {
                    ui.add_space(spare);
                    pairs.for_each(|pair| buttons::row(ui, screen, pair, Look::Plain));
                }
                if scroll != 0.0 {
                    ui.scroll_with_delta(vec2(0.0, -scroll));
                }
                height
            })
        });
        self.last_frame.scrolled =
            (output.inner > layout.cards.height() + 1.0).then_some(layout.cards);
        if std::mem::replace(&mut self.last_frame.cards_height, output.inner) != output.inner {
            ui.ctx().request_repaint();
        }
    }
}

/// A live region, which screen readers speak whenever it changes.
fn announce(ui: &Ui, text: &str) {
    let corner = Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0));
    let response = ui.interact(corner, Id::unique("status"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

impl eframe::App for App {
    /// The page is cleared rather than painted, which matters where there is no graphics card.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let page = self
            .last_frame
            .palette
            .map_or(visuals.panel_fill, |palette| style::colour(palette.page));
        page.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.session.flush();
        if let Some(warning) = self.session.warning() {
            self.platform.close_unsaved(warning);
        }
    }

    /// A review or a save goes on while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            let now = (self.clock)(ctx);
            self.take_deliveries(ctx, now);
            self.work(ctx, now, THINKING_UNSEEN);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let now = (self.clock)(&ctx);
        self.take_deliveries(&ctx, now);
        self.take_events(&ctx, now);
        self.work(&ctx, now, THINKING);
        let view = self.session.view(now);
        let click =
            ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
        let asked = self.paint(ui, &view).and_then(|input| match click {
            Some(place) => self.clicks.sift(input, place, now),
            None => Some(input),
        });
        if let Some(input) = asked {
            self.session.handle(input, now);
            // A browser lets a page pick files and use the clipboard only while it handles a click.
            self.serve_requests(&ctx);
            ctx.request_repaint();
        }
    }
}
