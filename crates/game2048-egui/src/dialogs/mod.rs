//! The pages that open over the game.

mod games;
mod new_game;
mod statistics;

use eframe::egui::{Align2, Color32, Context, Frame, Id, Modal, ScrollArea, Stroke, Ui, vec2};
use game2048_session::{
    Command, Key, Mode, Pace, Palette, Panel, Session, Speed, Statistics, Theme,
};

use crate::style::{CONTROL, bold, colour, regular};
use crate::widgets::{Button, buttons, choice, describe, heading, note, strip};
use crate::{app::Action, icon::Icon, input, platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Menu,
    NewGame,
    Games,
    Statistics,
    Settings,
    Help,
}

impl From<Panel> for Page {
    fn from(panel: Panel) -> Self {
        match panel {
            Panel::Games => Self::Games,
            Panel::Statistics => Self::Statistics,
            Panel::Settings => Self::Settings,
            _ => Self::Help,
        }
    }
}

/// An open page, with what it has read or been told.
pub(crate) enum Dialog {
    Menu,
    NewGame(new_game::Form),
    Games(games::List),
    Statistics(Vec<Statistics>),
    Settings,
    Help,
}

impl Dialog {
    pub(crate) fn new(page: Page, session: &mut Session) -> Self {
        match page {
            Page::Menu => Self::Menu,
            Page::NewGame => Self::NewGame(new_game::Form::new(session.game().rules().size())),
            Page::Games => Self::Games(games::List::new(session.games())),
            Page::Statistics => Self::Statistics(session.games().statistics()),
            Page::Settings => Self::Settings,
            Page::Help => Self::Help,
        }
    }

    pub(crate) fn page(&self) -> Page {
        self.heading().0
    }

    fn heading(&self) -> (Page, &'static str) {
        match self {
            Self::Menu => (Page::Menu, "Menu"),
            Self::NewGame(_) => (Page::NewGame, "New game"),
            Self::Games(_) => (Page::Games, "Past games"),
            Self::Statistics(_) => (Page::Statistics, "Statistics"),
            Self::Settings => (Page::Settings, "Settings"),
            Self::Help => (Page::Help, "Keys"),
        }
    }

    pub(crate) fn show(
        &mut self,
        ctx: &Context,
        session: &Session,
        palette: &Palette,
    ) -> Option<Action> {
        let (title, window) = (self.heading().1, ctx.content_rect().size());
        let frame = Frame::new()
            .fill(colour(palette.page))
            .corner_radius(16)
            .inner_margin(14)
            .stroke(Stroke::new(1.0, colour(palette.control)));
        let modal = Modal::new(Id::unique(title))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(if palette.is_dark { 140 } else { 80 }));
        let width = if self.page() == Page::Help && window.x >= 720.0 { 660.0 } else { 420.0 };
        let shown = modal.show(ctx, |ui| {
            ui.set_width((window.x - 46.0).min(width));
            let bar = strip(ui, CONTROL);
            describe(ui, bar, title);
            ui.painter().text(
                bar.left_center(),
                Align2::LEFT_CENTER,
                title,
                bold(22.0),
                colour(palette.text),
            );
            let close = Button::new("").icon(Icon::Close).label("Close (Esc)").show_at(
                ui,
                bar.with_min_x(bar.right() - CONTROL),
                palette,
            );
            let height = (window.y - CONTROL - 62.0).clamp(CONTROL, 720.0);
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            let asked = match self {
                Self::Games(list) => list.show(ui, area, palette),
                _ => area.show(ui, |ui| self.contents(ui, session, palette)).inner,
            };
            asked.or(close.clicked().then_some(Action::Close))
        });
        shown.inner.or(shown.backdrop_response.clicked().then_some(Action::Close))
    }

    fn contents(&mut self, ui: &mut Ui, session: &Session, palette: &Palette) -> Option<Action> {
        match self {
            Self::Menu => return menu(ui, session, palette),
            Self::NewGame(form) => return form.show(ui, palette).map(Action::from),
            Self::Settings => return settings(ui, session, palette).map(Action::from),
            Self::Statistics(all) => statistics::show(ui, all, palette),
            Self::Help => help(ui, palette),
            Self::Games(_) => {}
        }
        scroll_by_keys(ui);
        None
    }
}

/// For pages with nothing to focus.
fn scroll_by_keys(ui: &Ui) {
    use eframe::egui::Key::{PageDown, PageUp, Space};
    let pages = ui.input(|input| {
        (input.num_presses(PageDown) + input.num_presses(Space)) as f32
            - input.num_presses(PageUp) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, -200.0 * pages));
    }
}

fn menu(ui: &mut Ui, session: &Session, palette: &Palette) -> Option<Action> {
    let has_moves = session.mode() == Mode::Play && session.moves() > 0;
    let item = |caption, action: Action| (Button::new(caption), action);
    let mut items = vec![
        item("New game…", Action::Show(Page::NewGame)),
        item("Daily challenge", Command::DailyChallenge.into()),
        (Button::new("Review this game").enabled(has_moves), Command::ToggleReview.into()),
        (Button::new("Replay this game").enabled(has_moves), Command::Replay.into()),
        item("Past games", Action::Show(Page::Games)),
        item("Statistics", Action::Show(Page::Statistics)),
        item("Position editor", Command::Edit(session.game().board()).into()),
        item("Copy record", Action::Copy),
        item("Save record…", Action::Save(None)),
        item("Open record…", Action::Open),
    ];
    if platform::page_address().is_some() {
        items.extend([
            item("Share as challenge", Action::ShareChallenge),
            item("Share as replay", Action::ShareReplay),
        ]);
    }
    items.extend([
        item("Settings", Action::Show(Page::Settings)),
        item("Keys", Action::Show(Page::Help)),
    ]);
    items.chunks(2).fold(None, |asked, row| buttons(ui, palette, row).or(asked))
}

fn settings(ui: &mut Ui, session: &Session, palette: &Palette) -> Option<Command> {
    let mut settings = session.settings();
    heading(ui, "Theme");
    settings.theme =
        choice(ui, palette, "Theme", Theme::ALL, settings.theme).unwrap_or(settings.theme);
    heading(ui, "Animation");
    settings.speed =
        choice(ui, palette, "Animation", Speed::ALL, settings.speed).unwrap_or(settings.speed);
    heading(ui, "Pace of autoplay and replays");
    settings.pace = choice(ui, palette, "Pace", Pace::ALL, settings.pace).unwrap_or(settings.pace);
    (settings != session.settings()).then_some(Command::Configure(settings))
}

fn help(ui: &mut Ui, palette: &Palette) {
    let sections: Vec<_> = Key::GUIDE.iter().chain([&input::GUIDE]).collect();
    let count = if ui.available_width() > 600.0 { 2 } else { 1 };
    ui.columns(count, |columns| {
        for (ui, sections) in
            columns.iter_mut().zip(sections.chunks(sections.len().div_ceil(count)))
        {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (title, keys) in sections {
                heading(ui, title);
                keys.iter().for_each(|(key, meaning)| key_row(ui, key, meaning, palette));
                ui.add_space(10.0);
            }
        }
    });
    note(ui, "After the game by Gabriele Cirulli.");
}

fn key_row(ui: &mut Ui, key: &str, meaning: &str, palette: &Palette) {
    let rect = strip(ui, 22.0);
    let cap = rect.with_max_x(rect.left() + 82.0);
    describe(ui, rect, &format!("{key}: {meaning}"));
    ui.painter().rect_filled(cap, 6, colour(palette.control));
    ui.painter().text(
        cap.center(),
        Align2::CENTER_CENTER,
        key,
        regular(12.0),
        colour(palette.text),
    );
    let font = regular(if rect.width() < 300.0 { 11.5 } else { 13.5 });
    ui.painter().text(
        cap.right_center() + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        meaning,
        font,
        colour(palette.text),
    );
}
