//! The cards under or beside the board: messages, banners, and each mode's own controls.

mod hint;
mod replay;
mod review;
mod tiles;

use eframe::egui::{
    Align, Layout as Flow, RichText, ScrollArea, Ui, Vec2, scroll_area::ScrollSource,
};
use game2048_session::{Banner, Command, Hint, Mode, Pace, Palette, Session, Settings, wording};

use crate::dialogs::Page;
use crate::style::{CONTROL, GAP, bold, colour, regular};
use crate::widgets::{
    Button, buttons, card, choice, describe, fitted, heading, note, strip, within,
};
use crate::{app::Action, editor::Editor, icon::Icon, layout::Layout};

/// Gives what was asked for, and the height of the contents.
pub(crate) fn show(
    ui: &mut Ui,
    layout: &Layout,
    session: &Session,
    editor: &Editor,
    palette: &Palette,
) -> (Option<Action>, f32) {
    // In play a drag is a move, wherever it starts.
    let source = if session.mode() == Mode::Play {
        ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL
    } else {
        ScrollSource::ALL
    };
    let area = ScrollArea::vertical()
        .id_salt(session.mode() as u8)
        .scroll_source(source)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let output = within(ui, layout.deck, |ui| {
        area.show(ui, |ui| {
            let dismissed = messages(ui, session, palette);
            let asked = match (session.mode(), session.replay()) {
                (_, Some(replay)) => {
                    replay::show(ui, session, replay, layout, palette).map(Action::from)
                }
                (Mode::Editor, _) => {
                    tiles::show(ui, session, editor, layout, palette).map(Action::from)
                }
                _ => play(ui, session, layout, palette).or(shortcuts(ui, session, layout, palette)),
            };
            dismissed.or(asked)
        })
    });
    (output.inner, output.content_size.y)
}

fn messages(ui: &mut Ui, session: &Session, palette: &Palette) -> Option<Action> {
    let alert = |text: &str| RichText::new(text).font(regular(13.0)).color(colour(palette.page));
    if let Some(warning) = session.warning() {
        card(ui, palette.alert, |ui| ui.label(alert(&warning)));
    }
    let notice = session.notice()?;
    if !notice.is_error {
        card(ui, palette.card, |ui| ui.label(&notice.text));
        return None;
    }
    card(ui, palette.alert, |ui| {
        let row = ui.with_layout(Flow::right_to_left(Align::Min), |ui| {
            let rect = ui.allocate_space(Vec2::splat(CONTROL)).1;
            let close = Button::new("")
                .icon(Icon::Close)
                .label("Dismiss the message (Esc)")
                .show_at(ui, rect, palette);
            ui.with_layout(Flow::top_down(Align::Min), |ui| ui.label(alert(&notice.text)));
            close.clicked()
        });
        row.inner.then_some(Command::Dismiss.into())
    })
}

fn play(ui: &mut Ui, session: &Session, layout: &Layout, palette: &Palette) -> Option<Action> {
    if let Some(news) = session.banner() {
        return banner(ui, news, palette);
    }
    if session.is_running() {
        return card(ui, palette.card, |ui| {
            ui.label("The coach is playing. Any key stops it.");
            pace(ui, session, palette).map(Action::from)
        });
    }
    if session.hint() != Hint::Hidden {
        hint::show(ui, session, layout, palette);
    } else if session.notice().is_none() || layout.is_wide {
        welcome(ui, session, layout, palette);
    }
    None
}

fn banner(ui: &mut Ui, banner: Banner, palette: &Palette) -> Option<Action> {
    let new = (Button::new("New game"), Command::NEW_GAME.into());
    let choices = match banner {
        Banner::Won => vec![(Button::new("Keep going"), Command::KeepGoing.into()), new],
        _ => vec![
            (Button::new("Undo"), Command::Undo.into()),
            (Button::new("Review"), Command::ToggleReview.into()),
            new,
        ],
    };
    card(ui, if banner == Banner::Over { palette.alert } else { palette.accent }, |ui| {
        let title = strip(ui, 30.0);
        describe(ui, title, banner.text());
        fitted(
            ui.painter(),
            title.center(),
            banner.text(),
            bold(26.0),
            title.width(),
            colour(palette.page),
        );
        buttons(ui, palette, &choices)
    })
}

fn pace(ui: &mut Ui, session: &Session, palette: &Palette) -> Option<Command> {
    let mut settings: Settings = session.settings();
    settings.pace = choice(ui, palette, "Pace", Pace::ALL, settings.pace)?;
    Some(Command::Configure(settings))
}

fn welcome(ui: &mut Ui, session: &Session, layout: &Layout, palette: &Palette) {
    let (game, help) = (session.game(), session.help());
    let goal = match game.is_won() {
        true => "You have won. How far can you go?".to_owned(),
        false => format!("Join the tiles to reach {}", wording::tile(game.rules().goal(), 7)),
    };
    let helped = if help.is_empty() { String::new() } else { format!(" · helped by {help}") };
    let seed = format!("Seed {}{helped}", game.seed());
    if !layout.is_wide {
        ui.vertical_centered(|ui| {
            ui.add_space(4.0);
            heading(ui, &goal);
            note(ui, format!("Swipe anywhere, or use the arrow keys.\n{seed}"));
        });
        return;
    }
    card(ui, palette.card, |ui| {
        heading(ui, &goal);
        note(ui, "Slide with the arrow keys, WASD or a swipe. Equal tiles merge when they meet.");
        note(ui, seed);
    });
}

/// At the foot of a side column that has room for them. They are in the menu too.
fn shortcuts(ui: &mut Ui, session: &Session, layout: &Layout, palette: &Palette) -> Option<Action> {
    let review = Button::new("Review this game").enabled(session.moves() > 0);
    let page = |caption, page| (Button::new(caption), Action::Show(page));
    let rows = [
        [
            (review, Command::ToggleReview.into()),
            (Button::new("Daily challenge"), Command::DailyChallenge.into()),
        ],
        [page("Past games", Page::Games), page("Statistics", Page::Statistics)],
        [page("Settings", Page::Settings), page("Keys", Page::Help)],
    ];
    let spare = (layout.deck.height() - ui.min_rect().height()).floor();
    let spare = spare - rows.len() as f32 * (CONTROL + GAP);
    if !layout.is_wide || spare < 0.0 || session.is_running() {
        return None;
    }
    ui.add_space(spare);
    rows.iter().fold(None, |asked, row| buttons(ui, palette, row).or(asked))
}
