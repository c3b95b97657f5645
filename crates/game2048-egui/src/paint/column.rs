//! The cards beside or under the board: those that are pinned, those that scroll, and those that
//! fill the room that is left.

use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::{Color32, Mesh, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};
use game2048_session::View;
use game2048_session::view::{Card, Place, Row};

use super::buttons::Look;
use super::style::{colour, space};
use super::{actions, cards, layout::Layout, screen::Screen, text::BAR_ROOM};

/// The height of a line of links, with the space under it.
const SHORTCUT_LINE: f32 = 36.0;
/// What a spare card needs for a line of notes, and for the clock alone.
const SPARE_NOTE: f32 = 34.0;
const SPARE_CARD: f32 = 50.0;

/// How the cards are to scroll in this frame.
#[derive(Clone, Copy)]
pub(super) struct Scrolling {
    /// Whether dragging scrolls them.
    pub(super) by_drag: bool,
    /// Whether they are about another position, and so start at the top.
    pub(super) restarts: bool,
    /// How far down the keys have asked to go.
    pub(super) by_keys: f32,
}

/// The pinned cards hold only rows of actions.
pub(super) fn pinned_height(view: &View) -> f32 {
    let rows = at(view, &[Place::Pinned]).flat_map(|card| &card.rows);
    rows.count() as f32 * (actions::TILE_KEY + 6.0)
}

fn at<'a>(view: &'a View, places: &'a [Place]) -> impl Iterator<Item = &'a Card> {
    view.cards.iter().filter(|card| places.contains(&card.place))
}

/// Gives where the cards are, if they have more than fits.
pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    layout: &Layout,
    view: &View,
    scrolling: Scrolling,
) -> Option<Rect> {
    let mut room = layout.cards;
    let pinned = pinned_height(view);
    if pinned > 0.0 {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("pinned").max_rect(room));
        cards::show(ui, screen, at(view, &[Place::Pinned]));
        room = room.with_min_y(room.top() + pinned + space::TIGHT);
    }
    let aside = layout.aside.filter(|_| at(view, &[Place::Aside]).next().is_some());
    let places: &[_] = if aside.is_some() { &[Place::Main] } else { &[Place::Main, Place::Aside] };
    if aside.is_none() {
        room = layout.aside.map_or(room, |unused| room.union(unused));
    }
    let overflows = scrolled(ui, screen, "main", room, scrolling, |ui, screen| {
        cards::show(ui, screen, at(view, places));
        fill_spare_room(ui, screen, layout, view);
    });
    if let Some(aside) = aside {
        // The list stays where it is while the player goes through it.
        let scrolling = Scrolling { by_drag: true, restarts: false, ..scrolling };
        scrolled(ui, screen, "aside", aside, scrolling, |ui, screen| {
            cards::show(ui, screen, at(view, &[Place::Aside]));
        });
    }
    overflows.then_some(room)
}

/// Gives whether the contents are higher than `room`.
fn scrolled(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    name: &str,
    room: Rect,
    scrolling: Scrolling,
    contents: impl FnOnce(&mut Ui, &mut Screen<'_>),
) -> bool {
    let source = match scrolling.by_drag {
        true => ScrollSource::ALL,
        false => ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL,
    };
    let mut area = ScrollArea::vertical().id_salt(name).scroll_source(source).auto_shrink(false);
    if scrolling.restarts {
        area = area.vertical_scroll_offset(0.0);
    }
    screen.column = room;
    let with_bar = room.with_max_x(room.right() + BAR_ROOM);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(with_bar));
    let shown = area.min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_max_width(room.width());
        contents(ui, screen);
        if scrolling.by_keys != 0.0 {
            ui.scroll_with_delta(vec2(0.0, -scrolling.by_keys));
        }
    });
    if shown.content_size.y - shown.state.clamped_offset().y > room.height() + 1.0 {
        fade_out(ui, room.with_min_y(room.bottom() - space::CARD), colour(screen.palette.page));
    }
    shown.content_size.y > room.height() + 1.0
}

/// Softens the edge beyond which there is more to scroll to.
fn fade_out(ui: &Ui, edge: Rect, page: Color32) {
    let mut mesh = Mesh::default();
    for (y, fill) in [(edge.top(), Color32::TRANSPARENT), (edge.bottom(), page)] {
        mesh.colored_vertex(pos2(edge.left(), y), fill);
        mesh.colored_vertex(pos2(edge.right(), y), fill);
    }
    mesh.indices.extend([0, 1, 2, 1, 2, 3]);
    ui.painter().add(mesh);
}

/// The spare cards, and beside a board the shortcuts at the foot of the column.
fn fill_spare_room(ui: &mut Ui, screen: &mut Screen<'_>, layout: &Layout, view: &View) {
    let end = ui.min_rect().top() + screen.column.height();
    let shortcuts = view.shortcuts.chunks(2);
    let shortcuts_top = end - shortcuts.len() as f32 * SHORTCUT_LINE;
    let has_shortcuts = layout.is_wide && shortcuts_top - ui.cursor().top() >= 180.0;
    let spare_until = if has_shortcuts { shortcuts_top - space::ROW } else { end };
    let mut spare = at(view, &[Place::Spare]).peekable();
    while let Some(card) = spare.next() {
        let is_notes = card.rows.iter().all(|row| matches!(row, Row::Note(_)));
        let least = if is_notes { SPARE_NOTE * card.rows.len() as f32 } else { SPARE_CARD };
        if ui.cursor().top() + least <= spare_until {
            let for_the_next = if layout.is_wide && spare.peek().is_some() { 44.0 } else { 0.0 };
            screen.spare_until = Some(spare_until - for_the_next);
            cards::show(ui, screen, [card]);
        }
    }
    screen.spare_until = None;
    if has_shortcuts && shortcuts.len() > 0 {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space((shortcuts_top - ui.cursor().top()).floor());
        shortcuts.for_each(|pair| actions::row(ui, screen, pair, Look::Link));
    }
}
