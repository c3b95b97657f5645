//! The page of settings.

use game2048_coach::Level;
use strum::VariantArray;

use super::page::{MenuGroup, PageState, Route};
use crate::coaching::wording;
use crate::context::Context;
use crate::i18n::{Message, Words, message};
use crate::input::{Binding, Intent};
use crate::modes::pace_choice;
use crate::profile::{AUTOMATIC_LEVEL, Choices, SYSTEM_LANGUAGE, Speed, Theme};
use crate::view::{Action, Card, Page, Row};

pub(super) const ROUTE: Route = Route {
    name: "settings",
    label: || message!("settings"),
    group: MenuGroup::App,
    key: Some(Binding::Settings),
    open: |_| Box::new(Settings),
};

#[derive(Debug)]
struct Settings;

impl PageState for Settings {
    fn view(&self, context: &Context) -> Page {
        let option = |label, choice, is_chosen| {
            Action::new(label, Intent::Choose(choice)).prominent(is_chosen)
        };
        let theme = |&theme: &Theme| {
            let choice = Choices { theme: Some(theme), ..Choices::default() };
            option(Message::named("theme", theme.into()), choice, theme == context.settings.theme)
        };
        let speed = |&speed: &Speed| {
            let choice = Choices { speed: Some(speed), ..Choices::default() };
            option(Message::named("speed", speed.into()), choice, speed == context.settings.speed)
        };
        let chosen_tag = context.profile.choices.language().unwrap_or(SYSTEM_LANGUAGE);
        let language = |(tag, name): (&str, _)| {
            let choice = Choices { language: Some(tag.to_owned()), ..Choices::default() };
            option(name, choice, tag == chosen_tag)
        };
        let named = Words::languages().map(|(tag, name)| (tag, Message::of(name)));
        let languages = [(SYSTEM_LANGUAGE, message!("language-system"))].into_iter().chain(named);
        let level = |level: Option<Level>| {
            let name = level.map_or(AUTOMATIC_LEVEL, Level::name);
            let choice = Choices { level: Some(name.to_owned()), ..Choices::default() };
            let label = level.map_or_else(|| message!("level-auto"), wording::level);
            option(label, choice, level == context.settings.level)
        };
        let levels = [None].into_iter().chain(Level::ALL.map(Some));
        let clock = |(label, is_shown)| {
            let choice = Choices { clock: Some(is_shown), ..Choices::default() };
            option(label, choice, is_shown == context.settings.shows_clock)
        };
        let clocks = [(message!("clock-shown"), true), (message!("clock-hidden"), false)];
        let rows = [
            Row::Choice(message!("theme"), Theme::VARIANTS.iter().map(theme).collect()),
            Row::Choice(message!("animation"), Speed::VARIANTS.iter().map(speed).collect()),
            pace_choice(context),
            Row::Choice(message!("language"), languages.map(language).collect()),
            Row::Choice(message!("clock"), clocks.map(clock).into()),
            Row::Choice(message!("level"), levels.map(level).collect()),
            Row::Note(message!("level-about")),
        ];
        let tables = context.tables.rows();
        let heading = (!tables.is_empty()).then(|| Row::Heading(message!("solved-tables")));
        Page::new(message!("settings"), [Card::plain(rows).and(heading).and(tables)])
    }
}
