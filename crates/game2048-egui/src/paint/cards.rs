//! The view's cards and their rows.

use eframe::egui::{Align, Color32, FontId, Frame, Layout, Margin, RichText, Stroke, Ui, Vec2};
use game2048_session::Message;
use game2048_session::view::{Card, Item, Place, Row, Tone};

use super::buttons::Look;
use super::style::{CARD_RADIUS, bold, colour, regular, size, space};
use super::text::{fitted, strip};
use super::{actions, board, charts, clock, field, headings, pictures, screen::Screen};
use crate::element::{Element, Kind};

const ITEM_BOARD: f32 = 92.0;
const TWO_LINES: f32 = 36.0;
/// A card's small boards and their note stand before its buttons in a column this high. In a lower
/// one the note goes after them. In a lower one still both go to a card of their own. So the buttons
/// are always in view.
const ROOM_FOR_BOARDS_AND_NOTE: f32 = 330.0;
const ROOM_FOR_BOARDS: f32 = 260.0;

pub(super) fn show<'a>(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    cards: impl IntoIterator<Item = &'a Card>,
) {
    ui.spacing_mut().item_spacing.y = space::CARD - 2.0;
    for card in cards {
        let align = if card.is_banner() { Align::Center } else { Align::Min };
        for part in parts(card, screen.column.height()).iter().filter(|part| !part.is_empty()) {
            let shown = frame(card.tone, screen).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 6.0;
                ui.with_layout(Layout::top_down(align), |ui| rows(ui, screen, card, part));
            });
            if card.tone == Tone::Bad && card.rows.iter().any(|row| screen.is_new_error(row)) {
                ui.scroll_to_rect(shown.response.rect, None);
            }
        }
    }
}

/// A card's rows in the order for a column of this height, and those that go to a second card.
fn parts(card: &Card, height: f32) -> [Vec<&Row>; 2] {
    let mut rows = Vec::from_iter(&card.rows);
    let boards = rows.iter().position(|row| matches!(row, Row::Boards(_)));
    let buttons = rows.iter().position(|row| matches!(row, Row::Actions(_)));
    let Some((boards, buttons)) = boards.zip(buttons).filter(|(boards, buttons)| boards < buttons)
    else {
        return [rows, Vec::new()];
    };
    if height < ROOM_FOR_BOARDS {
        rows[boards..=buttons].rotate_right(1);
        let rest = rows.split_off(boards + 1);
        return [rows, rest];
    }
    if height < ROOM_FOR_BOARDS_AND_NOTE {
        rows[boards + 1..=buttons].rotate_right(1);
    }
    [rows, Vec::new()]
}

/// A card with news has its edge in that colour, and a tint of it.
fn frame(tone: Tone, screen: &Screen<'_>) -> Frame {
    let palette = screen.palette;
    let (card, news) = (colour(palette.card), colour(palette.patch(tone).0));
    let (fill, edge) = match tone {
        Tone::Plain => return Frame::new(),
        Tone::Raised => (card, colour(palette.line)),
        _ => (card.lerp_to_gamma(news, 0.05), news),
    };
    let margin = Margin::symmetric(space::CARD as i8, space::CARD as i8 - 1);
    let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, edge));
    frame.corner_radius(CARD_RADIUS).inner_margin(margin)
}

fn rows(ui: &mut Ui, screen: &mut Screen<'_>, card: &Card, rows: &[&Row]) {
    let widest_number = actions::widest_number(ui, screen, &card.rows);
    let mut last: Option<&Row> = None;
    for &one in rows {
        if last.is_some_and(|last| starts_part(last, one)) {
            ui.add_space(6.0);
        }
        let top = ui.cursor().top();
        match one {
            Row::Entry(tone, number, action) => {
                actions::entry(ui, screen, (*tone, number, action), widest_number);
            }
            Row::Actions(all) if card.place == Place::Pinned && !screen.is_page => {
                actions::pinned(ui, screen, all);
            }
            _ => row(ui, screen, one),
        }
        // A verdict's sentence always takes two lines, so that its buttons stay where they are.
        if matches!((last, one), (Some(Row::Badged(..)), Row::Text(_))) {
            ui.add_space((top + TWO_LINES - ui.min_rect().bottom()).max(0.0));
        }
        if screen.is_new_error(one) {
            ui.scroll_to_rect(ui.min_rect().with_min_y(top), None);
        }
        last = Some(one);
    }
}

/// Whether `row` needs more space above it than rows that belong together have.
fn starts_part(last: &Row, row: &Row) -> bool {
    match (last, row) {
        (Row::Entry(..), Row::Entry(..)) => false,
        (Row::Entry(..), _) => true,
        (_, Row::Heading(_) | Row::Choice(..) | Row::Field(..) | Row::Bars(..)) => true,
        (Row::Share(..), _) => true,
        (Row::Figures(_) | Row::Tiles(_) | Row::Bars(..), Row::Note(_) | Row::Text(_)) => true,
        _ => false,
    }
}

fn label(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    kind: Kind,
    message: &Message,
    font: FontId,
    ink: Color32,
) {
    let label = screen.say(message);
    let rect = ui.label(RichText::new(&label).font(font).color(ink)).rect;
    screen.add(ui, Element::text(kind, label, rect));
}

fn note(ui: &mut Ui, screen: &mut Screen<'_>, text: &Message) {
    label(ui, screen, Kind::Text, text, regular(size::SMALL), colour(screen.palette.faint));
}

fn row(ui: &mut Ui, screen: &mut Screen<'_>, row: &Row) {
    let ink = colour(screen.palette.text);
    match row {
        Row::Title(title) => {
            let (rect, title) = (strip(ui, size::BANNER + 2.0), screen.say(title));
            fitted(ui.painter(), rect.center(), &title, bold(size::BANNER), rect.width(), ink);
            screen.describe(ui, rect, Kind::Heading, title);
        }
        Row::Heading(text) => label(ui, screen, Kind::Heading, text, bold(size::BODY), ink),
        Row::Lead(lead, rest) => headings::lead(ui, screen, lead, rest.as_ref()),
        Row::Badged(badge, text) => headings::badged(ui, screen, badge, text),
        Row::Text(text) => label(ui, screen, Kind::Text, text, regular(size::BODY), ink),
        Row::Note(text) => note(ui, screen, text),
        Row::Problem(text) => {
            let ink = colour(screen.palette.patch(Tone::Bad).0);
            label(ui, screen, Kind::Text, text, regular(size::BODY), ink);
        }
        Row::Figures(figures) => pictures::figures(ui, screen, figures),
        Row::Actions(all) => actions::row(ui, screen, all, Look::Button),
        Row::Links(all) => actions::links(ui, screen, all),
        Row::Moves(bars) => charts::moves(ui, screen, bars),
        Row::Clock(time, splits) => clock::show(ui, screen, time, splits),
        Row::Choice(name, options) => {
            note(ui, screen, name);
            actions::choice(ui, screen, name, options);
        }
        Row::Field(name, text, placeholder) => {
            note(ui, screen, name);
            field::show(ui, screen, screen.say(name), text, screen.say(placeholder));
        }
        Row::Progress(share) => charts::progress(ui, *share, screen.palette),
        Row::Bars(caption, bars) => {
            note(ui, screen, caption);
            charts::bars(ui, screen, bars);
        }
        Row::Share(name, share, value) => {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                label(ui, screen, Kind::Text, name, regular(size::BODY), ink);
                charts::progress(ui, *share, screen.palette);
                note(ui, screen, value);
            });
        }
        Row::Tiles(all) => pictures::tiles(ui, screen, all),
        Row::Boards(boards) => pictures::miniatures(ui, screen, boards),
        Row::Item(one) => item(ui, screen, one),
        Row::Key(key, meaning) => pictures::key(ui, screen, key, meaning),
        _ => {}
    }
}

fn item(ui: &mut Ui, screen: &mut Screen<'_>, item: &Item) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = space::CARD;
        if let Some(picture) = &item.board {
            let room = ui.allocate_space(Vec2::splat(ITEM_BOARD)).1;
            board::paint_small(ui.painter(), room, picture, &[], screen.palette);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let ink = colour(screen.palette.text);
            label(ui, screen, Kind::Heading, &item.title, bold(size::BODY + 1.0), ink);
            item.lines.iter().for_each(|line| note(ui, screen, line));
        });
    });
    // A list of buttons would drown its items, so only a question about one has them.
    if item.actions.iter().any(|action| action.is_prominent) {
        actions::row(ui, screen, &item.actions, Look::Button);
    } else {
        actions::button_and_links(ui, screen, &item.actions);
    }
}
