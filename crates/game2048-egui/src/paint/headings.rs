//! The rows that open a card: a sentence with a bold start, and a line with a badge.

use eframe::egui::{Align, Rect, TextFormat, Ui, text::LayoutJob, vec2};
use game2048_session::Message;
use game2048_session::view::Badge;

use super::screen::Screen;
use super::style::{bold, colour, regular, size, space};
use super::text::strip;
use crate::element::{Element, Kind};

pub(super) fn lead(ui: &mut Ui, screen: &mut Screen<'_>, lead: &Message, rest: Option<&Message>) {
    let ink = colour(screen.palette.text);
    let mut job = LayoutJob::default();
    job.append(&screen.say(lead), 0.0, TextFormat::simple(bold(size::BODY), ink));
    if let Some(rest) = rest {
        let rest = format!(" {}", screen.say(rest));
        job.append(&rest, 0.0, TextFormat::simple(regular(size::BODY), ink));
    }
    let label = job.text.clone();
    let rect = ui.label(job).rect;
    screen.add(ui, Element::text(Kind::Heading, label, rect));
}

/// The badge comes first, except on a banner. There it follows the news, and both are centred.
pub(super) fn badged(ui: &mut Ui, screen: &mut Screen<'_>, badge: &Badge, text: &Message) {
    let (word, text) = (screen.say(&badge.text), screen.say(text));
    let label = format!("{word}: {text}");
    let (fill, word_ink) = screen.palette.patch(badge.tone);
    let word = ui.painter().layout_no_wrap(word, bold(size::SMALL - 0.5), colour(word_ink));
    let patch = vec2(word.size().x + 14.0, 22.0);
    let (ink, indent) = (colour(screen.palette.text), patch.x + space::ROW);
    let text =
        ui.painter().layout(text, bold(size::BODY - 0.5), ink, ui.available_width() - indent);
    let rect = strip(ui, text.size().y.max(patch.y));
    let (patch_left, text_left) = match ui.layout().horizontal_align() {
        Align::Center => {
            let left = (rect.width() - indent - text.size().x) / 2.0;
            (left + text.size().x + space::ROW, left)
        }
        _ => (0.0, indent),
    };
    let middle = rect.left_center();
    let patch = Rect::from_min_size(middle + vec2(patch_left, -patch.y / 2.0), patch);
    ui.painter().rect_filled(patch, 6, colour(fill));
    ui.painter().galley(patch.center() - word.size() / 2.0, word, ink);
    ui.painter().galley(middle + vec2(text_left, -text.size().y / 2.0), text, ink);
    screen.describe(ui, rect, Kind::Heading, label);
}
