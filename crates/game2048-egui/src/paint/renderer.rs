//! Paints a whole frame, and remembers what the next one needs to know of it.

use std::mem;

use eframe::egui::accesskit::Live;
use eframe::egui::{self, Color32, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};
use game2048_core::Board;
use game2048_session::view::{PageId, Row};
use game2048_session::{Palette, View};

use super::buttons::{self, Button, Look};
use super::column::{self, Scrolling};
use super::layout::{Layout, Needs};
use super::{
    board, grid::Grid, header, page, screen::Screen, style, text::columns, timeline, zoom::Zoom,
};

#[derive(Default)]
pub(crate) struct Renderer {
    /// For a platform that does not tell egui.
    pub(crate) is_system_dark: Option<bool>,
    /// How far the keys have asked to scroll since the last frame.
    pub(crate) scroll: f32,
    /// Where the cards were, if they had more than fitted.
    pub(crate) scrolled: Option<Rect>,
    palette: Option<&'static Palette>,
    tiles: Option<Board>,
    /// Where the board was, unless a page was over it.
    grid: Option<Grid>,
    zoom: Zoom,
    page: Option<PageId>,
    focus: Option<Id>,
    /// The rows of the errors on show, each of which was scrolled into view when it appeared.
    errors: Vec<Row>,
}

impl Renderer {
    pub(crate) fn page_colour(&self) -> Option<Color32> {
        self.palette.map(|palette| style::colour(palette.page))
    }

    /// The cell of the board at this point of the last frame.
    pub(crate) fn cell_at(&self, point: Pos2) -> Option<usize> {
        self.grid.filter(|grid| grid.rect.contains(point)).map(|grid| grid.cell_at(point))
    }

    pub(crate) fn forget_errors(&mut self) {
        self.errors.clear();
    }

    pub(crate) fn paint<'a>(
        &mut self,
        ui: &mut Ui,
        view: &'a View,
        has_own_fields: bool,
    ) -> Screen<'a> {
        self.zoom.follow(ui.ctx());
        let mut screen = Screen {
            words: &view.words,
            palette: self.restyle(ui, view),
            has_own_fields,
            is_page: false,
            column: ui.max_rect(),
            spare_until: None,
            last_focus: self.focus,
            new_error: self.new_error(view),
            asked: None,
            elements: Vec::new(),
        };
        let pixel = 1.0 / ui.pixels_per_point();
        let needs =
            Needs { has_timeline: view.timeline.is_some(), pinned: column::pinned_height(view) };
        let layout = Layout::new(ui.max_rect(), view.board.tiles.size(), needs, pixel);
        self.grid = view.page.is_none().then_some(layout.grid);
        header::show(ui, &mut screen, layout.header, view);
        let tools = columns(layout.toolbar, view.toolbar.len(), 0.0);
        for (action, rect) in view.toolbar.iter().zip(tools) {
            buttons::show(ui, &mut screen, Button { rect, action, look: Look::Tool });
        }
        board::show(ui, &mut screen, layout.grid, &view.board);
        if let Some((rect, shown)) = layout.timeline.zip(view.timeline.as_ref()) {
            timeline::show(ui, &mut screen, rect, shown);
        }
        let scrolling = self.scrolling(view);
        self.scrolled = column::show(ui, &mut screen, &layout, view, scrolling);
        board::show_overlay(ui.painter(), layout.grid, &view.board, screen.palette);
        announce(ui, &screen.say(&view.announcement));
        let last_page = mem::replace(&mut self.page, view.page.as_ref().map(|page| page.id));
        if let Some(page) = &view.page {
            screen.elements.clear();
            screen.is_page = true;
            page::show(ui.ctx(), &mut screen, page, self.page != last_page, self.scroll);
        }
        self.scroll = 0.0;
        self.focus = ui.memory(|memory| memory.focused());
        screen
    }

    fn new_error<'a>(&mut self, view: &'a View) -> Option<&'a Row> {
        let seen = mem::replace(&mut self.errors, view.errors().cloned().collect());
        view.errors().find(|error| !seen.contains(error))
    }

    fn restyle(&mut self, ui: &mut Ui, view: &View) -> &'static Palette {
        let told = ui.ctx().system_theme().map(|theme| theme == egui::Theme::Dark);
        let palette = Palette::of(view.theme, self.is_system_dark.or(told).unwrap_or(false));
        if self.palette.replace(palette) != Some(palette) {
            ui.ctx().all_styles_mut(|style| style::apply(palette, style));
            style::apply(palette, ui.style_mut());
            // This frame was cleared in the old colour.
            ui.painter().rect_filled(ui.max_rect(), 0, style::colour(palette.page));
        }
        palette
    }

    fn scrolling(&mut self, view: &View) -> Scrolling {
        let is_another = self.tiles.replace(view.board.tiles) != Some(view.board.tiles);
        Scrolling {
            by_drag: !view.board.takes_swipes || self.scrolled.is_some(),
            restarts: is_another && view.board.selected.is_none(),
            by_keys: if view.page.is_none() { self.scroll } else { 0.0 },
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
