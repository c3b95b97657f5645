//! A page, over the game.

use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::{Align2, Color32, Context, Frame, Id, Modal, ScrollArea, Stroke, Ui, vec2};
use eframe::egui::{CornerRadius, Margin, Vec2};
use game2048_session::Input;
use game2048_session::view::{Card, Page, Place, Row};

use super::buttons::{self, Button, Look};
use super::style::{CONTROL, bold, colour, size, space};
use super::text::{BAR_ROOM, fitting, strip};
use super::{actions, cards, screen::Screen};
use crate::element::Kind;

/// The widths of a page with one column and of one with two.
const NARROW: f32 = 480.0;
const WIDE: f32 = 760.0;
const LEAST_WIDE: f32 = 640.0;
const TALLEST: f32 = 720.0;

/// `scroll` is how far the keys have asked to go down. `is_new` is whether the page has just opened.
pub(super) fn show(ctx: &Context, screen: &mut Screen<'_>, page: &Page, is_new: bool, scroll: f32) {
    let palette = screen.palette;
    let title = screen.say(&page.title);
    let window = ctx.content_rect();
    // On a phone it rises from the bottom, as wide as the screen, where a thumb can reach it.
    let is_sheet = window.width() < NARROW;
    let is_small = window.size().min_elem() < 500.0;
    let margin = if is_small { space::CARD } else { 20.0 };
    let surround = if is_sheet { vec2(0.0, space::CARD) } else { Vec2::splat(margin) };
    let room = window.size() - surround - Vec2::splat(2.0 * (margin + 1.0));
    let (pinned, body): (Vec<_>, Vec<_>) =
        page.cards.iter().partition(|card| card.place == Place::Pinned);
    let has_two_columns = page.has_columns && body.len() > 1 && room.x >= LEAST_WIDE;
    let (anchor, foot) =
        if is_sheet { (Align2::CENTER_BOTTOM, 0) } else { (Align2::CENTER_CENTER, 18) };
    let corners = CornerRadius { nw: 18, ne: 18, sw: foot, se: foot };
    // The scroll bar takes its room from the right margin.
    let margins = Margin { right: (margin - BAR_ROOM) as i8, ..Margin::from(margin) };
    let frame =
        Frame::new().fill(colour(palette.page)).corner_radius(corners).inner_margin(margins);
    let id = Id::unique("page");
    let modal = Modal::new(id)
        .area(Modal::default_area(id).anchor(anchor, Vec2::ZERO))
        .frame(frame.stroke(Stroke::new(1.0, colour(palette.line))))
        .backdrop_color(Color32::from_black_alpha(if palette.is_dark { 150 } else { 110 }));
    (screen.column, screen.spare_until) = (window, None);
    let shown = modal.show(ctx, |ui| {
        let width = room.x.min(if has_two_columns { WIDE } else { NARROW });
        ui.set_width(width + BAR_ROOM);
        ui.scope(|ui| {
            ui.set_max_width(width);
            title_bar(ui, screen, &title, page);
        });
        let footer = ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or(0.0);
        let height = ((room.y - CONTROL - space::ROW).min(TALLEST) - footer).max(CONTROL);
        // egui keeps the scrolling under the ID, for when the player comes back.
        let mut area = ScrollArea::vertical().id_salt(page.id).scroll_source(ScrollSource::ALL);
        if is_new && !page.is_return {
            area = area.vertical_scroll_offset(0.0);
        }
        area.auto_shrink([false, true]).max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                ui.set_max_width(width);
                if has_two_columns {
                    show_in_columns(ui, screen, &body);
                } else {
                    cards::show(ui, screen, body.iter().copied());
                }
                if scroll != 0.0 {
                    ui.scroll_with_delta(vec2(0.0, -scroll));
                }
            },
        );
        let top = ui.cursor().top();
        ui.scope(|ui| {
            ui.set_max_width(width);
            // Under the body, so that a result does not move the list that led to it.
            cards::show(ui, screen, pinned);
            actions::row(ui, screen, &page.footer, Look::Button);
        });
        // The footer may take two lines, which the body has to leave it.
        let taken = (ui.cursor().top() - top).round();
        if taken != footer || is_new {
            ui.data_mut(|data| data.insert_temp(ui.scope_id(), taken));
            ctx.request_discard("the page's size");
        }
    });
    // The page was placed by the size that it had in the last pass.
    let size = shown.response.rect.size().round();
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), size)) != size {
        ctx.request_discard("the page's place");
        ctx.request_repaint();
    }
    if shown.backdrop_response.clicked() {
        screen.ask(Input::Press(page.close.offer));
    }
}

/// The cards in two columns of about the same height.
fn show_in_columns(ui: &mut Ui, screen: &mut Screen<'_>, cards: &[&Card]) {
    let lines_of = |row: &Row| match row {
        Row::Links(links) => links.len(),
        Row::Bars(..) => 3,
        Row::Share(..) | Row::Tiles(_) | Row::Figures(_) => 2,
        _ => 1,
    };
    let lines =
        |cards: &[&Card]| -> usize { cards.iter().flat_map(|card| &card.rows).map(lines_of).sum() };
    let splits = (1..cards.len()).map(|place| cards.split_at(place));
    let (left, right) =
        splits.min_by_key(|(left, right)| lines(left).abs_diff(lines(right))).unwrap_or_default();
    ui.spacing_mut().item_spacing.x = space::CARD;
    ui.columns_const(|[first, second]| {
        for (column, half) in [(first, left), (second, right)] {
            cards::show(column, screen, half.iter().copied());
        }
    });
}

fn title_bar(ui: &mut Ui, screen: &mut Screen<'_>, title: &str, page: &Page) {
    let bar = strip(ui, CONTROL);
    let close = bar.with_min_x(bar.right() - CONTROL);
    screen.describe(ui, bar.with_max_x(close.left()), Kind::Heading, title.to_owned());
    let font = fitting(ui.painter(), title, bold(size::TITLE), bar.width() - CONTROL - space::ROW);
    let ink = colour(screen.palette.text);
    ui.painter().text(bar.left_center(), Align2::LEFT_CENTER, title, font, ink);
    buttons::show(ui, screen, Button { rect: close, action: &page.close, look: Look::IconOnly });
}
