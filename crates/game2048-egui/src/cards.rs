//! The view's cards and their rows.

use eframe::egui::{
    Align, Align2, Color32, FontId, Frame, Layout, Margin, Rect, RichText, Stroke, StrokeKind,
};
use eframe::egui::{TextEdit, Ui, Vec2, vec2};
use game2048_core::Tile;
use game2048_session::view::{Card, Figure, Icon, Item, Miniature, Row, Tone};
use game2048_session::{Input, Message};

use crate::buttons::{self, Look};
use crate::screen::{Kind, Part, Screen};
use crate::style::{CONTROL, RADIUS, bold, colour, regular};
use crate::text::{columns, fitted, strip, width_of};
use crate::{board, charts, icon};

const ITEM_BOARD: f32 = 84.0;
const TALLEST_MINIATURE: f32 = 150.0;
const KEY_CAP: f32 = 86.0;

/// The colours of a card's text.
#[derive(Clone, Copy)]
struct Inks {
    text: Color32,
    faint: Color32,
}

pub(crate) fn show(ui: &mut Ui, screen: &mut Screen<'_>, cards: &[Card]) {
    for card in cards.iter().filter(|card| !card.rows.is_empty()) {
        let palette = screen.palette;
        let news = screen.fill_of(card.tone);
        let inks = match news {
            Some(_) => Inks { text: colour(palette.page), faint: colour(palette.page) },
            None => Inks { text: colour(palette.text), faint: colour(palette.faint) },
        };
        let frame = match card.tone {
            Tone::Plain => Frame::new(),
            _ => Frame::new()
                .fill(colour(news.unwrap_or(palette.card)))
                .corner_radius(RADIUS)
                .inner_margin(10),
        };
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 6.0;
            card.rows.iter().for_each(|one| row(ui, screen, one, inks));
        });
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
    screen.note(ui, Part { kind, label, rect, input: None });
}

fn row(ui: &mut Ui, screen: &mut Screen<'_>, row: &Row, inks: Inks) {
    let note = |ui: &mut Ui, screen: &mut Screen<'_>, text| {
        label(ui, screen, Kind::Text, text, regular(12.5), inks.faint)
    };
    let heading = |ui: &mut Ui, screen: &mut Screen<'_>, text| {
        label(ui, screen, Kind::Heading, text, bold(14.0), inks.text)
    };
    match row {
        Row::Title(title) => {
            let rect = strip(ui, 30.0);
            fitted(
                ui.painter(),
                rect.center(),
                &screen.say(title),
                bold(26.0),
                rect.width(),
                inks.text,
            );
            screen.describe(ui, rect, Kind::Heading, screen.say(title));
        }
        Row::Heading(text) => heading(ui, screen, text),
        Row::Text(text) => label(ui, screen, Kind::Text, text, regular(14.0), inks.text),
        Row::Note(text) => note(ui, screen, text),
        Row::Figures(figures) => {
            for (one, rect) in figures.iter().zip(columns(strip(ui, 50.0), figures.len())) {
                figure(ui, screen, rect, one);
            }
        }
        Row::Actions(actions) => buttons::row(ui, screen, actions, Look::Plain),
        Row::Choice(name, options) => {
            note(ui, screen, name);
            let name = screen.say(name);
            buttons::row(ui, screen, options, Look::Option(&name));
        }
        Row::Field(name, text, placeholder) => {
            note(ui, screen, name);
            field(ui, screen, name, text, placeholder);
        }
        Row::Progress(share) => charts::progress(ui, *share, screen.palette),
        Row::Timeline(timeline) => {
            note(ui, screen, &timeline.caption);
            charts::timeline(ui, screen, timeline);
        }
        Row::Bars(caption, bars) => {
            note(ui, screen, caption);
            charts::bars(ui, bars, screen.palette);
        }
        Row::Share(name, share, value) => {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                label(ui, screen, Kind::Text, value, bold(13.0), inks.text);
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    label(ui, screen, Kind::Text, name, regular(13.0), inks.text)
                });
            });
            charts::progress(ui, *share, screen.palette);
        }
        Row::Tiles(all) => tiles(ui, screen, all),
        Row::Boards(boards) => miniatures(ui, screen, boards),
        Row::Item(one) => item(ui, screen, one, inks),
        Row::Key(key, meaning) => key_row(ui, screen, key, meaning, inks),
        _ => {}
    }
}

/// A figure under its caption, on a card.
pub(crate) fn figure(ui: &mut Ui, screen: &mut Screen<'_>, rect: Rect, figure: &Figure) {
    let [caption, value] = [&figure.caption, &figure.value].map(|message| screen.say(message));
    screen.describe(ui, rect, Kind::Text, format!("{caption}: {value}"));
    let palette = screen.palette;
    let painter = ui.painter();
    let room = rect.width() - 8.0;
    let line = |share: f32| rect.center() + vec2(0.0, rect.height() * share);
    painter.rect_filled(rect, RADIUS, colour(palette.card));
    fitted(
        painter,
        line(-0.21),
        &caption.to_uppercase(),
        regular(10.5),
        room,
        colour(palette.faint),
    );
    fitted(
        painter,
        line(0.14),
        &value,
        bold((rect.height() * 0.36).round()),
        room,
        colour(palette.text),
    );
}

fn field(ui: &mut Ui, screen: &mut Screen<'_>, name: &Message, text: &str, placeholder: &Message) {
    let placeholder = screen.say(placeholder);
    let label = screen.say(name);
    let rect = if screen.has_own_fields {
        let rect = strip(ui, CONTROL);
        ui.painter().rect_filled(rect, RADIUS, colour(screen.palette.card));
        rect
    } else {
        let mut typed = text.to_owned();
        // Enter is the session's, and must not take the focus away from a seed that it refuses.
        let edit = TextEdit::singleline(&mut typed).return_key(None).hint_text(&placeholder);
        let response = ui.add(edit.margin(Margin::same(12)).desired_width(f32::INFINITY));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label.as_str()));
        if response.has_focus() {
            let ring = Stroke::new(2.0, colour(screen.palette.text));
            ui.painter().rect_stroke(response.rect, RADIUS, ring, StrokeKind::Inside);
        }
        if response.changed() {
            screen.ask(Input::Text(typed));
        }
        response.rect
    };
    screen.note(
        ui,
        Part { kind: Kind::Field { text: text.to_owned(), placeholder }, label, rect, input: None },
    );
}

fn tiles(ui: &mut Ui, screen: &mut Screen<'_>, tiles: &[(Tile, Message)]) {
    for ((tile, caption), rect) in tiles.iter().zip(columns(strip(ui, 60.0), tiles.len().max(6))) {
        let caption = screen.say(caption);
        screen.describe(ui, rect, Kind::Text, format!("{tile} {caption}"));
        let badge = Rect::from_center_size(
            rect.center_top() + vec2(0.0, 21.0),
            Vec2::splat(rect.width().min(42.0)),
        );
        ui.painter().rect_filled(badge, 6, colour(screen.palette.board));
        board::paint_tile(ui.painter(), badge.shrink(1.0), 1.0, *tile, screen.palette);
        ui.painter().text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            caption,
            regular(12.0),
            colour(screen.palette.faint),
        );
    }
}

fn miniatures(ui: &mut Ui, screen: &mut Screen<'_>, boards: &[Miniature]) {
    const CAPTION: f32 = 22.0;
    let side = (ui.available_width() / 2.0).min(TALLEST_MINIATURE);
    let ink = colour(screen.palette.text);
    for (miniature, rect) in
        boards.iter().zip(columns(strip(ui, CAPTION + side), boards.len().max(2)))
    {
        let caption = screen.say(&miniature.caption);
        let font = crate::text::fitting(ui.painter(), &caption, regular(13.0), rect.width() - 20.0);
        let left =
            rect.center_top() + vec2(-width_of(ui.painter(), &caption, font.clone()) / 2.0, 9.0);
        icon::paint(
            Icon::Arrow(miniature.direction),
            ui.painter(),
            left - vec2(3.0, 0.0),
            6.5,
            ink,
        );
        ui.painter().text(left + vec2(9.0, 0.0), Align2::LEFT_CENTER, &caption, font, ink);
        let room = rect.with_min_y(rect.top() + CAPTION);
        board::paint_small(ui.painter(), room, &miniature.board, &miniature.marked, screen.palette);
        screen.describe(ui, rect, Kind::Text, format!("{caption}: {}", miniature.board));
    }
}

fn item(ui: &mut Ui, screen: &mut Screen<'_>, item: &Item, inks: Inks) {
    ui.horizontal_top(|ui| {
        if let Some(picture) = &item.board {
            let room = ui.allocate_space(Vec2::splat(ITEM_BOARD)).1;
            board::paint_small(ui.painter(), room, picture, &[], screen.palette);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            label(ui, screen, Kind::Heading, &item.title, bold(15.0), inks.text);
            for line in &item.lines {
                label(ui, screen, Kind::Text, line, regular(12.5), inks.faint);
            }
        });
    });
    buttons::row(ui, screen, &item.actions, Look::Plain);
}

fn key_row(ui: &mut Ui, screen: &mut Screen<'_>, key: &Message, meaning: &Message, inks: Inks) {
    let [key, meaning] = [key, meaning].map(|message| screen.say(message));
    let room = ui.available_width() - KEY_CAP - 10.0;
    let galley = ui.painter().layout(meaning.clone(), regular(13.5), inks.text, room);
    let rect = strip(ui, galley.size().y.max(22.0));
    screen.describe(ui, rect, Kind::Text, format!("{key}: {meaning}"));
    let cap =
        Rect::from_center_size(rect.left_center() + vec2(KEY_CAP / 2.0, 0.0), vec2(KEY_CAP, 22.0));
    ui.painter().rect_filled(cap, 6, colour(screen.palette.control));
    fitted(ui.painter(), cap.center(), &key, regular(12.0), KEY_CAP - 6.0, inks.text);
    ui.painter().galley(cap.right_center() + vec2(10.0, -galley.size().y / 2.0), galley, inks.text);
}
