//! The position editor's tray of tiles.

use eframe::egui::{Role, Ui, WidgetInfo};
use game2048_core::Tile;
use game2048_session::{Command, Hint, Palette, Session};

use crate::style::colour;
use crate::widgets::{Button, columns, note, pressable, strip};
use crate::{board::paint_tile, editor::Editor, icon::Icon, layout::Layout};

const PER_ROW: u8 = 6;

pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    editor: &Editor,
    layout: &Layout,
    palette: &Palette,
) -> Option<Command> {
    let mut picked = None;
    note(ui, "Pick a cell on the board, then a tile for it.");
    for row in 0..3 {
        ui.spacing_mut().item_spacing.y = 6.0;
        let side = ((ui.available_width() + 6.0) / f32::from(PER_ROW) - 6.0).min(48.0);
        for (rect, exponent) in columns(strip(ui, side), PER_ROW.into()).zip(row * PER_ROW..) {
            let (tile, response) =
                (Tile::from_exponent(exponent), pressable(ui, rect, palette, true));
            let label = tile.map_or("Empty the cell".to_owned(), |tile| format!("Put {tile}"));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            if let Some(tile) = tile {
                ui.painter().rect_filled(rect.expand(0.5), 6, colour(palette.board));
                paint_tile(ui.painter(), rect.shrink(0.5), 1.0, tile, palette);
            } else {
                ui.painter().rect_filled(rect, 6, colour(palette.control));
                Icon::Erase.paint(ui.painter(), rect.center(), 9.0, colour(palette.text));
            }
            picked = response.clicked().then_some(tile).or(picked);
        }
    }
    super::hint::show(ui, session, layout, palette);
    let is_asked = session.hint() == Hint::Hidden
        && Button::new("Show the best move (counts as a hint)").show(ui, palette).clicked();
    note(
        ui,
        "Keys: arrows pick a cell, + and - change it, Delete empties it. Ctrl+V pastes a board.",
    );
    is_asked.then_some(Command::Hint).or_else(|| editor.put(session.game().board(), picked?))
}
