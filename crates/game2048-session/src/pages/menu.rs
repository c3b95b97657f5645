//! The menu: every page, and the actions that have no place on the toolbar.

use strum::VariantArray;

use super::page::{MenuGroup, PageState, Route};
use crate::context::{Context, ModeKind};
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent, Transfer};
use crate::transfer::clipboard_actions;
use crate::view::{Action, Card, Page, Row};

#[derive(Debug)]
pub(super) struct Menu(pub(super) &'static [Route]);

impl PageState for Menu {
    fn view(&self, context: &Context) -> Page {
        let entries = entries(self.0, context);
        let card = |&group: &MenuGroup| {
            let actions =
                entries.iter().filter(|entry| entry.0 == group).map(|entry| entry.1.clone());
            Card::raised([Row::Heading(heading(group)), Row::Links(actions.collect())]).unspoken()
        };
        let mut page = Page::new(message!("menu"), MenuGroup::VARIANTS.iter().map(card));
        page.has_columns = true;
        page.close = page.close.on(Binding::Menu);
        page
    }

    fn closes_on(&self, _: &Intent) -> bool {
        true
    }
}

fn heading(group: MenuGroup) -> Message {
    match group {
        MenuGroup::Playing => message!("keys-playing"),
        MenuGroup::Coach => message!("keys-coach"),
        MenuGroup::Games => message!("menu-games"),
        MenuGroup::Files => message!("menu-files"),
        MenuGroup::App => message!("keys-other"),
    }
}

pub(super) fn entries(routes: &[Route], context: &Context) -> Vec<(MenuGroup, Action)> {
    let link = |route: &Route| {
        (route.group, Action::new((route.label)(), Intent::Open(route.name)).on(route.key))
    };
    let shown = context.shown;
    let has_moves = matches!(shown.kind, ModeKind::Play | ModeKind::Follow) && shown.moves > 0;
    let review = Action::new(message!("review-game"), Command::ToggleReview).on(Binding::Review);
    let replay = Action::new(message!("replay-game"), Command::Replay).on(Binding::Replay);
    let editor = Action::new(message!("position-editor"), Intent::OpenEditor).on(Binding::Editor);
    let daily = Action::new(message!("daily-challenge"), Command::DailyChallenge);
    let mut entries = Vec::new();
    entries.extend([review, replay].map(|action| (MenuGroup::Coach, action.enabled(has_moves))));
    entries.extend(routes.iter().map(link));
    entries.push((MenuGroup::Playing, daily.on(Binding::Daily)));
    entries.push((MenuGroup::Coach, editor.enabled(shown.kind != ModeKind::Editor)));
    entries.push((MenuGroup::Coach, Action::new(message!("follow-game"), Command::Follow(None))));
    entries.extend(file_actions(context).into_iter().map(|action| (MenuGroup::Files, action)));
    entries
}

fn file_actions(context: &Context) -> Vec<Action> {
    let mut actions = clipboard_actions(context);
    actions.push(Action::new(message!("save-file"), Transfer::Save).on(Binding::Save));
    let open = Action::new(message!("open-file"), Transfer::Open).on(Binding::Open);
    actions.extend(Binding::Open.works_in(context.host.kind).then_some(open));
    if context.host.address.is_some() {
        let challenge = Action::new(message!("share-challenge"), Transfer::ShareChallenge);
        actions.push(challenge.enabled(context.shown.is_plain));
        actions.push(Action::new(message!("share-replay"), Transfer::ShareReplay));
    }
    actions
}
