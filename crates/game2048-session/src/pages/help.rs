//! The page of keys, which is made from the key map.

use strum::VariantArray;

use super::page::{MenuGroup, PageState, Route};
use crate::context::Context;
use crate::host::{Host, HostKind};
use crate::i18n::{Message, message};
use crate::input::{Binding, Key, Section};
use crate::view::{Card, Page, Row};

pub(super) const ROUTE: Route = Route {
    name: "keys",
    label: || message!("keys"),
    group: MenuGroup::App,
    key: Some(Binding::Help),
    open: |_| Box::new(Help),
};

#[derive(Debug)]
struct Help;

impl PageState for Help {
    fn view(&self, context: &Context) -> Page {
        let card = |&section: &Section| {
            let rows =
                Binding::VARIANTS.iter().filter_map(|&binding| row(binding, section, context.host));
            Card::raised([Row::Heading(section.title())]).and(rows).unspoken()
        };
        let credit = Card::plain([Row::Note(message!("credit"))]);
        let mut page =
            Page::new(message!("keys"), Section::VARIANTS.iter().map(card).chain([credit]));
        page.has_columns = true;
        page.close = page.close.on(Binding::Help);
        page
    }
}

fn row(binding: Binding, section: Section, host: &Host) -> Option<Row> {
    let (keys, its_section, meaning) = binding.entry();
    // A terminal may keep any key with Ctrl for itself, so none is promised there.
    let is_sure = |key: &&Key| host.kind != HostKind::Terminal || !matches!(key, Key::Shortcut(_));
    let names: Vec<_> = keys.iter().filter(is_sure).map(|key| key.name(host.is_mac)).collect();
    let is_listed = its_section == section && binding.works_in(host.kind) && !names.is_empty();
    // The arrows read as one key. Others need commas, or "+ =" would read as a combination.
    let are_arrows = matches!(keys, [Key::Arrow(_), Key::Arrow(_), ..]);
    let names = if are_arrows { Message::words(names) } else { Message::list(names) };
    is_listed.then_some(Row::Key(names, meaning))
}
