//! The list of past games.

use eframe::egui::{Label, Rect, RichText, ScrollArea, Ui, Vec2};
use game2048_session::{Command, GameId, GameSummary, Listing, Palette, wording};

use crate::style::{CONTROL, RADIUS, bold, colour, regular};
use crate::widgets::{Button, buttons_at, note, strip, within};
use crate::{app::Action, board::paint_tile};

const ROW: f32 = 126.0;

pub(crate) struct List {
    listing: Listing,
    /// The game whose deletion waits to be confirmed.
    doomed: Option<GameId>,
}

impl List {
    pub(super) fn new(listing: Listing) -> Self {
        Self { listing, doomed: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        area: ScrollArea,
        palette: &Palette,
    ) -> Option<Action> {
        let (games, problems) = (self.listing.games.len(), self.listing.problems.len());
        if games + problems == 0 {
            note(ui, "Every game that you play is kept here.");
            return None;
        }
        let rows = area.show_rows(ui, ROW, problems + games, |ui, rows| {
            rows.fold(None, |asked, row| {
                let rect = strip(ui, ROW);
                ui.painter().rect_filled(rect, RADIUS, colour(palette.card));
                let mut row_ui = ui.new_child(
                    eframe::egui::UiBuilder::new()
                        .scope_id(ui.scope_id().with(row))
                        .max_rect(rect.shrink(10.0)),
                );
                match row.checked_sub(problems) {
                    Some(game) => {
                        self.game(&mut row_ui, &self.listing.games[game].clone(), palette).or(asked)
                    }
                    None => {
                        row_ui.label(
                            RichText::new(self.listing.problems[row].to_string())
                                .small()
                                .color(colour(palette.alert)),
                        );
                        asked
                    }
                }
            })
        });
        rows.inner
    }

    fn game(&mut self, ui: &mut Ui, game: &GameSummary, palette: &Palette) -> Option<Action> {
        let rect = ui.max_rect();
        let badge = Rect::from_min_size(rect.min, Vec2::splat(54.0));
        if let Some(tile) = game.top_tile {
            ui.painter().rect_filled(badge, 8, colour(palette.board));
            paint_tile(ui.painter(), badge.shrink(2.0), 1.0, tile, palette);
        }
        within(ui, rect.with_min_x(badge.right() + 10.0), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let current = if self.listing.current == Some(game.id) { "current · " } else { "" };
            let facts = format!(
                "{} · {} · {}",
                game.date(),
                game.size,
                wording::counted(game.moves, "move")
            );
            ui.add(
                Label::new(
                    RichText::new(format!("{} points", wording::grouped(game.score)))
                        .font(bold(16.0)),
                )
                .truncate(),
            );
            for line in [facts, format!("{current}{}", game.remarks())] {
                ui.add(Label::new(RichText::new(line).font(regular(12.5)).weak()).truncate());
            }
        });
        let row = rect.with_min_y(rect.bottom() - CONTROL);
        if self.doomed == Some(game.id) {
            let is_sure = buttons_at(
                ui,
                row,
                palette,
                &[
                    (Button::new("Delete for good"), true),
                    (Button::new("Keep it").strong(true), false),
                ],
            )?;
            self.doomed = None;
            return is_sure.then_some(Command::DeleteGame(game.id).into());
        }
        let action = buttons_at(
            ui,
            row,
            palette,
            &[
                (Button::new("Resume"), Some(Command::ResumeGame(game.id).into())),
                (Button::new("Replay"), Some(Command::ReplayGame(game.id).into())),
                (Button::new("Export"), Some(Action::Save(Some(game.id)))),
                (Button::new("Delete"), None),
            ],
        )?;
        self.doomed = action.is_none().then_some(game.id);
        action
    }
}
